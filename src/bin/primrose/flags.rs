//! Flags that several commands have.

use std::hash::{BuildHasher, RandomState};

use clap::ValueEnum;
use primrose::{Invalid, Seed};
use strum::VariantArray;

use crate::terminal;

#[derive(Clone, Copy, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// A flag's help, ending with the names that it takes.
pub fn help_listing<T: Copy + VariantArray + Into<&'static str>>(purpose: &str) -> String {
    let names: Vec<&str> = T::VARIANTS.iter().map(|&option| option.into()).collect();
    format!("{purpose}: {}", names.join(", "))
}

/// The seed that was given, or a random one, which is reported so that the result can be had again.
pub fn seed_or_random(given: Option<&str>) -> Result<Seed, Invalid> {
    if let Some(text) = given {
        return text.parse();
    }
    let seed = Seed::from((RandomState::new().hash_one(()) % 1_000_000) as u32);
    terminal::report(&format!("seed: {seed}"));
    Ok(seed)
}
