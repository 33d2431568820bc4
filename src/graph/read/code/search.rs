//! Finding the graph among a program's variables, or among the fields of an object.

use super::literal::Literal;
use super::record::cells_of;
use super::shapes::{lists_neighbours, typical_item};
use crate::graph::read::refusal::Refusal;
use crate::graph::read::text::brackets::OPENERS;
use crate::graph::read::vocabulary::{EDGE_LISTS, GRAPHS, POINT_LISTS, Role, VERTEX_LISTS};

const DEEPEST: usize = 6;

pub enum FoundGraph<'a> {
    /// One literal holds all of the graph.
    Whole(Literal<'a>),
    /// Each column is a list of its own: `from = […]`, `to = […]` and `weight = […]`.
    Columns(Vec<Literal<'a>>),
    /// Each value is assigned by itself, as in `edge[0].from = 0`. Each column has its name, and
    /// then its values.
    Fields(Vec<(Literal<'a>, Vec<Literal<'a>>)>),
}

impl FoundGraph<'_> {
    pub fn has_rows(&self) -> bool {
        !matches!(self, Self::Whole(value) if !has_rows(value))
    }

    /// Roughly how many numbers it holds.
    pub fn numbers(&self) -> usize {
        match self {
            Self::Whole(value) => numbers_in(value),
            Self::Columns(lists) => lists.iter().map(numbers_in).sum(),
            Self::Fields(columns) => columns.iter().map(|(_, values)| values.len()).sum(),
        }
    }
}

/// Finds a graph that is assigned to three fields of one list's elements, as in `edge[0].from = 0`.
pub fn assigned_fields<'a>(statements: &[Literal<'a>]) -> Option<FoundGraph<'a>> {
    let mut columns: Vec<(Literal, Vec<Literal>)> = Vec::new();
    let mut list = None;
    for statement in statements.iter().filter(|it| !it.is_group()) {
        let Some((name, rest)) = statement.key.and_then(|key| key.split_once('[')) else {
            continue;
        };
        let Some((index, field)) = rest.split_once(']') else { continue };
        let field = field.trim_start_matches(['.', '-', '>']);
        let Ok(index) = index.parse::<usize>() else { continue };
        if field.is_empty() || field.contains('[') || *list.get_or_insert(name) != name {
            continue;
        }
        let column = columns.iter().position(|(first, _)| first.key == Some(field));
        let column = column.unwrap_or_else(|| {
            columns.push((statement.named(field), Vec::new()));
            columns.len() - 1
        });
        // Out of order, an element's fields would be taken for another's.
        if index == columns[column].1.len() {
            columns[column].1.push(*statement);
        }
    }
    (columns.len() == 3).then_some(FoundGraph::Fields(columns))
}

/// What a program holds besides its graph.
#[derive(Default)]
pub struct ProgramExtras<'a> {
    pub vertices: Vec<Literal<'a>>,
    /// Where the vertices are to be drawn.
    pub places: Vec<Literal<'a>>,
}

impl<'a> ProgramExtras<'a> {
    /// Keeps the lists of vertices, and returns the other values.
    fn set_aside_vertices(&mut self, values: Vec<Literal<'a>>) -> Vec<Literal<'a>> {
        // Beside a list called `u`, `v` holds the other ends.
        let has_u = values.iter().any(|value| value.name() == "u");
        let is_named = |value: &Literal| {
            value.group().is_some_and(|(callee, _)| {
                callee.contains("add_nodes") || VERTEX_LISTS.has(&value.name())
            })
        };
        let (vertices, others): (Vec<_>, _) =
            values.into_iter().partition(|it| !has_u && (is_named(it) || is_of_names(it)));
        self.vertices.extend(vertices);
        others
    }

    /// Goes inside objects such as `{"graph": {"edges": […]}}` and calls such as `np.array([…])`.
    pub fn look_inside(&mut self, mut found: FoundGraph<'a>) -> Result<FoundGraph<'a>, Refusal> {
        for _ in 0..DEEPEST {
            let FoundGraph::Whole(value) = found else { break };
            let items = value.items()?;
            // MATLAB's `graph(s, t, weights)` has a list for each column.
            if value.text.starts_with("graph(")
                && items.len() == 3
                && items.iter().all(Literal::is_group)
            {
                return Ok(FoundGraph::Columns(items));
            }
            if !is_wrapper(&value, &items)? {
                break;
            }
            found = self.choose(items).ok_or_else(|| value.refuse_as_no_graph())?;
        }
        Ok(found)
    }

    /// Picks the value that is likeliest to be the graph, and keeps any vertices and places.
    pub fn choose(&mut self, values: Vec<Literal<'a>>) -> Option<FoundGraph<'a>> {
        let is_edges = |value: &Literal| EDGE_LISTS.has(&value.name());
        let is_places = |value: &Literal| POINT_LISTS.has(&value.name());
        let has_data = |it: &Literal| {
            it.inside().contains(char::is_numeric)
                || (is_edges(it) || is_of_ends(it)) && !it.inside().is_empty()
        };
        let mut data = self.set_aside_vertices(values);
        data.retain(has_data);
        let columns: Vec<_> = data.iter().filter(|value| value.key.is_some()).copied().collect();
        // A `cost` that holds lists is a matrix.
        let is_flat = |value: &&Literal| value.is_group() && !value.inside().contains(OPENERS);
        let has =
            |role: Role| columns.iter().filter(is_flat).any(|it| role.is_named_by(&it.name()));
        if (2..=4).contains(&columns.len()) && (has(Role::Weight) || has(Role::X) && has(Role::Y)) {
            return Some(FoundGraph::Columns(columns));
        }
        let likelihood = |it: &Literal| {
            let numbers = numbers_in(it);
            (
                numbers > 1,
                is_edges(it),
                has_rows(it),
                !is_places(it),
                GRAPHS.has(&it.name()),
                numbers,
            )
        };
        let Some(best) = (0..data.len()).rev().max_by_key(|&index| likelihood(&data[index])) else {
            // A list of vertices may be all there is, if they are points.
            return self.vertices.pop_if(|list| has_rows(list)).map(FoundGraph::Whole);
        };
        let chosen = data.remove(best);
        self.places.extend(data.into_iter().filter(is_places));
        Some(FoundGraph::Whole(chosen))
    }
}

fn numbers_in(value: &Literal) -> usize {
    value.text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).count()
}

fn has_rows(value: &Literal) -> bool {
    value.inside().contains(OPENERS) || value.inside().contains([';', '\n'])
}

fn is_of_ends(value: &Literal) -> bool {
    [Role::From, Role::To].iter().any(|role| role.is_named_by(&value.name()))
}

/// Whether a value is a list of names, such as `towns = ["Leeds", "York"]`.
fn is_of_names(value: &Literal) -> bool {
    let inside = value.inside();
    value.key.is_some()
        && !is_of_ends(value)
        && inside.contains(',')
        && !inside.contains(|it: char| it.is_numeric() || "([{:=".contains(it))
}

/// Whether the graph is one of a value's items, rather than all of them.
fn is_wrapper(value: &Literal, items: &[Literal]) -> Result<bool, Refusal> {
    let Some(first) = typical_item(items) else { return Ok(false) };
    let is_call =
        value.group().is_some_and(|(callee, _)| !callee.is_empty()) && value.text.ends_with(')');
    // `List.of(List.of(…), List.of(…))` is the list itself.
    if is_call && items.iter().filter(|it| it.key.is_none() && it.is_group()).count() <= 1 {
        return Ok(true);
    }
    if first.key.is_none() || !items.iter().any(Literal::is_group) {
        return Ok(false);
    }
    let names: Vec<_> = items.iter().map(Literal::name).collect();
    let entry = first.items()?.first().copied();
    let is_list = lists_neighbours(&first, items)?;
    // Vertices may be called anything, but then their neighbours are among them.
    if is_list
        && let Some(entry) = entry
        && cells_of(&entry, 1)?
            .iter()
            .any(|it| it.is_word() && names.iter().any(|name| *name == **it))
    {
        return Ok(false);
    }
    let is_keyword = |name: &String| {
        let lists = [&EDGE_LISTS, &GRAPHS, &POINT_LISTS, &VERTEX_LISTS];
        name.len() > 1
            && (lists.iter().any(|words| words.has(name)) || Role::Weight.is_named_by(name))
    };
    let are_axes = matches!(&names[..], [x, y] | [_, x, y] if x == "x" && y == "y");
    let is_alone = items.len() == 1 && !is_list && entry.is_some_and(|it| it.is_group());
    Ok(names.iter().any(is_keyword) || are_axes || is_alone || !items.iter().all(Literal::is_group))
}
