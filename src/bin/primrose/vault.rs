//! `primrose vault`

use clap::Args;
use primrose::dungeon::VaultSpec;
use serde::Serialize;

use crate::dungeon::doors_by_room;
use crate::flags::{TextOrJson, seed_or_random};
use crate::json::{self, Exact, NamedEdge};
use crate::outcome::Outcome;
use crate::terminal::printable;

#[derive(Args)]
pub struct Options {
    /// A number or a word [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// 8 to 20
    #[arg(long, default_value = "12", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    rooms: &'a [String],
    orbs: Vec<&'a str>,
    start: &'a str,
    budget: Exact,
    doors: Vec<NamedEdge<'a>>,
    places: Vec<[i32; 2]>,
}

pub fn run(options: &Options) -> Outcome {
    let spec =
        VaultSpec { rooms: options.rooms.parse()?, seed: seed_or_random(options.seed.as_deref())? };
    let vault = spec.generate();
    let (doors, budget) = (vault.dungeon().doors(), vault.dungeon().budget());
    let name = |room: usize| doors.names()[room].as_str();
    let start = name(vault.dungeon().start());
    let orbs: Vec<_> = vault.orbs().into_iter().map(name).collect();
    match options.format {
        TextOrJson::Text => Ok(format!(
            "Vault {}, {} rooms. Start in {start} with {budget} points.\nOrbs: {}\n\n{}",
            printable(&spec.seed.to_string()),
            spec.rooms,
            orbs.join(", "),
            doors_by_room(doors)
        )),
        TextOrJson::Json => json::line(&Json {
            seed: spec.seed.to_string(),
            rooms: doors.names(),
            orbs,
            start,
            budget: Exact(budget),
            doors: json::named(doors, doors.edges()),
            places: vault.places(),
        }),
    }
}
