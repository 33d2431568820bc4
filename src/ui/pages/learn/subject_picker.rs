//! Choosing what to study: the example, a grid, a dungeon or one's own graph.

use yew::prelude::*;

use super::editor::Editor;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::lesson::{DEFAULT_GRID, Subject};
use crate::maze::{Algorithm, Draft, MazeSpec};
use crate::ui::browser::random_seed;
use crate::ui::components::controls::{button, options};
use crate::ui::components::text::group;
use crate::ui::components::{dungeon_fields, maze_fields};
use crate::ui::send;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the page opened on.
    pub first: Subject,
    pub on_study: Callback<Subject>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Example,
    Grid,
    Dungeon,
    Own,
}

#[derive(Clone)]
pub enum Edit {
    Source(Source),
    Grid(Draft),
    Dungeon((String, RoomCount)),
}

pub struct SubjectPicker {
    source: Source,
    grid: Draft,
    dungeon: (String, RoomCount),
}

impl Component for SubjectPicker {
    type Message = Edit;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (source, seed, size, rooms) = match context.props().first.clone() {
            Subject::Example => (Source::Example, None, None, None),
            Subject::Grid(seed, size) => (Source::Grid, Some(seed), Some(size), None),
            Subject::Dungeon(spec) => (Source::Dungeon, Some(spec.seed), None, Some(spec.rooms)),
            Subject::Own(_) => (Source::Own, None, None, None),
        };
        let spec = MazeSpec {
            seed: seed.unwrap_or_else(random_seed),
            size: size.unwrap_or(DEFAULT_GRID),
            algorithm: Algorithm::Prim,
        };
        Self {
            source,
            grid: Draft::of(&spec),
            dungeon: (spec.seed.to_string(), rooms.unwrap_or_default()),
        }
    }

    fn update(&mut self, context: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Source(source) => self.source = source,
            Edit::Grid(grid) => self.grid = grid,
            Edit::Dungeon(dungeon) => self.dungeon = dungeon,
        }
        let (seed, rooms) = (self.dungeon.0.parse().ok(), self.dungeon.1);
        let subject = match self.source {
            Source::Example => Some(Subject::Example),
            Source::Grid => self.grid.spec().ok().map(|spec| Subject::Grid(spec.seed, spec.size)),
            Source::Dungeon => seed.map(|seed| Subject::Dungeon(DungeonSpec { seed, rooms })),
            Source::Own => None,
        };
        if let Some(subject) = subject {
            context.props().on_study.emit(subject);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (scope, Props { first, on_study }) = (context.link(), context.props());
        let sources = [
            ("Example", Source::Example),
            ("Grid", Source::Grid),
            ("Dungeon", Source::Dungeon),
            ("Your graph", Source::Own),
        ];
        let chips = sources.map(|(name, source)| {
            button(name, send(context, Edit::Source(source))).pressed(source == self.source).view()
        });
        let fields = match self.source {
            Source::Grid => {
                options("Size and seed", vec![maze_fields(&self.grid, &scope.callback(Edit::Grid))])
            }
            Source::Dungeon => options(
                "Rooms and seed",
                dungeon_fields(&self.dungeon, &scope.callback(Edit::Dungeon)),
            ),
            _ => Html::default(),
        };
        // The editor stays alive while it is out of sight, so that nothing typed is lost.
        let editor = html! { <Editor first={first.clone()} {on_study} is_shown={self.source == Source::Own} /> };
        // On a phone, a link that sets an exercise opens on the exercise.
        let editor = match first {
            Subject::Own(_) => group(
                if self.source == Source::Own { "" } else { "unused" },
                vec![options("Edit the graph", vec![editor])],
            ),
            _ => editor,
        };
        group("", vec![group("chips", chips.into()), fields, editor])
    }
}
