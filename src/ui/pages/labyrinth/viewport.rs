//! The three by three tiles around the player, and the face in the middle.

use yew::prelude::*;

use super::pad::Pad;
use super::things::view_thing_icon;
use crate::draw::Point;
use crate::play::labyrinth::{Item, LabyrinthMove, LabyrinthRefusal, Sight, Surroundings};
use crate::ui::components::{PlayerFace, view_ghost};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub surroundings: Surroundings,
    pub last: Option<Result<LabyrinthMove, LabyrinthRefusal>>,
    pub event_count: usize,
    /// Where a rival's ghost is, counted from the player.
    pub ghost: Option<Point>,
    /// Without this callback, the viewport is only a picture.
    pub on_move: Option<Callback<LabyrinthMove>>,
}

#[component]
pub fn LabyrinthViewport(
    Props { surroundings, last, event_count, ghost, on_move }: &Props,
) -> Html {
    let still = Point::default();
    let (facing, slide) = match *last {
        Some(Ok(LabyrinthMove::Step(way) | LabyrinthMove::Run(way))) => {
            (way.offset(), way.offset())
        }
        Some(Err(LabyrinthRefusal::Wall(way) | LabyrinthRefusal::Gate(way, _))) => {
            (way.offset(), still)
        }
        _ => (still, still),
    };
    let mood = match last {
        Some(Err(LabyrinthRefusal::Wall(_) | LabyrinthRefusal::Gate(..))) => "wincing",
        _ if surroundings.way_out.is_some() => "beaming",
        _ => "curious",
    };
    // The class alternates, so that a repeated move starts its animation again.
    let beat = if event_count.is_multiple_of(2) { "beat-0" } else { "beat-1" };
    html! {
        <div class="viewport">
            <div class={classes!("world", beat)} style={format!("--slide:{}% {}%", 20 * slide.x, 20 * slide.y)}>
                for &sight in &surroundings.tiles {
                    <div class={class_of(sight)}>
                        {match sight {
                            Sight::Thing(item) => view_thing_icon(item),
                            Sight::UnlockedGate(key) => view_thing_icon(Item::Gate(key)),
                            _ => Html::default(),
                        }}
                    </div>
                }
            </div>
            if let Some(place) = *ghost {
                <span class={classes!("ghost", (place == still).then_some("close"))} style={offset_style(place)}>
                    {view_ghost()}
                </span>
            }
            <PlayerFace class={classes!(mood, beat)} style={offset_style(facing)} />
            if let Some(on_move) = on_move {
                <Pad open={surroundings.open.clone()} way_out={surroundings.way_out} {on_move} />
            }
        </div>
    }
}

fn offset_style(Point { x, y }: Point) -> String {
    format!("--x:{x};--y:{y}")
}

fn class_of(sight: Sight) -> &'static str {
    match sight {
        Sight::Wall => "wall",
        Sight::Exit => "exit",
        Sight::Thing(_) => "occupied",
        Sight::UnlockedGate(_) => "unlocked",
        Sight::Hinted => "hinted",
        Sight::Trodden => "trodden",
        Sight::Floor => "floor",
    }
}
