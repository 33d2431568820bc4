//! The heavy work that a page hands to its worker. Only the worker calls [`Job::run`], so the
//! libraries behind it stay out of the page's download.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::backup::{self, Additions, StoredValues};
use super::link::{self, PictureLink};
use super::packed_graph::PackedGraph;
use super::print_job::{PrintFile, PrintJob};
use crate::Invalid;
use crate::gradual::Pace;
use crate::graph::Vertex;
use crate::graph::read::{self, Options, Refusal};
use crate::lesson::{Check, LessonSpec, Marked};
use crate::maze::export;

/// A piece of work for the worker, with the types of its output and its error.
pub(crate) trait Job: Sized + 'static {
    type Output: Serialize + DeserializeOwned;
    type Error: Serialize + DeserializeOwned;

    fn into_any(self) -> AnyJob;

    /// At each pause the page hears how far the work has got, and may cancel it.
    async fn run(self, pace: &Pace) -> Result<Self::Output, Self::Error>;
}

pub(crate) type JobResult<J> = Result<<J as Job>::Output, JobError<<J as Job>::Error>>;

#[derive(Debug, PartialEq)]
pub(crate) enum JobError<Error> {
    Refused(Error),
    /// The worker could not be fetched, did not start, or stopped.
    WorkerFailed,
}

/// A job on its way to the worker.
#[derive(Deserialize, Serialize)]
pub(crate) enum AnyJob {
    DecodeFile(DecodeFile),
    ReadGraph(ReadGraph),
    CheckAnswer(CheckAnswer),
    ExportSaves(ExportSaves),
    ImportSaves(ImportSaves),
    ExportMaze(ExportMaze),
    Print(PrintJob),
}

impl AnyJob {
    /// Runs the job, and returns its result as bytes for [`unpack_result`].
    pub async fn run(self, pace: &Pace) -> Vec<u8> {
        match self {
            Self::DecodeFile(job) => pack_result(job, pace).await,
            Self::ReadGraph(job) => pack_result(job, pace).await,
            Self::CheckAnswer(job) => pack_result(job, pace).await,
            Self::ExportSaves(job) => pack_result(job, pace).await,
            Self::ImportSaves(job) => pack_result(job, pace).await,
            Self::ExportMaze(job) => pack_result(job, pace).await,
            Self::Print(job) => pack_result(job, pace).await,
        }
    }
}

async fn pack_result(job: impl Job, pace: &Pace) -> Vec<u8> {
    postcard::to_allocvec(&job.run(pace).await).expect("a result is plain data")
}

pub(crate) fn unpack_result<J: Job>(bytes: &[u8]) -> JobResult<J> {
    let result: Result<_, _> = postcard::from_bytes(bytes).expect("this build wrote it");
    result.map_err(JobError::Refused)
}

/// Does a job as the worker would, with its result sent through bytes.
#[cfg(test)]
pub(crate) fn run_now<J: Job>(job: J) -> JobResult<J> {
    unpack_result::<J>(&crate::gradual::at_once(async |pace| job.into_any().run(pace).await))
}

/// Turns the bytes of a file into text.
#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct DecodeFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for DecodeFile {
    type Output = String;
    type Error = Invalid;

    fn into_any(self) -> AnyJob {
        AnyJob::DecodeFile(self)
    }

    async fn run(self, _: &Pace) -> Result<String, Invalid> {
        read::decode(&self.0)
    }
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct ReadGraph {
    pub options: Options,
    /// The text comes last, so that a message of many megabytes is not moved to make room for more.
    pub text: String,
}

/// Why a text was not read, with the ways out that the page offers.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct UnreadText {
    pub why: String,
    pub line: Option<usize>,
    pub is_a_question: bool,
    pub offers: Vec<Offer>,
}

/// A label for a plausible reading, and the options that choose it.
pub(crate) type Offer = (String, Options);

impl Job for ReadGraph {
    type Output = PackedGraph;
    type Error = UnreadText;

    fn into_any(self) -> AnyJob {
        AnyJob::ReadGraph(self)
    }

    async fn run(self, _: &Pace) -> Result<PackedGraph, UnreadText> {
        match read::read_in_detail(&self.text, self.options) {
            Ok(reading) => Ok(PackedGraph::of(reading)),
            Err(refusal) => Err(UnreadText::of(refusal, self.options)),
        }
    }
}

impl UnreadText {
    fn of(refusal: Refusal, options: Options) -> Self {
        let is_a_question = refusal.is_a_question();
        let Refusal { why, line, offers, .. } = refusal;
        let offers = offers.into_iter().map(|(label, choice)| (label, choice.applied_to(options)));
        Self { why, line, is_a_question, offers: offers.collect() }
    }
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct CheckAnswer {
    /// The graph and the method travel as a link to Learn, which is short even for a large grid.
    pub link: String,
    pub start: Vertex,
    pub answer: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct CheckedAnswer {
    pub explanation: String,
    pub is_faultless: bool,
    pub marked: Marked,
}

impl Job for CheckAnswer {
    type Output = CheckedAnswer;
    type Error = Invalid;

    fn into_any(self) -> AnyJob {
        AnyJob::CheckAnswer(self)
    }

    async fn run(self, _: &Pace) -> Result<CheckedAnswer, Invalid> {
        let spec: LessonSpec = link::read_own(&self.link)?;
        let (graph, _) = spec.subject.graph();
        let Check { explanation, is_faultless, marked, .. } =
            spec.method.check(&graph, Some(self.start), &self.answer)?;
        Ok(CheckedAnswer { explanation, is_faultless, marked })
    }
}

/// Writes the stored values as the text of a backup file.
#[derive(Deserialize, Serialize)]
pub(crate) struct ExportSaves(pub StoredValues);

/// The error of a job that refuses nothing.
#[derive(Deserialize, Serialize)]
pub(crate) enum NoError {}

impl Job for ExportSaves {
    type Output = String;
    type Error = NoError;

    fn into_any(self) -> AnyJob {
        AnyJob::ExportSaves(self)
    }

    async fn run(self, _: &Pace) -> Result<String, NoError> {
        Ok(backup::write(self.0))
    }
}

/// Works out what a backup file adds to the stored values.
#[derive(Deserialize, Serialize)]
pub(crate) struct ImportSaves {
    pub stored: StoredValues,
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
}

impl Job for ImportSaves {
    type Output = Additions;
    type Error = Invalid;

    fn into_any(self) -> AnyJob {
        AnyJob::ImportSaves(self)
    }

    async fn run(self, _: &Pace) -> Result<Additions, Invalid> {
        backup::merged_with(self.stored, &self.file)
    }
}

/// Writes the maze at an address as data, as the command does.
#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct ExportMaze {
    pub address: String,
    pub format: DataFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum DataFormat {
    Json,
    Tiles,
    Tiled,
}

impl DataFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Tiles => "csv",
            Self::Tiled => "tmj",
        }
    }
}

impl Job for ExportMaze {
    type Output = String;
    type Error = Invalid;

    fn into_any(self) -> AnyJob {
        AnyJob::ExportMaze(self)
    }

    async fn run(self, pace: &Pace) -> Result<String, Invalid> {
        let link: PictureLink = link::read_own(&self.address)?;
        let maze = link.plan.grow_gradually(pace).await;
        match self.format {
            DataFormat::Json => Ok(export::json(&maze)),
            DataFormat::Tiles => export::tiles(&maze),
            DataFormat::Tiled => export::tiled_map(&maze),
        }
    }
}

impl Job for PrintJob {
    type Output = PrintFile;
    type Error = Invalid;

    fn into_any(self) -> AnyJob {
        AnyJob::Print(self)
    }

    async fn run(self, pace: &Pace) -> Result<PrintFile, Invalid> {
        self.make(pace).await
    }
}
