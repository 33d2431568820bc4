//! The adventure's map: a path of levels through each chapter, with the stars won.

use yew::prelude::*;
use yew_router::prelude::*;

use super::PageProps;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::link::{AdventureLink, PageLink};
use crate::play::adventure::{AdventureLevel, chapters};
use crate::play::{Puzzle, Stars};
use crate::ui::browser::device;
use crate::ui::components::{ButtonLink, Heading, Icon, StarRow, icons};
use crate::ui::route::Route;

#[component]
pub(crate) fn AdventurePage(_: &PageProps<AdventureLink>) -> Html {
    let adventure_progress = AdventureProgress::open(&*device().store);
    let next = adventure_progress.next_level();
    let is_won = |&level: &AdventureLevel| adventure_progress.stars(level).is_some();
    html! {
        <div>
            <div class="hero">
                <Heading title="The adventure" />
                <p>{format!("You have {}.", adventure_progress.tally())}</p>
                <PlayLevel level={next} />
            </div>
            <div class="chapters">
                for (chapter, levels) in chapters() {
                    <section
                        class={classes!("card", "chapter", levels.iter().all(is_won).then_some("complete"))}
                        data-materials={chapter.materials}
                    >
                        <h2>{chapter.title}</h2>
                        <ol>
                            for level in levels {
                                <li>{view_stone(level, adventure_progress.stars(level), level == next)}</li>
                            }
                        </ol>
                    </section>
                }
            </div>
        </div>
    }
}

fn view_stone(level: AdventureLevel, stars: Option<Stars>, is_next: bool) -> Html {
    let glyph = match level.puzzle() {
        Puzzle::Labyrinth(..) => icons::MAZE,
        Puzzle::Picture(_) => icons::PENCIL,
        Puzzle::Dungeon(_) => icons::DOOR,
        Puzzle::Vault(_) => icons::VAULT,
    };
    let classes = classes!("level", stars.map(|_| "won"), is_next.then_some("next"));
    html! {
        <Link<Route> {classes} to={Route::Level { level: level.to_string() }}>
            <span class="stone">
                <Icon {glyph} />
                <span class="for-readers">{"Level "}</span>
                {level.to_string()}
            </span>
            <span>{level.name()}</span>
            <StarRow {stars} />
        </Link<Route>>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlayLevelProps {
    pub level: AdventureLevel,
}

#[component]
pub fn PlayLevel(PlayLevelProps { level }: &PlayLevelProps) -> Html {
    html! {
        <div class="ways-on">
            <ButtonLink label={format!("Play level {level}")} to={level.address()} icon={icons::PLAY} primary=true />
        </div>
    }
}
