//! Finding a vertex by its name. Letter case, spacing and a final full stop do not make a new name.

use compact_str::CompactString;
use foldhash::HashMap;

use super::Vertex;
use crate::invalid::{ErrorKind, Invalid, quoted};

/// A name in the form in which names are compared. A short one is held inline, so that most
/// look-ups follow no pointer.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct NameKey(CompactString);

pub(crate) type NameIndex = HashMap<NameKey, Vertex>;

pub(crate) fn name_key(name: &str) -> NameKey {
    let name = name.trim_end().trim_end_matches('.').trim();
    // Nearly every name is plain ASCII with single spaces, and is only copied.
    let is_plain = |pair: &[u8]| matches!(pair, [b'!'..=b'~', b' '..=b'~'] | [b' ', b'!'..=b'~']);
    let mut key: CompactString = if name.as_bytes().windows(2).all(is_plain) {
        name.into()
    } else {
        casefold::simple_fold(name.split_whitespace().collect::<Vec<_>>().join(" ")).into()
    };
    key.make_ascii_lowercase();
    NameKey(key)
}

/// Names a vertex as a spreadsheet names a column: `A` to `Z`, then `AA`, `AB` and so on.
pub(crate) fn letters(vertex: Vertex) -> String {
    let mut name = if vertex < 26 { String::new() } else { letters(vertex / 26 - 1) };
    name.push(char::from(b'A' + (vertex % 26) as u8));
    name
}

/// The vertex that has these [`letters`].
pub(crate) fn vertex_of_letters(name: &str) -> Option<Vertex> {
    let add = |number: usize, letter: char| {
        let digit = letter.to_digit(36)?.checked_sub(9).filter(|&digit| digit > 0)?;
        number.checked_mul(26)?.checked_add(digit as usize)
    };
    name.trim().trim_end_matches('.').chars().try_fold(0, add)?.checked_sub(1)
}

pub(crate) fn no_vertex_called(name: &str) -> Invalid {
    ErrorKind::Unknown.because(format!("There is no vertex called {}.", quoted(name.trim())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_case_spacing_and_a_stop_are_ignored() {
        assert!(
            name_key(" Bad  EMS.") == name_key("bad ems") && name_key("KÖLN") == name_key("köln")
        );
        assert!(name_key("ΡΌΔΟΣ") == name_key("Ρόδος") && name_key("Maße") != name_key("Masse"));
        assert!(name_key("a b") != name_key("ab"));
        assert!(name_key("a very long name, one") != name_key("a very long name, two"));
    }

    #[test]
    fn lettering_goes_on_past_z() {
        assert_eq!([0, 25, 26, 701, 702].map(letters), ["A", "Z", "AA", "ZZ", "AAA"]);
        assert!((0..1000).all(|vertex| vertex_of_letters(&letters(vertex)) == Some(vertex)));
        assert_eq!([" ab.", "", "A9", "A B"].map(vertex_of_letters), [Some(27), None, None, None]);
    }
}
