//! Grows a maze without freezing the page, then draws whatever needs it.

use std::rc::Rc;

use yew::prelude::*;

use super::text::working;
use crate::maze::{Growth, Maze, MazeSpec};
use crate::ui::browser::pace::Task;

/// So few take less than a frame, and need no notice that work is under way.
const CELLS_AT_ONCE: usize = 25_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub spec: MazeSpec,
    pub view: Callback<Rc<Maze>, Html>,
}

pub enum Grown {
    Growing { _task: Task },
    Ready(Rc<Maze>),
}

impl Component for Grown {
    type Message = Maze;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let spec = context.props().spec.clone();
        if spec.size.grid().cell_count() <= CELLS_AT_ONCE {
            return Self::Ready(Rc::new(spec.grow()));
        }
        let scope = context.link().clone();
        let _task = Task::start(|mut pace| {
            Box::pin(async move {
                pace.breathe().await?;
                let mut growth = Growth::new(&spec);
                while growth.advance(CELLS_AT_ONCE) {
                    pace.breathe().await?;
                }
                scope.send_message(growth.finish());
                Some(())
            })
        });
        Self::Growing { _task }
    }

    fn update(&mut self, _: &Context<Self>, maze: Maze) -> bool {
        *self = Self::Ready(Rc::new(maze));
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().spec != old.spec {
            *self = Component::create(context);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { spec, view } = context.props();
        match self {
            Self::Ready(maze) => view.emit(maze.clone()),
            Self::Growing { .. } => working(&format!("Growing the maze, {}…", spec.size)),
        }
    }
}
