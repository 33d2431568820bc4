//! Formats that say what they are, each read by its own grammar.

pub mod dimacs;
pub mod graphml;
pub mod graphviz;
pub mod matrix_market;
pub mod mermaid;
mod numbered;
pub mod pajek;
mod roll;
pub mod unsupported;
