//! A sheet as SVG, for the preview and for Print.

use super::face::{self, Face};
use super::sheet::{Align, Artwork, Sheet, Text};
use crate::draw::{Frame, Point};

impl Sheet {
    /// For a page whose style sheet sizes it, and names its font.
    pub fn svg(&self) -> String {
        let Point { x, y } = self.size;
        let (artworks, texts) = (self.artworks.iter().map(artwork), self.texts.iter().map(text));
        format!("<svg viewBox=\"0 0 {x} {y}\">{}</svg>", artworks.chain(texts).collect::<String>())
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
    let Text { words, font, anchor: Point { x, y }, align } = text;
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
    format!(
        "<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" font-size=\"{}\" font-weight=\"{weight}\"{length}>{}</text>",
        font.size,
        html_escape::encode_text(words)
    )
}
