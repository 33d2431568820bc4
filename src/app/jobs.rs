//! The heavy work that the page hands to its worker. Only the worker calls [`Job::run`], so the
//! libraries behind it stay out of the page's download.

use serde::{Deserialize, Serialize};

use super::backup::{self, Additions, Contents};
use super::link;
use super::packed_graph::{PackedGraph, UnpackedGraph};
use super::press::{Order, Press, Pressing};
use crate::Invalid;
use crate::gradual::Pace;
use crate::graph::Vertex;
use crate::graph::read::{self, Options, Refusal};
use crate::lesson::{Check, Exercise, Marked};

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Job {
    DecodeFile(#[serde(with = "serde_bytes")] Vec<u8>),
    ReadGraph {
        /// As [`Options::names`] spells them.
        options: String,
        /// Last, so that a message of many megabytes is not moved to make room for more.
        text: String,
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
pub(crate) enum Outcome<Graph = UnpackedGraph> {
    Decoded(Result<String, String>),
    Read(Result<Graph, SentRefusal>),
    Checked(Result<Verdict, String>),
    Exported(String),
    Imported(Result<Additions, String>),
    Pressed(Result<Pressing, String>),
}

/// An outcome as the worker sends it.
pub(crate) type Reply = Outcome<PackedGraph>;

impl Reply {
    pub async fn unpack(self, pace: &Pace) -> Outcome {
        match self {
            Self::Read(Ok(graph)) => Outcome::Read(Ok(graph.unpack(pace).await)),
            Self::Read(Err(refusal)) => Outcome::Read(Err(refusal)),
            Self::Decoded(text) => Outcome::Decoded(text),
            Self::Checked(verdict) => Outcome::Checked(verdict),
            Self::Exported(file) => Outcome::Exported(file),
            Self::Imported(additions) => Outcome::Imported(additions),
            Self::Pressed(pressing) => Outcome::Pressed(pressing),
        }
    }
}

/// The worker could not be fetched, did not start, or stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorkerFailed;

impl Job {
    /// The press is all that the worker keeps from one job to the next.
    pub fn run(self, press: &mut Option<Press>) -> Reply {
        match self {
            Self::DecodeFile(bytes) => {
                Outcome::Decoded(read::decode(&bytes).map_err(|refusal| refusal.message))
            }
            Self::ReadGraph { text, options } => {
                let options = Options::from_names(&options).unwrap_or_default();
                let reading = read::read_in_detail(&text, options);
                Outcome::Read(
                    reading.map(PackedGraph::of).map_err(|it| SentRefusal::of(it, options)),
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

fn advance(press: Result<Press, Invalid>, kept: &mut Option<Press>) -> Reply {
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

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct SentRefusal {
    pub why: String,
    pub line: Option<usize>,
    pub is_a_question: bool,
    /// A label for each plausible reading, and the names of the options that choose it.
    pub offers: Vec<(String, String)>,
}

impl SentRefusal {
    fn of(refusal: Refusal, options: Options) -> Self {
        let is_a_question = refusal.is_a_question();
        let Refusal { why, line, offers, .. } = refusal;
        let offers = offers.into_iter().map(|(label, it)| (label, it.applied_to(options).names()));
        Self { why, line, is_a_question, offers: offers.collect() }
    }
}
