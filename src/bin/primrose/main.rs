//! The `primrose` command.

mod batch;
mod dungeon;
mod flags;
mod json;
mod maze;
mod mst;
mod outcome;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
