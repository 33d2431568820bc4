//! Layers as a PDF's operators.

use pdf_writer::Content;

use crate::draw::{Arc, Colour, Layer, Paint, Point, Segment};

/// A grey is given as one, so that a press uses black ink alone for it.
pub fn choose(content: &mut Content, Paint { colour: Colour(rgb), stroke_width, .. }: Paint) {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|level| f32::from(level) / 255.0);
    if red == green && green == blue {
        content.set_fill_gray(red).set_stroke_gray(red);
    } else {
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }
    if stroke_width > 0 {
        content.set_line_width(stroke_width as f32);
    }
}

/// With whatever paint has been chosen.
pub fn trace(content: &mut Content, Layer { paint, path, .. }: &Layer) {
    for (from, segment) in path.segments() {
        match segment {
            Segment::Move(to) => _ = content.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => _ = content.line_to(to.x as f32, to.y as f32),
            Segment::Curve { controls: [a, b], to } => curve(content, [a, b, to]),
            Segment::Arc { to, radius, clockwise } => {
                for points in Arc::between(from, to, radius, clockwise).curves(clockwise) {
                    curve(content, points.map(|(x, y)| Point::rounded(x, y)));
                }
            }
        }
    }
    match (paint.filled, paint.stroke_width) {
        (false, _) => content.stroke(),
        (true, 0) => content.fill_nonzero(),
        (true, _) => content.fill_nonzero_and_stroke(),
    };
}

fn curve(content: &mut Content, points: [Point; 3]) {
    let [a, b, to] = points.map(|Point { x, y }| (x as f32, y as f32));
    content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
}
