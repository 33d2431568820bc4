//! A document's pages, as they will print. Only those in view are drawn.

use std::rc::Rc;

use yew::prelude::*;

use crate::print::Document;
use crate::ui::browser::tasks;
use crate::ui::hooks::use_is_in_view;

#[derive(Clone)]
struct SharedDocument(Rc<dyn Document>);

impl PartialEq for SharedDocument {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties)]
pub struct DocumentPreviewProps {
    pub document: Rc<dyn Document>,
    /// Whether to show facing pages, as they will be bound.
    #[prop_or_default]
    pub is_book: bool,
    /// What comes before the pages.
    #[prop_or_default]
    pub children: Html,
}

impl PartialEq for DocumentPreviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.document, &other.document)
            && self.is_book == other.is_book
            && self.children == other.children
    }
}

#[component]
pub fn DocumentPreview(
    DocumentPreviewProps { document, is_book, children }: &DocumentPreviewProps,
) -> Html {
    let size = document.size();
    let last = document.page_count();
    let sheet =
        |page: usize| html! { <SheetPreview of={SharedDocument(document.clone())} {page} /> };
    html! {
        <div
            class={classes!("shown", "sheets", is_book.then_some("bound"))}
            style={format!("--proportions: {} / {}", size.x, size.y)}
            role="region"
            aria-label="Preview"
            tabindex="0"
        >
            {children.clone()}
            if *is_book {
                for left in (0..=last).step_by(2) {
                    <div class="spread">
                        for page in left.max(1)..=last.min(left + 1) {
                            {sheet(page)}
                        }
                    </div>
                }
            } else {
                for page in 1..=last {
                    {sheet(page)}
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SheetPreviewProps {
    of: SharedDocument,
    page: usize,
}

#[component]
fn SheetPreview(SheetPreviewProps { of, page }: &SheetPreviewProps) -> Html {
    let node = use_node_ref();
    let is_in_view = use_is_in_view(&node);
    // Each page is drawn in a task of its own, and keeps its last drawing until then.
    let drawing = use_state_eq(Html::default);
    use_effect_with((of.clone(), *page, is_in_view), {
        let drawing = drawing.setter();
        move |(of, page, is_in_view)| {
            let task = is_in_view.then(|| tasks::spawn(draw(of.clone(), *page, drawing.clone())));
            if !is_in_view {
                drawing.set(Html::default());
            }
            move || drop(task)
        }
    });
    let side = if page.is_multiple_of(2) { "left" } else { "right" };
    html! {
        <div ref={node} class={classes!("sheet", side)} role="group" aria-label={format!("Page {page}")}>
            {(*drawing).clone()}
        </div>
    }
}

async fn draw(
    SharedDocument(document): SharedDocument,
    page: usize,
    drawing: UseStateSetter<Html>,
) {
    tasks::pause().await;
    drawing.set(Html::from_html_unchecked(document.sheet(page).svg().into()));
}
