//! A dungeon or a vault, as text or as JSON.

use primrose::Seed;
use primrose::dungeon::{Dungeon, Vault};
use primrose::graph::Network;
use serde::Serialize;

use crate::flags::TextOrJson;
use crate::json::{self, Exact, NamedEdge};
use crate::outcome::Outcome;
use crate::terminal::printable;

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    rooms: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    orbs: Option<Vec<&'a str>>,
    start: &'a str,
    budget: Exact,
    doors: Vec<NamedEdge<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<[i32; 2]>>,
}

/// If the dungeon is a vault's, the vault adds its orbs and its map.
pub fn write(seed: &Seed, dungeon: &Dungeon, vault: Option<&Vault>, format: TextOrJson) -> Outcome {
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
        TextOrJson::Json => json::line(&Json {
            seed,
            rooms: doors.names(),
            orbs,
            start,
            budget: Exact(budget),
            doors: json::named(doors, doors.edges()),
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
            .map(|door| format!("{} ({})", names[door.ends[0] + door.ends[1] - room], door.weight))
            .collect();
        doors.sort();
        format!("{name}: {}\n", doors.join(", "))
    };
    names.iter().enumerate().map(line).collect()
}
