//! Plain blocks of text and layout. As functions they cost the download once, not at each use.

use yew::prelude::*;
use yew::virtual_dom::VList;

/// Items are keyed by their places. Yew matches other lists from the end, so adding a last item
/// would rebuild the rest, losing their state and silencing a status region.
pub fn group(class: &'static str, items: Vec<Html>) -> Html {
    let keyed = |(place, item): (usize, Html)| VList::with_children(vec![item], Some(place.into()));
    html! { <div {class}>{for items.into_iter().enumerate().map(keyed)}</div> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

pub fn heading(title: &str, detail: &str, beside: Html) -> Html {
    html! {
        <div class="page-heading">
            <h1>{title}{" "}<span class="muted">{detail}</span></h1>
            {beside}
        </div>
    }
}

/// What just happened. Screen readers skip a repeat, so `beat` varies an invisible ending.
pub fn status(text: &str, is_triumph: bool, beat: usize) -> Html {
    let class = if is_triumph { "status triumph" } else { "status" };
    html! { <p {class} role="status">{[text, ["", "\u{a0}"][beat % 2]].concat()}</p> }
}

pub fn alert(text: &str) -> Html {
    html! { <p class="problem" role="alert">{text}</p> }
}

pub fn working(text: &str) -> Html {
    html! { <p class="working" role="status">{text}</p> }
}

/// A diagram's key: a sample of each class of line, and its meaning.
pub fn key(entries: &[(&'static str, &'static str)]) -> Html {
    let entries = entries.iter().map(|&(class, meaning)| {
        html! {
            <li><svg viewBox="0 0 40 20" aria-hidden="true">{path(class, "M6 10h28".to_owned())}</svg>{meaning}</li>
        }
    });
    html! { <ul class="key">{for entries}</ul> }
}

pub fn path(class: &'static str, data: String) -> Html {
    html! { <path {class} d={data} /> }
}

/// One of the drawings in `ui/art`.
pub fn art(svg: &'static str) -> Html {
    Html::from_html_unchecked(svg.into())
}

pub fn problem_page(title: &'static str, problems: Vec<Html>, ways_on: Vec<Html>) -> Html {
    html! {
        <div class="problem-page">
            <h1>{title}</h1>
            <div class="stack" role="alert">{problems}</div>
            {group("row centred", ways_on)}
        </div>
    }
}

/// A card that offers something to do.
pub fn activity(title: &'static str, pitch: &str, picture: Html, start: Html) -> Html {
    html! {
        <section class="card activity">
            <div class="thumbnail" inert=true>{picture}</div>
            <header><h2>{title}</h2>{paragraph("", pitch)}</header>
            {start}
        </section>
    }
}
