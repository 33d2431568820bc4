//! Painting on a canvas: previews, PNG files and plain pixels.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::{Clamped, JsCast};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d, Url};

use super::pace::Pace;
use crate::geometry::Point;
use crate::maze::render::{Frame, Layer};
use crate::maze::shape::CELL;

/// An address for data in memory, which is freed when this is dropped.
#[derive(PartialEq)]
pub struct BlobUrl(pub String);

impl BlobUrl {
    pub fn new(blob: &Blob) -> Option<Self> {
        Url::create_object_url_with_blob(blob).ok().map(Self)
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

/// Fills the canvas that has this id with RGBA pixels.
pub fn paint(id: &str, extent: Point, pixels: &[u8]) -> Option<()> {
    let canvas = gloo::utils::document().get_element_by_id(id)?.unchecked_into();
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), extent.x as u32).ok()?;
    sized_context(&canvas, extent)?.put_image_data(&image, 0.0, 0.0).ok()
}

fn sized_context(canvas: &HtmlCanvasElement, pixels: Point) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(pixels.x as u32);
    canvas.set_height(pixels.y as u32);
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into()).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

/// `None` if the work was stopped, or the browser could not make the picture.
pub async fn png(
    layers: &mut dyn Iterator<Item = Layer>,
    frame: Frame,
    scale: usize,
    pace: &mut Pace,
) -> Option<Blob> {
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    let pixels = frame.pixels(scale);
    let context = sized_context(&canvas, pixels)?;

    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, pixels.x.into(), pixels.y.into());
    let pixel = f64::from(frame.extent.x) / f64::from(pixels.x);
    // Half a pixel along, walls of an odd width fall on whole pixels.
    let [x, y] = [frame.corner.x, frame.corner.y].map(|corner| 0.5 - f64::from(corner) / pixel);
    context.set_transform(1.0 / pixel, 0.0, 0.0, 1.0 / pixel, x, y).ok()?;
    // Thinner walls would fade away, and thicker ones would fill the corridors.
    let thinnest = (pixel * 0.99).min(f64::from(CELL / 4));
    context.set_line_cap("round");
    context.set_line_join("round");

    for Layer { paint, path, .. } in layers {
        let path = Path2d::new_with_path_string(&path).ok()?;
        if paint.filled {
            context.set_fill_style_str(paint.colour);
            context.fill_with_path_2d(&path);
        }
        context.set_stroke_style_str(paint.colour);
        context.set_line_width(f64::from(paint.stroke_width).max(thinnest));
        context.stroke_with_path(&path);
        // Reading a pixel makes the canvas paint now, instead of everything at the end.
        _ = context.get_image_data(0.0, 0.0, 1.0, 1.0);
        pace.breathe().await?;
    }
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            _ = reject.call0(&canvas);
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}
