//! What a browser keeps, and in which formats. `docs/saves.md` defines them; they must stay readable.

mod games;
mod records;
#[cfg(test)]
mod tests;

pub(crate) use games::{Found, Slot, unfinished};
pub(crate) use records::{best, record_best, record_day, streak};

/// Every value begins with this.
const VERSION: &str = "1|";

/// Text under keys, any of which may be missing or damaged. Writing may fail.
pub(crate) trait Store {
    fn read(&self, key: &str) -> Option<String>;

    /// Says whether it was kept.
    fn write(&self, key: &str, value: &str) -> bool;

    fn remove(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}
