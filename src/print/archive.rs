//! A ZIP of each maze and each answer as pictures, for people who lay out their books elsewhere.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::maze_set::MazeSet;
use super::paper::Paper;
use super::sheet::{Artwork, INCH};
use crate::Progress;
use crate::draw::Drawing;
use crate::gradual::{Pace, reporting};

const DOTS_PER_INCH: u32 = 300;
/// SVG's pixel is this much of an inch.
const SVG_PIXELS_PER_INCH: u32 = 96;
const IN_MEMORY: &str = "writing to memory cannot fail";

pub struct Archive<'a>(pub &'a MazeSet);

impl Archive<'_> {
    pub fn zip(&self, report: &mut dyn FnMut(Progress)) -> Vec<u8> {
        reporting(report, async |pace| self.zip_gradually(0, pace).await)
    }

    /// Each picture is as large as fits within the margins of the worksheet's paper. The progress is
    /// counted on from `done_before`.
    pub(crate) async fn zip_gradually(&self, done_before: usize, pace: &Pace) -> Vec<u8> {
        let Self(set) = self;
        let room =
            Paper::bound_room(set.worksheet.paper.size(false), 1, set.worksheet.page_count());
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..set.mazes.len() {
            let title = set.worksheet.language.numbered("maze", index + 1);
            let answer = set.worksheet.has_answers.then(|| ("answer", set.answer(index)));
            for (kind, art) in [("maze", set.puzzle(index))].into_iter().chain(answer) {
                let artwork = art.artwork(room);
                let png = drawing(&artwork, &title, DOTS_PER_INCH).png_for_print(DOTS_PER_INCH);
                let svg = String::from_iter(drawing(&artwork, &title, SVG_PIXELS_PER_INCH).svg());
                for (extension, bytes) in [("png", png), ("svg", svg.into())] {
                    let name = format!("{kind}-{:03}.{extension}", index + 1);
                    zip.start_file(name, SimpleFileOptions::DEFAULT).expect(IN_MEMORY);
                    zip.write_all(&bytes).expect(IN_MEMORY);
                }
            }
            pace.pause(
                "Drawing the pictures",
                done_before + index + 1,
                done_before + set.mazes.len(),
            )
            .await;
        }
        zip.finish().expect(IN_MEMORY).into_inner()
    }
}

fn drawing<'a>(artwork: &'a Artwork, title: &str, pixels_per_inch: u32) -> Drawing<'a> {
    Drawing {
        title: title.to_owned(),
        frame: artwork.frame,
        pixels: artwork.place.extent.scaled(f64::from(pixels_per_inch) / f64::from(INCH)),
        layers: Box::new(artwork.layers.iter().cloned()),
    }
}
