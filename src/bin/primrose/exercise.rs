//! `primrose exercise` prints a graph to practise on.

use std::fmt::Write;

use clap::Args;
use primrose::graph::WeightedEdge;
use primrose::lesson::ExerciseSpec;
use serde::Serialize;

use crate::flags::{SeedArg, TextOrJson};
use crate::json::{self, NamedEdge};
use crate::output::{CommandResult, printable};

#[derive(Args)]
pub struct ExerciseArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// 5 to 12
    #[arg(long, default_value = "7", allow_negative_numbers = true)]
    vertices: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct ExerciseJson<'a> {
    seed: String,
    vertices: &'a [String],
    start: &'a str,
    edges: Vec<NamedEdge<'a>>,
    places: Vec<[i32; 2]>,
}

pub fn run(options: &ExerciseArgs) -> CommandResult {
    let vertices = options.vertices.parse()?;
    let seed = options.seed.or_random()?;
    let spec = ExerciseSpec { seed, vertices };
    let graph = spec.generate();
    let names = graph.names();
    let seed = spec.seed.to_string();
    match options.format {
        // `primrose mst` can read this text unchanged.
        TextOrJson::Text => {
            let mut text = format!("# Exercise {}, {vertices} vertices\n", printable(&seed));
            writeln!(text, "Start at {}", names[0])?;
            for WeightedEdge { ends: [a, b], weight } in graph.edges() {
                writeln!(text, "{} {} {weight}", names[*a], names[*b])?;
            }
            Ok(text)
        }
        TextOrJson::Json => json::line(&ExerciseJson {
            seed,
            vertices: names,
            start: &names[0],
            edges: json::named_edges(&graph, graph.edges()),
            places: spec.places(),
        }),
    }
}
