//! Short lists of options, each with a name that links and flags use.

use strum::{EnumMessage, VariantArray};

use crate::english::list;
use crate::invalid::{ErrorKind, Invalid, quoted};

/// An enum whose variants a user chooses between. `strum` derives the list and the names, and takes
/// each label from the variant's `message`.
pub(crate) trait Choice:
    Copy + PartialEq + EnumMessage + VariantArray + Into<&'static str>
{
    /// What a refusal calls the choice, as in "The shape must be…".
    const NOUN: &'static str;
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    /// The name as a menu shows it.
    fn label(self) -> &'static str {
        self.get_message().unwrap_or(self.name())
    }

    /// Finds an option by name, in any letter case. A space or an underscore counts as a hyphen.
    fn from_name(text: &str) -> Result<Self, Invalid> {
        let wanted = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|option| option.name() == wanted).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|option| option.name()).collect();
            let part = Self::NOUN;
            let names = list(&names, "or");
            ErrorKind::Unknown.because(format!("The {part} must be {names}, not {}.", quoted(text)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq, EnumMessage, strum::IntoStaticStr, VariantArray)]
    #[strum(serialize_all = "kebab-case")]
    enum Algorithm {
        Prim,
        HuntAndKill,
    }

    impl Choice for Algorithm {
        const NOUN: &'static str = "algorithm";
    }

    #[test]
    fn names_ignore_case_and_spacing() {
        assert_eq!(Algorithm::from_name(" Hunt and_kill "), Ok(Algorithm::HuntAndKill));
        let refusal = Algorithm::from_name("x").unwrap_err();
        assert_eq!(refusal.message, "The algorithm must be prim or hunt-and-kill, not “x”.");
    }
}
