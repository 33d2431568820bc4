//! Refusing what someone typed.

/// Why a typed value was refused, as a sentence for the person who typed it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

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
