//! What the browser prints in place of the page. It is written here and not by Yew, as printing
//! does not wait for a render.

use crate::print::{Document, POINT};

pub fn fill(document: &dyn Document) {
    let size = document.size();
    let width = f64::from(size.x) / f64::from(POINT);
    let height = f64::from(size.y) / f64::from(POINT);
    let class = if width > height { "leaf sideways" } else { "leaf" };
    let width = width.round() as i32;
    let height = height.round() as i32;
    let mut markup = format!("<style>@page {{ size: {width}pt {height}pt; margin: 0 }}</style>");
    for page in 1..=document.page_count() {
        markup += &format!("<div class=\"{class}\">{}</div>", document.sheet(page).svg());
    }
    write(&markup);
}

pub fn clear() {
    write("");
}

fn write(markup: &str) {
    let printout = gloo::utils::document().get_element_by_id("printout");
    printout.expect("index.html has it").set_inner_html(markup);
}
