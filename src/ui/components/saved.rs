//! Things that this browser keeps: opening them, deleting them, and taking that back.

use yew::prelude::*;

use super::{Button, ButtonLink, icons};
use crate::ui::browser::focus;
use crate::ui::hooks::{use_focus_rescue, use_id};

#[derive(PartialEq, Properties)]
pub struct SavedLinkProps {
    /// Goes before the title, in the link.
    #[prop_or_default]
    pub verb: AttrValue,
    pub title: AttrValue,
    pub to: String,
    pub on_delete: Callback<MouseEvent>,
}

#[component]
pub fn SavedLink(SavedLinkProps { verb, title, to, on_delete }: &SavedLinkProps) -> Html {
    html! {
        <div class="saved-link">
            <ButtonLink label={format!("{verb}{title}")} to={to.clone()} />
            <Button label={format!("Delete {title}")} icon={icons::BIN} icon_only=true onclick={on_delete} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeletedListProps {
    /// The titles of what was deleted, oldest first.
    pub titles: Vec<String>,
    pub on_undo: Callback<usize>,
}

/// A line for each thing that has been deleted since the page was opened.
#[component]
pub fn DeletedList(DeletedListProps { titles, on_undo }: &DeletedListProps) -> Html {
    let id = use_id();
    // The button that was pressed has usually gone with what it deleted.
    use_effect_with((titles.len(), id.clone()), |(_, id)| {
        if focus::is_lost() {
            focus::reveal(&format!("[id='{id}'] button"));
        }
    });
    use_focus_rescue(titles.len(), "main");
    html! {
        <div {id} class="deleted" aria-live="polite">
            for (index, title) in titles.iter().enumerate().rev() {
                <div key={index}>
                    <p>{format!("Deleted “{title}”.")}</p>
                    <Button label="Undo" icon={icons::UNDO} onclick={on_undo.reform(move |_| index)} />
                </div>
            }
        </div>
    }
}
