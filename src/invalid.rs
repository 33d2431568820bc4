//! Refusing what someone typed.

/// Why a value was refused: the crate's only error. It displays as a sentence for the person who
/// typed the value, and a program can match on its [`kind`](Self::kind).
///
/// Values are checked as they are made, so growing a maze or a dungeon cannot fail.
///
/// ```
/// use primrose::ErrorKind;
/// use primrose::maze::{Shape, Size};
///
/// let problem = Size::new(Shape::Square, 1, 20).unwrap_err();
/// assert_eq!(problem.kind(), ErrorKind::OutOfRange);
/// assert_eq!(problem.to_string(), "The width must be a whole number from 2 to 1000, not “1”.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
#[error("{message}")]
pub struct Invalid {
    kind: ErrorKind,
    pub(crate) message: String,
}

/// What sort of thing was wrong, for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub enum ErrorKind {
    /// It cannot be read as what was wanted.
    Malformed,
    /// There is nothing in it.
    Empty,
    /// A number or a length is past a stated limit.
    OutOfRange,
    /// It names an option or a vertex that does not exist.
    Unknown,
    /// It could mean two things.
    Ambiguous,
    /// It makes sense, but not together with the rest of what was asked for.
    Unsupported,
}

impl Invalid {
    /// What sort of thing was wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl ErrorKind {
    /// Makes an error of this kind, with a sentence for the user.
    pub(crate) fn because(self, message: impl Into<String>) -> Invalid {
        Invalid { kind: self, message: message.into() }
    }
}

/// Quotes a user's text for a message, cut short and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from("“");
    for (index, letter) in text.chars().enumerate() {
        if index == LONGEST {
            shown.push('…');
            break;
        }
        shown.push(match letter {
            '\t' => ' ',
            _ if letter.is_control() => '�',
            _ => letter,
        });
    }
    shown + "”"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_tames_long_text_and_terminal_codes() {
        assert_eq!(quoted("\x1b[2J"), "“�[2J”");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), 43);
    }
}
