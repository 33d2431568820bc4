//! Painting on a canvas: drawings as PNG, and plain pixels.

use gloo::file::ObjectUrl;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::{Clamped, JsCast};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use super::tasks::in_slices;
use crate::draw::{Arc, Colour, Drawing, Layer, Path, Point, Segment};
use crate::gradual::Pace;

/// Paints a drawing as a PNG. Returns `None` if the browser could not make the picture.
pub async fn png(Drawing { frame, pixels, layers, .. }: Drawing<'_>) -> Option<Blob> {
    let (canvas, context) = blank(pixels)?;
    context.set_fill_style_str(&Colour::WHITE.to_string());
    context.fill_rect(0.0, 0.0, pixels.x.into(), pixels.y.into());

    let scale = f64::from(pixels.x) / f64::from(frame.extent.x);
    // A shift of half a pixel makes lines of an odd width fall on whole pixels.
    let [x, y] = [frame.corner.x, frame.corner.y].map(|corner| 0.5 - f64::from(corner) * scale);
    context.set_transform(scale, 0.0, 0.0, scale, x, y).ok()?;
    context.set_line_cap("round");
    context.set_line_join("round");

    let paint_all = async |pace: &Pace| {
        for (done, layer) in layers.enumerate() {
            paint(&context, &layer);
            // Reading a pixel makes the canvas paint now, instead of everything at the end.
            _ = context.get_image_data(0.0, 0.0, 1.0, 1.0);
            pace.pause("Painting the picture", done, done).await;
        }
    };
    in_slices(paint_all, |_| ()).await;
    encode(&canvas).await
}

/// Makes a PNG of any picture that the browser can show, such as an SVG.
pub async fn png_of_picture(picture: gloo::file::Blob, pixels: Point) -> Option<Blob> {
    let image = load_image(&ObjectUrl::from(picture)).await?;
    let (canvas, context) = blank(pixels)?;
    let width = f64::from(pixels.x);
    let height = f64::from(pixels.y);
    context
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    encode(&canvas).await
}

pub async fn load_image(url: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    JsFuture::from(loading).await.ok()?;
    Some(image)
}

/// Fills a canvas with RGBA pixels.
pub fn put_pixels(canvas: &HtmlCanvasElement, extent: Point, pixels: &[u8]) -> Option<()> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), extent.x as u32).ok()?;
    sized_context(canvas, extent)?.put_image_data(&image, 0.0, 0.0).ok()
}

/// A clear canvas that is not on the page.
pub fn blank(pixels: Point) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    sized_context(&canvas, pixels).map(|context| (canvas, context))
}

fn sized_context(canvas: &HtmlCanvasElement, pixels: Point) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(pixels.x as u32);
    canvas.set_height(pixels.y as u32);
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

fn paint(context: &CanvasRenderingContext2d, Layer { paint, path, .. }: &Layer) {
    trace(context, path);
    let colour = paint.colour.to_string();
    if paint.filled {
        context.set_fill_style_str(&colour);
        context.fill();
    }
    if paint.stroke_width > 0 {
        context.set_stroke_style_str(&colour);
        context.set_line_width(paint.stroke_width.into());
        context.stroke();
    }
}

fn trace(context: &CanvasRenderingContext2d, path: &Path) {
    context.begin_path();
    for (from, segment) in path.segments() {
        match segment {
            Segment::Move(to) => context.move_to(to.x.into(), to.y.into()),
            Segment::Line(to) => context.line_to(to.x.into(), to.y.into()),
            Segment::Arc { to, radius, clockwise } => {
                let Arc { centre: (x, y), radius, start_angle, end_angle } =
                    Arc::between(from, to, radius, clockwise);
                _ = context.arc_with_anticlockwise(
                    x,
                    y,
                    radius,
                    start_angle,
                    end_angle,
                    !clockwise,
                );
            }
            Segment::Curve { controls: [a, b], to } => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(f64::from);
                context.bezier_curve_to(ax, ay, bx, by, x, y);
            }
        }
    }
}

async fn encode(canvas: &HtmlCanvasElement) -> Option<Blob> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            _ = reject.call0(canvas);
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}
