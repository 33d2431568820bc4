//! A face in a PDF, cut down to the letters that are used.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::objects::{Objects, deflated};
use crate::print::face::Face;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct EmbeddedFace {
    pub id: Ref,
    face: Face,
    kept: GlyphRemapper,
    /// The letter and the width of each glyph, by its number in the subset.
    used: BTreeMap<u16, (char, u16)>,
}

impl EmbeddedFace {
    pub fn new(face: Face, id: Ref) -> Self {
        Self { id, face, kept: GlyphRemapper::new(), used: BTreeMap::new() }
    }

    /// The codes that show some words. The face must have all of their letters.
    pub fn encode(&mut self, words: &str) -> Vec<u8> {
        let mut codes = Vec::new();
        for letter in words.chars() {
            let glyph = self.face.glyph(letter).expect("it has been checked");
            let code = self.kept.remap(glyph.id);
            self.used.entry(code).or_insert((letter, glyph.width));
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    pub fn write(&self, objects: &mut Objects) {
        let [glyphs, descriptor, program, letters] = [(); 4].map(|()| objects.reserve());
        let name = format!("{}+{}", self.tag(), self.face.name());
        let name = Name(name.as_bytes());
        let file = &mut objects.file;

        file.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        file.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, self.used.values().map(|&(_, width)| width.into()));
        // The format requires these measures, though a reader needs only the font itself.
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1070.0, -463.0, 1976.0, 1233.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(729.0)
            .stem_v(if self.face == Face::Bold { 165.0 } else { 90.0 })
            .font_file2(program);

        let subset = subsetter::subset(self.face.file(), 0, &self.kept).expect("the font is sound");
        file.stream(program, &deflated(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut meanings = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, &(letter, _)) in &self.used {
            meanings.pair(code, letter);
        }
        file.cmap(letters, &deflated(&meanings.finish())).filter(Filter::FlateDecode);
    }

    /// Six capitals that tell this subset from another, when two files are joined.
    fn tag(&self) -> String {
        let mix = |hash: u32, glyph: u16| hash.wrapping_mul(31).wrapping_add(glyph.into());
        let hash = self.kept.remapped_gids().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
