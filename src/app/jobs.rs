//! The heavy work that the page hands to its worker. Only the worker calls [`Job::run`], so the
//! libraries behind it stay out of the page's download.

use serde::{Deserialize, Serialize};

use super::backup::{self, Additions, Contents};
use crate::graph::read::{self, Options, Reading};
use crate::graph::{Network, Vertex, Weight, WeightedEdge};

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Job {
    DecodeFile(Vec<u8>),
    /// The options are as [`Options::names`] spells them.
    ReadGraph {
        text: String,
        options: String,
    },
    Export(Contents),
    Import {
        stored: Contents,
        file: Vec<u8>,
    },
}

/// A refusal is the sentence to show.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) enum Outcome {
    Decoded(Result<String, String>),
    Read(Result<SentReading, String>),
    Exported(String),
    Imported(Result<Additions, String>),
}

/// The worker could not be fetched, did not start, or stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorkerFailed;

impl Job {
    pub fn run(self) -> Outcome {
        match self {
            Self::DecodeFile(bytes) => {
                Outcome::Decoded(read::decode(&bytes).map_err(|refusal| refusal.0))
            }
            Self::ReadGraph { text, options } => {
                let reading = read::read(&text, Options::from_names(&options).unwrap_or_default());
                Outcome::Read(reading.map(SentReading::of).map_err(|refusal| refusal.0))
            }
            Self::Export(contents) => Outcome::Exported(backup::write(contents)),
            Self::Import { stored, file } => {
                Outcome::Imported(backup::merged_with(stored, &file).map_err(|refusal| refusal.0))
            }
        }
    }
}

/// A [`Reading`] on its way back, so that the public types promise no serial form.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct SentReading {
    names: Vec<String>,
    edges: Vec<([Vertex; 2], i128)>,
    account: Vec<String>,
}

impl SentReading {
    fn of(Reading { graph, account }: Reading) -> Self {
        let edges = graph.edges().iter().map(|edge| (edge.ends, edge.weight.to_units()));
        Self { names: graph.names().to_vec(), edges: edges.collect(), account }
    }

    pub fn into_reading(self) -> Reading {
        let edge = |(ends, units)| WeightedEdge { ends, weight: Weight::from_units(units) };
        let edges = self.edges.into_iter().map(edge).collect();
        Reading { graph: Network::new(self.names, edges), account: self.account }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_comes_back_exactly() {
        let text = "Köln Bonn 99999999999999.999999999999999999\nBonn Trier -0.1\nUlm";
        let job = Job::ReadGraph { text: text.into(), options: Options::default().names() };
        let Outcome::Read(Ok(sent)) = job.run() else { panic!("it was refused") };
        assert_eq!(Ok(sent.into_reading()), read::read(text, Options::default()));
    }
}
