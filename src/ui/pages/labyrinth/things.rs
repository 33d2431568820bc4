//! Keys, gates and gems, and the list of those that the player carries. Each is drawn in a square
//! of 24 units, centred on the origin.

use yew::prelude::*;

use crate::draw::Point;
use crate::play::labyrinth::{Inventory, Item, Key};
use crate::ui::components::{Icon, icons};

const BLADE: &str = "M-1.4-2v13h6.4V8.5H1.4V7H5V4.5H1.4V-2z";
const BARS: &str = "M-7-10v20M0-10v20M7-10v20";
const GEM: &str = "M-5-7H5l4 5-9 10-9-10z";
const FACETS: &str = "M-9-2H9M-5-7l2 5L0 8 3-2l2-5";

/// The class that colours a key and its gate, and the outline of the shape that they both bear.
fn emblem(key: Key) -> (&'static str, &'static str) {
    match key {
        Key::Circle => ("circle", "M-5.5 0a1 1 0 0 0 11 0 1 1 0 0 0-11 0"),
        Key::Square => ("square", "M-5-5H5V5H-5z"),
        Key::Triangle => ("triangle", "M0-6.5l7 11H-7z"),
        Key::Cross => ("cross", "M-2.2-6h4.4v3.8H6v4.4H2.2V6h-4.4V2.2H-6v-4.4h3.8z"),
    }
}

fn view_thing(item: Item) -> Html {
    match item {
        Item::Key(key) => html! {
            <g class={classes!("thing", emblem(key).0)}>
                <path d={BLADE} />
                <path d={emblem(key).1} transform="translate(0 -5)" />
            </g>
        },
        Item::Gate(key) => html! {
            <g class={classes!("thing", "gate", emblem(key).0)}>
                <path d="M-11-11h22v22h-22z" />
                <path class="bars" d={BARS} />
                <path class="emblem" d={emblem(key).1} />
            </g>
        },
        Item::Gem(_) => html! {
            <g class="thing gem"><path d={GEM} /><path class="facets" d={FACETS} /></g>
        },
    }
}

pub fn view_thing_icon(item: Item) -> Html {
    html! { <svg viewBox="-12 -12 24 24" aria-hidden="true">{view_thing(item)}</svg> }
}

pub fn view_placed_things(things: &[(Point, Item)]) -> Html {
    html! {
        for &(Point { x, y }, item) in things {
            <g transform={format!("translate({x} {y}) scale(.05)")}>
                {view_thing(item)}
            </g>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct InventoryListProps {
    pub inventory: Inventory,
}

#[component]
pub fn InventoryList(InventoryListProps { inventory }: &InventoryListProps) -> Html {
    let Inventory { keys, gems_found, gems, has_lantern } = inventory;
    html! {
        <ul class="pouch" aria-label="What you carry">
            for &(key, is_held) in keys {
                <li class={(!is_held).then_some("missing")}>
                    {view_thing_icon(Item::Key(key))}
                    <span class="for-readers">
                        {format!("The {} key: {}", key.name(), if is_held { "held" } else { "not found" })}
                    </span>
                </li>
            }
            if *gems > 0 {
                <li>
                    {view_thing_icon(Item::Gem(0))}
                    <span class="for-readers">{"Gems "}</span>
                    {format!("{gems_found}/{gems}")}
                </li>
            }
            if *has_lantern {
                <li><Icon glyph={icons::LANTERN} /><span class="for-readers">{"A lantern"}</span></li>
            }
        </ul>
    }
}
