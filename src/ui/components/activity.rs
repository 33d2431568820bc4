//! A card that offers something to do.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub pitch: AttrValue,
    pub picture: Html,
    /// The ways to start.
    pub children: Html,
}

#[component]
pub fn Activity(Props { title, pitch, picture, children }: &Props) -> Html {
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
