//! The three by three tiles around the player, and the face in the middle.

use std::rc::Rc;

use yew::prelude::*;

use super::pad::Pad;
use crate::geometry::{Point, point};
use crate::history::Game;
use crate::maze::labyrinth::{Direction, Labyrinth, Move, Refusal};
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::ui::components::text::{art, group};

/// Without `on_move` it is only a picture.
pub fn view(
    game: &Labyrinth,
    last: Option<Result<Move, Refusal>>,
    beat: usize,
    on_move: Option<&Callback<Move>>,
) -> Html {
    let (facing, slide, mood) = match last {
        Some(Ok(Move::Step(way) | Move::Run(way))) => (way.offset(), 1.0, "face thinking"),
        Some(Err(Refusal::Wall(way))) => (way.offset(), 0.0, "face wincing"),
        _ => (point(0, 0), 0.0, "face thinking"),
    };
    let mood = if game.is_won() { "face beaming" } else { mood };
    let tiles = (0..25).map(|index| tile(game, point(index % 5 - 2, index / 5 - 2)));
    let pad = on_move.map(|on_move| {
        let beside = Direction::ALL.map(|way| game.player() + way.offset());
        let open = beside.map(|tile| game.is_floor(tile) && !game.is_over());
        let exit = beside.iter().position(|&tile| tile == game.exit());
        html! { <Pad {open} {exit} on_move={on_move.clone()} /> }
    });
    let (beat, slide) = ([" beat-0", " beat-1"][beat % 2], facing.scaled(slide));
    let world = html! {
        <div class={["world", beat].concat()} style={format!("--slide:{}% {}%", 20 * slide.x, 20 * slide.y)}>{for tiles}</div>
    };
    let face = html! {
        <div class={[mood, beat].concat()} style={format!("--x:{};--y:{}", facing.x, facing.y)}>
            {art(include_str!("../../art/face.svg"))}
        </div>
    };
    group("viewport", vec![world, face, pad.unwrap_or_default()])
}

fn tile(game: &Labyrinth, offset: Point) -> Html {
    let class = match game.player() + offset {
        tile if !game.is_floor(tile) => "wall",
        tile if tile == game.exit() => "exit",
        tile if game.hint().contains(&tile) => "hinted",
        tile if game.is_trodden(tile) => "trodden",
        _ => "floor",
    };
    html! { <div {class} /> }
}

/// A real game, one step from its exit.
pub fn thumbnail() -> Html {
    let size = Size::preset(Shape::Square, 4, 3);
    let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.grow();
    let mut game = Labyrinth::new(Rc::new(maze));
    while game.play(Move::Hint).is_ok() && game.hint().len() > 1 {
        _ = game.play(Move::WalkTo(game.hint()[0]));
    }
    view(&game, None, 0, None)
}
