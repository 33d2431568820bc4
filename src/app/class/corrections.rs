//! Telling a corrected name from a new student.

use crate::app::link::{ClassLink, Correction};

/// The corrections that the class has once its names have been edited into `names`. A correction
/// is like the old name and stands in its place. Of any other result, the teacher says whose it is.
pub(super) fn after_edit(before: &ClassLink, names: &[String]) -> Vec<Correction> {
    let mut corrections = before.corrections.clone();
    corrections.retain(|correction| !names.contains(&correction.from));
    let mut added = missing_from(&before.names, names);
    for (place, removed) in missing_from(names, &before.names) {
        let is_correction = |it: &(usize, &String)| it.0 == place && are_alike(removed, it.1);
        if let Some(index) = added.iter().position(is_correction) {
            let (_, to) = added.remove(index);
            corrections.push(Correction { from: removed.clone(), to: to.clone() });
        }
    }
    corrections
}

/// Those of `names` that are not among `others`, each with how many shared names stand before it.
fn missing_from<'a>(others: &[String], names: &'a [String]) -> Vec<(usize, &'a String)> {
    let mut shared = 0;
    let mut missing = Vec::new();
    for name in names {
        if others.contains(name) {
            shared += 1;
        } else {
            missing.push((shared, name));
        }
    }
    missing
}

/// Whether each word of the shorter name is in the longer one, give or take a slip.
fn are_alike(one: &str, other: &str) -> bool {
    let mut names = [one, other].map(words_of);
    names.sort_by_key(Vec::len);
    let [shorter, longer] = names;
    let is_respelt = |a: &str, b: &str| {
        let letters = a.chars().count().max(b.chars().count());
        // Dan and Ian are two students.
        let starts_alike = a.chars().next() == b.chars().next();
        let is_a_slip = starts_alike && strsim::osa_distance(a, b) <= letters.div_ceil(3);
        is_a_slip || a.starts_with(b) || b.starts_with(a)
    };
    let has_match = |word: &String| longer.iter().any(|other| is_respelt(word, other));
    shorter.iter().all(has_match) || shorter.concat() == longer.concat()
}

/// The words of a name in one case, without the number that tells `Sam (2)` from `Sam`.
fn words_of(name: &str) -> Vec<String> {
    let folded = casefold::simple_fold(name.to_owned());
    let words = folded.split([' ', ',', '-', '.']);
    words.filter(|word| !word.is_empty() && !word.starts_with('(')).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_is_like_the_name_and_another_student_is_not() {
        for (old, new) in [
            ("Jon", "John"),
            ("Jose Nunez", "José Núñez"),
            ("ANN LEE", "Lee, Ann"),
            ("Ann", "Ann Lee"),
            ("Sam Roe", "Samantha Roe"),
            ("Maryjane", "Mary-Jane"),
            ("王方", "王芳"),
            ("Sam (2)", "Sam Birch"),
        ] {
            assert!(are_alike(old, new), "{old}");
        }
        for (old, new) in [("Bo", "Cy"), ("Dan Lee", "Ian Lee"), ("Ann Lee", "Ann Kim")] {
            assert!(!are_alike(old, new), "{old}");
        }
    }
}
