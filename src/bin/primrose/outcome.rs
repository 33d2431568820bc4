//! What every command comes to.

/// A result, which is usually what to print, or one message about the input.
pub type Outcome<T = String> = Result<T, Box<dyn std::error::Error>>;

/// What to print, where that may not be text.
pub type Contents = Outcome<Vec<u8>>;
