//! A picture for one end of a maze. One file gives both a drawing in colour and one to colour in.

use crate::draw::{Colour, Frame, Layer, Paint, Path, point};

/// The square in which every character is drawn, and the width of its lines there.
const SQUARE: Frame = Frame { corner: point(0, 0), extent: point(200, 200) };
const LINE_WIDTH: i32 = 5;

/// An SVG file with one `<path>` on each line, in the form that [`Path::of_art`] reads. A path has a
/// `fill`, and is outlined unless it has `stroke="none"`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Character(pub &'static str);

impl Character {
    pub fn in_colour(self, place: Frame) -> Vec<Layer> {
        self.layers(place, |colour| colour)
    }

    /// Every colour but black is left white.
    pub fn to_colour_in(self, place: Frame) -> Vec<Layer> {
        self.layers(place, |colour| if colour == Colour::BLACK { colour } else { Colour::WHITE })
    }

    fn layers(self, place: Frame, tint: fn(Colour) -> Colour) -> Vec<Layer> {
        let line = Paint::line(Colour::BLACK, place.extent.x * LINE_WIDTH / SQUARE.extent.x);
        let mut layers = Vec::new();
        for element in self.0.lines() {
            let Some(data) = value_after(element, " d=\"") else { continue };
            let path = Path::of_art(data, |spot| SQUARE.map_point(spot, place));
            if let Some(digits) = value_after(element, " fill=\"#") {
                let colour = Colour(u32::from_str_radix(digits, 16).expect("a fill is #rrggbb"));
                layers.push(Layer {
                    name: "marks",
                    paint: Paint::fill(tint(colour)),
                    path: path.clone(),
                });
            }
            if !element.contains("stroke=\"none\"") {
                layers.push(Layer { name: "marks", paint: line, path });
            }
        }
        layers
    }
}

fn value_after<'a>(element: &'a str, opening: &str) -> Option<&'a str> {
    element.split_once(opening)?.1.split('"').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_to_colour_in_keeps_its_black_and_its_lines() {
        let face = Character(
            "<svg>\n<path fill=\"#ff8800\" d=\"M0 0L200 0 0 200\"/>\n\
             <path fill=\"#000000\" stroke=\"none\" d=\"M2 2L4 2 2 4\"/>\n\
             <path fill=\"none\" d=\"M0 0L100 100\"/>\n</svg>",
        );
        let place = Frame { corner: point(10, 10), extent: point(400, 400) };
        let paints = |layers: Vec<Layer>| Vec::from_iter(layers.iter().map(|layer| layer.paint));
        let line = Paint::line(Colour::BLACK, 10);
        let with_face = |colour| [Paint::fill(colour), line, Paint::fill(Colour::BLACK), line];
        assert_eq!(paints(face.in_colour(place)), with_face(Colour(0xff8800)));
        assert_eq!(paints(face.to_colour_in(place)), with_face(Colour::WHITE));
        assert_eq!(face.in_colour(place)[3].path.to_string(), "M10 10l200 200");
    }
}
