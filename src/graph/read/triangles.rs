//! The two triangles of a matrix, which must agree in whichever form it is written.

use super::assembly::Assembly;
use super::refusal::{Done, Refusal};
use crate::graph::{Vertex, Weight, WeightedEdge};

/// A cell's line, and its edge.
pub type MatrixEntry = (usize, WeightedEdge);

/// Which part of a matrix a cell is in: 0 above the diagonal, 1 below it, and 2 on it.
pub fn part_of([from, to]: [Vertex; 2]) -> usize {
    if from == to { 2 } else { usize::from(from > to) }
}

/// Sorts cells into their parts. A cell that is given again is added up, as SciPy does.
pub fn of_cells(mut cells: Vec<MatrixEntry>) -> [Vec<MatrixEntry>; 3] {
    cells.sort_by_key(|(_, edge)| edge.ends);
    let mut parts = [const { Vec::new() }; 3];
    for repeats in cells.chunk_by(|(_, a), (_, b)| a.ends == b.ends) {
        let (line, WeightedEdge { ends, .. }) = repeats[0];
        let weight = repeats.iter().map(|(_, edge)| edge.weight).sum();
        parts[part_of(ends)].push((line, WeightedEdge { ends, weight }));
    }
    parts
}

/// Adds each edge once. The entries of each part must be in order of their ends.
pub fn join([upper, lower, loops]: [Vec<MatrixEntry>; 3], assembly: &mut Assembly) -> Done {
    for (line, edge) in agreed_half(upper, lower, assembly)?.into_iter().chain(loops) {
        assembly.join(line, edge.ends, edge.weight)?;
    }
    Ok(())
}

/// The triangle that holds the edges. If both do, they must mirror each other.
fn agreed_half(
    upper: Vec<MatrixEntry>,
    lower: Vec<MatrixEntry>,
    assembly: &Assembly,
) -> Result<Vec<MatrixEntry>, Refusal> {
    // Zeros fill the unused half of some triangles.
    let is_unused = |half: &[MatrixEntry]| half.iter().all(|(_, edge)| edge.weight == Weight::ZERO);
    match (is_unused(&upper), is_unused(&lower)) {
        (false, false) => {
            check_mirror(&upper, &lower, assembly)?;
            check_mirror(&lower, &upper, assembly)?;
            Ok(upper)
        }
        (true, is_lower_unused) if !is_lower_unused || upper.is_empty() => Ok(lower),
        _ => Ok(upper),
    }
}

fn check_mirror(half: &[MatrixEntry], other: &[MatrixEntry], assembly: &Assembly) -> Done {
    for &(line, WeightedEdge { ends: [from, to], weight }) in half {
        let mirror = other.binary_search_by_key(&[to, from], |(_, edge)| edge.ends);
        let mirror = mirror.ok().map(|index| other[index].1.weight);
        if mirror != Some(weight) {
            let from = &assembly.names[from];
            let to = &assembly.names[to];
            let mirror = mirror.map_or("no edge".to_owned(), |weight| weight.to_string());
            let fault = format!("{from} to {to} is {weight}, but {to} to {from} is {mirror}.");
            return Err(Refusal::at(line, format!("{fault} Prim needs them equal.")));
        }
    }
    Ok(())
}
