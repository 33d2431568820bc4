//! Flags that several commands have.

use std::hash::{BuildHasher, RandomState};

use clap::{Args, ValueEnum};
use primrose::{Invalid, Seed};
use strum::VariantArray;

use crate::output;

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

#[derive(Args)]
pub struct SeedArg {
    /// A number or a word [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
}

impl SeedArg {
    /// Returns the given seed, or a random one. That is reported, so that the run can be repeated.
    pub fn or_random(&self) -> Result<Seed, Invalid> {
        if let Some(text) = &self.seed {
            return text.parse();
        }
        let seed = Seed::from((RandomState::new().hash_one(()) % 1_000_000) as u32);
        output::report(&format!("seed: {seed}"));
        Ok(seed)
    }
}
