//! Finding the parts of a text that can be read by themselves, after a refusal or a doubt.

use super::attempt::ReadAttempt;
use super::lines::Lines;
use super::options::{Options, Override};
use super::recognisers;
use super::refusal::Refusal;
use super::text::number::is_number;
use super::text::prose::is_prose;
use crate::english::{count, list};
use crate::graph::Parts;

/// The search reads the text many times over, so it stops after this many bytes.
const MOST_BYTES_TRIED: usize = 2_000_000;
/// Even the shortest attempt costs about as much as reading this many bytes.
const BYTES_PER_ATTEMPT: usize = 5000;
const MOST_OFFERED: usize = 8;

struct Candidate {
    /// The lines that were tried. The attempt may have used fewer.
    given: Lines,
    attempt: ReadAttempt,
}

/// Reads the one graph in a text that otherwise holds only prose. For any other text that
/// `failure` has stopped, the refusal comes back with an offer for each part that can be read.
pub fn recover(
    text: &str,
    options: Options,
    failure: Result<ReadAttempt, Refusal>,
) -> Result<ReadAttempt, Refusal> {
    let (mut refusal, doubted) = match failure {
        Ok(ReadAttempt { assembly, verdict: Err(doubt) }) => (doubt, Some(assembly.span())),
        Ok(sound) => return Ok(sound),
        Err(refusal) if refusal.is_final() || refusal.offers.len() > 1 => {
            return Err(refusal);
        }
        Err(refusal) => (refusal, None),
    };
    let mut search = Search::of(text, options);
    search.split(search.whole(), &refusal, doubted);
    let mut found = std::mem::take(&mut search.found);
    if let [Candidate { given, attempt }] = &mut found[..] {
        match attempt.audit_beyond(*given, text, options) {
            Ok(()) => return Ok(found.remove(0).attempt),
            Err(doubt) => {
                // The first refusal missed the true cause if it blames prose, or a row that reads
                // well without the text below it. The audit's doubt then replaces it.
                let has_more = given.last < search.whole().last && !search.is_declared;
                let is_sound =
                    |line| is_prose(search.line(line)) || has_more && given.contains(line);
                if refusal.line.is_some_and(is_sound) && refusal.offers.is_empty() {
                    refusal = doubt;
                }
            }
        }
    }

    let mut spans: Vec<_> = found.iter().map(|it| it.attempt.assembly.span()).collect();
    // A faulty row also leaves a readable part on either side of it.
    let is_a_faulty_row = |line: usize| {
        let is_between = spans[0].last < line && line < spans[spans.len() - 1].first;
        is_between
            && !is_prose(search.line(line))
            && !found.iter().any(|it| it.given.contains(line))
    };
    if spans.len() > 1 && refusal.line.is_some_and(|line| !is_a_faulty_row(line)) {
        let places: Vec<_> = spans.iter().take(MOST_OFFERED).map(|it| it.in_words()).collect();
        let why = format!("This text holds several graphs, on {}.", list(&places, "and"));
        refusal = Refusal::new(why).into_doubt();
    }
    spans.truncate(MOST_OFFERED);
    spans.extend(doubted.filter(|span| !spans.contains(span)));
    Err(search.offer(&spans, refusal))
}

/// A blank line counts as numbers, so that a list of numbers is not cut there.
fn is_only_numbers(line: &str) -> bool {
    line.split_whitespace().all(is_number)
}

struct Search<'a> {
    text: &'a str,
    lines: Vec<&'a str>,
    options: Options,
    /// Whether the text says which format it is in. Its numbers are then never cut from its words,
    /// because alone they would mean something else.
    is_declared: bool,
    bytes_left: usize,
    found: Vec<Candidate>,
}

impl<'a> Search<'a> {
    fn of(text: &'a str, options: Options) -> Self {
        let lines = if text.len() < MOST_BYTES_TRIED { text.lines().collect() } else { Vec::new() };
        let is_declared = recognisers::format_of(text).is_some();
        Self { text, lines, options, is_declared, bytes_left: MOST_BYTES_TRIED, found: Vec::new() }
    }

    fn whole(&self) -> Lines {
        let Lines { first, last } =
            self.options.lines.unwrap_or(Lines { first: 1, last: usize::MAX });
        Lines { first, last: last.min(self.lines.len()) }
    }

    fn line(&self, number: usize) -> &'a str {
        self.lines.get(number.wrapping_sub(1)).map_or("", |line| line.trim())
    }

    /// Cuts lines that have been refused where the text most plainly changes, and tries each part.
    /// If they were only doubted, `used` is what was read of them.
    fn split(&mut self, Lines { first, last }: Lines, refusal: &Refusal, used: Option<Lines>) {
        let Some(first) = (first..=last).find(|&line| !self.line(line).is_empty()) else { return };
        let last = (first..=last).rfind(|&line| !self.line(line).is_empty()).unwrap_or(first);
        // This is what was read, if the doubt is about a line outside it.
        let undoubted = used.filter(|used| refusal.line.is_some_and(|line| !used.contains(line)));
        let beside =
            |test: fn(&str) -> bool, line| test(self.line(line - 1)) || test(self.line(line));
        // These are the signs that a part starts at a line, from the surest to the weakest.
        let starts_a_part: [&dyn Fn(usize) -> bool; 6] = [
            &|line| beside(|text| text.starts_with("```"), line),
            &|line| beside(is_prose, line),
            &|line| {
                is_only_numbers(self.line(line - 1)) != is_only_numbers(self.line(line))
                    && !self.is_declared
            },
            &|line| match undoubted {
                Some(used) => used.contains(line - 1) != used.contains(line),
                None => refusal.line == Some(line),
            },
            &|line| self.line(line - 1).is_empty(),
            &|line| line == first + 1,
        ];
        let cuts_by =
            |test: &&dyn Fn(usize) -> bool| (first + 1..=last).filter(|&it| test(it)).collect();
        let Some(cuts) = starts_a_part.iter().map(cuts_by).find(|cuts: &Vec<_>| !cuts.is_empty())
        else {
            return;
        };
        let starts = [&[first], &cuts[..], &[last + 1]].concat();
        for bounds in starts.windows(2) {
            self.try_part(Lines { first: bounds[0], last: bounds[1] - 1 });
        }
    }

    fn try_part(&mut self, given: Lines) {
        let lines = &self.lines[given.first - 1..given.last];
        let cost = BYTES_PER_ATTEMPT + lines.iter().map(|line| line.len()).sum::<usize>();
        // One row of a matrix can pass for a few edges.
        if cost > self.bytes_left
            || matches!(lines, [only] if is_only_numbers(only))
            || lines.iter().all(|it| is_prose(it) || !it.contains(char::is_numeric))
        {
            return;
        }
        self.bytes_left -= cost;
        match ReadAttempt::on(self.text, Options { lines: Some(given), ..self.options }) {
            Err(refusal) => self.split(given, &refusal, None),
            Ok(ReadAttempt { assembly, verdict: Err(doubt) }) => {
                self.split(given, &doubt, Some(assembly.span()))
            }
            Ok(attempt) => {
                let mut parts = Parts::new(attempt.assembly.names.len());
                let joins =
                    attempt.assembly.edges.iter().filter(|edge| parts.join(edge.ends)).count();
                // Almost any line can be read as one edge, and any few lines as unconnected edges.
                // So a part counts only if its edges join up.
                if joins > 1 && 2 * joins > attempt.assembly.names.len() {
                    self.found.push(Candidate { given, attempt });
                }
            }
        }
    }

    /// Each span is read once more, so that its offer says exactly what choosing it gives.
    fn offer(&self, spans: &[Lines], mut refusal: Refusal) -> Refusal {
        for &span in spans {
            let Ok(attempt) =
                ReadAttempt::on(self.text, Options { lines: Some(span), ..self.options })
            else {
                continue;
            };
            if attempt.is_accepted(Some(span)) {
                let edges = count(attempt.assembly.edges.len(), "edge");
                let label = format!("L{}: {edges}", &span.in_words()[1..]);
                refusal = refusal.offering(label, Override::Lines(span));
            }
        }
        refusal
    }
}
