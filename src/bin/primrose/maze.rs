//! `primrose maze`

use clap::{Args, ValueEnum};
use primrose::maze::{Cell, Format, Maze, MazeSpec, Size, Style};
use serde::Serialize;

use crate::{Outcome, json, seed_or_random};

#[derive(Args)]
pub struct Options {
    /// A number or a word [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Columns and rows, each 2 to 1000
    #[arg(long, default_value = "20x25", allow_hyphen_values = true)]
    size: String,
    /// prim
    #[arg(long, default_value = "prim")]
    algorithm: String,
    /// square
    #[arg(long, default_value = "square")]
    shape: String,
    /// Draw the route from start to finish
    #[arg(long)]
    solution: bool,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Output,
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
    let spec = MazeSpec {
        size: Size::parse(options.shape.parse()?, &options.size)?,
        algorithm: options.algorithm.parse()?,
        seed: seed_or_random(options.seed.as_deref())?,
    };
    let style = Style::default().with_solution(options.solution);
    write(&spec.grow(), options.format, style)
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
