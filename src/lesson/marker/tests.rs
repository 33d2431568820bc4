//! Each method's marking, held to a judge that lists every order the method could take.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::graph::{Edge, Graph, WeightedEdge, letters};
use crate::testing::{network, seeded};

const VERTICES: usize = 5;

/// Few weights, so that ties abound. Loops, parallel edges and separate parts all turn up.
fn tied_graph() -> impl Strategy<Value = Network> {
    let edge = (0..VERTICES, 0..VERTICES, 1..4i32);
    let edge = edge.prop_map(|(a, b, weight)| WeightedEdge { ends: [a, b], weight: weight.into() });
    prop::collection::vec(edge, 1..8)
        .prop_map(|edges| Network::new((0..VERTICES).map(letters).collect(), edges))
}

fn reachable(graph: &Network, taken: &[Edge], from: Vertex) -> BTreeSet<Vertex> {
    let mut found = BTreeSet::from([from]);
    for ends in taken.repeat(VERTICES).into_iter().map(|edge| graph.ends(edge)) {
        if ends.iter().any(|end| found.contains(end)) {
            found.extend(ends);
        }
    }
    found
}

/// The edges that may come next, straight from the method's definition.
fn allowed(method: Method, graph: &Network, start: Vertex, taken: &[Edge]) -> Vec<Edge> {
    let cheapest = |is_open: &dyn Fn([Vertex; 2]) -> bool| {
        let open = (0..graph.edges().len()).filter(|&edge| is_open(graph.ends(edge)));
        let least = open.clone().map(|edge| graph.weight(edge)).min();
        open.filter(|&edge| Some(graph.weight(edge)) == least).collect::<Vec<_>>()
    };
    if method == Method::Kruskal {
        return cheapest(&|[a, b]| !reachable(graph, taken, a).contains(&b));
    }
    let tree: Vec<_> = taken.iter().flat_map(|&edge| graph.ends(edge)).chain([start]).collect();
    let leaving = |tree: &[Vertex]| cheapest(&|[a, b]| tree.contains(&a) != tree.contains(&b));
    let new_roots = (0..VERTICES).filter(|root| !tree.contains(root));
    match leaving(&tree) {
        edges if edges.is_empty() => new_roots.flat_map(|root| leaving(&[root])).collect(),
        edges => edges,
    }
}

/// Every beginning of every order that the method could take.
fn right_orders(method: Method, graph: &Network, start: Vertex) -> Vec<Vec<Edge>> {
    let mut orders = vec![Vec::new()];
    let mut extended = 0;
    while let Some(order) = orders.get(extended).cloned() {
        let next = allowed(method, graph, start, &order).into_iter().collect::<BTreeSet<_>>();
        orders.extend(next.into_iter().map(|edge| [&order[..], &[edge]].concat()));
        extended += 1;
    }
    orders
}

fn steps(graph: &Network, edges: &[Edge]) -> Vec<Step> {
    edges.iter().map(|&edge| graph.step_along(edge)).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_right_order_is_accepted_and_no_other(graph in tied_graph(), start in 0..VERTICES) {
        for &method in Method::ALL {
            let orders = right_orders(method, &graph, start);
            for (order, edge) in orders.iter().flat_map(|it| (0..graph.edges().len()).map(move |edge| (it, edge))) {
                let longer = [&order[..], &[edge]].concat();
                let Marked { right, fault } = mark(method, &graph, start, &steps(&graph, &longer));
                let expected = order.len() + usize::from(orders.contains(&longer));
                prop_assert_eq!((right.len(), fault.is_none()), (expected, expected == longer.len()), "{:?} {:?}", method, longer);
            }
        }
    }

    #[test]
    fn a_slip_is_followed_through(graph in tied_graph(), picks in prop::collection::vec(0..99usize, 0..6)) {
        let picks: Vec<_> = picks.iter().map(|pick| pick % graph.edges().len()).collect();
        for &method in Method::ALL {
            for (index, mark) in marks(method, &graph, 0, &steps(&graph, &picks)).enumerate() {
                let is_allowed = allowed(method, &graph, 0, &picks[..index]).contains(&picks[index]);
                prop_assert_eq!(mark.fault.is_none(), is_allowed, "{:?} {:?}", method, picks);
            }
        }
    }

    #[test]
    fn an_order_of_vertices_is_right_only_if_prim_could_take_it(
        graph in tied_graph(),
        rest in Just(vec![1, 2, 3, 4]).prop_shuffle(),
    ) {
        let path = (1..VERTICES).map(|to| WeightedEdge { ends: [to - 1, to], weight: 3.into() });
        let graph = Network::new(graph.names().to_vec(), path.chain(graph.edges().to_vec()).collect());
        let joins_them_so = |order: &Vec<Edge>| {
            let steps = mark(Method::Prim, &graph, 0, &steps(&graph, order)).right;
            steps.iter().map(|step| step.to).eq(rest.iter().copied())
        };
        let answer = rest.iter().fold("A".to_owned(), |text, &vertex| text + ", " + graph.name(vertex));
        prop_assert_eq!(
            Method::Table.check(&graph, Some(0), &answer).unwrap().first_wrong_step.is_none(),
            right_orders(Method::Table, &graph, 0).iter().any(joins_them_so)
        );
    }
}

#[test]
fn each_method_explains_a_fault_in_its_own_words() {
    let graph = network("AB1 BC2 AC3 CD4");
    for (method, edges, why) in [
        (Method::Table, &[3][..], "C–D (4) is not in a numbered column"),
        (Method::Table, &[0, 2], "least entry left in the numbered columns: B–C (2) is less."),
        (Method::Table, &[0, 1, 2], "both of its rows are struck out"),
        (Method::Kruskal, &[0, 1, 2], "A–C (3) closes the cycle A–B–C–A, so Kruskal rejects it."),
        (Method::Kruskal, &[0, 3], "C–D (4) comes too soon: B–C (2) is cheaper"),
    ] {
        let said = mark(method, &graph, 0, &steps(&graph, edges)).fault.unwrap().why;
        assert!(said.contains(why), "{said}");
    }
}
