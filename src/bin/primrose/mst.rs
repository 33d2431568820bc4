//! `primrose mst`

use std::error::Error;
use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use primrose::graph::read::{self, DecimalMark, Form, NoEdge, Reading};
use primrose::graph::{Forest, Weight};
use primrose::lesson::{Check, check};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::flags::{TextOrJson, help_listing};
use crate::json::{self, Exact, NamedEdge};
use crate::outcome::Outcome;
use crate::terminal::printable;

#[derive(Args)]
pub struct Options {
    /// An edge list, a matrix, points, JSON, Graphviz, GraphML and more; - reads standard input
    file: PathBuf,
    /// The vertex to start from [default: the first one named]
    #[arg(long, allow_hyphen_values = true)]
    start: Option<String>,
    /// Your edges in the order chosen, such as "AB, BC"
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    check: Option<String>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
    #[arg(help = help_listing::<Form>("What to read the file as"))]
    #[arg(long, default_value = "auto")]
    form: String,
    #[arg(help = help_listing::<NoEdge>("The number in a matrix that means no edge"))]
    #[arg(long, default_value = "auto")]
    no_edge: String,
    #[arg(help = help_listing::<DecimalMark>("The decimal mark"))]
    #[arg(long, default_value = "auto")]
    decimal_mark: String,
}

pub fn run(options: &Options) -> Outcome {
    let mut overrides = read::Options::default();
    overrides.form = options.form.parse()?;
    overrides.no_edge = options.no_edge.parse()?;
    overrides.decimal_mark = options.decimal_mark.parse()?;
    let reading = read::read(&load(&options.file)?, overrides)?;

    let graph = &reading.graph;
    // A graph's names have their accents composed.
    let start = options.start.as_ref().map(|name| name.nfc().collect::<String>());
    let start = start.map(|name| graph.vertex_named(&name)).transpose()?;
    let verdict = options.check.as_deref().map(|answer| check(graph, start, answer)).transpose()?;
    let forest = graph.minimum_forest(start.unwrap_or(0));
    match options.format {
        TextOrJson::Text => text(&reading, &forest, verdict),
        TextOrJson::Json => json::line(&Json::of(&reading, &forest, verdict)),
    }
}

fn load(path: &Path) -> Result<String, Box<dyn Error>> {
    let unreadable = |fault: io::Error| format!("Cannot read {}: {fault}.", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        read::check_length(file.metadata().map_err(unreadable)?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(read::MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(read::decode(&bytes)?)
}

fn text(Reading { graph, account }: &Reading, forest: &Forest, verdict: Option<Check>) -> Outcome {
    let mut text = account.iter().map(|line| printable(line) + "\n").collect::<String>() + "\n";
    let edges = forest.edges(graph);
    let names: Vec<_> = edges
        .iter()
        .map(|edge| printable(&edge.ends.map(|end| &*graph.names()[end]).join("-")))
        .collect();
    let width = names.iter().map(|name| name.chars().count()).fold("Edge".len(), usize::max);
    writeln!(text, "Step  {:width$}  Weight   Total", "Edge")?;
    let mut total = Weight::default();
    for (step, (edge, name)) in (1..).zip(edges.iter().zip(&names)) {
        total = total + edge.weight;
        writeln!(
            text,
            "{step:4}  {name:width$}  {:>6}  {:>6}",
            edge.weight.to_string(),
            total.to_string()
        )?;
    }
    writeln!(text, "\nTotal: {}", forest.total)?;
    for remark in
        forest.describe_parts(graph).into_iter().chain(verdict.map(|verdict| verdict.explanation))
    {
        writeln!(text, "{}", printable(&remark))?;
    }
    Ok(text)
}

#[derive(Serialize)]
struct Json<'a> {
    vertices: usize,
    components: usize,
    total: Exact,
    edges: Vec<NamedEdge<'a>>,
    parts: Vec<Vec<&'a str>>,
    account: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<CheckJson>,
}

#[derive(Serialize)]
struct CheckJson {
    correct: bool,
    first_wrong_step: Option<usize>,
    resembles: Vec<&'static str>,
    explanation: String,
}

impl<'a> Json<'a> {
    fn of(
        Reading { graph, account }: &'a Reading,
        forest: &Forest,
        verdict: Option<Check>,
    ) -> Self {
        let names =
            |part: &Vec<usize>| part.iter().map(|&vertex| &*graph.names()[vertex]).collect();
        Self {
            vertices: graph.names().len(),
            components: forest.parts.len(),
            total: Exact(forest.total),
            edges: json::named(graph, &forest.edges(graph)),
            parts: forest.parts.iter().map(names).collect(),
            account,
            check: verdict.map(|verdict| CheckJson {
                correct: verdict.first_wrong_step.is_none(),
                first_wrong_step: verdict.first_wrong_step,
                resembles: verdict.resembles.iter().map(|confusion| confusion.name()).collect(),
                explanation: verdict.explanation,
            }),
        }
    }
}
