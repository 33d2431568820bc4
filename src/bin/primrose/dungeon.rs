//! `primrose dungeon`

use clap::Args;
use primrose::dungeon::DungeonSpec;

use crate::flags::{SeedOption, TextOrJson};
use crate::outcome::Outcome;
use crate::rooms;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    seed: SeedOption,
    /// 5 to 25
    #[arg(long, default_value = "10", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(options: &Options) -> Outcome {
    let spec = DungeonSpec { rooms: options.rooms.parse()?, seed: options.seed.or_random()? };
    rooms::write(&spec.seed, &spec.generate(), None, options.format)
}
