//! The worksheet's pages, as they will print.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::link::{PageLink, PictureLink};
use crate::choice::Choice;
use crate::maze::{Maze, Style};
use crate::print::{PerPage, QrCode, Worksheet};
use crate::ui::browser::address;
use crate::ui::components::MazePicture;

const QUIET_ZONE: i32 = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub worksheet: Worksheet,
    pub mazes: Rc<Vec<Rc<Maze>>>,
}

#[component]
pub fn Sheets(Props { worksheet, mazes }: &Props) -> Html {
    let arrangement = match worksheet.per_page {
        PerPage::One => "one",
        PerPage::Two => "two",
        PerPage::Four => "four",
        PerPage::Six => "six",
    };
    let colophon = format!("Primrose worksheet {} · {}", worksheet.seed, worksheet.level.label());
    html! {
        <div class="shown sheets">
            for (number, sheet) in worksheet.sheets().into_iter().enumerate() {
                <div key={number} class="sheet">
                    <div>
                        <div class="masthead">
                            <p class="title">{sheet.title}</p>
                            if sheet.has_name_line {
                                <p class="name-line">{"Name"}</p>
                            }
                        </div>
                        <div class={classes!("puzzles", arrangement)}>
                            for index in sheet.mazes {
                                <Puzzle maze={&mazes[index]} number={index + 1} style={worksheet.look.with_solution(sheet.shows_answers)} />
                            }
                        </div>
                        <p class="colophon">{&colophon}</p>
                    </div>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    maze: Rc<Maze>,
    number: usize,
    style: Style,
}

#[component]
fn Puzzle(PuzzleProps { maze, number, style }: &PuzzleProps) -> Html {
    let link = address::absolute(
        &PictureLink { style: *style, ..PictureLink::plain(maze.plan().clone()) }.address(),
    );
    html! {
        <div class="puzzle">
            <MazePicture {maze} style={*style} />
            <div class="label">
                <div>
                    <p class="number">{format!("Maze {number}")}</p>
                    <p>{format!("Seed {}", maze.spec().seed)}</p>
                </div>
                if !style.solution {
                    <Qr {link} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct QrProps {
    link: AttrValue,
}

#[component]
fn Qr(QrProps { link }: &QrProps) -> Html {
    let Some(QrCode { size, path }) = QrCode::of(link) else { return Html::default() };
    let side = size + 2 * QUIET_ZONE;
    // A stroke is centred on its row's top edge, so the view starts half a module higher.
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE}.5 {side} {side}");
    html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label="QR code for this maze">
            <path d={path.to_string()} />
        </svg>
    }
}
