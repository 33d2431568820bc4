//! The dungeon as a diagram. The layout is that of the whole, so nothing moves as the map grows.

use std::rc::Rc;

use super::{Purchase, Quest};
use crate::dungeon::Verdict;
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::layout::Layout;
use crate::graph::{Edge, Graph, Vertex};

impl Quest {
    /// What has been discovered, with a fatal purchase marked if the player is to hear of it.
    pub fn map(&self, layout: &Rc<Layout>, mistake: Option<&Purchase>) -> Diagram {
        let doors = self.doors();
        let visited = self.visited();
        let door_look = |door: Edge| match doors.ends(door).map(|room| visited.contains(&room)) {
            _ if self.is_open(door) => Some(EdgeLook::Tree),
            [true, true] => Some(EdgeLook::Plain),
            [false, false] => None,
            _ => Some(EdgeLook::Candidate),
        };
        let mut edges: Vec<_> = (0..doors.edges().len()).map(door_look).collect();
        if let Some(door) = self.hinted_door() {
            edges[door.edge] = Some(EdgeLook::Better);
        }
        if let Some(Purchase { door, verdict: Verdict::Fatal { cheapest, .. }, .. }) = mistake {
            edges[cheapest.edge] = Some(EdgeLook::Better);
            edges[door.edge] = Some(EdgeLook::Wrong);
        }

        let room_look = |room: Vertex| {
            if room == self.room() {
                return Some(VertexLook::Here);
            }
            let is_in_sight = doors.links(room).any(|link| edges[link.edge].is_some());
            is_in_sight.then(|| VertexLook::visited_if(visited.contains(&room)))
        };
        let vertices = (0..doors.vertex_count()).map(room_look).collect();
        Diagram { graph: Rc::new(doors.clone()), layout: layout.clone(), edges, vertices }
    }

    /// The whole dungeon, with the doors bought against those of a minimum tree.
    pub fn final_map(&self, layout: &Rc<Layout>) -> Diagram {
        let doors = self.doors();
        let visited = self.visited();
        let minimum = self.nearest_minimum_tree();
        let door_look = |door: Edge| {
            let is_in_minimum = minimum.iter().any(|step| step.edge == door);
            match (self.is_open(door), is_in_minimum) {
                (true, true) => EdgeLook::Tree,
                (true, false) => EdgeLook::Wrong,
                (false, true) => EdgeLook::Better,
                (false, false) => EdgeLook::Plain,
            }
        };
        let room_look = |room: Vertex| VertexLook::visited_if(visited.contains(&room));
        Diagram {
            graph: Rc::new(doors.clone()),
            layout: layout.clone(),
            edges: (0..doors.edges().len()).map(door_look).map(Some).collect(),
            vertices: (0..doors.vertex_count()).map(room_look).map(Some).collect(),
        }
    }

    /// A vault's map shows every door from the start.
    pub fn door_look_in_vault(&self, door: Edge, mistake: Option<&Purchase>) -> EdgeLook {
        let visited = self.visited();
        let [from, to] = self.doors().ends(door).map(|room| visited.contains(&room));
        if mistake.is_some_and(|mistake| mistake.door.edge == door) {
            EdgeLook::Wrong
        } else if self.is_open(door) {
            EdgeLook::Tree
        } else if self.hinted_door().is_some_and(|hinted| hinted.edge == door) {
            EdgeLook::Better
        } else if from != to && !self.is_won() {
            EdgeLook::Candidate
        } else {
            EdgeLook::Plain
        }
    }
}
