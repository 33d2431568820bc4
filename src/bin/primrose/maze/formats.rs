//! The kinds of file that the command writes a maze as.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueEnum;
use primrose::maze::{Cell, Format, Maze, MazeSpec, Style};
use serde::Serialize;

use super::tiled;
use crate::json;
use crate::output::{self, CommandResult};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum FileFormat {
    /// Plain ASCII
    Text,
    /// Box-drawing characters
    Box,
    /// A standalone picture
    Svg,
    /// A picture in pixels
    Png,
    /// Passages, centres and the solution, by cell number
    Json,
    /// CSV, with 1 for wall and 0 for floor
    Tiles,
    /// A map for the Tiled editor, as JSON
    Tiled,
    /// The PNG of that map's two tiles
    TileSet,
}

impl FileFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Box => "txt",
            Self::Svg => "svg",
            Self::Png | Self::TileSet => "png",
            Self::Json => "json",
            Self::Tiles => "csv",
            Self::Tiled => "tmj",
        }
    }

    /// Whether `--out` may name a file of this format. For text, SVG and JSON it has always meant
    /// a folder, whatever its extension.
    pub fn can_be_named(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match self {
            Self::Png | Self::Tiles | Self::TileSet => extension == self.extension(),
            Self::Tiled => extension == self.extension() || extension == "json",
            Self::Text | Self::Box | Self::Svg | Self::Json => false,
        }
    }

    pub fn check_standard_output(self) -> Result<(), &'static str> {
        if self.extension() == "png" && io::stdout().is_terminal() {
            return Err("A terminal cannot show a PNG. Add --out maze.png.");
        }
        Ok(())
    }

    pub fn write(self, maze: &Maze, style: Style) -> CommandResult<Vec<u8>> {
        Ok(match self {
            Self::Text => maze.render(Format::Ascii, style)?.into(),
            Self::Box => maze.render(Format::BoxDrawing, style)?.into(),
            Self::Svg => maze.render(Format::Svg, style)?.into(),
            Self::Png => png(maze, style),
            Self::Json => json::line(&MazeJson::of(maze))?.into(),
            Self::Tiles => csv(&maze.tiles()?).into(),
            Self::Tiled => tiled::map(maze)?.into(),
            Self::TileSet => tiled::tile_set()?,
        })
    }
}

fn png(maze: &Maze, style: Style) -> Vec<u8> {
    let (png, drawn_style) = maze.png(style);
    if drawn_style != style {
        let scale = drawn_style.pixels_per_cell();
        output::report(&format!(
            "A PNG stops at 8192 pixels, so the scale is {scale}. SVG has no limit."
        ));
    }
    png
}

fn csv(tiles: &[Vec<bool>]) -> String {
    let digit = |&is_wall: &bool| if is_wall { "1" } else { "0" };
    tiles.iter().map(|row| row.iter().map(digit).collect::<Vec<_>>().join(",") + "\n").collect()
}

#[derive(Serialize)]
struct MazeJson {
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
    centres: Vec<[f64; 2]>,
}

impl MazeJson {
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
            centres: (0..maze.cell_count()).map(|cell| maze.position(cell)).collect(),
        }
    }
}
