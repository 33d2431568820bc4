//! The worksheet's pages, as they will print.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

use crate::geometry::{Pen, point};
use crate::input::Choice;
use crate::maze::worksheet::{PerPage, Worksheet};
use crate::maze::{Maze, Style};
use crate::route::Route;
use crate::ui::browser::address;
use crate::ui::components::MazePicture;
use crate::ui::components::text::{group, paragraph, path};

/// A maze, with the code that opens it online.
pub struct Puzzle {
    pub maze: Rc<Maze>,
    code: Html,
}

impl Puzzle {
    pub fn new(maze: Maze) -> Self {
        let link = address::absolute(&Route::Picture(maze.spec().clone(), Style::default()));
        Self { maze: Rc::new(maze), code: qr_code(&link).unwrap_or_default() }
    }

    fn view(&self, number: usize, is_answer: bool) -> Html {
        let words = vec![
            paragraph("number", &format!("Maze {number}")),
            paragraph("", &format!("Seed {}", self.maze.spec().seed)),
        ];
        let style = Style::default().with_solution(is_answer);
        let picture = html! { <MazePicture maze={self.maze.clone()} {style} /> };
        let code = if is_answer { Html::default() } else { self.code.clone() };
        group("puzzle", vec![picture, group("label", vec![group("", words), code])])
    }
}

pub fn view(sheet: &Worksheet, puzzles: &[Puzzle]) -> Html {
    let class = match sheet.per_page {
        PerPage::One => "puzzles one",
        PerPage::Two => "puzzles two",
        PerPage::Four => "puzzles four",
        PerPage::Six => "puzzles six",
    };
    let per_page = sheet.per_page as usize;
    let mut pages = Vec::new();
    for &is_answer in &[false, true][..1 + usize::from(sheet.has_answers)] {
        let title = match (is_answer, sheet.title.as_str()) {
            (false, title) => title.to_owned(),
            (true, "") => "Answers".to_owned(),
            (true, title) => format!("Answers: {title}"),
        };
        for (page, puzzles) in puzzles.chunks(per_page).enumerate() {
            let name = if sheet.has_name_line && !is_answer {
                paragraph("name-line", "Name")
            } else {
                Html::default()
            };
            let puzzles = (page * per_page + 1..)
                .zip(puzzles)
                .map(|(number, puzzle)| puzzle.view(number, is_answer));
            let parts = vec![
                group("masthead", vec![paragraph("title", &title), name]),
                group(class, puzzles.collect()),
                paragraph(
                    "colophon",
                    &format!("Primrose worksheet {} · {}", sheet.seed, sheet.level.label()),
                ),
            ];
            pages.push(group("sheet", vec![group("", parts)]));
        }
    }
    group("shown sheets", pages)
}

fn qr_code(link: &str) -> Option<Html> {
    const QUIET_ZONE: i32 = 3;
    let code =
        QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low).ok()?;
    let mut pen = Pen::default();
    for module in
        (0..code.size().pow(2)).map(|index| point(index % code.size(), index / code.size()))
    {
        if code.get_module(module.x, module.y) {
            pen.line(module, module + point(1, 0));
        }
    }
    // Each row of modules is a stroke, so it is centred half a module down.
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE}.5 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label="QR code for this maze">{path("", pen.finish())}</svg>
    })
}
