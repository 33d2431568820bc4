//! A graph as a run of statements that share a shape. What varies among them is its columns.
//!
//! No function's name means anything here, so `g.addEdge(0, 1, 4)`, `r.ligar(sul, rio, 30)` and
//! `cost[0][1] = 4` are all read in the same way.

use std::collections::BTreeMap;

use super::literal::Literal;
use super::record::cells_of;
use super::shapes::{as_neighbours, as_rows, table};
use crate::graph::read::refusal::Refusal;
use crate::graph::read::table::Table;
use crate::graph::read::text::TextCell;
use crate::graph::read::text::brackets::{self, OPENERS};
use crate::graph::read::vocabulary::Legend;

/// With more values than this, a call holds a list and not one edge.
const MOST_ARGUMENTS: usize = 6;
const LONGEST_STATEMENT: usize = 2000;
/// The first statements are enough to show which columns vary.
const SAMPLED_STATEMENTS: usize = 200;

pub struct StatementRun<'a> {
    pub statements: Vec<Literal<'a>>,
    /// The values in each of the first statements.
    sample: Vec<Vec<TextCell>>,
}

impl<'a> StatementRun<'a> {
    /// Groups statements by their shape. Also returns those that could not be one row of a table.
    pub fn all_among(statements: Vec<Literal<'a>>) -> (Vec<Self>, Vec<Literal<'a>>) {
        let mut runs = BTreeMap::<String, Self>::new();
        let mut others = Vec::new();
        let mut latest_shape = String::new();
        for statement in statements {
            // In a long run, most statements need not be taken apart to be known.
            if let Some(run) = runs.get_mut(&latest_shape)
                && run.sample.len() == SAMPLED_STATEMENTS
                && run.statements.last().is_some_and(|last| differ_only_in_digits(last, &statement))
            {
                run.statements.push(statement);
                continue;
            }
            let Some((shape, values)) = shape_and_values(&statement) else {
                others.push(statement);
                continue;
            };
            latest_shape.clone_from(&shape);
            let run =
                runs.entry(shape).or_insert(Self { statements: Vec::new(), sample: Vec::new() });
            run.statements.push(statement);
            if run.sample.len() < SAMPLED_STATEMENTS {
                run.sample.push(values);
            }
        }
        (runs.into_values().collect(), others)
    }

    /// Whether its statements hold enough values to be edges.
    pub fn is_wide(&self) -> bool {
        self.sample.iter().any(|values| values.len() > 2)
            && self.sample.iter().flatten().any(TextCell::is_number)
    }

    /// Roughly how many numbers it holds.
    pub fn numbers(&self) -> usize {
        let sampled = self.sample.iter().flatten().filter(|cell| cell.is_number()).count();
        sampled * self.statements.len() / self.sample.len()
    }

    /// Whether its statements are tuples with nothing in front, such as `(0, 1, 4)`.
    pub fn is_bare(&self) -> bool {
        self.statements[0].key.is_none() && self.statements[0].text.starts_with(OPENERS)
    }

    pub fn into_table(self, stated: Option<Legend>) -> Result<Table<'a>, Refusal> {
        let first = self.statements[0];
        // `adj[0].push_back({1, 4})` gives a vertex one neighbour.
        let is_neighbour = first.is_group() && values_in_front(&first).len() == 1;
        let is_neighbour = is_neighbour && self.sample[0].len() == 3;
        let legend = if is_neighbour { as_neighbours(stated) } else { as_rows(&first, stated) };
        let mut constants = if self.is_bare() { Vec::new() } else { self.constant_columns() };
        // `adj[0].add(new Edge(0, 1, 4))` names its first end twice.
        if self.sample.iter().all(|values| matches!(&values[..], [a, b, _, _] if a == b)) {
            constants = vec![0];
        }
        table(self.statements, legend, move |_, statement| {
            let mut values = values_of(statement)?;
            let width = values.len();
            for &column in constants.iter().filter(|&&column| column < width) {
                values.remove(column);
            }
            for name in values.iter_mut().take(2) {
                unwrap_name(name);
            }
            Ok(values)
        })
    }

    /// Columns beyond an edge's three that hold one word throughout, as the `graph` of
    /// `addEdge(graph, 0, 1, 4)` does. They are in order from the right.
    fn constant_columns(&self) -> Vec<usize> {
        let first = &self.sample[0];
        let is_constant = |&column: &usize| {
            let is_same = |values: &Vec<TextCell>| values.get(column) == Some(&first[column]);
            first[column].is_word() && self.sample.iter().all(is_same)
        };
        // The weight is the last number. Two columns before it are always kept, because one end is
        // constant too if every edge leaves the same vertex.
        let weight = first.iter().rposition(TextCell::is_number).unwrap_or(first.len());
        let after = (weight..first.len()).rev().filter(is_constant);
        let mut before: Vec<_> =
            (0..weight).filter(is_constant).take(weight.saturating_sub(2)).collect();
        before.reverse();
        after.chain(before).collect()
    }
}

/// Whether two statements differ only in digits after their first bracket. Those before it must
/// match, since `g1` and `g2` are two graphs.
fn differ_only_in_digits(one: &Literal, other: &Literal) -> bool {
    let halves = [one, other].map(|statement| statement.whole.split_once(OPENERS));
    let [Some((front, rest)), Some((other_front, other_rest))] = halves else { return false };
    let is_kept = |byte: &u8| !byte.is_ascii_digit();
    front == other_front && rest.bytes().filter(is_kept).eq(other_rest.bytes().filter(is_kept))
}

/// What a statement has in common with the rest of its run, and its values. It must be one call,
/// tuple or element, with a number or a string in it.
fn shape_and_values(statement: &Literal) -> Option<(String, Vec<TextCell>)> {
    let has_data =
        statement.text.contains(|it: char| it.is_ascii_digit() || it == '"' || it == '\'');
    if !has_data || statement.text.len() > LONGEST_STATEMENT {
        return None;
    }
    let values = values_of(statement).ok().filter(|values| values.len() > 1)?;
    let key = statement.key.unwrap_or_default();
    let Some((callee, inside)) = statement.group() else {
        let is_element =
            values.len() == 3 && key.ends_with([']', ')']) && !key.trim_end().contains("  ");
        return is_element.then(|| (without_subscripts(key), values));
    };
    let lists = brackets::split(inside, b",;").filter(|item| item.starts_with(OPENERS)).count();
    let is_row = lists < 2
        && brackets::split(inside, b";").nth(1).is_none()
        && !inside.trim_start().starts_with("[[");
    let shape = match callee {
        // `e1 = (0, 1, 4)` and `e2 = (1, 2, 2)` are alike, where `u = […]` and `v = […]` are not.
        "" if is_tuple(statement) => without_subscripts(key).replace(char::is_numeric, ""),
        _ if callee.is_empty() || values.len() > MOST_ARGUMENTS => return None,
        _ if receiver(statement).is_some() => callee[callee.find('.')?..].to_owned(),
        _ if statement.key.is_none() => without_subscripts(&[statement.opening(), callee].concat()),
        _ => without_subscripts(callee),
    };
    is_row.then_some((shape, values))
}

/// Whether a statement is a line of JSON Lines, or values on one line that have at most one pair in
/// brackets after the first.
fn is_tuple(statement: &Literal) -> bool {
    let inside = statement.inside();
    let is_flat = inside.matches(OPENERS).nth(1).is_none() && !inside.starts_with(OPENERS);
    let is_record = || as_rows(statement, None).is_some() && !inside.contains(OPENERS);
    if !is_flat || !inside.contains(',') {
        return false;
    }
    if inside.contains([':', '=']) { is_record() } else { !inside.contains('\n') }
}

fn values_of(statement: &Literal) -> Result<Vec<TextCell>, Refusal> {
    let mut values = values_in_front(statement);
    if statement.is_group() {
        let names = 2usize.saturating_sub(values.len());
        values.extend(cells_of(&statement.without_key(), names)?);
    } else {
        values.push(statement.atom());
    }
    Ok(values)
}

/// The 0 of `adj[0].push_back(…)`, the `a` of `a.link(b, 4)`, or the 0 and 1 of `cost[0][1] = 4`.
fn values_in_front(statement: &Literal) -> Vec<TextCell> {
    let target = statement.key.and_then(|key| key.rsplit('=').next()).unwrap_or_default();
    let front = statement.group().map_or(target, |(callee, _)| callee);
    let subscripts = front.split(['[', '(']).skip(1).filter_map(|it| it.split([']', ')']).next());
    let subscripts = subscripts.flat_map(|inside| brackets::split(inside, b","));
    let texts = receiver(statement).into_iter().chain(subscripts);
    texts.map(|text| Literal::verbatim(text, statement.line).atom()).collect()
}

/// The `a` of `a.link(b, 4)`, whose arguments are too few for an edge without it.
fn receiver<'a>(statement: &Literal<'a>) -> Option<&'a str> {
    let (callee, inside) = statement.group()?;
    if callee.contains(['[', '(']) {
        return None;
    }
    let (receiver, _) = callee.split_once('.')?;
    let arguments: Vec<_> = brackets::split(inside, b",").take(3).map(TextCell::new).collect();
    let is_name = |cell: &TextCell| cell.is_word() && !cell.contains(['"', '\'', '(', '[', '{']);
    matches!(&arguments[..], [name, weight] if is_name(name) && weight.is_number())
        .then_some(receiver)
}

fn without_subscripts(text: &str) -> String {
    brackets::outermost(text).map(|(_, byte)| char::from(byte)).collect()
}

/// Replaces a name such as `towns.get(3)` or `new Town("Leeds")` with what is in its brackets.
fn unwrap_name(name: &mut TextCell) {
    if let Some((_, inside)) =
        brackets::last_group(name).filter(|(callee, _)| callee.contains(['.', ' ']))
        && name.starts_with(|letter: char| letter.is_ascii_lowercase())
    {
        *name = Literal::verbatim(inside.trim(), 0).atom();
    }
}
