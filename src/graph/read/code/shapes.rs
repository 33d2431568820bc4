//! Laying a program's graph out as a table.

use std::rc::Rc;

use super::literal::Literal;
use super::record::{Record, cells_of};
use crate::graph::read::refusal::Refusal;
use crate::graph::read::table::{Row, Rows, Separator, Table};
use crate::graph::read::text::TextCell;
use crate::graph::read::vocabulary::{Legend, POINT_LISTS, Role};

type Cells = Result<Vec<TextCell>, Refusal>;

pub fn table_of_value(value: Literal, stated: Option<Legend>) -> Result<Table, Refusal> {
    let stated = if POINT_LISTS.has(&value.name()) { Some(Legend::Points) } else { stated };
    let is_flat = !value.inside().contains(['(', '[', '{', ':']);
    if is_flat && value.rows().nth(1).is_some() {
        let rows = move || -> Rows { Box::new(value.rows().map(|it| row(&it, cells_of(&it, 2)))) };
        return Table::new(Separator::Brackets, stated, rows);
    }
    let items = value.items()?;
    let first = typical_item(&items).ok_or_else(|| value.refuse_as_no_graph())?;
    if lists_neighbours(&first, &items)? {
        return table(items, as_neighbours(stated), list_of_neighbours);
    }
    let legend = as_rows(&first, stated);
    let is_one_row = is_flat && first.key.is_none() && items.iter().any(|it| it.atom().is_number());
    let rows = if is_one_row { vec![value.without_key()] } else { items };
    table(rows, legend, |_, item| cells_of(item, 2))
}

/// Sets lists side by side as columns, each under its name.
pub fn table_of_columns<'a>(
    lists: Vec<(Literal<'a>, Vec<Literal<'a>>)>,
) -> Result<Table<'a>, Refusal> {
    let first = lists[0].0;
    let mut heading =
        Row { line: first.line, text: first.key.unwrap_or_default(), cells: Vec::new() };
    let mut columns: Vec<Vec<_>> = Vec::new();
    for (list, items) in lists {
        let column: Vec<_> = items.into_iter().map(Literal::without_key).collect();
        if column.is_empty() || columns.first().is_some_and(|first| first.len() != column.len()) {
            return Err(
                list.refuse(&format!("is not as long as the list on line {}.", heading.line))
            );
        }
        // A list of pairs or triples fills several columns, and its name heads each of them.
        let width = cells_of(&column[0], 2)?.len().min(3);
        heading.cells.extend(std::iter::repeat_n(TextCell::new(&list.name()), width));
        columns.push(column);
    }
    let columns = Rc::new(columns);
    Table::new(Separator::Brackets, None, move || {
        let columns = columns.clone();
        let rows = (0..columns[0].len()).map(move |index| {
            let parts: Result<Vec<_>, _> =
                columns.iter().map(|it| cells_of(&it[index], 2)).collect();
            row(&columns[0][index], parts.map(|parts| parts.concat()))
        });
        Box::new([Ok(heading.clone())].into_iter().chain(rows))
    })
}

/// The first item that shows what shape the items have. An empty list does not show it.
pub fn typical_item<'a>(items: &[Literal<'a>]) -> Option<Literal<'a>> {
    items.iter().find(|it| !it.is_group() || !it.inside().is_empty()).or(items.first()).copied()
}

/// Whether an item is `{"B": 4}`, `{"B": {"weight": 4}}`, `[("B", 4)]` or `[{"to": "B", "weight": 4}]`.
pub fn lists_neighbours(item: &Literal, siblings: &[Literal]) -> Result<bool, Refusal> {
    const MOST_FIELDS: usize = 50;
    let entries = item.items()?;
    let Some(entry) = entries.first() else { return Ok(item.is_group() && item.key.is_some()) };
    let Some(key) = entry.key() else {
        let are_groups = entries.iter().all(Literal::is_group);
        return Ok(are_groups
            && !Record::of(entry)?.has_both_ends()
            && cells_of(entry, 1)?.len() <= 2);
    };
    let is_sibling =
        |entry: &Literal| siblings.iter().any(|it| it.key.is_some() && it.key == entry.key);
    if entries.len() > MOST_FIELDS || entries.iter().any(is_sibling) {
        return Ok(true);
    }
    // A capital alone is a vertex, where a small `u` or `x` is a label.
    let labels: Vec<_> = entries
        .iter()
        .map(Literal::name)
        .filter(|it| it.len() > 1 || *it == it.to_lowercase())
        .collect();
    let has = |role: Role| labels.iter().any(|label| role.is_named_by(label));
    let is_record = has(Role::From) && has(Role::To) || has(Role::X) && has(Role::Y);
    Ok(!is_record && (item.key.is_some() || key.atom().is_number()))
}

fn list_of_neighbours(index: usize, item: &Literal) -> Cells {
    let mut cells =
        vec![item.key().map_or_else(|| TextCell::new(&index.to_string()), |key| key.atom())];
    for entry in item.items()? {
        let pair = cells_of(&entry, 1)?;
        if pair.len() != 2 {
            return Err(entry.refuse("is not a neighbour with one weight."));
        }
        cells.extend(pair);
    }
    Ok(cells)
}

/// The legend for lists of neighbours, in the order that a comment has stated, if one has.
pub fn as_neighbours(stated: Option<Legend>) -> Option<Legend> {
    let stated = stated.filter(|legend| matches!(legend, Legend::Neighbours { .. }));
    stated.or(Some(Legend::Neighbours { is_weight_first: None }))
}

/// The legend for rows like this item. Its own labels beat what a comment has stated.
pub fn as_rows(item: &Literal, stated: Option<Legend>) -> Option<Legend> {
    let stated = stated.filter(|legend| !matches!(legend, Legend::Neighbours { .. }));
    Record::of(item).ok().and_then(|record| record.legend()).or(stated)
}

fn row<'a>(item: &Literal<'a>, cells: Cells) -> Result<Row<'a>, Refusal> {
    Ok(Row { line: item.line, text: item.text, cells: cells? })
}

pub fn table<'a>(
    items: Vec<Literal<'a>>,
    legend: Option<Legend>,
    cells: impl Fn(usize, &Literal) -> Cells + 'a,
) -> Result<Table<'a>, Refusal> {
    let items = Rc::new(items);
    let cells = Rc::new(cells);
    Table::new(Separator::Brackets, legend, move || {
        let items = items.clone();
        let cells = cells.clone();
        Box::new((0..items.len()).map(move |index| row(&items[index], cells(index, &items[index]))))
    })
}
