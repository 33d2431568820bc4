//! Letters from the packaged font, where there is no browser to draw them.

use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};
use skrifa::instance::Size as Em;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::Outline;
use super::lettering::{LetterSizing, Lettering};
use super::silhouette::Silhouette;
use crate::draw::point;
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::maze::{Level, Shape, Size};

const EM_PIXELS: f32 = 160.0;
const FONT_UNITS: f32 = 2048.0;

impl Outline {
    /// Makes an outline of up to 12 letters, sized to suit a level. It comes with a remark on how
    /// the letters were joined.
    pub fn of_text(
        text: &str,
        shape: Shape,
        level: Level,
    ) -> Result<(Self, Option<String>), Invalid> {
        lettered_outline(text, LetterSizing::Strokes(shape, level.stroke_cells()))
    }

    /// Like [`of_text`](Self::of_text), but makes the letters as large as fits a size.
    pub fn of_text_within(text: &str, size: Size) -> Result<(Self, Option<String>), Invalid> {
        lettered_outline(text, LetterSizing::Within(size))
    }
}

fn lettered_outline(text: &str, room: LetterSizing) -> Result<(Outline, Option<String>), Invalid> {
    let (mask, mending) = Lettering::new(text, draw)?.mask(room)?;
    Ok((mask.into(), mending.remark()))
}

pub(crate) fn draw(text: &str) -> Result<Silhouette, Invalid> {
    let font = Font::new(dejavu::sans::bold(), 0).expect("the packaged font is sound");
    let outlines = FontRef::new(dejavu::sans::bold()).expect("it is sound").outline_glyphs();
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::default())
        .expect("the buffer has all that shaping needs");

    let mut pen = GlyphTracer { path: PathBuilder::new(), origin: (0.0, 0.0) };
    let mut width = 0;
    for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        // Glyph 0 is what a font gives for a letter that it lacks.
        let outline = if glyph.glyph_id == 0 { None } else { outlines.get(glyph.glyph_id.into()) };
        let outline = outline.ok_or_else(|| missing_letter(&text[glyph.cluster as usize..]))?;
        pen.origin = ((width + place.x_offset) as f32, place.y_offset as f32);
        outline.draw(Em::unscaled(), &mut pen).expect("the packaged font is sound");
        width += place.x_advance;
    }

    // There is half an em of paper all round.
    let scale = EM_PIXELS / FONT_UNITS;
    let extent = point((width as f32 * scale + EM_PIXELS) as i32, 2 * EM_PIXELS as i32);
    let mut pixmap = Pixmap::new(extent.x as u32, extent.y as u32).expect("it has pixels");
    if let Some(path) = pen.path.finish() {
        let upright =
            Transform::from_row(scale, 0.0, 0.0, -scale, EM_PIXELS / 2.0, EM_PIXELS * 1.4);
        pixmap.fill_path(&path, &Paint::default(), FillRule::Winding, upright, None);
    }
    Ok(Silhouette::of_drawing(extent, pixmap.data()))
}

/// Refuses the first letter of `rest`, which the font cannot draw.
fn missing_letter(rest: &str) -> Invalid {
    let letter = quoted(&rest.chars().take(1).collect::<String>());
    let advice = "The page draws any script, or give a picture of the text as the mask.";
    ErrorKind::Unsupported.because(format!("The packaged font has no {letter}. {advice}"))
}

struct GlyphTracer {
    path: PathBuilder,
    origin: (f32, f32),
}

impl OutlinePen for GlyphTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.0 + x, self.origin.1 + y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.0 + x, self.origin.1 + y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        let (left, up) = self.origin;
        self.path.quad_to(left + ax, up + ay, left + x, up + y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let (left, up) = self.origin;
        self.path.cubic_to(left + ax, up + ay, left + bx, up + by, left + x, up + y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
