//! What every command comes to.

/// What to print, or one message about the input.
pub type Outcome = Result<String, Box<dyn std::error::Error>>;
