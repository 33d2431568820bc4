//! The `primrose` command.

mod batch;
mod book;
mod exercise;
mod flags;
mod json;
mod maze;
mod mst;
mod output;
mod progress;
mod rooms;
mod stages;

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
    Maze(Box<maze::MazeArgs>),
    /// Make a book of mazes with answers and a cover, as PDFs or pictures
    Book(Box<book::BookArgs>),
    /// Print a dungeon's rooms, doors and budget
    Dungeon(rooms::DungeonArgs),
    /// Print a vault's rooms, orbs, doors and budget
    Vault(rooms::VaultArgs),
    /// Run Prim or Kruskal on a graph of your own, and check an answer
    Mst(mst::MstArgs),
    /// Print a graph to practise on
    Exercise(exercise::ExerciseArgs),
}

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(help) if !help.use_stderr() => help.exit(),
        // Clap quotes the arguments as they were typed, so each line must be made safe to print.
        Err(problem) => {
            for line in problem.to_string().lines() {
                output::report(line);
            }
            return ExitCode::from(BAD_INPUT);
        }
    };
    let result = match command {
        Command::Maze(options) => maze::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Dungeon(options) => rooms::dungeon(&options).map(String::into_bytes),
        Command::Vault(options) => rooms::vault(&options).map(String::into_bytes),
        Command::Exercise(options) => exercise::run(&options).map(String::into_bytes),
        Command::Mst(options) => mst::run(&options).map(String::into_bytes),
    };
    progress::hide();
    match result {
        Ok(bytes) => print(&bytes),
        Err(problem) => {
            output::report(&format!("error: {problem}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn print(bytes: &[u8]) -> ExitCode {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        // A broken pipe is no failure, because a reader such as `head` may stop early.
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            output::report(&format!("error: cannot write the result: {fault}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
