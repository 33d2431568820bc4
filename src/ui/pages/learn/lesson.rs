//! The page that steps through a method.

use std::rc::Rc;

use yew::prelude::*;

use super::board::DrawingBoard;
use super::purposes::{CheckAnswer, SetWork, StartChoice, Try, Watch};
use super::stage::Stage;
use super::subject::SubjectChoice;
use crate::app::learn::{Account, Action, Arrival, Learn};
use crate::lesson::{Exercise, Method};
use crate::print::{Handout, Paper};
use crate::ui::browser::{self, address, device, random_seed};
use crate::ui::components::{Chips, Heading};
use crate::ui::hooks::{
    use_address, use_effect_on_change, use_focus_rescue, use_notices, use_printout, use_shared,
    use_worker,
};
use crate::ui::pages::PageProps;

#[component]
pub(crate) fn LessonPage(PageProps { link }: &PageProps<Exercise>) -> Html {
    let learn = use_shared(|| {
        let arrival = if address::was_reloaded() { Arrival::Reload } else { Arrival::Link };
        Learn::open(link.clone(), arrival, &device(), random_seed())
    });
    use_notices(&learn, Learn::take_notice);
    let send = use_worker(learn.callback(|learn, outcome| learn.act(Action::Receive(outcome))));
    use_effect({
        let learn = learn.clone();
        move || learn.take(Learn::take_jobs).into_iter().for_each(|job| send.emit(job))
    });
    use_printout({
        let learn = learn.clone();
        move || {
            learn.update(|learn| learn.lesson.finish());
            Rc::new(Handout::of(&learn.borrow().lesson, Paper::default()))
        }
    });

    let state = learn.borrow();
    // The edges to pick and the buttons under the editor go once they are used up.
    use_focus_rescue(
        (
            state.lesson.awaits_a_pick(),
            state.board.is_some(),
            matches!(state.editor.account, Account::WorkerFailed | Account::InDoubt(..)),
            state.editor.drafts.options().lines,
        ),
        "main",
    );
    // On a phone, the switch is a screen below the figure.
    use_effect_on_change(state.lesson.exercise().chooses, |&chooses| {
        if chooses && !browser::is_wide() {
            browser::scroll_to(".shown");
        }
    });
    // An address that cannot hold this graph must not go on showing another.
    use_address(state.link().unwrap_or(&Exercise::default()));

    let method = state.lesson.method();
    let is_waiting = state.is_about_to_change().then_some("true");
    html! {
        <div class="learn workbench">
            <div class="controls stack">
                <Heading title={format!("{}, step by step", method.author())} />
                <div role="group" aria-label="Method">
                    <Chips<Method> chosen={method} on_choice={learn.on_action().reform(Action::Use)} />
                </div>
                <SubjectChoice learn={&learn} first={link.subject.clone()} />
            </div>
            if state.board.is_some() {
                <DrawingBoard learn={&learn} />
            } else {
                <div class="shown stack" aria-disabled={is_waiting}>
                    <Stage learn={&learn} />
                </div>
                <div class="watch" aria-disabled={is_waiting}>
                    <Watch learn={&learn} />
                </div>
                <div class="actions stack" aria-disabled={is_waiting}>
                    <StartChoice learn={&learn} />
                    <Try learn={&learn} />
                    <CheckAnswer learn={&learn} />
                    <SetWork learn={&learn} />
                </div>
            }
        </div>
    }
}

/// Only the figure and its controls. It leaves the address alone, as a page may have several.
#[component]
pub(crate) fn EmbeddedPage(PageProps { link }: &PageProps<Exercise>) -> Html {
    let learn = use_shared(|| Learn::open(link.clone(), Arrival::Link, &device(), random_seed()));
    html! {
        <div class="learn embedded">
            <h1 class="for-readers">{link.method.title()}</h1>
            <div class="shown stack"><Stage learn={&learn} /></div>
        </div>
    }
}
