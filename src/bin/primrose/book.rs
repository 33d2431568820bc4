//! `primrose book` makes a PDF of mazes and their answers, its cover, or a ZIP of its pictures.

use std::io::{IsTerminal, stdout};
use std::mem::take;
use std::path::{Path, PathBuf};

use clap::Args;
use primrose::maze::{Level, Shape};
use primrose::print::{
    Archive, Booklet, Cover, CoverDesign, Extra, Language, MazeSet, Paper, Printer, Series,
    Wording, Words, Worksheet,
};

use crate::flags::{SeedArg, help_listing};
use crate::output::{self, CommandResult};
use crate::stages::StageArgs;
use crate::{batch, progress};

#[derive(Args)]
#[command(
    after_help = "--outline mixed takes each outline in turn, and --marks mixed gives each maze its own pair.\nWhat you make is yours, and you may sell it."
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
    #[arg(long, default_value = "en", help = help_listing::<Language>("The language of what is printed"))]
    language: String,
    /// Up to 60 characters, for a title page
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// Up to 80 characters, for the title page and the cover [default: the number of mazes and their levels]
    #[arg(long, allow_hyphen_values = true)]
    subtitle: Option<String>,
    /// Up to 60 characters, for the title page and the cover
    #[arg(long, allow_hyphen_values = true)]
    author: Option<String>,
    /// Up to 300 characters, for the back of the title page [default: © and the author]
    #[arg(long, allow_hyphen_values = true)]
    copyright: Option<String>,
    /// Put the title above the mazes, and not on a page of its own
    #[arg(long, conflicts_with_all = ["subtitle", "author", "copyright", "cover"])]
    no_title_page: bool,
    /// Add a page that says "This book belongs to"
    #[arg(long)]
    belongs_to: bool,
    /// Add a page that says how to play
    #[arg(long)]
    how_to_play: bool,
    /// Add a certificate at the end
    #[arg(long)]
    certificate: bool,
    /// Leave the back of each page of mazes blank, against felt pens
    #[arg(long)]
    blank_backs: bool,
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
    /// Leave off the seeds and the name Primrose
    #[arg(long)]
    plain: bool,
    /// Tint outlines in colour, and not in grey
    #[arg(long)]
    colour: bool,
    #[command(flatten)]
    stages: StageArgs,
    /// Write this file, and print its path. A .zip gets each maze and each answer as a PNG and an SVG
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the cover to this PDF too
    #[arg(long, requires = "out", value_name = "FILE")]
    cover: Option<PathBuf>,
    #[arg(long, requires = "cover", default_value = "sunshine", help = help_listing::<CoverDesign>("The cover's design"))]
    cover_design: String,
    /// Up to 600 characters, for the back of the cover
    #[arg(long, requires = "cover", allow_hyphen_values = true)]
    blurb: Option<String>,
    #[arg(long, default_value = "kdp", help = help_listing::<Printer>("Whose rules the length and the spine follow"))]
    printer: String,
    /// The spine's width, such as 0.31 (inches) or 7.9mm [default: from the printer's formula]
    #[arg(long, requires = "cover", allow_negative_numbers = true)]
    spine: Option<String>,
    /// Overwrite files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(options: &BookArgs) -> CommandResult<Vec<u8>> {
    let worksheet = worksheet(options)?;
    let is_zip = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    let wants_zip = options.out.as_deref().is_some_and(is_zip);
    if !wants_zip {
        let advice = "The worksheet page can print any script.";
        worksheet.check_letters().map_err(|missing| format!("{missing} {advice}"))?;
    }
    if options.cover.is_some() {
        worksheet.check_cover()?;
    }
    let paths = Vec::from_iter(options.out.iter().chain(&options.cover).cloned());
    check_paths(&paths, options.force)?;

    let set = MazeSet::grow(worksheet, &mut progress::show)?;
    let mut files =
        vec![if wants_zip { Archive(&set).zip(&mut progress::show) } else { pdf(&set)? }];
    if options.cover.is_some() {
        files.push(Cover::of(set)?.pdf()?);
    }
    if paths.is_empty() {
        return Ok(files.remove(0));
    }
    Ok(batch::write(&paths, options.force, |index| Ok(take(&mut files[index])))?.into())
}

/// Refuses what could not be written, before any maze is grown.
fn check_paths(paths: &[PathBuf], force: bool) -> CommandResult<()> {
    if let Some(folder) = paths.iter().find(|path| path.is_dir() || path.file_name().is_none()) {
        let folder = folder.display();
        return Err(format!("{folder} is a folder. Give a file's name, such as book.pdf.").into());
    }
    match paths {
        [] if stdout().is_terminal() => {
            Err("A PDF cannot be shown in a terminal. Add --out book.pdf.".into())
        }
        [book, cover] if batch::is_one_place(book, cover) => {
            Err("The book and its cover need two files. Give --cover another name.".into())
        }
        _ => batch::check(paths, force),
    }
}

fn worksheet(options: &BookArgs) -> CommandResult<Worksheet> {
    let mut words = Words::default();
    let mut has_title_page = options.title.is_some() || options.cover.is_some();
    for (wording, text) in [
        (Wording::Title, &options.title),
        (Wording::Subtitle, &options.subtitle),
        (Wording::Author, &options.author),
        (Wording::Instruction, &options.instruction),
        (Wording::Copyright, &options.copyright),
        (Wording::Blurb, &options.blurb),
    ] {
        words[wording] = wording.read(text.as_deref().unwrap_or_default())?;
        has_title_page |= wording.needs_title_page() && text.is_some();
    }
    let extras = [
        options.belongs_to.then_some(Extra::BelongsTo),
        options.how_to_play.then_some(Extra::HowToPlay),
        options.certificate.then_some(Extra::Certificate),
        options.blank_backs.then_some(Extra::BlankBacks),
    ];
    let mixes_marks = Series::is_mixture(&options.stages.marks);
    Ok(Worksheet {
        look: if mixes_marks { options.stages.walls()? } else { options.stages.look()? },
        mixes_marks,
        language: options.language.parse()?,
        paper: options.paper.parse()?,
        per_page: Worksheet::read_per_page(&options.per_page)?,
        answers_per_page: Worksheet::read_answers_per_page(&options.answers_per_page)?,
        words,
        extras: extras.into_iter().flatten().collect(),
        has_title_page: has_title_page && !options.no_title_page,
        has_page_numbers: !options.no_page_numbers,
        has_name_line: options.name_line,
        has_answers: !options.no_answers,
        is_plain: options.plain,
        colour: Some(options.colour),
        cover: options.cover_design.parse()?,
        printer: options.printer.parse()?,
        spine: options.spine.as_deref().map(str::parse).transpose()?,
        series: series(options)?,
    })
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

fn pdf(set: &MazeSet) -> CommandResult<Vec<u8>> {
    let booklet = Booklet::of(set.clone());
    for remark in [booklet.notes(), booklet.warnings()].concat() {
        output::report(&remark);
    }
    Ok(booklet.pdf(&mut progress::show)?)
}
