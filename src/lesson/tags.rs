//! The short headings of a distance table.

pub(super) const MOST_TABLED_VERTICES: usize = 25;
const TAG_LETTERS: usize = 3;

/// A different tag for each name: its first letters, else its initials, else two letters and a
/// later one.
pub(super) fn tags(names: &[String]) -> Vec<String> {
    let is_short = |name: &String| name.chars().count() <= TAG_LETTERS;
    let mut tags: Vec<String> = Vec::new();
    for name in names {
        let letters: Vec<_> = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
        let head = |length| letters.iter().take(length).collect::<String>();
        let initials = name.split([' ', '-']).filter_map(|word| word.chars().next());
        let initials = name.contains(' ').then(|| initials.take(TAG_LETTERS).collect::<String>());
        let later = letters.iter().skip(TAG_LETTERS).map(|letter| format!("{}{letter}", head(2)));
        let numbered = (1..).map(|number| format!("{}{number}", head(1)));
        // `Town 7` is known by its number.
        let digits = &name[name.trim_end_matches(|it: char| it.is_ascii_digit()).len()..];
        let by_number = (1..TAG_LETTERS).contains(&digits.len()).then(|| head(1) + digits);
        let mut offers = by_number
            .into_iter()
            .chain([head(TAG_LETTERS)])
            .chain(initials)
            .chain(later)
            .chain(numbered);
        let is_free = |tag: &String| !tag.is_empty() && !tags.contains(tag) && !names.contains(tag);
        let tag = if is_short(name) { None } else { offers.find(is_free) };
        tags.push(tag.unwrap_or_else(|| name.clone()));
    }
    tags
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_gets_a_short_tag_of_its_own() {
        let names = "Newcastle|Newcastle under Lyme|Newport|St. Ives|Town 12|Elyot|Ely|????";
        let names: Vec<_> = names.split('|').map(String::from).collect();
        assert_eq!(tags(&names), ["New", "NuL", "Nep", "StI", "T12", "Elo", "Ely", "1"]);
    }
}
