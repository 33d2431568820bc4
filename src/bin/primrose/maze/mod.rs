//! `primrose maze` prints one maze, or writes many to files.

mod formats;

use std::path::{Path, PathBuf};

use clap::Args;
use primrose::Progress;
use primrose::maze::{Algorithm, Level, MazePlan, MazeSpec, Shape, Size, Style, export};

use crate::flags::{SeedArg, help_listing};
use crate::output::{self, CommandResult};
use crate::stages::StageArgs;
use crate::{batch, progress};
use formats::FileFormat;

const DEFAULT_SIZE: &str = "20x25";

#[derive(Args)]
pub struct MazeArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// Columns and rows, each 2 to 1000; for a circle, 2 to 300 rings [default: 20x25, or to suit --text or --mask]
    #[arg(long, allow_hyphen_values = true)]
    size: Option<String>,
    #[arg(long, default_value = "prim", help = help_listing::<Algorithm>("The generator"))]
    algorithm: String,
    #[arg(long, default_value = "square", help = help_listing::<Shape>("The cells"))]
    shape: String,
    #[command(flatten)]
    stages: StageArgs,
    /// Draw the route from start to finish
    #[arg(long)]
    solution: bool,
    /// Colour the cells of a picture by their distance from the start
    #[arg(long)]
    distances: bool,
    /// Pixels per cell in a picture, 1 to 200
    #[arg(long, default_value = "25", allow_negative_numbers = true)]
    scale: String,
    /// [default: text, or svg with --out]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<FileFormat>,
    #[arg(help = help_listing::<Level>("The mazes of the worksheet with this seed, at a level"))]
    #[arg(long, conflicts_with_all = ["size", "algorithm"])]
    difficulty: Option<String>,
    /// Write this many mazes, numbered in order, with seeds derived from the one given
    #[arg(long, requires = "out", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    /// Write files in this folder, and print their paths; or one .png, .csv or .tmj file
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(options: &MazeArgs) -> CommandResult<Vec<u8>> {
    let style = options
        .stages
        .look()?
        .with_solution(options.solution)
        .with_distances(options.distances)
        .with_scale(&options.scale)?;
    let plans = plans(options)?;
    if let Some(folder) = &options.out {
        return Ok(write_files(folder, &plans, style, options)?.into());
    }
    let format = options.format.unwrap_or(FileFormat::Text);
    format.check_standard_output()?;
    let contents = format.write(&plans[0].grow_reporting(&mut progress::show), style)?;
    if format == FileFormat::Tiled {
        let name = export::TILE_SET_FILE;
        output::report(&format!(
            "The map needs {name} beside it: --out or --format tile-set writes that."
        ));
    }
    Ok(contents)
}

fn plans(options: &MazeArgs) -> CommandResult<Vec<MazePlan>> {
    let shape = options.shape.parse()?;
    let size = options.size.as_deref().map(|size| Size::parse(shape, size)).transpose()?;
    let algorithm = options.algorithm.parse()?;
    let level = options.difficulty.as_deref().map(str::parse::<Level>).transpose()?;
    let (stages, own_size) = options.stages.read(shape, size, level)?;
    let size = match own_size.or(size) {
        Some(size) => size,
        None => Size::parse(shape, DEFAULT_SIZE)?,
    };
    let seed = options.seed.or_random()?;
    let count = usize::from(options.count.unwrap_or(1));
    if let Some(level) = level {
        let mut plans = Vec::new();
        for maze in level.mazes_with(&seed, shape, stages)?.take(count) {
            plans.push(maze.plan().clone());
            progress::show(Progress {
                doing: "Choosing the mazes",
                done: plans.len(),
                total: count,
            });
        }
        return Ok(plans);
    }
    let plan = MazeSpec { seed: seed.clone(), size, algorithm }.with(stages)?;
    Ok(match options.count {
        Some(_) => seed.offspring().take(count).map(|seed| plan.clone().with_seed(seed)).collect(),
        None => vec![plan],
    })
}

/// Returns the paths, one a line.
fn write_files(out: &Path, plans: &[MazePlan], style: Style, options: &MazeArgs) -> CommandResult {
    let format = options.format.unwrap_or(FileFormat::Svg);
    let digits = plans.len().to_string().len().max(3);
    let name = |(index, plan): (usize, &MazePlan)| match (format, options.count) {
        (FileFormat::TileSet, _) => export::TILE_SET_FILE.to_owned(),
        (_, None) => plan.file_name(style, format.extension()),
        (_, Some(_)) => {
            let numbered = format!("maze-{:0digits$}-", index + 1);
            plan.file_name(style, format.extension()).replacen("maze-", &numbered, 1)
        }
    };
    let is_file = options.count.is_none() && format.can_be_named(out) && !out.is_dir();
    let (folder, mut names) = match (out.parent(), out.file_name()) {
        (Some(folder), Some(file)) if is_file => (folder, vec![file.to_string_lossy().into()]),
        _ => (out, plans.iter().enumerate().map(name).collect()),
    };
    names.dedup();
    // The user may have redrawn a tile set that is already there, so it is left alone.
    if format == FileFormat::Tiled && folder.join(export::TILE_SET_FILE).symlink_metadata().is_err()
    {
        names.push(export::TILE_SET_FILE.to_owned());
    }
    let paths = Vec::from_iter(names.iter().map(|name| folder.join(name)));
    batch::write(&paths, options.force, |index| {
        let Some(plan) = plans.get(index) else { return Ok(export::TILE_SET.into()) };
        if plans.len() == 1 {
            return format.write(&plan.grow_reporting(&mut progress::show), style);
        }
        progress::show(Progress { doing: "Writing the mazes", done: index, total: plans.len() });
        format.write(&plan.grow(), style)
    })
}
