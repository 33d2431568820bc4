//! `primrose dungeon`

use clap::Args;
use primrose::dungeon::{Dungeon, DungeonSpec};
use primrose::graph::Network;
use serde::Serialize;

use crate::flags::{TextOrJson, seed_or_random};
use crate::json::{self, Exact, NamedEdge};
use crate::outcome::Outcome;
use crate::terminal::printable;

#[derive(Args)]
pub struct Options {
    /// A number or a word [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// 5 to 25
    #[arg(long, default_value = "10", allow_negative_numbers = true)]
    rooms: String,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Json<'a> {
    seed: String,
    rooms: &'a [String],
    start: &'a str,
    budget: Exact,
    doors: Vec<NamedEdge<'a>>,
}

pub fn run(options: &Options) -> Outcome {
    let spec = DungeonSpec {
        rooms: options.rooms.parse()?,
        seed: seed_or_random(options.seed.as_deref())?,
    };
    let dungeon = spec.generate();
    let doors = dungeon.doors();
    match options.format {
        TextOrJson::Text => Ok(text(&spec, &dungeon)),
        TextOrJson::Json => json::line(&Json {
            seed: spec.seed.to_string(),
            rooms: doors.names(),
            start: &doors.names()[dungeon.start()],
            budget: Exact(dungeon.budget()),
            doors: json::named(doors, doors.edges()),
        }),
    }
}

fn text(DungeonSpec { seed, rooms }: &DungeonSpec, dungeon: &Dungeon) -> String {
    let (start, budget) = (&dungeon.doors().names()[dungeon.start()], dungeon.budget());
    let (seed, doors) = (printable(&seed.to_string()), doors_by_room(dungeon.doors()));
    format!("Dungeon {seed}, {rooms} rooms. Start in {start} with {budget} points.\n\n{doors}")
}

/// A line for each room: `A: B (4), H (2)`.
pub fn doors_by_room(network: &Network) -> String {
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
