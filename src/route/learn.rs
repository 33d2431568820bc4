//! Links that hold a lesson, or a whole graph.

use std::rc::Rc;

use super::query::Address;
use super::read::Reader;
use super::{LONGEST_LINK, Route};
use crate::dungeon::{Dungeon, DungeonSpec};
use crate::geometry::{Point, point};
use crate::graph::{Network, WeightedEdge};
use crate::input::{Invalid, whole_number};
use crate::lesson::{DEFAULT_GRID, Exercise, Subject};
use crate::maze::{Algorithm, Shape, Size};

const MOST_STEPS: usize = 1_000_000;

/// Writing out such a graph only to measure it would be slow.
pub(crate) fn is_far_too_long(graph: &Network) -> bool {
    graph.edges().len() + graph.names().len() > LONGEST_LINK
}

pub(crate) fn fits_in_a_link(exercise: &Exercise) -> bool {
    let is_huge = matches!(&exercise.subject, Subject::Own(graph) if is_far_too_long(graph));
    !is_huge && exercise_address(exercise).0.len() <= LONGEST_LINK
}

pub(super) fn exercise_address(exercise: &Exercise) -> Address {
    let address = Address("/learn".to_owned());
    let address = match &exercise.subject {
        Subject::Example => address,
        Subject::Grid(seed, size) => address
            .with("grid", seed.as_str())
            .with("size", &format!("{}x{}", size.width(), size.height())),
        Subject::Dungeon(spec) => {
            address.with("dungeon", spec.seed.as_str()).with("rooms", &spec.rooms.to_string())
        }
        Subject::Own(graph) => with_graph(address, graph),
    };
    address
        .with_if(!exercise.start.is_empty(), "start", &exercise.start)
        .with_if(exercise.step > 0, "step", &exercise.step.to_string())
        .with_choice("beside", exercise.rival)
        .with_if(exercise.chooses, "choose", "1")
        .with_list("picks", &mut exercise.picks.iter().map(usize::to_string))
        .with_list("places", &mut exercise.places.iter().map(|Point { x, y }| format!("{x}_{y}")))
}

pub(super) fn dungeon_address(dungeon: &Dungeon) -> Address {
    let doors = dungeon.doors();
    with_graph(Address("/learn/dungeon".to_owned()), doors)
        .with("start", doors.name(dungeon.start()))
}

/// The names come last, so that a link cut short refers to a vertex that it lacks and is refused.
fn with_graph(address: Address, graph: &Network) -> Address {
    let edge = |WeightedEdge { ends: [a, b], weight }: &WeightedEdge| format!("{a}_{b}_{weight}");
    let name = |name: &String| name.replace('.', "..").replace('~', ".t");
    address
        .with_list("edges", &mut graph.edges().iter().map(edge))
        .with_list("vertices", &mut graph.names().iter().map(name))
}

impl Route {
    /// The lesson on this puzzle's seed, and whether it grows this very puzzle.
    pub fn lesson(&self) -> Option<(Exercise, bool)> {
        Some(match self {
            Self::Labyrinth(spec) | Self::Picture(spec, _) => {
                let size = Size::preset(Shape::Square, spec.size.width(), spec.size.height());
                (
                    Subject::Grid(spec.seed.clone(), size).into(),
                    spec.size == size && spec.algorithm == Algorithm::Prim,
                )
            }
            Self::Dungeon(spec) => (Subject::Dungeon(spec.clone()).into(), true),
            Self::OwnDungeon(dungeon) => {
                let start = dungeon.doors().name(dungeon.start()).to_owned();
                (Exercise { start, ..Subject::Own(Rc::new(dungeon.doors().clone())).into() }, true)
            }
            _ => return None,
        })
    }
}

impl Address {
    fn with_list(self, key: &str, items: &mut dyn Iterator<Item = String>) -> Self {
        let items = items.collect::<Vec<_>>().join("~");
        self.with_if(!items.is_empty(), key, &items)
    }
}

impl Reader<'_> {
    pub(super) fn learn(&mut self) -> Route {
        let start = self.text("start");
        let graph = self.graph();
        if self.takes("dungeon") {
            let dungeon = graph.ok_or_else(garbled).and_then(|graph| {
                Dungeon::from_graph(
                    &graph,
                    if start.is_empty() { 0 } else { graph.vertex_named(&start)? },
                )
            });
            return self
                .check(dungeon)
                .map_or(Route::Learn(Exercise::default()), Route::OwnDungeon);
        }
        let subject = if let Some(graph) = graph {
            Subject::Own(Rc::new(graph))
        } else if let Some(seed) = self.value("grid", str::parse) {
            Subject::Grid(
                seed,
                self.value("size", |text| Size::parse(Shape::Square, text)).unwrap_or(DEFAULT_GRID),
            )
        } else if let Some(seed) = self.value("dungeon", str::parse) {
            Subject::Dungeon(DungeonSpec {
                seed,
                rooms: self.value("rooms", str::parse).unwrap_or_default(),
            })
        } else {
            Subject::Example
        };
        let place = |text: &str| {
            text.split_once('_')
                .and_then(|(x, y)| Some(point(number(x)? as i32, number(y)? as i32)))
        };
        Route::Learn(Exercise {
            subject,
            start,
            step: self
                .value("step", |text| whole_number("step", text, 0..=MOST_STEPS))
                .unwrap_or(0),
            rival: self.choice("beside"),
            chooses: self.switch("choose", false),
            picks: self.list("picks", &number),
            places: self.list("places", &place),
        })
    }

    fn graph(&mut self) -> Option<Network> {
        let name = |text: &str| {
            let pieces: Vec<_> = text.split("..").map(|piece| piece.replace(".t", "~")).collect();
            (!text.trim().is_empty()).then(|| pieces.join("."))
        };
        let names = self.list("vertices", &name);
        let edge = |text: &str| {
            let mut parts = text.splitn(3, '_');
            let mut end = || number(parts.next()?).filter(|&vertex| vertex < names.len());
            Some(WeightedEdge { ends: [end()?, end()?], weight: parts.next()?.parse().ok()? })
        };
        let edges = self.list("edges", &edge);
        (!names.is_empty()).then(|| Network::new(names, edges))
    }

    fn list<T>(&mut self, key: &str, item: &dyn Fn(&str) -> Option<T>) -> Vec<T> {
        let mut items = Vec::new();
        self.value(key, |text| {
            text.split('~')
                .try_for_each(|text| item(text).map(|item| items.push(item)))
                .ok_or_else(garbled)
        });
        items
    }

    fn text(&mut self, key: &str) -> String {
        self.value(key, |text| Ok(text.to_owned())).unwrap_or_default()
    }
}

fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&number| number <= 2 * MOST_STEPS)
}

fn garbled() -> Invalid {
    Invalid("The graph in this link is garbled or cut short. Ask for the link again.".to_owned())
}
