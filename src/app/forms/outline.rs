//! Choosing an outline. The text, the picture and the painting are each kept while another is in
//! use.

use std::rc::Rc;

use crate::Invalid;
use crate::draw::Point;
use crate::maze::outline::lettering::{LetterSizing, Lettering};
use crate::maze::outline::silhouette::Silhouette;
use crate::maze::outline::{BuiltInOutline, Mask, Mending, Stencil};
use crate::maze::{Level, Outline, Size, Tracing};

/// Draws some text in a bold face, as only the browser can.
pub(crate) type DrawLetters = fn(&str) -> Result<Silhouette, Invalid>;

const MOST_UNDOS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OutlineSource {
    Nothing,
    Figure(BuiltInOutline),
    Text,
    Picture,
    Painting,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OutlineForm {
    /// The source that the outline comes from.
    pub source: OutlineSource,
    /// The source whose fields are shown. It takes over only once it has been given something, so
    /// pressing its button never costs the outline on show.
    pub chosen: OutlineSource,
    /// The source that was in use when that one was chosen.
    earlier: OutlineSource,
    pub text: String,
    /// The text drawn as letters, or `None` while there is no text.
    lettering: Option<Result<Rc<Lettering>, Invalid>>,
    /// The thickness of the letters, in cells.
    pub thickness: usize,
    pub picture: Option<Rc<Silhouette>>,
    /// The extent of the picture's dark part.
    dark_extent: Point,
    pub tracing: Tracing,
    /// The painting as it was after each stroke, the latest last.
    paintings: Vec<Rc<Stencil>>,
    /// Whether the first painting came with the link, and was not made from letters.
    has_linked_cells: bool,
}

pub(crate) enum OutlineEdit {
    Choose(OutlineSource),
    Text(String, DrawLetters),
    Thickness(usize),
    Picture(Silhouette),
    Tracing(Tracing),
    Paint(Stencil),
    UndoPaint,
}

impl OutlineForm {
    pub fn of(outline: Option<&Outline>, text: &str, draw: DrawLetters) -> Self {
        let mask = outline.and_then(Outline::mask);
        let mut form = Self {
            source: OutlineSource::Nothing,
            chosen: OutlineSource::Nothing,
            earlier: OutlineSource::Nothing,
            text: String::new(),
            lettering: None,
            thickness: Level::default().stroke_cells(),
            picture: None,
            dark_extent: Point::default(),
            tracing: Tracing::default(),
            paintings: mask.map(|mask| Rc::new(Stencil::clone(mask))).into_iter().collect(),
            has_linked_cells: mask.is_some() && text.is_empty(),
        };
        form.edit(OutlineEdit::Text(text.to_owned(), draw));
        let source = match (outline.and_then(Outline::figure), mask) {
            (Some(figure), _) => OutlineSource::Figure(figure),
            (_, Some(_)) if text.is_empty() => OutlineSource::Painting,
            (_, Some(_)) => OutlineSource::Text,
            _ => OutlineSource::Nothing,
        };
        form.edit(OutlineEdit::Choose(source));
        form.thickness = mask.and_then(|mask| form.thickness_of(mask)).unwrap_or(form.thickness);
        form
    }

    /// The thickness at which the text comes nearest to a mask's height.
    fn thickness_of(&self, mask: &Mask) -> Option<usize> {
        let lettering = self.lettering.as_ref()?.as_ref().ok()?;
        let height = |cells| lettering.size(mask.size.shape(), cells).height();
        Lettering::THICKNESSES.min_by_key(|&cells| height(cells).abs_diff(mask.size.height()))
    }

    pub fn edit(&mut self, edit: OutlineEdit) {
        match edit {
            OutlineEdit::Choose(source) if source == self.chosen => {}
            OutlineEdit::Choose(source) => {
                self.earlier = self.source;
                self.chosen = source;
            }
            OutlineEdit::Text(text, draw) => {
                self.lettering =
                    (!text.trim().is_empty()).then(|| Lettering::new(&text, draw).map(Rc::new));
                self.text = text;
            }
            OutlineEdit::Thickness(cells) => self.thickness = cells,
            OutlineEdit::Picture(picture) => {
                self.dark_extent = picture.subject();
                self.tracing = picture.likely_tracing();
                self.picture = Some(Rc::new(picture));
                self.chosen = OutlineSource::Picture;
            }
            OutlineEdit::Tracing(tracing) => self.tracing = tracing,
            OutlineEdit::Paint(stencil) => {
                self.chosen = OutlineSource::Painting;
                if self.painting() != Some(&stencil) {
                    self.paintings.push(Rc::new(stencil));
                }
                if self.paintings.len() > MOST_UNDOS {
                    self.paintings.remove(0);
                }
            }
            OutlineEdit::UndoPaint => {
                if self.can_undo_paint() {
                    self.paintings.pop();
                }
            }
        }
        self.source = self.source_to_use();
    }

    fn source_to_use(&self) -> OutlineSource {
        // A link holds a picture's cells and not the picture, so after a reload it is a painting.
        let stand_in = match self.chosen {
            OutlineSource::Picture if self.has_linked_cells => OutlineSource::Painting,
            _ => self.earlier,
        };
        let is_given = |source: &OutlineSource| match source {
            OutlineSource::Text => self.lettering.is_some(),
            OutlineSource::Picture => self.picture.is_some(),
            _ => true,
        };
        [self.chosen, stand_in].into_iter().find(is_given).unwrap_or(OutlineSource::Nothing)
    }

    pub fn painting(&self) -> Option<&Stencil> {
        self.paintings.last().map(Rc::as_ref)
    }

    pub fn can_undo_paint(&self) -> bool {
        self.paintings.len() > 1
    }

    /// The proportions of the picture's dark part or of the painting, if one of them is in use.
    pub fn proportions(&self) -> Option<Point> {
        match self.source {
            OutlineSource::Picture => Some(self.dark_extent),
            OutlineSource::Painting => {
                self.painting().map(|painting| painting.size.grid().extent())
            }
            _ => None,
        }
    }

    /// Whether the letters decide the size.
    pub fn is_sized_by_text(&self) -> bool {
        self.source == OutlineSource::Text
    }

    /// Cuts the outline for a maze of this size. Letters decide their own size, and take only the
    /// shape from it.
    pub fn cut(&self, size: Size) -> Result<(Option<Outline>, Mending), Invalid> {
        let (mask, mending) = match (self.source, &self.lettering, &self.picture, self.painting()) {
            (OutlineSource::Figure(figure), ..) => {
                return Ok((Some(figure.into()), Mending::default()));
            }
            (OutlineSource::Text, Some(lettering), ..) => {
                lettering.clone()?.mask(LetterSizing::Strokes(size.shape(), self.thickness))?
            }
            (OutlineSource::Picture, _, Some(picture), _) => picture.traced(self.tracing, size)?,
            (OutlineSource::Painting, .., Some(painting)) => {
                Mask::check(size)?;
                Mask::mended(painting.resized(size))?
            }
            _ => return Ok((None, Mending::default())),
        };
        Ok((Some(mask.into()), mending))
    }
}
