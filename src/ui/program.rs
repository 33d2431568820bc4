//! The page is two programs, so that a first visit fetches only one: the games, and the workbench
//! for Print and Learn. One is mounted at a time. `assets/programs.js` fetches and starts them.

use super::browser::address;
use super::frame::{App, Props, before_handover, switch};

/// Shows Home and the games in the page's `#app` element.
pub fn mount_games(takes_over: bool) {
    show(Props { switch: switch::<true, false>.into(), takes_over });
}

/// Shows Print and Learn in the page's `#app` element.
pub fn mount_workbench(takes_over: bool) {
    show(Props { switch: switch::<false, true>.into(), takes_over });
}

/// Shows every page, for a site that is built as one program.
pub fn mount() {
    show(Props { switch: switch::<true, true>.into(), takes_over: false });
}

fn show(props: Props) {
    address::catch_up_after_reload();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    let app = yew::Renderer::<App>::with_root_and_props(root, props).render();
    before_handover(|| app.destroy());
}
