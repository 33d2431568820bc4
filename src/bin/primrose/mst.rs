//! `primrose mst` finds the minimum spanning tree of a user's graph, and checks their answer.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use primrose::graph::read::{self, DecimalMark, Form, NoEdge, Reading};
use primrose::graph::{Forest, Weight, WeightedEdge, kruskal_decisions};
use primrose::lesson::{Check, Method};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::flags::{TextOrJson, help_listing};
use crate::json::{self, ExactWeight, NamedEdge};
use crate::output::{CommandResult, printable};

#[derive(Args)]
pub struct MstArgs {
    /// An edge list, a matrix, points, JSON, Graphviz, GraphML and more; - reads standard input
    file: PathBuf,
    /// The vertex to start from [default: the first one named]
    #[arg(long, allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(help = help_listing::<Method>("How to find the tree, and to judge an answer"))]
    #[arg(long, default_value = "prim")]
    method: String,
    /// Your edges in the order chosen, such as "AB, BC", or for Prim your vertices
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    check: Option<String>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
    /// The only lines to read, counted from 1, such as 5-18
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    lines: Option<String>,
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

pub fn run(options: &MstArgs) -> CommandResult {
    let method: Method = options.method.parse()?;
    let mut overrides = read::Options::default();
    overrides.form = options.form.parse()?;
    overrides.no_edge = options.no_edge.parse()?;
    overrides.decimal_mark = options.decimal_mark.parse()?;
    overrides.lines = options.lines.as_deref().map(str::parse).transpose()?;
    let reading = read::read(&load(&options.file)?, overrides)?;

    let graph = &reading.graph;
    // The reader composes the accents in a graph's names, so this name must match.
    let start = options.start.as_ref().map(|name| name.nfc().collect::<String>());
    let start = start.map(|name| graph.vertex_named(&name)).transpose()?;
    let verdict = options.check.as_deref().map(|answer| method.check(graph, start, answer));
    let forest = graph.minimum_forest(start.unwrap_or(0));
    let decisions = match method {
        Method::Kruskal => kruskal_decisions(graph),
        _ => forest.edges(graph).into_iter().map(|edge| (edge, true)).collect(),
    };
    let tie = forest.describe_tie(graph);
    let report = MstReport { verdict: verdict.transpose()?, reading, forest, decisions, tie };
    match options.format {
        TextOrJson::Text => text(report),
        TextOrJson::Json => json::line(&TreeJson::of(&report)),
    }
}

struct MstReport {
    reading: Reading,
    forest: Forest,
    /// Each edge that is looked at, and whether it is accepted.
    decisions: Vec<(WeightedEdge, bool)>,
    /// Explains how another tree reaches the same total, if one does.
    tie: Option<String>,
    verdict: Option<Check>,
}

fn load(path: &Path) -> CommandResult {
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

fn text(MstReport { reading, forest, decisions, tie, verdict }: MstReport) -> CommandResult {
    let Reading { graph, account } = &reading;
    let mut text = account.iter().map(|line| printable(line) + "\n").collect::<String>() + "\n";
    let names: Vec<_> = decisions
        .iter()
        .map(|(edge, _)| printable(&edge.ends.map(|end| &*graph.names()[end]).join("-")))
        .collect();
    let width = names.iter().map(|name| name.chars().count()).fold("Edge".len(), usize::max);
    writeln!(text, "Step  {:width$}  Weight   Total", "Edge")?;
    let mut step = 0;
    let mut total = Weight::default();
    for ((edge, is_accepted), name) in decisions.into_iter().zip(&names) {
        let weight = edge.weight.to_string();
        if is_accepted {
            step += 1;
            total = total + edge.weight;
            writeln!(text, "{step:4}  {name:width$}  {weight:>6}  {:>6}", total.to_string())?;
        } else {
            writeln!(text, "      {name:width$}  {weight:>6}  rejected: it closes a cycle")?;
        }
    }
    writeln!(text, "\nTotal: {}", forest.total)?;
    let remarks = [forest.describe_parts(graph), tie, verdict.map(|verdict| verdict.explanation)];
    for remark in remarks.into_iter().flatten() {
        writeln!(text, "{}", printable(&remark))?;
    }
    Ok(text)
}

#[derive(Serialize)]
struct TreeJson<'a> {
    vertices: usize,
    components: usize,
    total: ExactWeight,
    unique: bool,
    edges: Vec<NamedEdge<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rejected: Vec<NamedEdge<'a>>,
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

impl<'a> TreeJson<'a> {
    fn of(MstReport { reading, forest, decisions, tie, verdict }: &'a MstReport) -> Self {
        let Reading { graph, account } = reading;
        let edges = |wanted: bool| {
            let edges = decisions.iter().filter(|(_, is_accepted)| *is_accepted == wanted);
            json::named_edges(graph, &edges.map(|&(edge, _)| edge).collect::<Vec<_>>())
        };
        let names =
            |part: &Vec<usize>| part.iter().map(|&vertex| &*graph.names()[vertex]).collect();
        Self {
            vertices: graph.names().len(),
            components: forest.parts.len(),
            total: ExactWeight(forest.total),
            unique: tie.is_none(),
            edges: edges(true),
            rejected: edges(false),
            parts: forest.parts.iter().map(names).collect(),
            account,
            check: verdict.as_ref().map(|verdict| CheckJson {
                correct: verdict.first_wrong_step.is_none(),
                first_wrong_step: verdict.first_wrong_step,
                resembles: verdict.resembles.iter().map(|confusion| confusion.name()).collect(),
                explanation: verdict.explanation.clone(),
            }),
        }
    }
}
