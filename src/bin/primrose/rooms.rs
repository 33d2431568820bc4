//! `primrose dungeon` and `primrose vault` print rooms and doors, as text or as JSON.

use clap::Args;
use primrose::Seed;
use primrose::dungeon::{Dungeon, DungeonSpec, Vault, VaultSpec};
use primrose::graph::Network;
use serde::Serialize;

use crate::flags::{SeedArg, TextOrJson};
use crate::json::{self, ExactWeight, NamedEdge};
use crate::output::{CommandResult, printable};

#[derive(Args)]
pub struct DungeonArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// 5 to 25
    #[arg(long, default_value = "10", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn dungeon(options: &DungeonArgs) -> CommandResult {
    let spec = DungeonSpec { rooms: options.rooms.parse()?, seed: options.seed.or_random()? };
    write(&spec.seed, &spec.generate(), None, options.format)
}

#[derive(Args)]
pub struct VaultArgs {
    #[command(flatten)]
    seed: SeedArg,
    /// 8 to 20
    #[arg(long, default_value = "12", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn vault(options: &VaultArgs) -> CommandResult {
    let spec = VaultSpec { rooms: options.rooms.parse()?, seed: options.seed.or_random()? };
    let vault = spec.generate();
    write(&spec.seed, vault.dungeon(), Some(&vault), options.format)
}

#[derive(Serialize)]
struct RoomsJson<'a> {
    seed: String,
    rooms: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    orbs: Option<Vec<&'a str>>,
    start: &'a str,
    budget: ExactWeight,
    doors: Vec<NamedEdge<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<[i32; 2]>>,
}

/// Describes a dungeon. If it belongs to a vault, that adds its orbs and the places of its rooms.
fn write(
    seed: &Seed,
    dungeon: &Dungeon,
    vault: Option<&Vault>,
    format: TextOrJson,
) -> CommandResult {
    let seed = seed.to_string();
    let doors = dungeon.doors();
    let budget = dungeon.budget();
    let name = |room: usize| doors.names()[room].as_str();
    let start = name(dungeon.start());
    let orbs = vault.map(|vault| vault.orbs().into_iter().map(name).collect::<Vec<_>>());
    match format {
        TextOrJson::Text => {
            let kind = if vault.is_some() { "Vault" } else { "Dungeon" };
            let seed = printable(&seed);
            let rooms = doors.names().len();
            let orbs = orbs.map(|orbs| format!("Orbs: {}\n", orbs.join(", "))).unwrap_or_default();
            Ok(format!(
                "{kind} {seed}, {rooms} rooms. Start in {start} with {budget} points.\n{orbs}\n{}",
                doors_by_room(doors)
            ))
        }
        TextOrJson::Json => json::line(&RoomsJson {
            seed,
            rooms: doors.names(),
            orbs,
            start,
            budget: ExactWeight(budget),
            doors: json::named_edges(doors, doors.edges()),
            places: vault.map(Vault::places),
        }),
    }
}

/// A line for each room: `A: B (4), H (2)`.
fn doors_by_room(network: &Network) -> String {
    let names = network.names();
    let line = |(room, name)| {
        let doors = network.edges().iter().filter(|door| door.ends.contains(&room));
        let mut doors: Vec<_> = doors
            .map(|door| {
                let other_room = door.ends[0] + door.ends[1] - room;
                format!("{} ({})", names[other_room], door.weight)
            })
            .collect();
        doors.sort();
        format!("{name}: {}\n", doors.join(", "))
    };
    names.iter().enumerate().map(line).collect()
}
