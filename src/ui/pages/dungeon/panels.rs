//! What surrounds the room: the scores and menu, the referee's words, and the buttons.

use yew::prelude::*;

use super::{DungeonPage, Intent};
use crate::dungeon::{INTRODUCTION, Move};
use crate::graph::Graph;
use crate::route::Route;
use crate::ui::browser::address;
use crate::ui::components::controls::{button, lesson_link, menu};
use crate::ui::components::fields::toggle;
use crate::ui::components::text::{alert, group, paragraph, status};
use crate::ui::components::{Share, icons};
use crate::ui::send;

impl DungeonPage {
    /// The first fatal door, once the player is to hear of it.
    pub(super) fn known_mistake(&self) -> Option<usize> {
        let asked = self.quest.last == Some(Ok(Move::Hint));
        self.quest.first_fatal().filter(|_| self.tells_at_once || asked || self.quest.is_lost())
    }

    pub(super) fn scoreboard(&self, context: &Context<Self>) -> Html {
        let quest = &self.quest;
        let item = |label, onclick| button(label, onclick).toggles_menu();
        let items = vec![
            item("Reset", quest.sitting.on_restart()).enabled(!quest.sitting.is_replay()).view(),
            item("Previous room", send(context, Intent::Play(Move::PreviousRoom)))
                .enabled(quest.has_previous_room())
                .view(),
            item("Back to menu", Callback::from(|_| address::go(&Route::Home))).view(),
            item("How to play", send(context, Intent::ShowIntroduction(true))).view(),
            html! { <Share label="Share this dungeon" route={context.props().route.clone()} /> },
            lesson_link(&context.props().route),
            toggle(
                "Tell me of mistakes at once",
                self.tells_at_once,
                context.link().callback(Intent::TellAtOnce),
            ),
            paragraph(
                "muted",
                "Keys: type a room's letter to take its door. Backspace undoes, and ? hints.",
            ),
        ];
        let scores = vec![
            paragraph("", &format!("Points {}", quest.points())),
            paragraph(
                "",
                &format!("Rooms {} / {}", quest.visited().len(), quest.doors().vertex_count()),
            ),
        ];
        group("scoreboard", vec![group("scores", scores), menu("Menu", items)])
    }

    pub(super) fn commentary(&self, context: &Context<Self>) -> Html {
        let quest = &self.quest;
        let extra = match (self.quest.last, self.known_mistake()) {
            _ if self.shows_introduction => {
                let lines = INTRODUCTION.map(|line| paragraph("", line));
                let close =
                    button("Got it", send(context, Intent::ShowIntroduction(false))).primary();
                group("introduction", vec![group("", lines.into()), close.view()])
            }
            (Some(Err(refusal)), _) => alert(&quest.explain(refusal)),
            // Straight after the purchase, the status says this.
            (_, Some(index))
                if quest.is_lost()
                    || quest.just_bought().is_none()
                    || index + 1 < quest.purchases().len() =>
            {
                paragraph("problem", &quest.recall_mistake(index))
            }
            _ => Html::default(),
        };
        let said = quest.narrate(self.quest.last, self.tells_at_once);
        group(
            if self.known_mistake().is_some() { "commentary doomed" } else { "commentary" },
            vec![status(&said, quest.is_won(), self.quest.beat), extra],
        )
    }

    pub(super) fn tools(&self, context: &Context<Self>) -> Html {
        let play = |next| send(context, Intent::Play(next));
        let swap = button(
            if self.prefers_list { "Show map" } else { "List doors" },
            send(context, Intent::SwapMapAndList),
        );
        let third = match self.known_mistake() {
            Some(_) => button("Rewind", play(Move::Rewind)).icon(icons::REWIND).primary(),
            None => button("Hint", play(Move::Hint)).icon(icons::HINT),
        };
        let tools = vec![
            button("Undo", play(Move::Undo))
                .icon(icons::UNDO)
                .enabled(!self.quest.purchases().is_empty())
                .view(),
            third.view(),
            group(
                "swap",
                if self.quest.is_over() { vec![] } else { vec![swap.icon(icons::LIST).view()] },
            ),
        ];
        group("dungeon-tools", tools)
    }
}
