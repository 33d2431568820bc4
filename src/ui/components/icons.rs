//! Line icons, as path data on a 24 by 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Symbol(&'static str);

pub const AHEAD: Symbol = Symbol("M5 15l7-7 7 7");
pub const BACK: Symbol = Symbol("M15 5l-7 7 7 7");
pub const BIN: Symbol = Symbol("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
pub const BRUSH: Symbol = Symbol("M20 3l-9 8 2.5 2.5zM10 13c-4-1-3 5-7 6 4 2 10 1 9-4");
pub const COPY: Symbol = Symbol("M9 9h11v11H9zM5 15H4V4h11v1");
pub const DICE: Symbol = Symbol(
    "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
);
pub const DOOR: Symbol = Symbol("M6 21V10a6 6 0 0 1 12 0v11M3 21h18M14.5 14h.1");
pub const DOWNLOAD: Symbol = Symbol("M12 4v11M7 10l5 5 5-5M5 20h14");
pub const EYE: Symbol = Symbol("M2 12q10-14 20 0Q12 26 2 12M12 9a3 3 0 1 0 .1 0");
pub const FLAG: Symbol = Symbol("M6 21V4h13l-3 4.5 3 4.5H6");
pub const FORWARD: Symbol = Symbol("M9 5l7 7-7 7");
pub const HINT: Symbol = Symbol("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
pub const KEYS: Symbol = Symbol("M9 5h6v7H9zM2 12h20v7H2zM9 12v7M15 12v7");
pub const LANTERN: Symbol = Symbol("M9 6a3 3 0 0 1 6 0M7 7h10l1 11H6zM5 21h14M12 11v4");
pub const LETTERS: Symbol = Symbol("M2 19L7.5 5 13 19M4 14.5h7M22 19v-8M22 15a3.5 4 0 1 0 0 .1");
pub const LIST: Symbol = Symbol("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");
pub const LOCK: Symbol = Symbol("M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4");
pub const MAP: Symbol = Symbol("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
pub const MAZE: Symbol = Symbol("M9 4h11v16M15 20H4V4M4 9.5h10v5M9 20v-5.5M20 14.5h-2");
pub const MENU: Symbol = Symbol("M4 6h16M4 12h16M4 18h16");
pub const MINUS: Symbol = Symbol("M5 12h14");
pub const PAUSE: Symbol = Symbol("M8 5v14M16 5v14");
pub const PENCIL: Symbol = Symbol("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
pub const PHOTO: Symbol = Symbol("M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5h.1");
pub const PLAY: Symbol = Symbol("M7 5l12 7-12 7z");
pub const PLUS: Symbol = Symbol("M5 12h14M12 5v14");
pub const PRINT: Symbol = Symbol("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
pub const REDO: Symbol = Symbol("M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
pub const RESTART: Symbol = Symbol("M19.5 14a8 8 0 1 1-1.5-7l2 2M20 3v6h-6");
pub const REWIND: Symbol = Symbol("M11 6l-7 6 7 6zM20 6l-7 6 7 6z");
pub const SHARE: Symbol = Symbol("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
pub const SHUFFLE: Symbol = Symbol("M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3");
pub const SILENCE: Symbol = Symbol("M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6");
pub const SOUND: Symbol = Symbol("M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12");
pub const SWIPE: Symbol = Symbol("M2 12h20M6 8l-4 4 4 4M18 8l4 4-4 4M12 10a2 2 0 1 0 .1 0");
pub const TAP: Symbol =
    Symbol("M9 16V8a1.5 1.5 0 0 1 3 0v5l7 1-1 8h-8l-4-5 1-2zM5 8a5.5 5.5 0 0 1 11 0");
pub const TICK: Symbol = Symbol("M4 13l5 5L20 7");
pub const UNDO: Symbol = Symbol("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
pub const VAULT: Symbol = Symbol("M6 5h12l4 5-10 11L2 10zM2 10h20M9 10l3 11 3-11");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub glyph: Symbol,
}

#[component]
pub fn Icon(Props { glyph: Symbol(path) }: &Props) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={*path} /></svg> }
}
