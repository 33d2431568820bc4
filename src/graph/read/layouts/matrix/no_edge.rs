//! Which number in a matrix, if any, stands for no edge.

use super::cells::MatrixCells;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::options::{NoEdge, Override};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::triangles::part_of;
use crate::graph::{Parts, Weight};
use crate::invalid::quoted;

/// What a first pass over a matrix's cells found.
pub struct Survey {
    /// The fuller triangle.
    half: Tally,
    diagonal: Tally,
    /// Whether marks or blanks already say that there is no edge.
    is_marked: bool,
    has_zeros: bool,
}

impl Survey {
    pub fn of(matrix: &MatrixCells, assembly: &mut Assembly) -> Result<Self, Refusal> {
        let mut tallies = [Tally::default(); 3];
        matrix.each_cell(assembly, |_, ends, cell, weight| {
            tallies[part_of(ends)].add(cell.is_zero(), weight);
            Ok(())
        })?;
        let [upper, lower, diagonal] = tallies;
        let size = assembly.names.len() as u64;
        let half =
            std::cmp::max_by_key(upper, lower, |it| (it.filled - it.zeros - it.marks, it.filled));
        let has_blanks = (upper.filled.max(lower.filled) as u64) < size * (size - 1) / 2;
        // On the diagonal, a stray mark among zeros says nothing.
        let has_marks = upper.marks + lower.marks > 0 || diagonal.marks > 0 && diagonal.zeros == 0;
        Ok(Self {
            half,
            diagonal,
            is_marked: has_marks || has_blanks,
            has_zeros: upper.zeros + lower.zeros > 0,
        })
    }

    pub fn number_for_no_edge(&self, choice: NoEdge) -> Result<Option<Weight>, Refusal> {
        let Self { half, diagonal, .. } = self;
        let minus_one = Weight::from(-1);
        let is_on_diagonal = diagonal.filled > 1 && diagonal.largest_count == diagonal.filled;
        let has_only_minus_ones = half.minus_ones > 0 && half.minus_ones == half.negatives;
        let zero_or = |number: Weight, choice| {
            Refusal::new(format!("In this matrix either 0 or {number} could mean no edge."))
                .offering("0 is no edge", Override::NoEdge(NoEdge::Zero))
                .offering(format!("{number} is no edge"), Override::NoEdge(choice))
        };
        Ok(match (choice, self.likely_infinity()) {
            (NoEdge::Zero, _) => Some(Weight::ZERO),
            (NoEdge::MinusOne, _) => Some(minus_one),
            (NoEdge::Largest, _) => half.largest.max(diagonal.largest),
            (NoEdge::NoNumber, _) => None,
            _ if is_on_diagonal && diagonal.minus_ones > 0 => Some(minus_one),
            _ if is_on_diagonal
                && diagonal.largest >= half.largest
                && diagonal.largest.is_some_and(is_round) =>
            {
                diagonal.largest
            }
            _ if self.is_marked && (half.marks > 0 || !has_only_minus_ones) => None,
            _ if has_only_minus_ones && half.zeros > 0 => {
                return Err(zero_or(minus_one, NoEdge::MinusOne));
            }
            _ if has_only_minus_ones => Some(minus_one),
            _ if half.zeros == 0
                && half.minus_ones > 1
                && 2 * half.minus_ones >= half.negatives =>
            {
                return Err(weight_or_no_edge(minus_one, NoEdge::MinusOne));
            }
            (_, Some(largest)) if (1..half.largest_count).contains(&half.zeros) => {
                return Err(zero_or(largest, NoEdge::Largest));
            }
            _ => self.has_zeros.then_some(Weight::ZERO),
        })
    }

    /// The largest weight, if it looks like a stand-in for infinity: 999 and the like, or another
    /// round number that dwarfs the rest.
    fn likely_infinity(&self) -> Option<Weight> {
        let ninefold: Weight = [self.half.runner_up?; 9].into_iter().sum();
        self.half.largest.filter(|&largest| {
            is_round(largest) && (ninefold < largest || largest.to_string().starts_with("999"))
        })
    }

    pub fn describe(&self, absent: Option<Weight>, word: Option<&str>) -> String {
        match (absent, word) {
            (Some(number), _) => format!(", {number} taken as no edge"),
            (None, Some(word)) => format!(", {} taken as no edge", quoted(word)),
            (None, None) if self.has_zeros => ", 0 taken as a weight".to_owned(),
            (None, None) => String::new(),
        }
    }

    /// Asks about a likely infinity that was read as a weight, but only if the tree would need it.
    pub fn check_largest(
        &self,
        choice: NoEdge,
        absent: Option<Weight>,
        assembly: &mut Assembly,
    ) -> Done {
        let is_undecided = choice == NoEdge::Automatic && absent.is_none() && self.half.marks == 0;
        if !is_undecided {
            return Ok(());
        }
        let Some(largest) = self.likely_infinity() else { return Ok(()) };
        let mut parts = Parts::new(assembly.names.len());
        for edge in assembly.edges.iter().filter(|edge| edge.weight != largest) {
            parts.join(edge.ends);
        }
        if assembly.edges.iter().any(|edge| edge.weight == largest && parts.join(edge.ends)) {
            return Err(weight_or_no_edge(largest, NoEdge::Largest));
        }
        assembly.note(format!(
            "Took {largest} as a weight. If it means no edge, the tree is the same."
        ));
        Ok(())
    }
}

/// What the cells of one triangle, or of the diagonal, hold.
#[derive(Clone, Copy, Default)]
struct Tally {
    filled: usize,
    /// How many hold a mark for no edge, such as `-`.
    marks: usize,
    zeros: usize,
    minus_ones: usize,
    negatives: usize,
    largest: Option<Weight>,
    /// How many hold the largest weight.
    largest_count: usize,
    /// The next weight down from the largest.
    runner_up: Option<Weight>,
}

impl Tally {
    fn add(&mut self, is_zero: bool, weight: Option<Weight>) {
        self.filled += 1;
        self.marks += usize::from(weight.is_none());
        self.zeros += usize::from(is_zero);
        self.minus_ones += usize::from(weight == Some((-1).into()));
        self.negatives += usize::from(weight.is_some_and(|weight| weight < Weight::ZERO));
        if weight > self.largest {
            self.runner_up = self.largest;
            self.largest = weight;
            self.largest_count = 1;
        } else if weight == self.largest {
            self.largest_count += usize::from(weight.is_some());
        } else {
            self.runner_up = self.runner_up.max(weight);
        }
    }
}

fn weight_or_no_edge(number: Weight, choice: NoEdge) -> Refusal {
    Refusal::new(format!("In this matrix {number} could be a weight, or mean no edge."))
        .offering(format!("{number} is a weight"), Override::NoEdge(NoEdge::NoNumber))
        .offering(format!("{number} is no edge"), Override::NoEdge(choice))
}

/// Whether a weight is 99, 100, 999, 1000 and so on, or is as huge as 1000000007.
fn is_round(weight: Weight) -> bool {
    let digits = weight.to_string();
    weight >= 1_000_000_000.into()
        || weight >= 99.into()
            && (digits.trim_matches('9').is_empty() || digits.trim_end_matches('0') == "1")
}
