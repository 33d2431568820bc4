//! `primrose maze`

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use primrose::Invalid;
use primrose::maze::{Algorithm, Cell, Format, Level, Maze, MazeSpec, Shape, Size, Style};
use serde::Serialize;

use crate::flags::{help_listing, seed_or_random};
use crate::outcome::Outcome;
use crate::{batch, json};

#[derive(Args)]
pub struct Options {
    /// A number or a word [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Columns and rows, each 2 to 1000; for a circle, 2 to 300 rings
    #[arg(long, default_value = "20x25", allow_hyphen_values = true)]
    size: String,
    #[arg(long, default_value = "prim", help = help_listing::<Algorithm>("The generator"))]
    algorithm: String,
    #[arg(long, default_value = "square", help = help_listing::<Shape>("The cells"))]
    shape: String,
    /// Draw the route from start to finish
    #[arg(long)]
    solution: bool,
    /// Colour the cells of an SVG by their distance from the start
    #[arg(long)]
    distances: bool,
    /// Pixels per cell in an SVG, 1 to 200
    #[arg(long, default_value = "25", allow_negative_numbers = true)]
    scale: String,
    /// [default: text, or svg with --out]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Output>,
    #[arg(help = help_listing::<Level>("The mazes of the worksheet with this seed, at a level"))]
    #[arg(long, conflicts_with_all = ["size", "algorithm"])]
    difficulty: Option<String>,
    /// Write this many mazes, with seeds derived from the one given
    #[arg(long, requires = "out", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    /// Write files in this folder, and print their paths
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Overwrite files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Output {
    /// Plain ASCII
    Text,
    /// Box-drawing characters
    Box,
    /// A standalone picture
    Svg,
    /// Passages and the solution, by cell number
    Json,
}

pub fn run(options: &Options) -> Outcome {
    let style = Style::default()
        .with_solution(options.solution)
        .with_distances(options.distances)
        .with_scale(&options.scale)?;
    let specs = specs(options)?;
    let Some(folder) = &options.out else {
        return write(&specs[0].grow(), options.format.unwrap_or(Output::Text), style);
    };
    let output = options.format.unwrap_or(Output::Svg);
    let extension = match output {
        Output::Text | Output::Box => "txt",
        Output::Svg => "svg",
        Output::Json => "json",
    };
    let names: Vec<_> = specs.iter().map(|spec| spec.file_name(style, extension)).collect();
    batch::write(folder, &names, options.force, |index| write(&specs[index].grow(), output, style))
}

fn specs(options: &Options) -> Result<Vec<MazeSpec>, Invalid> {
    let shape = options.shape.parse()?;
    let (size, algorithm) = (Size::parse(shape, &options.size)?, options.algorithm.parse()?);
    let level = options.difficulty.as_deref().map(str::parse::<Level>).transpose()?;
    let seed = seed_or_random(options.seed.as_deref())?;
    let count = usize::from(options.count.unwrap_or(1));
    Ok(match (level, options.count) {
        (Some(level), _) => {
            level.mazes(&seed, shape).take(count).map(|maze| maze.spec().clone()).collect()
        }
        (None, Some(_)) => {
            seed.offspring().take(count).map(|seed| MazeSpec { seed, size, algorithm }).collect()
        }
        (None, None) => vec![MazeSpec { seed, size, algorithm }],
    })
}

fn write(maze: &Maze, output: Output, style: Style) -> Outcome {
    let format = match output {
        Output::Text => Format::Ascii,
        Output::Box => Format::BoxDrawing,
        Output::Svg => Format::Svg,
        Output::Json => return json::line(&Json::of(maze)),
    };
    Ok(maze.render(format, style)?)
}

#[derive(Serialize)]
struct Json {
    seed: String,
    width: usize,
    height: usize,
    shape: String,
    algorithm: String,
    cells: usize,
    start: Cell,
    finish: Cell,
    passages: Vec<[Cell; 2]>,
    solution: Vec<Cell>,
}

impl Json {
    fn of(maze: &Maze) -> Self {
        let MazeSpec { seed, size, algorithm } = maze.spec();
        Self {
            seed: seed.to_string(),
            width: size.width(),
            height: size.height(),
            shape: size.shape().to_string(),
            algorithm: algorithm.to_string(),
            cells: maze.cell_count(),
            start: maze.start(),
            finish: maze.finish(),
            passages: maze.passages(),
            solution: maze.solution(),
        }
    }
}
