//! Drawings as SVG. Editors ignore much CSS, so everything is a plain attribute.

use std::fmt;

use super::{Colour, Drawing, Frame, Layer, Paint, Path, Point, Segment};

impl Drawing<'_> {
    /// A standalone document, in pieces, so that a page can pause between them.
    pub fn svg(self) -> impl Iterator<Item = String> {
        let head = self.svg_head();
        let mut open_group = "";
        let layers = self.layers.map(move |layer| {
            let mut piece = String::new();
            if layer.name != open_group {
                open_group = layer.name;
                piece = format!("</g>\n<g id=\"{open_group}\">\n");
            }
            piece + &layer.svg()
        });
        [head].into_iter().chain(layers).chain(["</g>\n</svg>\n".to_owned()])
    }

    fn svg_head(&self) -> String {
        let Frame { corner: Point { x, y }, extent } = self.frame;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n\
             <g id=\"paper\">\n<rect x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"{}\" fill=\"{}\"/>\n",
            self.pixels.x,
            self.pixels.y,
            self.frame.view_box(),
            xml_text(&self.title),
            extent.x,
            extent.y,
            Colour::WHITE,
        )
    }
}

impl Layer {
    pub fn svg(&self) -> String {
        let Paint { colour, stroke_width, .. } = self.paint;
        format!(
            "<path fill=\"{}\" stroke=\"{colour}\" stroke-width=\"{stroke_width}\" d=\"{}\"/>\n",
            self.paint.svg_fill(),
            self.path
        )
    }
}

impl Frame {
    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.corner.x, self.corner.y, self.extent.x, self.extent.y)
    }
}

impl Paint {
    pub fn svg_fill(self) -> String {
        if self.filled { self.colour.to_string() } else { "none".to_owned() }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BLACK => f.write_str("#000"),
            Self::WHITE => f.write_str("#fff"),
            Self(rgb) => write!(f, "#{rgb:06x}"),
        }
    }
}

/// Writes SVG path data. Relative steps keep a large maze's file short.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.segments().try_for_each(|(from, segment)| match segment {
            Segment::Move(Point { x, y }) => write!(f, "M{x} {y}"),
            Segment::Line(to) => match to - from {
                Point { x, y: 0 } => write!(f, "h{x}"),
                Point { x: 0, y } => write!(f, "v{y}"),
                Point { x, y } => write!(f, "l{x} {y}"),
            },
            Segment::Arc { to, radius, clockwise } => {
                let Point { x, y } = to - from;
                write!(f, "a{radius} {radius} 0 0 {} {x} {y}", u8::from(clockwise))
            }
            Segment::Curve { controls: [a, b], to } => {
                write!(f, "C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, to.x, to.y)
            }
        })
    }
}

/// Escapes text for use inside an element. Control characters become spaces, because XML has no way
/// to write most of them.
pub(crate) fn xml_text(words: &str) -> String {
    let is_unwritable =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_text(&words.replace(is_unwritable, " ")).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::point;

    #[test]
    fn layers_of_one_name_share_a_group_and_a_title_stays_text() {
        let path = Path(vec![Segment::Move(point(1, 2)), Segment::Line(point(1, 5))]);
        let layer = Layer { name: "walls", paint: Paint::line(Colour(0x0a0b0c), 3), path };
        let drawing = Drawing {
            title: "<b>\u{1}&\u{ffff}".to_owned(),
            frame: Frame { corner: point(0, 0), extent: point(9, 9) },
            pixels: point(90, 90),
            layers: Box::new([layer.clone(), layer].into_iter()),
        };
        let svg: String = drawing.svg().collect();
        let element = "<path fill=\"none\" stroke=\"#0a0b0c\" stroke-width=\"3\" d=\"M1 2v3\"/>\n";
        assert!(svg.ends_with(&format!("<g id=\"walls\">\n{element}{element}</g>\n</svg>\n")));
        assert!(svg.contains("<title>&lt;b&gt; &amp; </title>"));
    }
}
