mod audit;
mod code;
mod doubts;
mod formats;
mod forms;
mod refusals;
mod round_trips;
mod writers;

use super::*;

const TRIANGLE: &str = "A-B:4 A-C:7 B-C:2";
const NUMBERED_TRIANGLE: &str = "0-1:4 0-2:7 1-2:2";

/// The edges as `A-B:4`, in order of their names.
fn edges_with(text: &str, options: Options) -> String {
    let graph = read(text, options).unwrap_or_else(|problem| panic!("{text}\n{problem}")).graph;
    let written = graph.edges().iter().map(|edge| {
        let [a, b] = edge.ends.map(|end| graph.name(end));
        format!("{}-{}:{}", a.min(b), a.max(b), edge.weight)
    });
    let mut edges: Vec<_> = written.collect();
    edges.sort();
    edges.join(" ")
}

fn edges(text: &str) -> String {
    edges_with(text, Options::default())
}

fn account(text: &str) -> String {
    read(text, Options::default()).unwrap().account.join(" ")
}

fn names(text: &str) -> String {
    read(text, Options::default()).unwrap().graph.names().join(" ")
}

fn refusal(text: &str) -> String {
    match read(text, Options::default()) {
        Ok(reading) => panic!("{text}\n{:?}", reading.account),
        Err(problem) => problem.message,
    }
}

fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(edges(text), expected, "{text}");
    }
}

fn all_refused(texts_and_causes: &[(&str, &str)]) {
    for (text, cause) in texts_and_causes {
        assert!(refusal(text).contains(cause), "{text}\n{}", refusal(text));
    }
}

#[test]
fn what_a_release_read_right_reads_the_same() {
    for row in include_str!("../../../../tests/cases/readings.jsonl").lines() {
        let (text, names, edges): (String, Vec<String>, String) =
            serde_json::from_str(row).unwrap();
        let graph =
            read(&text, Options::default()).unwrap_or_else(|it| panic!("{text}\n{it}")).graph;
        let found =
            graph.edges().iter().map(|it| format!("{} {} {}", it.ends[0], it.ends[1], it.weight));
        assert_eq!(
            (graph.names(), found.collect::<Vec<_>>().join(", ")),
            (&names[..], edges),
            "{text}"
        );
    }
}
