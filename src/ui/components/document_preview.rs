//! A document's pages, as they will print. Only those in view are drawn.

use std::rc::Rc;

use yew::prelude::*;

use crate::print::Document;
use crate::ui::hooks::use_is_in_view;

#[derive(Clone, Properties)]
pub struct DocumentPreviewProps {
    pub document: Rc<dyn Document>,
}

impl PartialEq for DocumentPreviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.document, &other.document)
    }
}

#[component]
pub fn DocumentPreview(props: &DocumentPreviewProps) -> Html {
    let size = props.document.size();
    html! {
        <div class="shown sheets" style={format!("--proportions: {} / {}", size.x, size.y)}>
            for page in 1..=props.document.page_count() {
                <SheetPreview key={page} of={props.clone()} {page} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SheetPreviewProps {
    of: DocumentPreviewProps,
    page: usize,
}

#[component]
fn SheetPreview(SheetPreviewProps { of, page }: &SheetPreviewProps) -> Html {
    let node = use_node_ref();
    let is_in_view = use_is_in_view(&node);
    html! {
        <div ref={node} class="sheet" role="group" aria-label={format!("Page {page}")}>
            if is_in_view {
                {Html::from_html_unchecked(of.document.sheet(*page).svg().into())}
            }
        </div>
    }
}
