//! What can be done with a maze, whether it is being solved or designed.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::Downloads;
use crate::app::link::{LabyrinthLink, PageLink, PictureLink, PictureStart, PuzzleLesson};
use crate::app::starting_points::more_like;
use crate::maze::{Difficulty, Level, Maze, Shape};
use crate::ui::browser;
use crate::ui::components::{
    Button, ButtonLink, LessonButton, Menu, PrintButton, ShareButton, icons,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub link: PictureLink,
    /// An ending has a Share of its own.
    pub has_share: bool,
    /// Goes from solving to designing, or back.
    pub on_switch: Callback<MouseEvent>,
    /// Given where designing would show a solver the hidden picture. They are then asked first.
    #[prop_or_default]
    pub on_peek: Option<Callback<()>>,
    /// More items for the menu.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PictureActions(
    Props { maze, link, has_share, on_switch, on_peek, children }: &Props,
) -> Html {
    let is_designing = link.start != PictureStart::Solve;
    let to_solve = use_memo(link.clone(), PictureLink::to_solve);
    let address = use_memo(to_solve.clone(), |link| link.address());
    let on_show = on_peek.clone().map(|on_peek| {
        on_switch.reform(move |click| {
            on_peek.emit(());
            click
        })
    });
    html! {
        <div class="tools">
            if is_designing {
                <Button label="Solve it" icon={icons::PLAY} onclick={on_switch} />
            } else if let Some(on_show) = on_show {
                <Menu label="Design" icon={icons::PENCIL} close_label="Keep solving">
                    <p>{"Designing shows the hidden picture. A win after that earns one star."}</p>
                    <Button label="Show the picture" onclick={on_show} />
                </Menu>
            } else {
                <Button label="Design" icon={icons::PENCIL} onclick={on_switch} />
            }
            <PrintButton primary={is_designing} />
            <Menu label="Download" icon={icons::DOWNLOAD}>
                <Downloads {maze} link={to_solve} />
            </Menu>
            if *has_share {
                <ShareButton label="Share" address={(*address).clone()} />
            }
            <Menu label="More">
                {children.clone()}
                <OtherUses {maze} link={link.clone()} />
            </Menu>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OtherUsesProps {
    maze: Rc<Maze>,
    link: PictureLink,
}

/// This is a component so that the maze is rated only when its menu is opened.
#[component]
fn OtherUses(OtherUsesProps { maze, link }: &OtherUsesProps) -> Html {
    let plan = &link.plan;
    let mut worksheet = more_like(plan, Level::of(Difficulty::of(maze)), link.style, link.paper);
    worksheet.language = browser::language();
    html! {
        <>
            <ButtonLink label="Make worksheets" to={worksheet.address()} />
            <LessonButton lesson={PuzzleLesson::on_maze(plan)} />
            if plan.spec().size.shape() == Shape::Square {
                <ButtonLink label="Walk it in the labyrinth" to={LabyrinthLink::plain(plan.clone()).address()} />
            }
        </>
    }
}
