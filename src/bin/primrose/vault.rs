//! `primrose vault`

use clap::Args;
use primrose::dungeon::VaultSpec;

use crate::flags::{SeedOption, TextOrJson};
use crate::outcome::Outcome;
use crate::rooms;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    seed: SeedOption,
    /// 8 to 20
    #[arg(long, default_value = "12", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(options: &Options) -> Outcome {
    let spec = VaultSpec { rooms: options.rooms.parse()?, seed: options.seed.or_random()? };
    let vault = spec.generate();
    rooms::write(&spec.seed, vault.dungeon(), Some(&vault), options.format)
}
