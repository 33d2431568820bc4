//! Drawings as PNG, for the command and the worker, which have no canvas.

use png::{ColorType, Compression, Encoder, PixelDimensions, Unit};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::{Arc, Drawing, Layer, Path, Segment};

impl Drawing<'_> {
    pub fn png(self) -> Vec<u8> {
        self.encode(None)
    }

    /// A PNG that says how large it is on paper.
    pub fn png_for_print(self, dots_per_inch: u32) -> Vec<u8> {
        let per_metre = (dots_per_inch * 10_000 + 127) / 254;
        self.encode(Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }))
    }

    /// One for print is in shades of grey unless it has a colour, so that a press uses black ink alone.
    fn encode(self, density: Option<PixelDimensions>) -> Vec<u8> {
        let Self { frame, pixels, layers, .. } = self;
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32).expect("it has pixels");
        pixmap.fill(Color::WHITE);
        let scale = pixels.x as f32 / frame.extent.x as f32;
        // Shifting by half a pixel makes lines of an odd width fall on whole pixels.
        let [x, y] = [frame.corner.x, frame.corner.y].map(|corner| 0.5 - corner as f32 * scale);
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
        let mut is_grey = density.is_some();
        for layer in layers {
            is_grey &= layer.paint.colour.is_grey();
            paint(&mut pixmap, &layer, transform);
        }

        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
        encoder.set_pixel_dims(density);
        encoder.set_compression(if density.is_some() {
            Compression::Fast
        } else {
            Compression::Balanced
        });
        encoder.set_color(if is_grey { ColorType::Grayscale } else { ColorType::Rgba });
        let greys = || pixmap.pixels().iter().map(|pixel| pixel.red()).collect();
        let samples = if is_grey { greys() } else { pixmap.take() };
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(&samples));
        written.expect("writing to memory cannot fail");
        file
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
    if paint.stroke_width > 0 {
        pixmap.stroke_path(&path, &ink, &stroke, transform, None);
    }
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
