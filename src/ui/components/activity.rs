//! A card that offers something to do.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// A line that says what the activity is.
    pub pitch: AttrValue,
    pub picture: Html,
    /// The links or the form that start the activity.
    pub children: Html,
}

#[component]
pub fn ActivityCard(Props { title, pitch, picture, children }: &Props) -> Html {
    html! {
        <section class="card activity">
            <div class="thumbnail" inert=true>{picture.clone()}</div>
            <header>
                <h3>{title}</h3>
                <p>{pitch}</p>
            </header>
            {children.clone()}
        </section>
    }
}
