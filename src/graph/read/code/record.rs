//! One item of a list as a row of cells: a tuple by its order, and a record by its labels.

use super::literal::Literal;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::refusal::Refusal;
use crate::graph::read::text::TextCell;
use crate::graph::read::vocabulary::{Legend, Role};

/// Anything nested deeper than this belongs to some attribute, and is not taken apart.
const DEEPEST: usize = 3;

/// The atoms of a literal, however they are nested.
#[derive(Default)]
pub struct Record {
    positional: Vec<TextCell>,
    labelled: Vec<(String, TextCell)>,
    /// Whether its brackets show where the weight is, as those of `{4, {0, 1}}` do.
    has_inner_pair: bool,
}

impl Record {
    pub fn of(literal: &Literal) -> Result<Self, Refusal> {
        let mut record = Self::default();
        record.gather(&literal.without_key(), 0)?;
        Ok(record)
    }

    fn gather(&mut self, literal: &Literal, depth: usize) -> Result<(), Refusal> {
        if self.positional.len() + self.labelled.len() > 2 * MOST_EDGES
            || self.labelled.len() > 1000
        {
            return Err(too_many(literal.line, MOST_EDGES, "edge"));
        }
        let mut items = if depth < DEEPEST { literal.items()? } else { Vec::new() };
        let is_atom = items.is_empty() && (depth == DEEPEST || !literal.is_group());
        // A labelled list, such as a colour, holds none of the edge's own values.
        let is_attribute =
            literal.key.is_some() && items.first().is_some_and(|it| it.key.is_none());
        match literal.key {
            Some(_) if is_atom || is_attribute => {
                self.labelled.push((literal.name(), literal.atom()))
            }
            None if is_atom => self.positional.push(literal.atom()),
            _ => {
                let is_plain = |item: &Literal| item.key.is_none() && !item.is_group();
                if let [weight, ends] = &items[..]
                    && is_plain(weight)
                    && weight.atom().is_number()
                    && matches!(&ends.items()?[..], [a, b] if is_plain(a) && is_plain(b))
                {
                    self.has_inner_pair = true;
                    items.reverse();
                }
                for item in &items {
                    self.gather(item, depth + 1)?;
                }
            }
        }
        Ok(())
    }

    /// What its labels or brackets show it to be.
    pub fn legend(&self) -> Option<Legend> {
        let has = |role| self.find(role).is_some();
        if self.has_inner_pair || self.has_both_ends() || has(Role::Weight) {
            Some(Legend::Edges { weight: 2 })
        } else {
            (has(Role::X) && has(Role::Y)).then_some(Legend::Points)
        }
    }

    pub fn has_both_ends(&self) -> bool {
        self.find(Role::From).is_some() && self.find(Role::To).is_some()
    }

    /// Its cells in order: up to `names` names, and then its weight. Other fields may be left out,
    /// because their labels say what they are.
    fn into_cells(mut self, names: usize) -> Vec<TextCell> {
        let roles: &[Role] = match self.legend() {
            _ if self.labelled.is_empty() => return self.positional,
            Some(Legend::Points) if names == 2 => &[Role::Vertex, Role::X, Role::Y],
            Some(Legend::Points) => &[Role::X, Role::Y],
            _ => &[Role::From, Role::To][2 - names.saturating_sub(self.positional.len())..],
        };
        let is_point = roles.contains(&Role::X);
        // A drawing's edges show their weights as labels.
        let label = self.labelled.iter().find(|(label, cell)| label == "label" && cell.is_number());
        let label = if self.has_both_ends() { label.map(|(_, cell)| cell.clone()) } else { None };
        let weight = self.take(Role::Weight).or(label);
        let named: Vec<_> = roles.iter().filter_map(|&role| self.take(role)).collect();
        let mut cells = [self.positional, named].concat();
        let rest = self.labelled.into_iter().map(|(_, cell)| cell);
        match weight {
            _ if is_point => {}
            Some(weight) => {
                let missing = names.saturating_sub(cells.len());
                cells.extend(rest.take(missing).chain([weight]));
            }
            None => cells.extend(rest),
        }
        cells
    }

    fn find(&self, role: Role) -> Option<usize> {
        role.among(self.labelled.iter().map(|(label, _)| label.as_str()))
    }

    fn take(&mut self, role: Role) -> Option<TextCell> {
        Some(self.labelled.remove(self.find(role)?).1)
    }
}

/// The name in an item such as `"A"`, `("A", {…})`, `"A": {…}` or `{"id": "A", …}`.
pub fn vertex_name(item: &Literal) -> Result<TextCell, Refusal> {
    let mut record = Record::of(&item.key().unwrap_or(*item))?;
    let name = record.positional.first().cloned().or_else(|| record.take(Role::Vertex));
    Ok(name.or(record.labelled.into_iter().next().map(|(_, cell)| cell)).unwrap_or(TextCell::BLANK))
}

/// The cells of an item's key and value: `names` names, and then its numbers.
pub fn cells_of(item: &Literal, names: usize) -> Result<Vec<TextCell>, Refusal> {
    let record = Record::of(item)?;
    // In `"e1": {"from": …}` the key only numbers the edge.
    let is_whole_edge = |key: &Literal| {
        names == 2 && !key.is_group() && record.legend() == Some(Legend::Edges { weight: 2 })
    };
    let Some(key) = item.key().filter(|key| !is_whole_edge(key)) else {
        return Ok(record.into_cells(names));
    };
    let mut cells = Record::of(&key)?.into_cells(0);
    cells.extend(record.into_cells(names.saturating_sub(cells.len())));
    Ok(cells)
}
