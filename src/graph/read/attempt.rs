//! Reading some lines of a text once, and auditing what was read.

use super::assembly::Assembly;
use super::audit::{self, Leftover, Piece};
use super::lines::Lines;
use super::options::Options;
use super::refusal::{Done, Refusal};
use super::table::Table;
use super::text::{Annotations, tidy, unfenced};
use super::{code, recognisers};

const MOST_ROWS_COMPARED: usize = 20;

pub struct ReadAttempt {
    pub assembly: Assembly,
    /// The audit's doubt about the reading, if it has one.
    pub verdict: Done,
}

impl ReadAttempt {
    pub fn on(text: &str, options: Options) -> Result<Self, Refusal> {
        let selection = options.lines.map(|lines| lines.of(text)).transpose()?;
        let text = unfenced(selection.as_deref().unwrap_or(text));
        // Tidying would change what is inside JSON's strings.
        if let Some(table) = code::table_of_json(&text)? {
            return Self::on_table(&text, &table, &Annotations::default(), options);
        }
        let text = tidy(&text);
        if let Some(plan) = recognisers::format_of(&text) {
            let mut assembly = plan.carry_out(options.decimal_mark, None)?;
            // A format's grammar accounts for all of its text.
            assembly.is_declared = true;
            assembly.use_slices(&text, &[text.trim()]);
            return Self::audited(&text, assembly, &Leftover::default());
        }
        let (body, annotations) = Annotations::take_from(&text);
        let table = recognisers::table_of(&body, annotations.legend, options)?;
        Self::on_table(&body, &table, &annotations, options)
    }

    fn on_table(
        text: &str,
        table: &Table,
        annotations: &Annotations,
        options: Options,
    ) -> Result<Self, Refusal> {
        let plan = recognisers::layout_of(table, options);
        let usual_mark = table.separator.usual_decimal_mark();
        let mut assembly = plan.carry_out(options.decimal_mark, usual_mark)?;
        let used = match &table.finish_program {
            Some(finish) => finish(&mut assembly)?,
            None => assembly.slices_used(text),
        };
        assembly.account_for(annotations)?;
        let rows = table.top.iter().rev().filter(|row| assembly.has_used(row.line));
        let leftover = Leftover {
            pieces: audit::pieces_outside(text, &used),
            comments: comments_of(annotations),
            used_rows: rows.take(MOST_ROWS_COMPARED).map(|row| row.text).collect(),
        };
        if table.finish_program.is_some() {
            assembly.use_slices(text, &used);
        }
        Self::audited(text, assembly, &leftover)
    }

    fn audited(text: &str, mut assembly: Assembly, leftover: &Leftover) -> Result<Self, Refusal> {
        assembly.close()?;
        let verdict = audit::audit(text, leftover, &mut assembly);
        Ok(Self { assembly, verdict })
    }

    /// A doubt is settled by asking for exactly the lines that were used.
    pub fn is_accepted(&self, asked: Option<Lines>) -> bool {
        self.verdict.is_ok() || asked == Some(self.assembly.span())
    }

    /// Audits the rest of a text, of which this attempt was given only some lines.
    pub fn audit_beyond(&mut self, given: Lines, text: &str, options: Options) -> Done {
        let selection = options.lines.map(|lines| lines.of(text)).transpose()?;
        let text = unfenced(selection.as_deref().unwrap_or(text));
        let text = tidy(&text);
        if recognisers::format_of(&text).is_some() && !self.assembly.is_declared {
            return Err(Refusal::new("A part of a file in some format is not that file."));
        }
        let (body, annotations) = Annotations::take_from(&text);
        let pieces = audit::pieces_outside(&body, &[given.slice_of(&body)]);
        audit::check_prose(&pieces, &self.assembly)?;
        if let Some(start) = annotations.starts.iter().find(|start| !given.contains(start.line)) {
            self.assembly.skip(start.line, &start.text, "a remark");
        }
        let leftover =
            Leftover { pieces, comments: comments_of(&annotations), used_rows: Vec::new() };
        audit::audit(&body, &leftover, &mut self.assembly)
    }
}

fn comments_of(annotations: &Annotations) -> Vec<Piece<'_>> {
    annotations.remarks.iter().map(|(line, text)| Piece { line: *line, text }).collect()
}
