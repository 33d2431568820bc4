//! Where a vault's rooms and doors lie. Rooms stand in rows, and a square of four has at most one
//! diagonal, so doors never cross and every cost has a fingertip of room on a phone.

use crate::graph::{Vertex, thin_out};
use crate::seed::Stream;

const MARGIN: i32 = 30;
/// The distance between neighbouring rooms.
const PITCH: i32 = 100;

pub(super) struct FloorPlan {
    rooms: usize,
    columns: usize,
}

impl FloorPlan {
    pub fn new(rooms: usize) -> Self {
        Self { rooms, columns: if rooms <= 12 { 3 } else { 4 } }
    }

    pub fn places(&self) -> Vec<[i32; 2]> {
        let place = |room| [room % self.columns, room / self.columns];
        (0..self.rooms).map(|room| place(room).map(|index| MARGIN + PITCH * index as i32)).collect()
    }

    /// Draws about 1.8 doors for each room. Thinning never takes a room below two doors.
    pub fn draw_doors(&self, stream: &mut Stream) -> Vec<[Vertex; 2]> {
        let mut doors = self.draw_all_that_fit(stream);
        let surplus = doors.len().saturating_sub((9 * self.rooms + 2) / 5);
        thin_out(&mut doors, surplus, stream);
        doors
    }

    fn draw_all_that_fit(&self, stream: &mut Stream) -> Vec<[Vertex; 2]> {
        let mut doors = Vec::new();
        for room in 0..self.rooms {
            let right = room + 1;
            let below = room + self.columns;
            let has_right = right < self.rooms && right % self.columns > 0;
            let has_below = below < self.rooms;
            if has_right {
                doors.push([room, right]);
            }
            if has_below {
                doors.push([room, below]);
            }
            if has_right && has_below {
                let slopes_down = below + 1 < self.rooms && stream.below(2) == 0;
                doors.push(if slopes_down { [room, below + 1] } else { [right, below] });
            }
        }
        doors
    }
}
