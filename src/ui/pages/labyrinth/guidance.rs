//! Help at the start of a game: the ways to move, and the look as a table for screen readers.

use yew::prelude::*;

use crate::ui::components::{Icon, icons};

pub fn view_ways_to_move() -> Html {
    let ways = [(icons::TAP, "Tap"), (icons::SWIPE, "Swipe"), (icons::KEYS, "Arrow keys")];
    html! {
        <ul class="ways-to-move" aria-label="Ways to move">
            for (glyph, way) in ways {
                <li><Icon {glyph} />{way}</li>
            }
        </ul>
    }
}

/// A screen reader can move through a table in all four directions, as an eye does through a maze.
pub fn view_look_table(rows: Vec<Vec<String>>) -> Html {
    html! {
        <div class="for-readers">
            <table>
                <caption>{"The whole maze, cell by cell. It takes two moves to go from one cell to the next."}</caption>
                <tbody>
                    for row in rows {
                        <tr>
                            for cell in row {
                                <td>{cell}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
