//! Letters and the user's pictures as ink. The browser draws them, so any script or format that it
//! knows will do, and nothing leaves the device.

use gloo::file::{File, ObjectUrl};
use unicode_segmentation::UnicodeSegmentation;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, files};
use crate::draw::{Point, point};
use crate::invalid::quoted;
use crate::maze::outline::picture_check::{check_bytes, check_is_whole, check_pixels, unreadable};
use crate::maze::outline::silhouette::{SAMPLE_PIXELS, Silhouette};
use crate::{ErrorKind, Invalid};

/// The size of the letters, in pixels.
const EM: f64 = 100.0;
/// No font has these. Firefox writes a letter's number in its box, so a longer one has a wider box.
const UNASSIGNED: [&str; 2] = ["\u{378}", "\u{1fff0}"];

/// Refuses a letter that the device has no font for, which would be drawn as an empty box.
pub fn draw_letters(text: &str) -> Result<Silhouette, Invalid> {
    for letter in text.graphemes(true).filter(|letter| !letter.is_ascii()) {
        let base: String = letter.chars().take(1).collect();
        let drawing = draw(&base)?;
        for unassigned in UNASSIGNED {
            if drawing.has_rim_of(&draw(unassigned)?) {
                let why = format!(
                    "This device has no font for {}. Use other letters, or a picture of the name.",
                    quoted(letter)
                );
                return Err(ErrorKind::Unsupported.because(why));
            }
        }
    }
    draw(text)
}

fn draw(text: &str) -> Result<Silhouette, Invalid> {
    let context_for = |extent| {
        let (_, context) = canvas::blank(extent)?;
        context.set_font(&format!("bold {EM}px system-ui, sans-serif"));
        Some(context)
    };
    let drawn = || {
        let width = context_for(point(1, 1))?.measure_text(text).ok()?.width();
        // There is half an em of paper all round.
        let extent = Point::rounded(width + EM, 2.0 * EM);
        let context = context_for(extent)?;
        context.fill_text(text, EM / 2.0, EM * 1.4).ok()?;
        Some(Silhouette::of_drawing(extent, &pixels(&context, extent)?))
    };
    drawn().ok_or_else(|| ErrorKind::Unsupported.because("This browser could not draw the text."))
}

pub async fn open_picture(file: File) -> Result<Silhouette, Invalid> {
    let bytes = files::read(&file, check_bytes).await?;
    check_is_whole(&bytes)?;
    let url = ObjectUrl::from(file);
    // A picture's size is known when it has loaded, and it is not decoded until it is drawn.
    let image = canvas::load_image(&url).await.ok_or_else(|| unreadable(&bytes))?;
    let width = image.natural_width();
    let height = image.natural_height();
    check_pixels(width, height)?;

    let shrink = f64::from(SAMPLE_PIXELS) / f64::from(width.max(height));
    let [width, height] = [width, height].map(|side| (f64::from(side) * shrink).round().max(1.0));
    let extent = Point::rounded(width, height);
    let drawn = canvas::blank(extent).and_then(|(_, context)| {
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
            .ok()?;
        pixels(&context, extent)
    });
    Silhouette::of_picture(extent, &drawn.ok_or_else(|| unreadable(&bytes))?)
}

fn pixels(context: &CanvasRenderingContext2d, extent: Point) -> Option<Vec<u8>> {
    Some(context.get_image_data(0.0, 0.0, extent.x.into(), extent.y.into()).ok()?.data().0)
}
