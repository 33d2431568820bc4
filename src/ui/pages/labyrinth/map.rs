//! The map of what has been seen, and the compass.

use yew::prelude::*;

use super::things::view_placed_things;
use crate::draw::{Path, Pen, Point, point};
use crate::play::labyrinth::{LabyrinthMove, MapPaths};
use crate::ui::browser::pointer;

const STAR: &str = "m0-.85.25.56.63.06-.48.41.15.63-.55-.34-.55.34.15-.63-.48-.41.63-.06z";
const DISC: &str = "m-.55 0a.55.55 0 1 0 1.1 0a.55.55 0 1 0-1.1 0";
const NEEDLE_LENGTH: f64 = 200.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub paths: MapPaths,
    pub bearing: AttrValue,
    pub on_move: Callback<LabyrinthMove>,
}

#[component]
pub fn LabyrinthMap(Props { paths, bearing, on_move }: &Props) -> Html {
    let tiles = use_node_ref();
    let onclick = use_callback((tiles.clone(), on_move.clone()), |tap, (tiles, on_move)| {
        if let Some(tile) = pointer::in_drawing(tiles, &tap) {
            on_move.emit(LabyrinthMove::WalkTo(tile));
        }
    });
    html! {
        <>
            <svg
                class="map"
                viewBox={paths.window.grown(1).view_box()}
                role="img"
                aria-label="Map of what you have seen"
                {onclick}
            >
                <rect class="fog" width={paths.whole.x.to_string()} height={paths.whole.y.to_string()} rx=".2" />
                // Tiles are centred on whole numbers, so a tap rounds to its tile.
                <g ref={tiles} transform="translate(.5 .5)">
                    <path class="cells" d={paths.grid.to_string()} />
                    <g transform="translate(-.5)">
                        <path class="walls" d={paths.walls.to_string()} />
                        <path class="floors" d={paths.floors.to_string()} />
                    </g>
                    <path class="trail" d={paths.trail.to_string()} />
                    <path class="hint" d={paths.hint.to_string()} />
                    {view_placed_things(&paths.things, ".05")}
                    if paths.has_exit() {
                        <path class="goal" d={placed(STAR, paths.exit)} />
                    }
                    <path class="player" d={placed(DISC, paths.player)} />
                </g>
            </svg>
            <div class="compass">
                <svg viewBox="-260 -260 520 520" aria-hidden="true">
                    <circle r="250" stroke-width="14" />
                    <path d={needle(paths.exit - paths.player).to_string()} />
                </svg>
                <p class={if paths.has_exit() { "for-readers" } else { "muted" }}>{format!("Exit: {bearing}")}</p>
            </div>
        </>
    }
}

/// The path of a shape, moved to a point.
fn placed(shape: &str, Point { x, y }: Point) -> String {
    format!("M{x} {y}{shape}")
}

fn needle(towards: Point) -> Path {
    let tip = towards.scaled(NEEDLE_LENGTH / towards.length().max(1.0));
    let tail = tip.scaled(-0.7);
    let wing = point(tip.y, -tip.x).scaled(0.5);
    let mut pen = Pen::default();
    pen.polygon(&[tip, tail + wing, tip.scaled(-0.3), tail - wing]);
    pen.finish()
}
