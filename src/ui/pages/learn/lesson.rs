//! The page that steps through a method. It alone holds the state, and gives each part its data.

use std::rc::Rc;

use yew::prelude::*;

use super::answer_box::AnswerBox;
use super::editor::GraphEditor;
use super::long_work::{use_jobs, use_steps};
use super::purposes::{SetWorkSection, StartChoice, TrySection, WatchSection};
use super::sketchpad::Sketchpad;
use super::stage::LessonStage;
use super::subject::SubjectChoice;
use crate::app::learn::{Action, Arrival, Learn, LessonAction, ReadingStatus, SubjectSource};
use crate::gradual::Progress;
use crate::lesson::{Lesson, LessonSpec, Method, Pseudocode, Slide, StepView, Subject, Workings};
use crate::print::{Handout, Paper};
use crate::ui::browser::{self, address, device, random_seed};
use crate::ui::components::{Chips, Heading, ProgressBar};
use crate::ui::hooks::{
    use_address, use_effect_on_change, use_focus_rescue, use_notices, use_printout, use_shared,
};
use crate::ui::pages::PageProps;

#[component]
pub(crate) fn LessonPage(PageProps { link }: &PageProps<LessonSpec>) -> Html {
    let learn = use_shared(|| {
        let arrival = if address::was_reloaded() { Arrival::Reload } else { Arrival::Link };
        Learn::open(link.clone(), arrival, &device(), random_seed())
    });
    use_notices(&learn, Learn::take_notice);
    use_jobs(&learn);
    let progress = use_steps(&learn);
    use_printout({
        let learn = learn.clone();
        move || {
            learn.update(|learn| learn.lesson.finish());
            Rc::new(Handout::of(&learn.borrow().lesson, Paper::default()))
        }
    });
    let get_slide = Callback::from({
        let learn = learn.clone();
        move |()| Slide::of(&learn.borrow().lesson)
    });

    let state = learn.borrow();
    let lesson = &state.lesson;
    let is_drawing = state.board.is_some();
    let has_buttons_under_editor =
        matches!(state.editor.status, ReadingStatus::WorkerFailed | ReadingStatus::InDoubt(..));
    let chosen_lines = state.editor.drafts.options().lines;
    // The edges to pick and the buttons under the editor disappear once used, taking the focus.
    use_focus_rescue(
        (lesson.awaits_a_pick(), is_drawing, has_buttons_under_editor, chosen_lines),
        "main",
    );
    // On a phone, "You choose each edge" is a screen below the figure, so the page scrolls back up.
    use_effect_on_change(lesson.spec().chooses, |&chooses| {
        if chooses && !browser::is_wide() {
            browser::scroll_to(".shown");
        }
    });
    // If this graph is too long for a link, the address must not go on naming an earlier one.
    use_address(state.link().unwrap_or(&LessonSpec::default()));

    let on_action = learn.callback(Learn::act);
    let on_lesson = on_action.reform(Action::Lesson);
    let method = lesson.method();
    let is_waiting = state.is_about_to_change().then_some("true");
    html! {
        <div class="learn workbench">
            <div class="controls stack">
                <Heading title={format!("{}, step by step", method.author())} />
                <div role="group" aria-label="Method">
                    <Chips<Method> chosen={method} on_choice={on_action.reform(Action::Use)} />
                </div>
                <SubjectChoice
                    picker={state.picker.clone()}
                    folds_editor={matches!(link.subject, Subject::Own(_))}
                    on_action={&on_action}
                >
                    if state.picker.source == SubjectSource::Own {
                        <GraphEditor
                            editor={state.editor_view()}
                            {is_drawing}
                            on_edit={on_action.reform(Action::EditGraph)}
                            on_drawing={on_action.reform(Action::SetDrawing)}
                        />
                    }
                </SubjectChoice>
            </div>
            if let Some(board) = &state.board {
                <Sketchpad
                    board={board.view()}
                    on_edit={on_action.reform(Action::Draw)}
                    on_done={on_action.reform(|()| Action::SetDrawing(false))}
                />
            } else {
                <div class="shown stack" aria-disabled={is_waiting}>
                    {view_stage(lesson, progress, &on_lesson)}
                </div>
                <div class="watch" aria-disabled={is_waiting}>
                    <WatchSection
                        pseudocode={Pseudocode::of(lesson)}
                        comparison={(method == Method::Prim).then_some(lesson.spec().comparison)}
                        tables={Workings::so_far(lesson)}
                        on_compare={on_lesson.reform(LessonAction::Compare)}
                    />
                </div>
                <div class="actions stack" aria-disabled={is_waiting}>
                    {view_actions(&state, &on_action, get_slide)}
                </div>
            }
        </div>
    }
}

fn view_stage(
    lesson: &Lesson,
    progress: Option<Progress>,
    on_lesson: &Callback<LessonAction>,
) -> Html {
    match progress {
        Some(progress) => html! { <ProgressBar {progress} /> },
        None => html! { <LessonStage step={StepView::of(lesson)} {on_lesson} /> },
    }
}

fn view_actions(
    learn: &Learn,
    on_action: &Callback<Action>,
    get_slide: Callback<(), Option<Slide>>,
) -> Html {
    let lesson = &learn.lesson;
    let method = lesson.method();
    let is_drawn = lesson.is_drawn();
    let is_refused = learn.is_refused();
    let link = learn.link().cloned();
    let on_lesson = on_action.reform(Action::Lesson);
    html! {
        <>
            if method.has_start() {
                <StartChoice
                    names={lesson.drawn.as_ref().map(|drawn| drawn.graph.names().to_vec())}
                    chosen={lesson.start_name()}
                    typed={learn.start.clone()}
                    problem={learn.start_problem.clone()}
                    on_start={on_lesson.reform(LessonAction::Start)}
                />
            }
            <TrySection
                {is_drawn}
                {is_refused}
                chooses={lesson.spec().chooses}
                link={link.clone()}
                game={learn.game()}
                on_choose={on_lesson.reform(LessonAction::LetChoose)}
            />
            // While the text is refused, an answer would be checked against an earlier graph.
            if !is_refused {
                <AnswerBox
                    {method}
                    text={learn.answer.text.clone()}
                    marking={learn.answer.marking.clone()}
                    on_text={on_action.reform(Action::TypeAnswer)}
                    on_check={on_lesson.reform(|()| LessonAction::CheckAnswer)}
                />
            }
            <SetWorkSection {method} {is_drawn} {is_refused} {link} {get_slide} />
        </>
    }
}

/// Only the figure and its controls, for a frame in a course page. It leaves the address alone, as
/// that page may have several such frames.
#[component]
pub(crate) fn EmbeddedPage(PageProps { link }: &PageProps<LessonSpec>) -> Html {
    let learn = use_shared(|| Learn::open(link.clone(), Arrival::Link, &device(), random_seed()));
    let progress = use_steps(&learn);
    let on_lesson = learn.callback(|learn, work| learn.act(Action::Lesson(work)));
    html! {
        <div class="learn embedded">
            <h1 class="for-readers">{link.method.title()}</h1>
            <div class="shown stack">{view_stage(&learn.borrow().lesson, progress, &on_lesson)}</div>
        </div>
    }
}
