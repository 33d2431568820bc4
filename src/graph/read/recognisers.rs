//! Every form that is read, in order of precedence. A new form needs a file of its own, and an
//! entry in one of these lists.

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

/// These recognise the texts in which a row is not simply a line.
const TABLES: &[TableRecogniser] = &[table::named_points::recognise, code::recognise];

const LIST_FORMS: &[Form] = &[Form::Automatic, Form::Edges, Form::WeightFirst];

/// Each recogniser is tried only if `Options::form` is one of the forms beside it.
const LAYOUTS: &[(LayoutRecogniser, &[Form])] = &[
    (layouts::sideways::recognise, LIST_FORMS),
    (layouts::glued::recognise, LIST_FORMS),
    (layouts::neighbours::recognise, LIST_FORMS),
    (layouts::matrix::recognise, &[Form::Automatic, Form::Matrix, Form::NumberedMatrix]),
    (layouts::points::recognise, &[Form::Automatic, Form::Points]),
    (layouts::triples::recognise, &[Form::Automatic]),
];

pub fn format_of(text: &str) -> Option<Plan<'_>> {
    FORMATS.iter().find_map(|recognise| recognise(text))
}

/// A text that no recogniser claims has a row on each line.
pub fn table_of(
    text: &str,
    legend: Option<Legend>,
    options: Options,
) -> Result<Table<'_>, Refusal> {
    let table = TABLES.iter().find_map(|recognise| recognise(text, legend, options).transpose());
    table.unwrap_or_else(|| Table::of_lines(text, legend))
}

/// A table that no recogniser claims is read as an edge list, which names the first line that it
/// cannot read.
pub fn layout_of<'a>(table: &'a Table, options: Options) -> Plan<'a> {
    let mut allowed = LAYOUTS.iter().filter(|(_, forms)| forms.contains(&options.form));
    let plan = allowed.find_map(|(recognise, _)| recognise(table, options));
    plan.unwrap_or_else(|| layouts::edge_list::plan(table, options.form))
}
