//! What a `Graph` keeps of its input, and what it refuses.

use crate::common::engines::{assert_all_equal, by_every_engine};
use crate::common::spaces::index_of;
use crate::common::{Edges, assert_all_fail, assert_fails, edges};
use pathseek::graph::Graph;
use pathseek::{Labeled, Moves, Search, Unit, count_shortest_paths, from_petgraph};
use petgraph::stable_graph::StableGraph;

#[test]
fn a_graph_keeps_its_edges_in_order() {
    let graph = Graph::undirected(3, [(0, 2, 7), (1, 0, 8), (0, 0, 9), (0, 2, 7)]).unwrap();
    let mut moves = Vec::new();
    graph.moves(&0, |to, weight| moves.push((to, weight)));
    assert_eq!(moves, [(2, 7), (1, 8), (0, 9), (2, 7)]);
    assert_eq!(graph.node_count(), 3);
    assert_eq!(graph.arc_count(), 7);
    graph.moves(&3, |_, _| panic!("a node that is not there has no moves"));
}

#[test]
fn a_graph_gives_back_its_arcs() {
    fn arcs_of(graph: &Graph) -> Vec<(u32, u32, u32)> {
        let arcs = graph.arcs();
        arcs.map(|(from, to, &weight)| (from, to, weight)).collect()
    }
    let edges = [(0, 2, 7), (0, 0, 9), (0, 2, 7), (3, 1, 8)];
    let directed = Graph::directed(5, edges).unwrap();
    assert_eq!(arcs_of(&directed), edges);
    let undirected = Graph::undirected(2, [(1, 0, 4)]).unwrap();
    assert_eq!(arcs_of(&undirected), [(0, 1, 4), (1, 0, 4)]);
}

#[test]
fn a_graph_refuses_an_edge_past_its_nodes() {
    assert_fails!(Graph::directed(3, [(0, 3, Unit)]), OutOfRange);
    assert_fails!(Graph::undirected(0, [(0, 0, Unit)]), InvalidArgument);
    assert_fails!(Graph::<Unit>::directed(usize::MAX, []), InvalidArgument);
}

/// A search would settle the goal before it met the negative edge, and give a wrong cost.
#[test]
fn all_weights_of_a_stored_graph_are_checked() {
    let Edges(edges) = edges::<i32>("0>2:2 0>1:5 1>2:-4");

    let theirs = petgraph::Graph::<(), i32>::from_edges(&edges);
    let wrapped = from_petgraph(&theirs, |edge| Labeled::new((), *edge.weight()));
    let answers = by_every_engine(&mut Search::new(wrapped), &[0.into()], 2.into());
    assert_all_fail!(answers, InvalidWeight);

    let ours = Graph::directed(3, edges).unwrap();
    let answers = by_every_engine(&mut Search::new(&ours), &[0], 2);
    assert_all_fail!(answers, InvalidWeight);
    let count = count_shortest_paths(&ours, 0, |&node| node == 2);
    assert_fails!(count, InvalidWeight);

    let adapted = Box::new(&ours).filter_states(|_| true).indexed(3, index_of);
    let answers = by_every_engine(&mut Search::new(adapted.symmetric()), &[0], 2);
    assert_all_fail!(answers, InvalidWeight);

    let mut unweighted = Search::new(ours.unweighted());
    assert_eq!(unweighted.start(0).goal(2).cost().unwrap(), Some(1));
}

#[test]
fn a_removed_node_is_unknown() {
    let mut graph = StableGraph::<(), u32>::from_edges([(0, 2, 4)]);
    graph.add_node(());
    graph.remove_node(1.into());

    let mut wrapped = Search::new(from_petgraph(&graph, |edge| *edge.weight()));
    let answers = by_every_engine(&mut wrapped, &[0.into()], 2.into());
    assert_all_equal(answers, Some(4));
    let answers = by_every_engine(&mut wrapped, &[1.into()], 2.into());
    assert_all_fail!(answers, UnknownState);

    let mut copied = Search::new(Graph::from_petgraph(&graph, |edge| *edge.weight()).unwrap());
    assert_all_equal(by_every_engine(&mut copied, &[0], 2), Some(4));
    assert_all_fail!(by_every_engine(&mut copied, &[1], 2), UnknownState);
}
