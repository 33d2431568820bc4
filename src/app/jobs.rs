//! The heavy work that the page hands to its worker. Only the worker calls [`Job::run`], so the
//! libraries behind it stay out of the page's download.

use serde::{Deserialize, Serialize};

use super::backup::{self, Additions, Contents};
use super::link;
use super::press::{Order, Press, Pressing};
use crate::Invalid;
use crate::draw::{Point, point};
use crate::graph::read::{self, Options, Reading, Refusal, Setting};
use crate::graph::{Network, Vertex, Weight, WeightedEdge};
use crate::lesson::{Check, Exercise, Marked, places_of_points};

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Job {
    DecodeFile(#[serde(with = "serde_bytes")] Vec<u8>),
    /// The options are as [`Options::names`] spells them.
    ReadGraph {
        text: String,
        options: String,
    },
    /// The graph is that of a link to Learn, which is short even for a large grid.
    CheckAnswer {
        link: String,
        start: Vertex,
        answer: String,
    },
    Export(Contents),
    Import {
        stored: Contents,
        #[serde(with = "serde_bytes")]
        file: Vec<u8>,
    },
    StartPdf(Order),
    /// A PDF is made only as fast as the page asks, so it can be watched and given up.
    ContinuePdf,
}

/// A refusal is the sentence to show.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) enum Outcome {
    Decoded(Result<String, String>),
    Read(Result<SentReading, SentRefusal>),
    Checked(Result<Verdict, String>),
    Exported(String),
    Imported(Result<Additions, String>),
    Pressed(Result<Pressing, String>),
}

/// The worker could not be fetched, did not start, or stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorkerFailed;

impl Job {
    /// The press is all that the worker keeps from one job to the next.
    pub fn run(self, press: &mut Option<Press>) -> Outcome {
        match self {
            Self::DecodeFile(bytes) => {
                Outcome::Decoded(read::decode(&bytes).map_err(|refusal| refusal.message))
            }
            Self::ReadGraph { text, options } => {
                let options = Options::from_names(&options).unwrap_or_default();
                let reading = read::read_with_setting(&text, options);
                Outcome::Read(
                    reading.map(SentReading::of).map_err(|it| SentRefusal::of(it, options)),
                )
            }
            Self::CheckAnswer { link, start, answer } => Outcome::Checked(
                Verdict::on(&answer, &link, start).map_err(|refusal| refusal.message),
            ),
            Self::Export(contents) => Outcome::Exported(backup::write(contents)),
            Self::Import { stored, file } => Outcome::Imported(
                backup::merged_with(stored, &file).map_err(|refusal| refusal.message),
            ),
            Self::StartPdf(order) => advance(Press::start(order), press),
            Self::ContinuePdf => advance(Ok(press.take().expect("a PDF was started")), press),
        }
    }
}

fn advance(press: Result<Press, Invalid>, kept: &mut Option<Press>) -> Outcome {
    Outcome::Pressed(press.and_then(Press::advance).map_err(|refusal| refusal.message).map(
        |(pressing, unfinished)| {
            *kept = unfinished;
            pressing
        },
    ))
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Verdict {
    pub explanation: String,
    pub is_faultless: bool,
    pub marked: Marked,
}

impl Verdict {
    fn on(answer: &str, link: &str, start: Vertex) -> Result<Self, Invalid> {
        let exercise: Exercise = link::read_own(link)?;
        let Check { explanation, is_faultless, marked, .. } =
            exercise.method.check(&exercise.subject.graph().0, Some(start), answer)?;
        Ok(Self { explanation, is_faultless, marked })
    }
}

/// A [`Reading`] on its way back, so that the public types promise no serial form.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct SentReading {
    names: Vec<String>,
    edges: Vec<([Vertex; 2], i128)>,
    account: Vec<String>,
    /// Where the vertices are drawn, if they are points.
    places: Vec<[i32; 2]>,
    pub is_matrix: bool,
}

impl SentReading {
    fn of((Reading { graph, account }, setting): (Reading, Setting)) -> Self {
        let places = match &setting {
            Setting::Points(points) => places_of_points(&graph, points),
            Setting::Edges | Setting::Matrix => Vec::new(),
        };
        let places = places.into_iter().map(|it| [it.x, it.y]).collect();
        let is_matrix = setting == Setting::Matrix;
        let edges = graph.edges().iter().map(|edge| (edge.ends, edge.weight.to_units()));
        Self { names: graph.names().to_vec(), edges: edges.collect(), account, places, is_matrix }
    }

    pub fn places(&self) -> Vec<Point> {
        self.places.iter().map(|&[x, y]| point(x, y)).collect()
    }

    pub fn into_reading(self) -> Reading {
        let edge = |(ends, units)| WeightedEdge { ends, weight: Weight::from_units(units) };
        let edges = self.edges.into_iter().map(edge).collect();
        Reading { graph: Network::new(self.names, edges), account: self.account }
    }
}

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct SentRefusal {
    pub why: String,
    /// A label for each plausible reading, and the names of the options that choose it.
    pub offers: Vec<(String, String)>,
}

impl SentRefusal {
    fn of(Refusal { why, offers, .. }: Refusal, options: Options) -> Self {
        let offers = offers.into_iter().map(|(label, it)| (label, it.applied_to(options).names()));
        Self { why, offers: offers.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_comes_back_exactly() {
        let text = "Köln Bonn 99999999999999.999999999999999999\nBonn Trier -0.1\nUlm";
        let job = Job::ReadGraph { text: text.into(), options: Options::default().names() };
        let Outcome::Read(Ok(sent)) = job.run(&mut None) else { panic!("it was refused") };
        assert_eq!(Ok(sent.into_reading()), read::read(text, Options::default()));
    }
}
