//! The page that sets a class an exercise each, and marks what comes back.

mod hand_out;
mod results;

use std::rc::Rc;

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::PageProps;
use crate::app::class::{Class, ClassEdit};
use crate::app::link::{ClassLink, PageLink};
use crate::lesson::Method;
use crate::ui::browser::text::composed;
use crate::ui::browser::{address, device, random_seed};
use crate::ui::components::{
    ButtonLink, ChoiceSelect, Folded, Heading, Outputs, TextBox, VerticesSlider,
};
use crate::ui::hooks::{use_address, use_notices, use_printout, use_shared};
use hand_out::HandOut;
use results::ResultsTable;

#[component]
pub(crate) fn ClassPage(PageProps { link }: &PageProps<ClassLink>) -> Html {
    let class = use_shared(|| Class::open(link.clone(), device()));
    let next_seed = use_state(random_seed);
    use_notices(&class, Class::take_notice);
    let (state, on_edit) = (class.borrow(), class.callback(Class::edit));
    let link = &state.link;
    use_address(link);
    use_printout({
        let link = link.clone();
        move || Rc::new(link.pack(&address::site()))
    });

    html! {
        <div class="class workbench">
            <div class="controls stack">
                <Heading title="Set a class" detail={format!("seed {}", link.seed)} />
                <p class="muted">
                    {"Each student gets an exercise of their own. This is practice, not secure examining: \
                      anyone can look the answer up, or try again."}
                </p>
                <TextBox
                    label="Names, one on each line"
                    text={state.names_text.clone()}
                    problem={state.names_account.clone().err()}
                    on_text={on_edit.reform(|text: String| ClassEdit::Names(composed(&text)))}
                />
                <p class="muted" aria-live="polite">
                    for remark in state.names_account.iter().flatten() {
                        {remark}{" "}
                    }
                    {"The names stay in this browser, and after the # of a link, which is never sent."}
                </p>
                <ChoiceSelect<Method> label="Method" chosen={link.method} on_choice={on_edit.reform(ClassEdit::Method)} />
                <VerticesSlider vertices={link.vertices} on_slide={on_edit.reform(ClassEdit::Vertices)} />
                if !link.names.is_empty() {
                    <ButtonLink label="New exercises for these names" to={ClassLink { seed: (*next_seed).clone(), ..link.clone() }.address()} />
                }
                if !state.others.is_empty() {
                    <Folded label="Your other classes" open={link.names.is_empty()}>
                        for (title, to) in &state.others {
                            <Link<AnyRoute> classes="button" to={address::route(to)}>{title}</Link<AnyRoute>>
                        }
                    </Folded>
                }
            </div>
            <div class="steps stack">
                <section class="card stack">
                    <h2>{"Hand out"}</h2>
                    if link.names.is_empty() {
                        <p class="muted">{"Paste the names, and each gets a link and a printed sheet here."}</p>
                    } else {
                        <Outputs is_refused={state.names_account.is_err()}>
                            <HandOut link={link.clone()} on_paper={on_edit.reform(ClassEdit::Paper)} />
                        </Outputs>
                    }
                </section>
                <section class="card stack">
                    <h2>{"Results"}</h2>
                    <TextBox
                        label="Returned links, in any order and among any other text"
                        text={state.returns_text.clone()}
                        problem={state.results.clone().err()}
                        on_text={on_edit.reform(ClassEdit::Returns)}
                    />
                    if let Some(results) = state.results.as_ref().ok().filter(|_| !state.returns_text.trim().is_empty()) {
                        <ResultsTable results={results.clone()} file_name={link.file_name("-results.csv")} />
                    }
                </section>
            </div>
        </div>
    }
}
