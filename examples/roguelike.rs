//! A level for a game: a maze with loops as tiles, with treasure in its deepest dead end.

use primrose::Invalid;
use primrose::maze::{Algorithm, Ends, Loops, MazeSpec, Shape, Size, Stages};

fn main() -> Result<(), Invalid> {
    let size = Size::new(Shape::Square, 20, 8)?;
    let stages = Stages::default().with_loops(Loops::try_from(30)?).with_ends(Ends::Opposite);
    let maze = MazeSpec { seed: 7.into(), size, algorithm: Algorithm::Prim }.with(stages)?.grow();

    let dead_ends = (0..maze.cell_count()).filter(|&cell| maze.neighbours(cell).count() == 1);
    let treasure =
        dead_ends.filter(|&cell| cell != maze.finish()).max_by_key(|&cell| maze.distance(cell));

    let letter = |is_wall| if is_wall { '#' } else { ' ' };
    let mut rows: Vec<Vec<_>> =
        maze.tiles()?.into_iter().map(|row| row.into_iter().map(letter).collect()).collect();
    let things = [(maze.start(), '@'), (maze.finish(), '>')];
    for (cell, thing) in things.into_iter().chain(treasure.map(|cell| (cell, '$'))) {
        // A cell's tile is at twice its position.
        let [column, row] = maze.position(cell).map(|cells| (2.0 * cells) as usize);
        rows[row][column] = thing;
    }
    for row in rows {
        println!("{}", String::from_iter(row));
    }
    Ok(())
}
