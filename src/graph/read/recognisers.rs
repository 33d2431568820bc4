//! Every form that is read, in order of precedence. A new one is a file and a row.

use super::formats::{dimacs, graphml, graphviz, matrix_market, mermaid, pajek, unsupported};
use super::layouts::{edge_list, glued, matrix, neighbours, points, sideways, triples};
use super::options::{Form, Options};
use super::plan::Plan;
use super::table::Table;

type FormatRecogniser = fn(&str) -> Option<Plan<'_>>;
type LayoutRecogniser = for<'a> fn(&'a Table, Options) -> Option<Plan<'a>>;

const FORMATS: [FormatRecogniser; 7] = [
    graphml::recognise,
    graphviz::recognise,
    mermaid::recognise,
    matrix_market::recognise,
    pajek::recognise,
    dimacs::recognise,
    unsupported::recognise,
];

const LISTS: &[Form] = &[Form::Automatic, Form::Edges, Form::WeightFirst];

/// Each is asked only under the forms beside it.
const LAYOUTS: [(LayoutRecogniser, &[Form]); 6] = [
    (sideways::recognise, LISTS),
    (glued::recognise, LISTS),
    (neighbours::recognise, LISTS),
    (matrix::recognise, &[Form::Automatic, Form::Matrix, Form::NumberedMatrix]),
    (points::recognise, &[Form::Automatic, Form::Points]),
    (triples::recognise, &[Form::Automatic]),
];

pub fn format_of(text: &str) -> Option<Plan<'_>> {
    FORMATS.iter().find_map(|recognise| recognise(text))
}

/// What nothing else claims is an edge list, which names the first line that it cannot read.
pub fn layout_of<'a>(table: &'a Table, options: Options) -> Plan<'a> {
    let mut allowed = LAYOUTS.iter().filter(|(_, forms)| forms.contains(&options.form));
    let plan = allowed.find_map(|(recognise, _)| recognise(table, options));
    plan.unwrap_or_else(|| edge_list::plan(table, options.form))
}
