//! What a recogniser returns: a way of reading the text that it recognised.

use super::assembly::Assembly;
use super::options::DecimalMark;
use super::refusal::{Done, Refusal};

type Steps<'a> = dyn Fn(&mut Assembly) -> Done + 'a;

pub struct Plan<'a> {
    /// What the account calls the form, such as `an edge list`.
    form: &'static str,
    steps: Box<Steps<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(form: &'static str, steps: impl Fn(&mut Assembly) -> Done + 'a) -> Self {
        Self { form, steps: Box::new(steps) }
    }

    pub fn refusing(refusal: Refusal) -> Self {
        Self::new("", move |_| Err(refusal.clone()))
    }

    /// Reads the text, and reads it again if its weights show that the decimal mark was guessed
    /// wrongly. `usual` is the mark that such a text tends to have, or `None` if it must be a
    /// point.
    pub fn carry_out(&self, chosen: DecimalMark, usual: Option<char>) -> Result<Assembly, Refusal> {
        let assembly = self.with_decimal_mark(chosen.mark().or(usual).unwrap_or('.'))?;
        if chosen != DecimalMark::Automatic {
            return Ok(assembly);
        }
        // A later `0,5` can show what an earlier `1,250` meant.
        match assembly.weights.better_mark(usual.is_some())? {
            Some(mark) => {
                drop(assembly);
                self.with_decimal_mark(mark)
            }
            None => Ok(assembly),
        }
    }

    pub fn with_decimal_mark(&self, mark: char) -> Result<Assembly, Refusal> {
        let mut assembly = Assembly::new(self.form, mark);
        (self.steps)(&mut assembly)?;
        Ok(assembly)
    }
}
