//! Small pieces of English that every message needs.

/// Joins items as a sentence would: `a`, `a and b` or `a, b and c`.
pub(crate) fn list(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 && index + 1 == items.len() {
            text.extend([" ", conjunction, " "]);
        } else if index > 0 {
            text += ", ";
        }
        text += item.as_ref();
    }
    text
}

/// Writes a number with a noun that agrees with it: `1 move` or `2 moves`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "vertex") => format!("{number} vertices"),
        (_, "class") => format!("{number} classes"),
        _ => format!("{number} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list(&["up"], "and"), "up");
        assert_eq!(list(&["up", "down"], "or"), "up or down");
        assert_eq!(list(&["up", "down", "left"], "and"), "up, down and left");
    }

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!(count(0, "move"), "0 moves");
        assert_eq!(count(1, "move"), "1 move");
        assert_eq!(count(2, "vertex"), "2 vertices");
    }
}
