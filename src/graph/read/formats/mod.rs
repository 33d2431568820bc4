//! Formats that say what they are, each read by its own grammar.

mod declared;
pub mod dimacs;
pub mod graphml;
pub mod graphviz;
pub mod matrix_market;
pub mod mermaid;
mod numbered;
pub mod pajek;
pub mod unsupported;
