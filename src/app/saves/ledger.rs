//! Many small things under one key: a line for each, with its name first, and the latest on top.

use std::fmt;

use super::value::Value;

#[derive(Default)]
pub(super) struct Ledger(Vec<String>);

impl Ledger {
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|line| line.split_once(' '))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.entries().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// An empty value only removes the line.
    pub fn set(&mut self, name: &str, value: &str, most_lines: usize) {
        self.0.retain(|line| line.split(' ').next() != Some(name));
        if !value.is_empty() {
            self.0.insert(0, format!("{name} {value}"));
        }
        self.0.truncate(most_lines);
    }

    /// As the oldest line.
    pub fn append(&mut self, name: &str, value: &str) {
        self.0.push(format!("{name} {value}"));
    }
}

impl Value for Ledger {
    fn parse(body: &str) -> Option<Self> {
        Some(Self(body.lines().map(str::to_owned).collect()))
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}
