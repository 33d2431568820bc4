//! The least cable that joins some masts, from their places on a map.

use primrose::graph::{Network, Weight};
use primrose::{ErrorKind, Invalid};

const MASTS: [(&str, f64, f64); 4] =
    [("Hill", 0.0, 0.0), ("Mill", 3.0, 4.0), ("Ford", 3.0, 1.5), ("Quay", 9.0, 4.0)];

fn main() -> Result<(), Invalid> {
    let mut spans = Vec::new();
    for (index, &(from, x, y)) in MASTS.iter().enumerate() {
        for &(to, other_x, other_y) in &MASTS[..index] {
            spans.push((from, to, Weight::try_from((x - other_x).hypot(y - other_y))?));
        }
    }
    let network = Network::from_edges(spans)?;

    let wanted = std::env::args().nth(1).unwrap_or("Hill".to_owned());
    let start = match network.vertex_named(&wanted) {
        Err(problem) if problem.kind() == ErrorKind::Unknown => {
            eprintln!("{problem} Starting from {}.", network.names()[0]);
            0
        }
        found => found?,
    };

    let forest = network.minimum_forest(start);
    for span in forest.edges(&network) {
        let [from, to] = span.ends.map(|mast| &network.names()[mast]);
        println!("{from} to {to}: {:.1} km", f64::from(span.weight));
    }
    println!("In all: {:.1} km", f64::from(forest.total));
    Ok(())
}
