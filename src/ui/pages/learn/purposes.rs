//! A lesson's controls, by what someone came to do: watch, try or set work.

use yew::prelude::*;

use super::slides::SlideExports;
use super::workings::{WorkingsTable, view_pseudocode};
use crate::Invalid;
use crate::app::link::{ClassLink, PageLink, TestLink};
use crate::lesson::{Comparison, LessonSpec, Method, Pseudocode, Slide, Workings};
use crate::ui::browser::{compose_accents, random_seed};
use crate::ui::components::{
    ButtonLink, ChoiceSelect, FoldedOnPhone, Outputs, PrintButton, Select, ShareButton, TextField,
    Toggle,
};

#[derive(PartialEq, Properties)]
pub struct WatchSectionProps {
    pub pseudocode: Pseudocode,
    /// What runs beside Prim. It is `None` for the other methods, which have nothing beside them.
    pub comparison: Option<Comparison>,
    pub tables: Vec<Workings>,
    pub on_compare: Callback<Comparison>,
}

#[component]
pub fn WatchSection(
    WatchSectionProps { pseudocode, comparison, tables, on_compare }: &WatchSectionProps,
) -> Html {
    html! {
        <FoldedOnPhone label="Watch the working">
            {view_pseudocode(pseudocode)}
            if let Some(chosen) = *comparison {
                <ChoiceSelect<Comparison> label="Beside Prim" {chosen} on_choice={on_compare} />
            }
            for table in tables {
                <WorkingsTable key={table.headings[0]} table={table.clone()} />
            }
        </FoldedOnPhone>
    }
}

#[derive(PartialEq, Properties)]
pub struct StartChoiceProps {
    /// The vertices to list. A graph that is too large to draw has too many, so its start is typed.
    pub names: Option<Vec<String>>,
    pub chosen: AttrValue,
    pub typed: AttrValue,
    pub problem: Option<Invalid>,
    pub on_start: Callback<String>,
}

#[component]
pub fn StartChoice(
    StartChoiceProps { names, chosen, typed, problem, on_start }: &StartChoiceProps,
) -> Html {
    let Some(names) = names else {
        let on_text = on_start.reform(|name: String| compose_accents(&name));
        return html! { <TextField label="Start" text={typed} problem={problem.clone()} {on_text} /> };
    };
    let options: Vec<_> =
        names.iter().map(|name| (name.clone().into(), name.clone().into())).collect();
    html! {
        <div class="start">
            <Select label="Start" {options} {chosen} on_choice={on_start} />
            if let Some(problem) = problem {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TrySectionProps {
    pub is_drawn: bool,
    pub is_refused: bool,
    pub chooses: bool,
    /// This is `None` if the graph is too long for a link.
    pub link: Option<LessonSpec>,
    /// The label and the address of the game on this graph, or why there is none.
    pub game: Result<(&'static str, String), Invalid>,
    pub on_choose: Callback<bool>,
}

#[component]
pub fn TrySection(props: &TrySectionProps) -> Html {
    let test = if props.is_drawn { props.link.as_ref().map(TestLink::on) } else { None };
    html! {
        <section class="purpose">
            <h2>{"Try it"}</h2>
            if props.is_drawn {
                <Toggle label="You choose each edge" checked={props.chooses} on_toggle={&props.on_choose} />
            }
            if !props.is_refused {
                <div class="chips">
                    if let Some(test) = test {
                        <ButtonLink label="Take a test" to={test.address()} />
                    }
                    if let Ok((label, address)) = &props.game {
                        <ButtonLink label={*label} to={address.clone()} />
                    }
                </div>
                if let Err(why_not) = &props.game {
                    <p class="muted">{why_not.to_string()}</p>
                }
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct SetWorkSectionProps {
    pub method: Method,
    pub is_drawn: bool,
    pub is_refused: bool,
    /// This is `None` if the graph is too long for a link.
    pub link: Option<LessonSpec>,
    pub get_slide: Callback<(), Option<Slide>>,
}

#[component]
pub fn SetWorkSection(props: &SetWorkSectionProps) -> Html {
    let class_seed = use_state(random_seed);
    let class = ClassLink::on((*class_seed).clone(), props.method);
    html! {
        <section class="purpose">
            <h2>{"Set work"}</h2>
            <Outputs problem={props.is_refused.then(|| "The graph or its settings could not be read.".to_owned())}>
                <div class="chips">
                    if props.is_drawn {
                        <PrintButton primary=false />
                    }
                    if let Some(link) = props.link.as_ref().filter(|link| link.step > 0) {
                        <ShareButton label="Share from the start" address={link.at_start().address()} />
                        <ShareButton label="Share this step" address={link.address()} />
                    } else if let Some(link) = &props.link {
                        <ShareButton label="Share" address={link.at_start().address()} />
                    }
                    <ButtonLink label="Set a class" to={class.address()} />
                </div>
                if props.link.is_none() {
                    <p class="muted">{"This graph is too long for a link. Share its file instead."}</p>
                }
                <SlideExports link={props.link.clone()} get_slide={&props.get_slide} />
            </Outputs>
        </section>
    }
}
