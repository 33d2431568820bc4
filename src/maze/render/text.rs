//! Square mazes as text: a character for each corner and upright wall, three for each cell.

use fixedbitset::FixedBitSet;

use super::Style;
use crate::draw::{Direction, point};
use crate::invalid::Invalid;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Tile, Tiles};

pub(crate) struct Alphabet {
    /// The character for each corner, indexed by the walls that meet there: 1 up, 2 right, 4 down,
    /// 8 left.
    joints: [char; 16],
    level: &'static str,
    upright: &'static str,
    rock: &'static str,
    route: &'static str,
}

pub(crate) const ASCII: Alphabet =
    Alphabet { joints: ['+'; 16], level: "---", upright: "|", rock: "###", route: " * " };

pub(super) const BOX_DRAWING: Alphabet = Alphabet {
    joints: [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'],
    level: "───",
    upright: "│",
    rock: "░░░",
    route: " • ",
};

pub(super) fn render(maze: &Maze, style: Style, alphabet: &Alphabet) -> Result<String, Invalid> {
    maze.spec().size.require_squares("Text output")?;
    Ok(lines(maze, style, alphabet).collect())
}

/// The lines of the maze's text, each ending in a line break. The maze must be of squares.
pub(crate) fn lines(
    maze: &Maze,
    style: Style,
    alphabet: &Alphabet,
) -> impl Iterator<Item = String> {
    let tiles = Tiles::new(maze);
    let gaps = maze.openings().map(|side| Some(side?.middle().scaled(2.0 / f64::from(CELL))));
    let mut on_route = FixedBitSet::with_capacity(maze.cell_count());
    if style.solution {
        for cell in maze.solution() {
            on_route.insert(cell);
        }
    }

    (0..tiles.extent.y).filter_map(move |y| {
        let is_wall = |tile: Tile| {
            !tiles.is_floor(tile) && tiles.is_built(tile) && !gaps.contains(&Some(tile))
        };
        let mut text = String::new();
        for x in 0..tiles.extent.x {
            let tile = point(x, y);
            match (x % 2, y % 2) {
                (0, 0) if !tiles.is_built(tile) => text.push(' '),
                (0, 0) => {
                    let walls =
                        Direction::ALL.into_iter().filter(|way| is_wall(tile + way.offset()));
                    text.push(alphabet.joints[walls.map(|way| 1 << way as usize).sum::<usize>()]);
                }
                (1, 0) => text += if is_wall(tile) { alphabet.level } else { "   " },
                (0, _) => text += if is_wall(tile) { alphabet.upright } else { " " },
                _ => {
                    text += match tiles.cell(tile) {
                        Some(cell) if cell == maze.start() => " S ",
                        Some(cell) if cell == maze.finish() => " F ",
                        Some(cell) if on_route.contains(cell) => alphabet.route,
                        _ if is_wall(tile) => alphabet.rock,
                        _ => "   ",
                    }
                }
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        // An outline may leave whole rows empty.
        (!text.is_empty()).then(|| text + "\n")
    })
}
