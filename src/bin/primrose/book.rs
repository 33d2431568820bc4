//! `primrose book` makes a PDF of mazes and their answers.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use clap::Args;
use primrose::maze::{Level, Shape};
use primrose::print::{Booklet, Paper, Series, Worksheet};

use crate::batch;
use crate::flags::{SeedArg, help_listing};
use crate::output::{self, CommandResult};
use crate::stages::StageArgs;

#[derive(Args)]
#[command(
    after_help = "--outline mixed takes each outline in turn.\nWhat you make is yours, and you may sell it."
)]
pub struct BookArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// How many mazes, 1 to 300
    #[arg(long, default_value = "50", allow_negative_numbers = true)]
    count: String,
    #[arg(long, default_value = "easy", help = help_listing::<Level>("The level"))]
    difficulty: String,
    /// The level that the difficulty rises to
    #[arg(long, value_name = "LEVEL")]
    to: Option<String>,
    #[arg(long, default_value = "square", help = help_listing::<Shape>("The cells") + ", mixed")]
    shape: String,
    #[arg(long, default_value = "a4", help = help_listing::<Paper>("The pages' size"))]
    paper: String,
    /// Up to 60 characters, for a title page
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// Up to 60 characters, for the title page
    #[arg(long, requires = "title", allow_hyphen_values = true)]
    author: Option<String>,
    /// Put the title above the mazes, and not on a page of its own
    #[arg(long, conflicts_with = "author")]
    no_title_page: bool,
    /// Up to 120 characters, above the mazes
    #[arg(long, allow_hyphen_values = true)]
    instruction: Option<String>,
    /// Mazes on each page: 1, 2, 4 or 6
    #[arg(long, default_value = "1")]
    per_page: String,
    /// Answers on each page: 1, 2, 4, 6 or 9
    #[arg(long, default_value = "4")]
    answers_per_page: String,
    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,
    /// Leave off the page numbers
    #[arg(long)]
    no_page_numbers: bool,
    /// Add a line for a name to each page of mazes
    #[arg(long)]
    name_line: bool,
    /// Leave off the seeds and the name Primrose, and use no colour
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    stages: StageArgs,
    /// Write this file, and print its path
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Overwrite the file if it exists
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(options: &BookArgs) -> CommandResult<Vec<u8>> {
    let worksheet = worksheet(options)?;
    match &options.out {
        Some(path) => Ok(write_file(path, &worksheet, options.force)?.into()),
        None if stdout().is_terminal() => {
            Err("A PDF cannot be shown in a terminal. Add --out book.pdf.".into())
        }
        None => pdf(&worksheet),
    }
}

fn worksheet(options: &BookArgs) -> CommandResult<Worksheet> {
    let worksheet = Worksheet {
        look: options.stages.look()?,
        paper: options.paper.parse()?,
        per_page: Worksheet::read_per_page(&options.per_page)?,
        answers_per_page: Worksheet::read_answers_per_page(&options.answers_per_page)?,
        title: Worksheet::read_title(options.title.as_deref().unwrap_or_default())?,
        author: Worksheet::read_author(options.author.as_deref().unwrap_or_default())?,
        instruction: Worksheet::read_instruction(
            options.instruction.as_deref().unwrap_or_default(),
        )?,
        has_title_page: options.title.is_some() && !options.no_title_page,
        has_page_numbers: !options.no_page_numbers,
        has_name_line: options.name_line,
        has_answers: !options.no_answers,
        is_plain: options.plain,
        series: series(options)?,
    };
    let advice = "The worksheet page can print any script.";
    worksheet.check_letters().map_err(|missing| format!("{missing} {advice}"))?;
    Ok(worksheet)
}

fn series(options: &BookArgs) -> CommandResult<Series> {
    let mut stages = options.stages.clone();
    let mixes_outlines = stages.outline.take_if(|name| Series::is_mixture(name)).is_some();
    let mixes_shapes = Series::is_mixture(&options.shape);
    let shape = if mixes_shapes { Shape::default() } else { options.shape.parse()? };
    let level = options.difficulty.parse()?;
    Ok(Series {
        count: Series::read_count(&options.count)?,
        level,
        last_level: options.to.as_deref().map(str::parse).transpose()?,
        shape,
        stages: stages.read(shape, None, Some(level))?.0,
        mixes_shapes,
        mixes_outlines,
        seed: options.seed.or_random()?,
    })
}

fn write_file(path: &Path, worksheet: &Worksheet, force: bool) -> CommandResult {
    let name = if path.is_dir() { None } else { path.file_name() };
    let (folder, name) = path.parent().zip(name).ok_or_else(|| {
        format!("{} is a folder. Give --out a file's name, such as book.pdf.", path.display())
    })?;
    batch::write(folder, &[name.to_string_lossy().into()], force, |_| pdf(worksheet))
}

fn pdf(worksheet: &Worksheet) -> CommandResult<Vec<u8>> {
    let booklet = Booklet::grow(worksheet.clone())?;
    for remark in [booklet.notes(), booklet.warnings()].concat() {
        output::report(&remark);
    }
    Ok(booklet.pdf()?)
}
