//! Prints a document in place of the page.

use std::rc::Rc;

use yew::prelude::*;

use super::events::use_window_event;
use crate::print::Document;
use crate::ui::browser::printout;

/// The document is laid out only when printing begins, as a book has hundreds of pages.
#[hook]
pub fn use_printout(document: impl Fn() -> Rc<dyn Document> + 'static) {
    use_window_event("beforeprint", Callback::from(move |_| printout::fill(&*document())));
    use_effect_with((), |()| printout::clear);
}
