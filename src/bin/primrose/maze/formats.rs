//! The kinds of file that the command writes a maze as.

use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueEnum;
use primrose::maze::{Format, Maze, Style, export};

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
            Self::Json => output::printable_json(export::json(maze)).into(),
            Self::Tiles => export::tiles(maze)?.into(),
            Self::Tiled => export::tiled_map(maze)?.into(),
            Self::TileSet => export::TILE_SET.into(),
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
