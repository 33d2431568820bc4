//! Drawings as PNG, where there is no browser to paint them.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::{Arc, Drawing, Layer, Path, Segment};

impl Drawing<'_> {
    pub fn png(self) -> Vec<u8> {
        let Self { frame, pixels, layers, .. } = self;
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32).expect("it has pixels");
        pixmap.fill(Color::WHITE);
        let scale = pixels.x as f32 / frame.extent.x as f32;
        // Shifting by half a pixel makes lines of an odd width fall on whole pixels.
        let [x, y] = [frame.corner.x, frame.corner.y].map(|corner| 0.5 - corner as f32 * scale);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        for layer in layers {
            paint(&mut pixmap, &layer, transform);
        }
        pixmap.encode_png().expect("writing to memory cannot fail")
    }
}

fn paint(pixmap: &mut Pixmap, Layer { paint, path, .. }: &Layer, transform: Transform) {
    let Some(path) = skia_path(path) else { return };
    let [_, red, green, blue] = paint.colour.0.to_be_bytes();
    let mut ink = tiny_skia::Paint::default();
    ink.set_color_rgba8(red, green, blue, u8::MAX);
    if paint.filled {
        pixmap.fill_path(&path, &ink, FillRule::Winding, transform, None);
    }
    let stroke = Stroke {
        width: paint.stroke_width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    pixmap.stroke_path(&path, &ink, &stroke, transform, None);
}

fn skia_path(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for (from, segment) in path.segments() {
        match segment {
            Segment::Move(to) => builder.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => builder.line_to(to.x as f32, to.y as f32),
            Segment::Curve { controls: [a, b], to } => {
                add_curve(&mut builder, [a, b, to].map(|it| (it.x.into(), it.y.into())));
            }
            Segment::Arc { to, radius, clockwise } => {
                for points in Arc::between(from, to, radius, clockwise).curves(clockwise) {
                    add_curve(&mut builder, points);
                }
            }
        }
    }
    builder.finish()
}

fn add_curve(builder: &mut PathBuilder, points: [(f64, f64); 3]) {
    let [a, b, to] = points.map(|(x, y)| (x as f32, y as f32));
    builder.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1);
}
