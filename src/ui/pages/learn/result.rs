//! A test that has been handed in: its score, the link to send back, and a replay.

use yew::prelude::*;

use super::figure::{FigureView, view_legend};
use crate::app::link::{PageLink, TestLink};
use crate::app::playback::Seek;
use crate::lesson::TestAttempt;
use crate::ui::browser::address;
use crate::ui::components::{ButtonLink, CopyButton, Heading, ShareButton, Status, StepControls};
use crate::ui::hooks::use_shared;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: TestLink,
    pub name: AttrValue,
}

#[component]
pub fn TestResult(Props { link, name }: &Props) -> Html {
    let attempt = use_memo(link.clone(), |link| TestAttempt::new(link.spec.clone(), &link.picks));
    let grade = attempt.grade();
    let length = link.picks.len();
    let replay = use_shared(|| match &grade.mistake {
        Some(mistake) => mistake.step.min(length),
        None => length,
    });
    let on_seek =
        replay.callback(move |position, seek: Seek| *position = seek.target(*position, length));
    let position = *replay.borrow();
    let figure = attempt.replay_figure(position);
    let whole_link = address::shared(&link.address());
    html! {
        <div class="learn workbench result">
            <div class="controls stack">
                <Heading title="Result" detail={name} />
                <p class={classes!("mark", grade.mistake.is_none().then_some("triumph"))}>
                    {format!("Score {} of {}", grade.score, grade.out_of)}
                </p>
                <p>{grade.comment()}</p>
                <label class="share-text">
                    {"Your result link. Send it to your teacher."}
                    <textarea readonly=true rows="2" value={whole_link.clone()} />
                </label>
                <div class="chips">
                    <CopyButton label="Copy the result link" text={whole_link} primary=true />
                    <ShareButton label="Share" address={link.address()} />
                </div>
            </div>
            <div class="shown stack">
                <div class="runs">
                    <div>
                        <FigureView figure={figure.clone()} />
                        <Status text={attempt.replay_sentence(position)} />
                    </div>
                </div>
                <StepControls {position} {length} {on_seek} />
                {view_legend(&figure)}
            </div>
            <div class="actions stack">
                <ButtonLink label="See it worked out" to={link.spec.address()} />
                <p class="muted">{"After a slip, each pick is judged by the picks before it. This is practice, not secure examining."}</p>
            </div>
        </div>
    }
}
