//! The map: of what has been seen, with the compass, and at the end of the whole maze.

use yew::prelude::*;

use super::things::view_placed_things;
use crate::draw::{Frame, Path, Pen, Point, point};
use crate::play::labyrinth::{LabyrinthMove, MapPaths, Overview};
use crate::ui::browser::pointer;

const STAR: &str = "m0-.85.25.56.63.06-.48.41.15.63-.55-.34-.55.34.15-.63-.48-.41.63-.06z";
const DISC: &str = "m-.55 0a.55.55 0 1 0 1.1 0a.55.55 0 1 0-1.1 0";
const NEEDLE_LENGTH: f64 = 200.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub paths: MapPaths,
    pub is_looking: bool,
    pub bearing: AttrValue,
    pub on_move: Callback<LabyrinthMove>,
}

#[component]
pub fn LabyrinthMap(Props { paths, is_looking, bearing, on_move }: &Props) -> Html {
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
                aria-label={if *is_looking { "Map of the whole maze" } else { "Map of what you have seen" }}
                // A finger that follows the way on the map must not end the look.
                onclick={(!is_looking).then_some(onclick)}
            >
                {view_ground("fog", paths.whole)}
                // Tiles are centred on whole numbers, so a tap rounds to its tile.
                <g ref={tiles} transform="translate(.5 .5)">
                    <path class="cells" d={paths.grid.to_string()} />
                    <g transform="translate(-.5)">
                        <path class="walls" d={paths.walls.to_string()} />
                        <path class="floors" d={paths.floors.to_string()} />
                    </g>
                    <path class="trail" d={paths.trail.to_string()} />
                    <path class="hint" d={paths.hint.to_string()} />
                    {view_placed_things(&paths.things)}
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

pub fn view_overview(overview: &Overview) -> Html {
    let Overview { whole, coarseness, .. } = *overview;
    let frame = Frame { corner: point(0, 0), extent: whole }.grown(coarseness);
    // In a huge maze a corridor is thinner than a pixel, so the lines and the ends are enlarged.
    let scale = (whole.x.max(whole.y) / 100).max(1);
    let end = |class: &'static str, shape: &'static str, Point { x, y }| {
        html! { <path {class} d={placed(shape, point(0, 0))} transform={format!("translate({x} {y}) scale({scale})")} /> }
    };
    html! {
        <svg class="map" viewBox={frame.view_box()} style={format!("--scale:{scale}")} role="img" aria-label="The whole maze, with the route">
            {view_ground("rock", whole)}
            <g class="bands" transform="translate(0 .5)" stroke-width={if coarseness == 1 { "1.04".to_owned() } else { (2 * coarseness + 1).to_string() }}>
                for (order, band) in overview.bands.iter().enumerate() {
                    <path style={format!("--order:{order}")} d={band.to_string()} />
                }
            </g>
            <g transform="translate(.5 .5)">
                <path class="shortest" d={overview.shortest.to_string()} />
                <path class="walked" d={overview.walked.to_string()} />
                {view_placed_things(&overview.things)}
                {end("player", DISC, overview.entrance)}
                {end("goal", STAR, overview.exit)}
            </g>
        </svg>
    }
}

fn view_ground(class: &'static str, Point { x, y }: Point) -> Html {
    html! { <rect {class} width={x.to_string()} height={y.to_string()} rx=".2" /> }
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
