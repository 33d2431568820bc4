//! Reading a row by its columns.

use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::Row;
use crate::graph::read::text::number::is_unit;
use crate::graph::read::text::{TextCell, notes};
use crate::invalid::quoted;

pub const NAME_THEM: &str = "Name them in a heading: from, to, weight.";

pub struct Columns<'a> {
    pub heading: Option<Row<'a>>,
    pub ends: EndColumns,
    pub weight: usize,
    /// How many columns belong to one edge, if several tables stand side by side.
    pub period: Option<usize>,
    /// The columns that may be left unread, because it is known what they are.
    pub explained: Vec<usize>,
    /// Whether only spaces mark the three columns, so that a row that does not fit may be a note.
    pub is_loose: bool,
}

#[derive(Clone, Copy)]
pub enum EndColumns {
    Apart([usize; 2]),
    /// One column holds both ends, as in `AB` or `A-B`.
    Together(usize),
}

impl EndColumns {
    pub fn columns(self) -> [usize; 2] {
        match self {
            Self::Apart(columns) => columns,
            Self::Together(column) => [column; 2],
        }
    }
}

impl Columns<'_> {
    /// Whether a row can be read by these columns.
    pub fn fit(&self, row: &Row) -> bool {
        match self.ends {
            EndColumns::Apart([a, b]) if self.is_loose => {
                row.cells.len() == 3
                    && row.cell(self.weight).is_number()
                    && (notes::are_plain_names([row.cell(a), row.cell(b)])
                        || row.text.contains('"'))
            }
            _ => row.cells.len() > 2 || Some(row.cells.len()) == self.period,
        }
    }

    pub fn read(&self, row: &Row, assembly: &mut Assembly) -> Done {
        assembly.use_row(row.line, row.text);
        for cells in row.cells.chunks(self.period.unwrap_or(usize::MAX)) {
            self.read_edge(cells, row, assembly)?;
        }
        Ok(())
    }

    fn read_edge(&self, cells: &[TextCell], row: &Row, assembly: &mut Assembly) -> Done {
        let cell = |column: usize| cells.get(column).map_or("", |cell| cell);
        let [a, b] = self.ends.columns();
        let next = self.weight + 1;
        let unit = (next != a && next != b && !cell(next).is_empty() && is_unit(cell(next)))
            .then_some(next);
        let is_lost = |column: usize| {
            let is_read = [a, b, self.weight].contains(&column) || unit == Some(column);
            !is_read && !cell(column).is_empty() && !self.explained.contains(&column)
        };
        if (0..cells.len()).any(is_lost) {
            let fault = format!("there are {} columns, more than an edge needs.", row.cells.len());
            return Err(Refusal::at(row.line, format!("{fault} {NAME_THEM}")));
        }
        let with_unit = unit.map(|unit| [cell(self.weight), cell(unit)].concat());
        let weight = with_unit.as_deref().unwrap_or(cell(self.weight));
        match (self.ends, [cell(a), cell(b), weight]) {
            (_, ["", "", ""]) => {}
            (EndColumns::Apart(_), [a, b, _]) => assembly.edge(row.line, [a, b], weight)?,
            (EndColumns::Together(_), [edge, ..]) => {
                let [a, b] =
                    notes::pair(edge).ok_or_else(|| row.refuse("names no edge, such as “AB”."))?;
                assembly.edge(row.line, [&a, &b], weight)?;
            }
        }
        Ok(())
    }

    pub fn account(&self, assembly: &mut Assembly) {
        let weights = format!("weights in column {}", self.weight + 1);
        assembly.qualifier = match (self.ends, &self.heading) {
            _ if self.period.is_some() => ", in tables side by side".to_owned(),
            (EndColumns::Together(edge), _) => {
                format!(", with edges in column {} and {weights}", edge + 1)
            }
            (EndColumns::Apart([a, b]), Some(heading)) if heading.cells.len() > 3 => {
                let [a, b, weight] = [a, b, self.weight].map(|it| quoted(heading.cell(it)));
                format!(", from the columns {a} and {b}, with {weight} as the weight")
            }
            (EndColumns::Apart([0, 1]), _) => String::new(),
            (EndColumns::Apart(_), _) => format!(", with {weights}"),
        };
    }
}
