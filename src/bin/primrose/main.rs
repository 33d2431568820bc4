//! The `primrose` command.

mod batch;
mod dungeon;
mod json;
mod maze;
mod mst;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};

/// Mazes and dungeons grown by Prim's algorithm
#[derive(Parser)]
#[command(name = "primrose", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a maze
    Maze(maze::Options),
    /// Print a dungeon's rooms, doors and budget
    Dungeon(dungeon::Options),
    /// Run Prim on a graph of your own, and check an answer
    Mst(mst::Options),
}

#[derive(Clone, Copy, ValueEnum)]
enum TextOrJson {
    Text,
    Json,
}

/// What to print, or one message about the input.
type Outcome = Result<String, Box<dyn std::error::Error>>;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Maze(options) => maze::run(&options),
        Command::Dungeon(options) => dungeon::run(&options),
        Command::Mst(options) => mst::run(&options),
    };
    match outcome.map(|text| io::stdout().write_all(text.as_bytes())) {
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::from(BAD_INPUT)
        }
        // A reader such as `head` may stop early.
        Ok(Err(fault)) if fault.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the result: {fault}");
            ExitCode::FAILURE
        }
        Ok(_) => ExitCode::SUCCESS,
    }
}

/// The seed that was given, or a random one, which is reported so that the result can be had again.
fn seed_or_random(given: Option<&str>) -> Result<primrose::Seed, primrose::Invalid> {
    use std::hash::{BuildHasher, RandomState};

    given.map(str::parse).unwrap_or_else(|| {
        let seed = primrose::Seed::from((RandomState::new().hash_one(()) % 1_000_000) as u32);
        eprintln!("seed: {seed}");
        Ok(seed)
    })
}
