//! A maze too large to draw whole and sharp: a part of it, or all of it in few pixels.

use fixedbitset::FixedBitSet;

use super::{Picture, Style};
use crate::draw::{Drawing, Frame, Layer, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// Finer than the narrowest cell of any shape.
const SAMPLE_PITCH: usize = 45;

impl<'a> Picture<'a> {
    /// The grounds and the walls within a frame.
    pub fn detail(&self, frame: Frame) -> Vec<Layer> {
        let cells = cells_around(self.maze, frame);
        let mut layers = self.grounds(&cells);
        layers.extend(self.walls(&cells));
        layers
    }

    /// A bitmap of only the grounds and the walls, at most `pixels` across.
    pub fn preview(maze: &'a Maze, style: Style, pixels: i32) -> Drawing<'a> {
        let style = style.with_solution(false);
        let scale = Self::new(maze, style).largest_scale(pixels);
        let bitmap = Self::new(maze, Style { scale, ..style }).bitmap();
        let layers = bitmap.layers.filter(|layer| layer.name != "marks");
        Drawing { layers: Box::new(layers), ..bitmap }
    }
}

/// The cells in and just around a frame, in ascending order.
fn cells_around(maze: &Maze, Frame { corner, extent }: Frame) -> Vec<Cell> {
    let samples = |start: i32, length: i32| {
        (start - 2 * CELL..start + length + 2 * CELL).step_by(SAMPLE_PITCH)
    };
    let mut found = FixedBitSet::with_capacity(maze.cell_count());
    for y in samples(corner.y, extent.y) {
        for x in samples(corner.x, extent.x) {
            found.extend(maze.grid().cell_at(point(x, y)));
        }
    }
    found.ones().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choice::Choice;
    use crate::maze::{Algorithm, Shape};
    use crate::testing::{prim_maze, spec};

    #[test]
    fn no_cell_in_a_frame_is_missed() {
        for &shape in Shape::ALL {
            let maze = spec(1, shape, 60, 40, Algorithm::Prim).grow();
            let frame = Frame { corner: point(1234, 1111), extent: point(3000, 2000) };
            let cells = cells_around(&maze, frame);
            let is_inside =
                |&cell: &Cell| (maze.grid().centre(cell) - frame.corner).is_within(frame.extent);
            assert!(
                (0..maze.cell_count()).filter(is_inside).all(|cell| cells.contains(&cell)),
                "{shape}"
            );
        }
    }

    #[test]
    fn a_small_bitmap_has_walls_a_pixel_wide_but_keeps_its_corridors() {
        let maze = prim_maze(1, 8, 8);
        let wall_widths = [1000, 50, 10].map(|pixels| {
            let layers: Vec<_> = Picture::preview(&maze, Style::default(), pixels).layers.collect();
            assert_eq!(layers.len(), 1);
            layers[0].paint.stroke_width
        });
        assert_eq!(wall_widths, [11, 20, 25]);
    }
}
