//! Every form that is read, in order of precedence. A new one is a file and a row.

use super::options::{Form, Options};
use super::plan::Plan;
use super::refusal::Refusal;
use super::table::{self, Table};
use super::vocabulary::Legend;
use super::{code, formats, layouts};

type FormatRecogniser = fn(&str) -> Option<Plan<'_>>;
type TableRecogniser = fn(&str, Option<Legend>, Options) -> Result<Option<Table<'_>>, Refusal>;
type LayoutRecogniser = for<'a> fn(&'a Table, Options) -> Option<Plan<'a>>;

const FORMATS: &[FormatRecogniser] = &[
    formats::graphml::recognise,
    formats::graphviz::recognise,
    formats::mermaid::recognise,
    formats::matrix_market::recognise,
    formats::pajek::recognise,
    formats::dimacs::recognise,
    formats::unsupported::recognise,
];

/// Texts whose rows are not their lines.
const TABLES: &[TableRecogniser] = &[table::named_points::recognise, code::recognise];

const LISTS: &[Form] = &[Form::Automatic, Form::Edges, Form::WeightFirst];

/// Each is asked only under the forms beside it.
const LAYOUTS: &[(LayoutRecogniser, &[Form])] = &[
    (layouts::sideways::recognise, LISTS),
    (layouts::glued::recognise, LISTS),
    (layouts::neighbours::recognise, LISTS),
    (layouts::matrix::recognise, &[Form::Automatic, Form::Matrix, Form::NumberedMatrix]),
    (layouts::points::recognise, &[Form::Automatic, Form::Points]),
    (layouts::triples::recognise, &[Form::Automatic]),
];

pub fn format_of(text: &str) -> Option<Plan<'_>> {
    FORMATS.iter().find_map(|recognise| recognise(text))
}

/// What nothing else claims has a row on each line.
pub fn table_of(
    text: &str,
    legend: Option<Legend>,
    options: Options,
) -> Result<Table<'_>, Refusal> {
    let table = TABLES.iter().find_map(|recognise| recognise(text, legend, options).transpose());
    table.unwrap_or_else(|| Table::of_lines(text, legend))
}

/// What nothing else claims is an edge list, which names the first line that it cannot read.
pub fn layout_of<'a>(table: &'a Table, options: Options) -> Plan<'a> {
    let mut allowed = LAYOUTS.iter().filter(|(_, forms)| forms.contains(&options.form));
    let plan = allowed.find_map(|(recognise, _)| recognise(table, options));
    plan.unwrap_or_else(|| layouts::edge_list::plan(table, options.form))
}
