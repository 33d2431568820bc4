//! The flags for a maze's outline, loops, ends and look.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;
use primrose::Invalid;
use primrose::maze::{Level, Marks, Outline, Shape, Size, Stages, Style, Tracing};

use crate::flags::help_listing;
use crate::output::{self, CommandResult};

#[derive(Args, Clone)]
pub struct StageArgs {
    #[arg(long, group = "cut", help = outline_help())]
    pub outline: Option<String>,
    /// Cut the maze to up to 12 letters, which the route passes through in order
    #[arg(long, group = "cut", allow_hyphen_values = true)]
    text: Option<String>,
    /// Cut the maze to the dark part of a PNG, JPEG, WebP, GIF or BMP, on up to 200x200 cells
    #[arg(long, group = "cut", value_name = "FILE")]
    mask: Option<PathBuf>,
    /// How dark the mask's picture must be, 1 to 99 per cent
    #[arg(long, requires = "mask", default_value = "50", allow_negative_numbers = true)]
    threshold: String,
    /// Take the light part of the mask's picture
    #[arg(long, requires = "mask")]
    invert: bool,
    /// Take what the lines of the mask's picture enclose too
    #[arg(long, requires = "mask")]
    fill: bool,
    /// Hide the outline, the text or the mask in a rectangle, whose one route draws it
    #[arg(long)]
    reveal: bool,
    /// The share of dead ends that are opened into loops, 0 to 100
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    loops: String,
    /// farthest, opposite, longest, or two cells' numbers such as 0-24
    #[arg(long, default_value = "farthest")]
    ends: String,
    #[arg(long, default_value = "plain", help = help_listing::<Marks>("The pictures at the ends"))]
    pub marks: String,
    /// The walls' thickness, 2 to 50 per cent of a cell
    #[arg(long, default_value = "11", allow_negative_numbers = true)]
    wall: String,
}

fn outline_help() -> String {
    format!("Cut the maze to an outline: {}", Outline::names().collect::<Vec<_>>().join(", "))
}

impl StageArgs {
    pub fn look(&self) -> Result<Style, Invalid> {
        let marks = self.marks.parse()?;
        Ok(self.walls()?.with_marks(marks))
    }

    pub fn walls(&self) -> Result<Style, Invalid> {
        Style::default().with_wall(&self.wall)
    }

    /// Returns the stages, and the maze's size if the outline sets one.
    pub fn read(
        &self,
        shape: Shape,
        size: Option<Size>,
        level: Option<Level>,
    ) -> CommandResult<(Stages, Option<Size>)> {
        let stages = Stages::default()
            .with_loops(self.loops.parse()?)
            .with_ends(self.ends.parse()?)
            .with_reveal(self.reveal);
        let (outline, remark) = match (&self.outline, &self.text, &self.mask, size) {
            (Some(name), ..) => (name.parse()?, None),
            (_, Some(text), _, Some(size)) => Outline::of_text_within(text, size)?,
            (_, Some(text), _, None) => Outline::of_text(text, shape, level.unwrap_or_default())?,
            (_, _, Some(path), _) => {
                let tracing = Tracing::default().inverted(self.invert).filled(self.fill);
                let file = File::open(path)
                    .map_err(|fault| format!("Cannot read {}: {fault}.", path.display()))?;
                Outline::of_picture(file, tracing.with_threshold(&self.threshold)?, shape, size)?
            }
            _ => return Ok((stages, None)),
        };
        if let Some(remark) = remark {
            output::report(&remark);
        }
        let own_size = outline.size();
        Ok((stages.with_outline(outline), own_size))
    }
}
