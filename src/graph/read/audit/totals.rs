//! Whether a total that the text states is the one that the reading gives.

use super::leftover::{Leftover, Piece};
use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::number::is_number;
use crate::graph::read::text::prose::stated_total;
use crate::graph::read::weights::Weights;
use crate::graph::{Network, Weight};

pub(super) fn check(leftover: &Leftover, assembly: &Assembly) -> Done {
    let last_used = assembly.used_lines().last().map_or(0, |used| used.last);
    for &Piece { line, text } in leftover.pieces.iter().chain(&leftover.comments) {
        // A programming contest gives its expected output as a bare number, below the input.
        let bare = Some(text.trim()).filter(|text| line > last_used && is_number(text));
        let Some(stated) = stated_total(text).or(bare) else { continue };
        // `total = 0` is only where a program starts to add up.
        if stated == "0" {
            continue;
        }
        let is_stated = |total: Weight| agrees(text, stated, total);
        let counts = [assembly.names.len(), assembly.edges.len()].map(|it| Weight::from(it as i32));
        if counts.into_iter().any(is_stated)
            || is_stated(assembly.edges.iter().map(|it| it.weight).sum())
        {
            continue;
        }
        let graph = Network::new(assembly.names.clone(), assembly.edges.clone());
        let total = graph.minimum_forest(0).total;
        if !is_stated(total) {
            let fault = format!("does not match what was read, whose tree weighs {total}.");
            return Err(Refusal::of(line, text, &fault).into_doubt());
        }
    }
    Ok(())
}

/// Whether a number that ends a text is this total, to as many decimals as it has.
fn agrees(text: &str, number: &str, total: Weight) -> bool {
    // The token may be only the end of a number such as `1,250` or `12,5`.
    let end = text.rfind(number).map_or(0, |start| start + number.len());
    let start =
        text[..end].trim_end_matches(|it: char| it.is_ascii_digit() || ",.-".contains(it)).len();
    let written = text[start..end].trim_start_matches([',', '.']);
    ['.', ','].into_iter().any(|mark| {
        let decimals = written.rsplit_once(mark).map_or(0, |(_, decimals)| decimals.len());
        let error = |stated: Weight| (stated - total).approximately().abs();
        let stated = Weights::new(mark).read(0, written);
        stated.is_ok_and(|stated| error(stated) * libm::pow(10.0, decimals as f64) < 1.0)
    })
}
