//! An edge on each row, perhaps under a title, a heading or the counts of vertices and edges.

use super::assembly::Assembly;
use super::columns::{Columns, is_heading, numbers_whole_edges};
use super::notes::{self, Jotted};
use super::numbers::is_number;
use super::preamble::{declared_counts, honour_counts, is_counts, preamble_length};
use super::rows::{Row, Separator, Table};
use super::{at_line, is_one_of};
use crate::graph::{Network, WeightedEdge};
use crate::input::{Invalid, quoted};

pub(super) fn read(table: &Table, assembly: &mut Assembly) -> Result<(), Invalid> {
    let is_tabular = table.separator != Separator::Spaces;
    let (preamble, body) = table.sample.split_at(preamble_length(&table.sample, is_tabular));
    if let Some(heading) = preamble.last().filter(|row| is_heading(row) && body.is_empty()) {
        return Err(at_line(heading.line, "there are no edges under this heading."));
    }
    let heading =
        preamble.last().filter(|row| row.cells.len() > 2 && (is_tabular || row.cells.len() == 3));
    let counts = declared_counts(preamble)?;
    let mut reader = Reader {
        columns: Columns::choose(heading, body),
        heading,
        is_tabular,
        lists_neighbours: false,
        assembly,
    };
    let is_numbered = numbers_whole_edges(body);
    if is_numbered {
        reader.assembly.qualifier = ", the first column taken as numbering".to_owned();
    }
    for row in table.rows().skip(preamble.len()) {
        match is_numbered.then(|| notes::pair(row.cell(1))).flatten() {
            Some([a, b]) => reader.assembly.edge(row.line, [&a, &b], row.cell(2))?,
            None => reader.row(&row)?,
        }
    }
    reader.heading = None;
    preamble.iter().try_for_each(|row| reader.preamble_row(row))?;
    if reader.lists_neighbours {
        reader.drop_mirrored_edges();
    }
    if let Some(heading) = heading.filter(|row| row.cells.len() > 3 && !is_numbered) {
        let Columns { ends: [a, b], weight, .. } = reader.columns;
        let [a, b, weight] = [a, b, weight].map(|column| quoted(heading.cell(column)));
        assembly.note(format!("Used the columns {a} and {b}, with {weight} as the weight."));
    }
    counts.map_or(Ok(()), |(line, counts)| honour_counts(line, &counts, assembly))
}

struct Reader<'a> {
    columns: Columns,
    heading: Option<&'a Row<'a>>,
    is_tabular: bool,
    lists_neighbours: bool,
    assembly: &'a mut Assembly,
}

impl Reader<'_> {
    fn row(&mut self, row: &Row) -> Result<(), Invalid> {
        let (Columns { ends, weight, width }, line) = (self.columns, row.line);
        let (ends, weight) = (ends.map(|column| row.cell(column)), row.cell(weight));
        let is_plain = |name: &str| {
            !name.is_empty()
                && (self.is_tabular
                    || !name.contains([':', '=', ',', ';', '(', '•'])
                        && !name.ends_with(['-', '.', ')', '*', '–']))
        };
        if row.cells.len() <= width
            && ends.iter().all(|name| is_plain(name))
            && is_number(weight)
            && (self.is_tabular || !notes::is_wordy_edge(ends))
            && (!is_one_of(ends[0], "total sum") || self.assembly.knows(ends[1]))
        {
            return self.assembly.edge(line, ends, weight);
        }
        let first = row
            .cells
            .iter()
            .find(|cell| !cell.is_empty())
            .map_or("", |cell| cell.trim_end_matches(':'));
        if ends == ["", ""] && weight.is_empty() && self.heading.is_some() {
            self.assembly.skip(line, row.text, "holding no edge");
        } else if is_one_of(first, "total sum totals summe") {
            self.assembly.skip(line, row.text, "a total");
        } else if self.heading.is_some_and(|heading| heading.cells == row.cells) {
            self.assembly.skip(line, row.text, "the heading again");
        } else if self.is_tabular && row.cells.len() > width {
            return Err(at_line(
                line,
                &format!(
                    "there are {} columns, where {width} were expected. Name them in a heading: from, to, weight.",
                    row.cells.len()
                ),
            ));
        } else if self.is_tabular && row.cells.len() > 2 {
            return self.assembly.edge(line, ends, weight);
        } else if !self.jotted_row(row)? {
            return self.vertex_row(row, ends, weight);
        }
        Ok(())
    }

    fn jotted_row(&mut self, row: &Row) -> Result<bool, Invalid> {
        if row.text.trim_matches(['[', ']', '{', '}', ' ', ';', ',']).is_empty()
            || row.text.trim_end().ends_with("= {")
        {
            return Ok(true);
        }
        // A whole dictionary may be on one line.
        let entries = row
            .text
            .split_inclusive(['}', ']'])
            .filter(|entry| entry.contains(|letter: char| !" \t}],;".contains(letter)));
        let text = row.loose_text();
        let edges = if let Some(lists) = entries.map(notes::neighbours).collect::<Option<Vec<_>>>()
        {
            self.lists_neighbours = true;
            lists
                .iter()
                .try_for_each(|(head, _)| self.assembly.vertex(row.line, head).map(drop))?;
            lists.into_iter().flat_map(|(_, edges)| edges).collect()
        } else {
            let Some(edges) = notes::edges(&text) else { return Ok(false) };
            edges
        };
        for Jotted { ends: [a, b], weight } in edges {
            self.assembly.edge(row.line, [&a, &b], weight)?;
        }
        Ok(true)
    }

    /// A name alone is a vertex with no edges. Anything else here is a fault.
    fn vertex_row(&mut self, row: &Row, ends: [&str; 2], weight: &str) -> Result<(), Invalid> {
        let name = row.cell(0);
        let known_pair =
            notes::pair(name).filter(|pair| pair.iter().any(|end| self.assembly.knows(end)));
        match (row.cells.len(), known_pair) {
            (1, Some([a, b])) if !self.assembly.knows(name) => {
                self.assembly.edge(row.line, [&a, &b], "")
            }
            (1, _) if !name.contains([':', '=', ',', ';']) && name.split(' ').count() <= 3 => {
                self.assembly.note(format!(
                    "Took line {}, {}, as a vertex by itself.",
                    row.line,
                    quoted(name)
                ));
                self.assembly.vertex(row.line, name).map(drop)
            }
            (2 | 3, _) if !row.text.contains([':', '=']) => {
                self.assembly.edge(row.line, ends, weight)
            }
            _ => Err(at_line(
                row.line,
                &format!(
                    "{} is not two names and a weight, such as “A B 4”. Put commas between names that have spaces.",
                    quoted(row.text.trim())
                ),
            )),
        }
    }

    /// Judged last, when the vertices are known: a faulty first edge must not pass for a title.
    fn preamble_row(&mut self, row: &Row) -> Result<(), Invalid> {
        let listed = row
            .text
            .split_once([':', '='])
            .filter(|(label, _)| is_one_of(label.trim(), "vertices nodes v"));
        if let Some((_, names)) = listed.filter(|(_, names)| !is_number(names.trim())) {
            let names = names
                .split(if names.contains(',') { ',' } else { ' ' })
                .map(|name| name.trim_matches([' ', '{', '}', '[', ']', '\'', '"']));
            return names
                .filter(|name| !name.is_empty())
                .try_for_each(|name| self.assembly.vertex(row.line, name).map(drop));
        }
        let is_vertex =
            |name: &str| self.assembly.knows(name) || (1..=2).contains(&name.chars().count());
        let starts_with_pair = notes::pair(row.text.split([':', '=']).next().unwrap_or_default())
            .is_some_and(|pair| pair.iter().all(|end| is_vertex(end)));
        let names_a_vertex = |word: &str| self.assembly.knows(word) && !is_number(word);
        let looks_like_data = starts_with_pair
            || row.cells.iter().take(2).all(|cell| is_vertex(cell))
            || row
                .cells
                .iter()
                .take(2)
                .filter(|_| row.cells.len() <= 3)
                .any(|cell| names_a_vertex(cell))
            || is_number(row.words().last().unwrap_or_default())
                && row.words().any(|word| word.len() > 2 && names_a_vertex(word))
            || row.words().take(3).filter(|word| names_a_vertex(word)).count() > 1;
        match row {
            _ if is_counts(row) || row.text.trim().len() == 1 && row.text.contains(['{', '[']) => {}
            _ if looks_like_data && !is_heading(row) => self.row(row)?,
            _ if row.cells.len() > 1 && (is_heading(row) || self.is_tabular) => {
                self.assembly.skip(row.line, row.text, "a heading")
            }
            _ => self.assembly.skip(row.line, row.text, "a title"),
        }
        Ok(())
    }

    /// An adjacency list gives each edge from both of its ends.
    fn drop_mirrored_edges(&mut self) {
        let listed = Network::new(self.assembly.names.clone(), self.assembly.edges.clone());
        self.assembly.edges.retain(|&WeightedEdge { ends: [a, b], weight }| {
            let mirror = WeightedEdge { ends: [b, a], weight };
            a <= b || listed.between(a, b).all(|step| listed.edges()[step.edge] != mirror)
        });
        self.assembly.form = "an adjacency list";
    }
}
