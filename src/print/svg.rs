//! A sheet as SVG, for the preview, for Print, or as a file.

use super::face::{self, Face};
use super::font::POINT;
use super::sheet::{Align, Artwork, Sheet, Text};
use crate::draw::{Frame, Point, xml_text};

impl Sheet {
    /// An SVG element for a page whose style sheet sizes it, and names its font.
    pub fn svg(&self) -> String {
        self.svg_within(Frame { corner: Point::default(), extent: self.size })
    }

    /// The same for only a part of the sheet.
    pub fn svg_within(&self, part: Frame) -> String {
        format!("<svg viewBox=\"{}\">{}</svg>", part.view_box(), self.svg_contents())
    }

    /// Its size on a screen, where a pixel is three quarters of a point.
    pub fn pixels(&self) -> Point {
        self.size.scaled(4.0 / 3.0 / f64::from(POINT))
    }

    /// A document that stands alone, on white.
    pub fn svg_file(&self, title: &str) -> String {
        let Point { x, y } = self.size;
        let Point { x: width, y: height } = self.pixels();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {x} {y}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<rect width=\"{x}\" height=\"{y}\" fill=\"#fff\"/>\n{}</svg>\n",
            xml_text(title),
            self.svg_contents()
        )
    }

    fn svg_contents(&self) -> String {
        self.artworks.iter().map(artwork).chain(self.texts.iter().map(text)).collect()
    }
}

fn artwork(Artwork { layers, frame, place }: &Artwork) -> String {
    let Frame { corner: Point { x, y }, extent: Point { x: width, y: height } } = place;
    let groups =
        layers.iter().map(|layer| format!("<g class=\"{}\">{}</g>", layer.name, layer.svg()));
    format!(
        "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" viewBox=\"{}\">{}</svg>",
        frame.view_box(),
        groups.collect::<String>()
    )
}

/// The device may lack the font, so whichever it uses is held to the same width.
fn text(text: &Text) -> String {
    let Text { words, font, anchor: Point { x, y }, align, is_turned } = text;
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let weight = match font.face {
        Face::Regular => "normal",
        Face::Bold => "bold",
    };
    let length = if words.chars().any(face::lacks) {
        String::new()
    } else {
        format!(" textLength=\"{}\" lengthAdjust=\"spacingAndGlyphs\"", text.width())
    };
    let turn =
        if *is_turned { format!(" transform=\"rotate(90 {x} {y})\"") } else { String::new() };
    format!(
        "<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" font-size=\"{}\" font-weight=\"{weight}\" fill=\"{}\"{turn}{length}>{}</text>",
        font.size,
        font.colour,
        xml_text(words)
    )
}
