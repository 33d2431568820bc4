//! Prepares the font of printed pages. The page lays out text from the widths alone, and the worker
//! carries only the letters that need no shaping, so neither downloads the whole of it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(any(feature = "cli", feature = "web"))]
    font::prepare();
}

#[cfg(any(feature = "cli", feature = "web"))]
mod font {
    use std::ops::RangeInclusive;
    use std::path::PathBuf;
    use std::{env, fs};

    use skrifa::instance::{LocationRef, Size};
    use skrifa::{FontRef, MetadataProvider};
    use subsetter::GlyphRemapper;

    const BLOCKS: [RangeInclusive<char>; 6] = [
        '\u{20}'..='\u{52f}',    // Latin, accents, Greek and Cyrillic
        '\u{1e00}'..='\u{1fff}', // More Latin and Greek
        '\u{2010}'..='\u{2027}', // Dashes and quotes
        '\u{2030}'..='\u{204a}', // More punctuation
        '\u{20a0}'..='\u{20bf}', // Currencies
        '\u{fe0e}'..='\u{fe0f}', // What a phone's keyboard puts after a heart
    ];
    const SYMBOLS: &str = "№™←↑→↓−∞≈≠≤≥●★☆☀☺♡♥♪✓❤";

    /// Writes each face, and the tables that `src/print/face.rs` includes.
    pub fn prepare() {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
        let faces = [("regular", dejavu::sans::regular()), ("bold", dejavu::sans::bold())]
            .map(|(name, file)| (name, file, FontRef::new(file).expect("the font is sound")));
        let mut letters: Vec<_> = BLOCKS.into_iter().flatten().chain(SYMBOLS.chars()).collect();
        letters.retain(|&letter| faces.iter().all(|(.., it)| it.charmap().map(letter).is_some()));
        letters.sort();

        let mut widths = Vec::new();
        let mut glyphs = Vec::new();
        for (name, file, font) in faces {
            let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
            let ids = letters.iter().flat_map(|&letter| font.charmap().map(letter));
            let width = |id| metrics.advance_width(id).expect("it is in the font").round() as u16;
            widths.push(ids.clone().map(width).collect::<Vec<_>>());

            let mut kept = GlyphRemapper::new();
            glyphs.push(ids.map(|id| kept.remap(id.to_u32() as u16)).collect::<Vec<_>>());
            let subset = subsetter::subset(file, 0, &kept).expect("the font is sound");
            fs::write(folder.join(format!("{name}.ttf")), subset).expect("it can be written");
        }
        let count = letters.len();
        let tables = format!(
            "static LETTERS: [char; {count}] = {letters:?};\n\
             static WIDTHS: [[u16; {count}]; 2] = {widths:?};\n\
             static GLYPHS: [[u16; {count}]; 2] = {glyphs:?};\n"
        );
        fs::write(folder.join("letters.rs"), tables).expect("it can be written");
    }
}
