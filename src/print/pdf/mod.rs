//! Sheets as a PDF, written a page at a time. Nothing in it depends on the time or the platform.

mod font;
mod objects;

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

use super::face::{Face, check_letters};
use super::font::POINT;
use super::language::Language;
use super::sheet::{Artwork, Document, Sheet, Text};
use crate::Invalid;
use crate::choice::Choice;
use crate::draw::{Arc, Frame, Layer, Paint, Point, Segment};
use crate::gradual::Pace;
use font::EmbeddedFace;
use objects::{COMPACT, Objects, deflated};

/// A path of this many segments is stored once, however often it is drawn. So an answer shares its
/// maze's walls.
const LONG_PATH: usize = 40;

pub(crate) struct Pdf {
    objects: Objects,
    page_tree: Ref,
    pages: Vec<Ref>,
    faces: BTreeMap<Face, EmbeddedFace>,
    /// The long paths that have been stored, by their operators.
    long_paths: BTreeMap<Vec<u8>, Ref>,
}

/// A page's operators, and the objects that they name.
struct PdfPage {
    content: Content,
    height: i32,
    faces: BTreeSet<Ref>,
    long_paths: BTreeSet<Ref>,
}

impl Pdf {
    pub fn new(title: &str, author: &str, language: Language) -> Self {
        let mut objects = Objects::new();
        let [catalog, page_tree, info] = [(); 3].map(|()| objects.reserve());
        let mut catalog = objects.file.catalog(catalog);
        catalog.pages(page_tree).lang(TextStr(language.name()));
        catalog.viewer_preferences().display_doc_title(true);
        catalog.finish();
        let mut info = objects.file.document_info(info);
        info.title(TextStr(&composed(title)));
        if !author.is_empty() {
            info.author(TextStr(&composed(author)));
        }
        info.finish();
        Self {
            objects,
            page_tree,
            pages: Vec::new(),
            faces: BTreeMap::new(),
            long_paths: BTreeMap::new(),
        }
    }

    /// Gives the whole file. The progress is counted on from `done_before`, the steps already taken.
    pub async fn write_document(
        mut self,
        document: &dyn Document,
        done_before: usize,
        pace: &Pace,
    ) -> Result<Vec<u8>, Invalid> {
        let pages = document.page_count();
        for page in 1..=pages {
            self.add(&document.sheet(page), document.bleed())?;
            pace.pause("Making the PDF", done_before + page, done_before + pages).await;
        }
        Ok(self.finish())
    }

    /// Refuses a letter that the font lacks.
    fn add(&mut self, sheet: &Sheet, bleed: i32) -> Result<(), Invalid> {
        let content = Content::with_settings(COMPACT);
        let height = sheet.size.y;
        let mut page =
            PdfPage { content, height, faces: BTreeSet::new(), long_paths: BTreeSet::new() };
        page.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for artwork in &sheet.artworks {
            self.draw(&mut page, artwork);
        }
        for text in &sheet.texts {
            self.write(&mut page, text)?;
        }
        self.finish_page(page, sheet.size, bleed);
        Ok(())
    }

    fn finish(mut self) -> Vec<u8> {
        for face in self.faces.values() {
            face.write(&mut self.objects);
        }
        let count = self.pages.len() as i32;
        self.objects.file.pages(self.page_tree).kids(self.pages).count(count);
        self.objects.file.finish()
    }

    fn write(&mut self, page: &mut PdfPage, text: &Text) -> Result<(), Invalid> {
        let text = Text { words: composed(&text.words), ..*text };
        check_letters(&text.words)?;
        let embed = |&face: &Face| EmbeddedFace::new(face, self.objects.reserve());
        let face = self.faces.entry(text.font.face).or_insert_with_key(embed);
        page.faces.insert(face.id);
        let Point { x, y } = text.start();
        let (cosine, sine) = if text.is_turned { (0.0, -1.0) } else { (1.0, 0.0) };
        set_paint(&mut page.content, Paint::fill(text.font.colour));
        page.content
            .begin_text()
            .set_font(Name(name_of(face.id).as_bytes()), points(text.font.size))
            .set_text_matrix([cosine, sine, -sine, cosine, points(x), points(page.height - y)])
            .show(Str(&face.encode(&text.words)))
            .end_text();
        Ok(())
    }

    /// Draws an artwork, flipped because a PDF's y grows upwards.
    fn draw(&mut self, page: &mut PdfPage, artwork: &Artwork) {
        let Artwork { layers, frame, place } = artwork;
        let scale = artwork.scale() as f32 / POINT as f32;
        let x = points(place.corner.x) - scale * frame.corner.x as f32;
        let y = points(page.height - place.corner.y) + scale * frame.corner.y as f32;
        let bottom = points(page.height - place.far_corner().y);
        page.content.save_state();
        page.content.rect(
            points(place.corner.x),
            bottom,
            points(place.extent.x),
            points(place.extent.y),
        );
        page.content.clip_nonzero().end_path();
        page.content.transform([scale, 0.0, 0.0, -scale, x, y]);
        for layer in layers.iter().filter(|layer| !layer.path.is_empty()) {
            set_paint(&mut page.content, layer.paint);
            if layer.path.0.len() < LONG_PATH {
                draw_path(&mut page.content, layer);
            } else {
                let id = self.long_path(layer);
                page.long_paths.insert(id);
                page.content.x_object(Name(name_of(id).as_bytes()));
            }
        }
        page.content.restore_state();
    }

    fn long_path(&mut self, layer: &Layer) -> Ref {
        let mut content = Content::with_settings(COMPACT);
        draw_path(&mut content, layer);
        *self.long_paths.entry(content.finish().into_vec()).or_insert_with_key(|operators| {
            let id = self.objects.reserve();
            // Curves and thick lines reach beyond the ends of the segments.
            let ends = Frame::around(layer.path.0.iter().map(Segment::end));
            let frame = ends.grown(ends.extent.x.max(ends.extent.y));
            let near = frame.corner;
            let far = frame.far_corner();
            self.objects
                .file
                .form_xobject(id, &deflated(operators))
                .bbox(Rect::new(near.x as f32, near.y as f32, far.x as f32, far.y as f32))
                .filter(Filter::FlateDecode);
            id
        })
    }

    fn finish_page(
        &mut self,
        PdfPage { content, faces, long_paths, .. }: PdfPage,
        size: Point,
        bleed: i32,
    ) {
        let [id, contents] = [(); 2].map(|()| self.objects.reserve());
        self.pages.push(id);
        let file = &mut self.objects.file;
        file.stream(contents, &deflated(&content.finish())).filter(Filter::FlateDecode);

        let mut page = file.page(id);
        let paper = Rect::new(0.0, 0.0, points(size.x), points(size.y));
        let cut = points(bleed);
        let trimmed = Rect::new(cut, cut, points(size.x - bleed), points(size.y - bleed));
        page.parent(self.page_tree)
            .media_box(paper)
            .bleed_box(paper)
            .trim_box(trimmed)
            .contents(contents);
        let mut resources = page.resources();
        for (kind, ids) in [(Name(b"Font"), faces), (Name(b"XObject"), long_paths)] {
            let mut named = resources.insert(kind).dict();
            for id in ids {
                named.pair(Name(name_of(id).as_bytes()), id);
            }
        }
    }
}

/// Joins each letter to its accent. Some keyboards give them apart, and the font draws them better
/// as one.
pub(super) fn composed(words: &str) -> String {
    words.nfc().collect()
}

fn points(length: i32) -> f32 {
    length as f32 / POINT as f32
}

fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

/// Sets the colour and the line width. A grey is written as a grey, so that a press uses black ink
/// alone for it.
fn set_paint(content: &mut Content, Paint { colour, stroke_width, .. }: Paint) {
    let [_, red, green, blue] = colour.0.to_be_bytes().map(|level| f32::from(level) / 255.0);
    if colour.is_grey() {
        content.set_fill_gray(red).set_stroke_gray(red);
    } else {
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }
    if stroke_width > 0 {
        content.set_line_width(stroke_width as f32);
    }
}

/// Draws a layer's path in the paint that was last set.
fn draw_path(content: &mut Content, Layer { paint, path, .. }: &Layer) {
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
