//! Telling a corrected name from a new student.

use crate::app::link::{ClassLink, Correction};

/// The corrections that the class has once its names have been edited into `names`.
pub(super) fn after_edit(before: &ClassLink, names: &[String]) -> Vec<Correction> {
    let mut corrections = before.corrections.clone();
    corrections.retain(|correction| !names.contains(&correction.from));
    let mut added: Vec<_> = names.iter().filter(|name| !before.names.contains(name)).collect();
    for removed in before.names.iter().filter(|name| !names.contains(name)) {
        let alike = (0..added.len()).filter(|&index| are_alike(removed, added[index]));
        if let Some(nearest) =
            alike.min_by_key(|&index| strsim::osa_distance(removed, added[index]))
        {
            let to = added.remove(nearest).clone();
            corrections.push(Correction { from: removed.clone(), to });
        }
    }
    corrections
}

/// Whether each word of the shorter name is in the longer one, give or take a slip.
fn are_alike(one: &str, other: &str) -> bool {
    let mut names = [one, other].map(words_of);
    names.sort_by_key(Vec::len);
    let [shorter, longer] = names;
    let is_respelt = |a: &str, b: &str| {
        let letters = a.chars().count().max(b.chars().count());
        strsim::osa_distance(a, b) <= letters.div_ceil(3) || a.starts_with(b) || b.starts_with(a)
    };
    let has_match = |word: &String| longer.iter().any(|other| is_respelt(word, other));
    shorter.iter().all(has_match) || shorter.concat() == longer.concat()
}

fn words_of(name: &str) -> Vec<String> {
    let folded = casefold::simple_fold(name.to_owned());
    let words = folded.split([' ', ',', '-', '.']);
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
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
        ] {
            assert!(are_alike(old, new), "{old}");
        }
        for (old, new) in [("Bo", "Cy"), ("Ann Lee", "Bob Lee"), ("Ann Lee", "Ann Kim")] {
            assert!(!are_alike(old, new), "{old}");
        }
    }
}
