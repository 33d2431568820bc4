//! A test: the learner picks every edge with no help, and hands in.

use yew::prelude::*;

use super::distances::view_tags;
use super::edge_choices::EdgeChoices;
use super::figure::FigureView;
use super::result::TestResult;
use crate::app::link::TestLink;
use crate::lesson::{Figure, TestAttempt, task};
use crate::ui::components::{Button, Heading, Status, icons};
use crate::ui::hooks::{use_address, use_focus_rescue, use_shared};
use crate::ui::pages::PageProps;

#[component]
pub(crate) fn TestPage(PageProps { link }: &PageProps<TestLink>) -> Html {
    let attempt = use_shared(|| TestAttempt::new(link.spec.clone(), &link.picks));
    let is_handed_in = use_state(|| link.is_handed_in);
    let state = attempt.borrow();
    // The address holds the picks, so a reload loses none.
    let link = TestLink { picks: state.picks(), is_handed_in: *is_handed_in, ..link.clone() };
    use_address(&link);
    use_focus_rescue(*is_handed_in, "main");

    let name = link.student.as_ref().map(|student| student.name.clone()).unwrap_or_default();
    if *is_handed_in {
        return html! { <TestResult {link} {name} /> };
    }
    let figure = state.figure();
    let is_complete = state.is_complete();
    let on_pick = attempt.callback(TestAttempt::pick);
    let hand_in = move |_| is_handed_in.set(is_complete);
    html! {
        <div class="learn sitting">
            <Heading title="Test" detail={name} />
            <p>{task::goal(&state.lesson)}</p>
            <div class="shown stack">
                <FigureView figure={figure.clone()} on_pick={&on_pick} />
                <Status text={state.progress()} />
                <div class="chips">
                    <Button
                        label="Undo"
                        icon={icons::UNDO}
                        disabled={link.picks.is_empty()}
                        onclick={attempt.callback(|attempt, _| attempt.undo())}
                    />
                    <Button label="Hand in" primary=true disabled={!is_complete} onclick={hand_in} />
                </div>
                if let Figure::Table(table) = &figure {
                    {view_tags(table)}
                } else {
                    <EdgeChoices graph={&state.graph} taken={state.steps()} {on_pick} />
                }
            </div>
        </div>
    }
}
