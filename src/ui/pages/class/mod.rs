//! The page that sets a class an exercise each, and marks what comes back.

mod hand_out;
mod names;
mod results;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::class::{Class, ClassEdit};
use crate::app::link::{ClassLink, PageLink};
use crate::lesson::Method;
use crate::ui::browser::{address, device, random_seed};
use crate::ui::components::{
    Button, ButtonLink, ChoiceSelect, DeletedList, Folded, Heading, Outputs, SavedLink, TextBox,
    VerticesSlider, icons,
};
use crate::ui::hooks::{use_address, use_notices, use_printout, use_shared, use_window_event};
use hand_out::HandOut;
use names::NamesBox;
use results::ResultsTable;

#[component]
pub(crate) fn ClassPage(PageProps { link }: &PageProps<ClassLink>) -> Html {
    let class = use_shared(|| Class::open(link.clone(), device()));
    let next_seed = use_state(random_seed);
    use_notices(&class, Class::take_notice);
    use_window_event("storage", class.callback(|class, _| class.catch_up()));
    let on_edit = class.callback(Class::edit);
    let on_delete = |link: &ClassLink| {
        let link = link.clone();
        class.callback(move |class, _| class.delete(&link))
    };
    let state = class.borrow();
    let link = state.link();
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
                if let Some(linked) = &state.linked_settings {
                    <div class="doubt stack">
                        <p>{format!("This class is shown as you left it. The link was for {}.", linked.exercise_title())}</p>
                        <Button label="Use the link's settings" onclick={on_edit.reform(|_| ClassEdit::UseLinkedSettings)} />
                    </div>
                }
                <NamesBox
                    text={state.names_text.clone()}
                    class_list={state.class_list.clone()}
                    on_edit={&on_edit}
                    on_leave={class.callback(|class, _| class.finish_typing())}
                />
                <ChoiceSelect<Method> label="Method" chosen={link.method} on_choice={on_edit.reform(ClassEdit::Method)} />
                <VerticesSlider vertices={link.vertices} on_slide={on_edit.reform(ClassEdit::Vertices)} />
                if !link.names.is_empty() {
                    <ButtonLink label="New exercises for these names" to={state.with_new_exercises((*next_seed).clone()).address()} />
                }
                if !state.is_empty() {
                    <Button label="Delete this class" icon={icons::BIN} onclick={on_delete(link)} />
                }
                if !state.others.is_empty() {
                    <Folded label="Your other classes" open={link.names.is_empty()}>
                        for other in &state.others {
                            <SavedLink
                                key={other.seed.as_str()}
                                title={other.summary()}
                                to={other.address()}
                                on_delete={on_delete(other)}
                            />
                        }
                    </Folded>
                }
                <DeletedList titles={state.deleted.titles()} on_undo={class.callback(Class::undo_deletion)} />
            </div>
            <div class="steps stack">
                <section class="card stack">
                    <h2>{"Hand out"}</h2>
                    if link.names.is_empty() {
                        <p class="muted">{"Paste the names, and each gets a link and a printed sheet here."}</p>
                    } else {
                        <Outputs problem={state.class_list.names.is_err().then(|| "The names could not be read.".to_owned())}>
                            <HandOut link={link.clone()} on_paper={on_edit.reform(ClassEdit::Paper)} />
                        </Outputs>
                    }
                </section>
                <section class="card stack">
                    <h2>{"Results"}</h2>
                    <TextBox
                        label="Returned links, in any order and among any other text"
                        text={state.pasted_results().to_owned()}
                        problem={None}
                        on_text={on_edit.reform(ClassEdit::PastedResults)}
                    />
                    if !state.pasted_results().trim().is_empty() {
                        <ResultsTable
                            results={state.results.clone()}
                            names={link.names.clone()}
                            file_name={link.file_name("-results.csv")}
                            on_edit={&on_edit}
                        />
                    }
                </section>
            </div>
        </div>
    }
}
