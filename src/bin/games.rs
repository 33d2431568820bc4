//! The web app's program for Home and the other games.

use wasm_bindgen::prelude::wasm_bindgen;

/// The page calls this whenever it comes to one of this program's addresses.
#[wasm_bindgen]
pub fn mount(takes_over: bool) {
    primrose::mount_games(takes_over);
}

fn main() {}
