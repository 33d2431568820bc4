//! The page that steps through Prim.

mod answer_box;
mod editor;
mod handout;
mod picture;
mod props;
mod settings;
mod stage;
mod subject;
mod table;
mod touch;

use yew::prelude::*;

use super::PageProps;
use crate::app::learn::{Account, Action, Arrival, Learn};
use crate::lesson::Exercise;
use crate::ui::browser::{address, device, random_seed};
use crate::ui::components::Heading;
use crate::ui::hooks::{use_address, use_focus_rescue, use_notices, use_shared, use_worker};
use answer_box::AnswerBox;
use handout::Handout;
pub use picture::LearnThumbnail;
use settings::{Settings, WaysOut};
use stage::Stage;
use subject::SubjectChoice;
use table::{EdgeTable, Pseudocode};

/// A longer table goes last, so that it does not bury the rest.
const MOST_ROWS_ABOVE_ANSWER: usize = 25;

#[component]
pub(crate) fn LearnPage(PageProps { link }: &PageProps<Exercise>) -> Html {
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

    let state = learn.borrow();
    // The edges to pick and the buttons under the editor go once they are used up.
    use_focus_rescue(
        (
            state.lesson.awaits_a_pick(),
            matches!(state.editor.account, Account::WorkerFailed | Account::InDoubt(..)),
        ),
        "main",
    );
    // An address that cannot hold this graph must not go on showing another.
    use_address(state.link().unwrap_or(&Exercise::default()));

    let lesson = &state.lesson;
    let has_long_table = lesson.prim.steps.len() > MOST_ROWS_ABOVE_ANSWER;
    // A graph too large to draw is worked out in full.
    let filled = if lesson.layout.is_some() { lesson.step() } else { lesson.prim.steps.len() };
    let table = html! {
        <EdgeTable caption={lesson.table_caption()} rows={lesson.table_rows()} {filled} current={lesson.step()} />
    };
    let is_waiting = state.is_about_to_change().then_some("true");
    html! {
        <div class="learn workbench">
            <div class="controls stack">
                <Heading title="Prim, step by step" />
                <SubjectChoice learn={&learn} first={link.subject.clone()} />
            </div>
            <div class="shown stack" aria-disabled={is_waiting}>
                <Stage learn={&learn} />
            </div>
            <div class="actions stack" aria-disabled={is_waiting}>
                <Pseudocode current={lesson.current_lines()} />
                <Settings learn={&learn} />
                if !has_long_table {
                    {table.clone()}
                }
                // An answer would be checked against an earlier graph.
                if !state.is_refused() {
                    <AnswerBox learn={&learn} />
                }
                <WaysOut learn={&learn} />
                if has_long_table {
                    {table}
                }
            </div>
            <Handout learn={&learn} />
        </div>
    }
}
