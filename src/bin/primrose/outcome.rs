//! What every command comes to.

/// What to print, or one message about the input.
pub type Outcome = Result<String, Box<dyn std::error::Error>>;

/// The same, for what may not be text.
pub type Contents = Result<Vec<u8>, Box<dyn std::error::Error>>;
