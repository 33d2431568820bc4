//! What a game says after a move.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Narration {
    /// News for everyone. Most moves have none.
    pub shown: String,
    /// What the picture already shows, for a screen reader to say afterwards.
    pub spoken: String,
}

impl Narration {
    pub fn shown(text: impl Into<String>) -> Self {
        Self { shown: text.into(), spoken: String::new() }
    }

    pub fn spoken(text: impl Into<String>) -> Self {
        Self { shown: String::new(), spoken: text.into() }
    }

    pub fn and_show(self, sentence: &str) -> Self {
        Self { shown: joined(&self.shown, sentence), ..self }
    }

    pub fn and_speak(self, sentence: &str) -> Self {
        Self { spoken: joined(&self.spoken, sentence), ..self }
    }
}

/// All that a screen reader says.
impl fmt::Display for Narration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.shown, &self.spoken))
    }
}

fn joined(first: &str, second: &str) -> String {
    format!("{first} {second}").trim().to_owned()
}
