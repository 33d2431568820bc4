//! The map of what has been seen, and the compass.

use yew::prelude::*;

use crate::geometry::{Point, point};
use crate::maze::labyrinth::{Labyrinth, Move};
use crate::ui::browser::events;
use crate::ui::components::text::{group, paragraph, path};

const STAR: &str = "m0-.7.2.45.5.05-.38.33.12.5-.44-.27-.44.27.12-.5-.38-.33.5-.05z";

pub fn view(game: &Labyrinth, node: &NodeRef, on_move: &Callback<Move>) -> Html {
    let chart = game.chart();
    // Tiles are centred on whole numbers, so a tap rounds to its tile.
    let view_box = format!("0 0 {} {}", chart.extent.x, chart.extent.y);
    let shift = format!("translate({} {}) translate(.5 .5)", -chart.corner.x, -chart.corner.y);
    let (tiles, on_move) = (node.clone(), on_move.clone());
    let onclick = move |tap: MouseEvent| {
        if let Some(tile) = events::in_drawing(&tiles, events::on_screen(&tap)) {
            on_move.emit(Move::WalkTo(tile));
        }
    };
    let at = |Point { x, y }: Point, shape: &str| format!("M{x} {y}{shape}");
    let map = html! {
        <svg class="map" viewBox={view_box} role="img" aria-label="Map of what you have seen" {onclick}>
            <g ref={node} transform={shift}>
                <g transform="translate(-.5)">{path("walls", chart.walls)}{path("floors", chart.floors)}</g>
                {path("trail", chart.trail)}
                {path("hint", chart.hint)}
                {path("goal", at(game.exit(), STAR))}
                {path("player", at(game.player(), "m-.55 0a.55.55 0 1 0 1.1 0a.55.55 0 1 0-1.1 0"))}
            </g>
        </svg>
    };
    group("chart", vec![map, compass(game)])
}

fn compass(game: &Labyrinth) -> Html {
    let to_exit = game.exit() - game.player();
    let tip = to_exit.scaled(200.0 / to_exit.length().max(1.0));
    let (tail, wing) = (tip.scaled(-0.7), point(tip.y, -tip.x).scaled(0.5));
    let mut needle = crate::geometry::Pen::default();
    needle.polygon(&[tip, tail + wing, tip.scaled(-0.3), tail - wing]);
    let dial = html! {
        <svg viewBox="-260 -260 520 520" aria-hidden="true">
            <circle r="250" stroke-width="14" />
            {path("", needle.finish())}
        </svg>
    };
    group("compass", vec![dial, paragraph("muted", &format!("Exit: {}", game.bearing()))])
}
