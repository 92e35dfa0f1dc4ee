//! What all the engines promise: ties break the same way each time, and no state is expanded twice.

use crate::common::network::Network;
use crate::common::spaces::{hashed, numbered};
use crate::common::{EdgeMoves, Route, check, edges};
use pathseek::graph::Graph;
use pathseek::{Moves, Search, bfs, from_emit};
use std::cell::Cell;

/// Each search seeds its hash table anew, as each process does, so a tie that depended on a hash
/// would show here.
#[test]
fn ties_break_the_same_way_every_time() {
    fn route_by_each_engine(mut search: Search<impl EdgeMoves<u8>>) -> [Route; 6] {
        let zero = |_: &u32| 0;
        let plain = search.start(0).goal(3).path();
        let bidirectional = search.start(0).goal(3).bidirectional().path();
        let a_star = search.start(0).goal(3).heuristic(zero).path();
        let guided = search.start(0).goal(3).heuristic(zero);
        let ida_star = guided.iterative_deepening().path();
        let first_by_cost = search.start(0).goal(3).paths_by_cost().next().transpose();
        let all = search.start(0).goal(3).shortest_paths();
        let first_of_all = all.map(|all| all?.iter().next());

        let paths = [
            plain,
            bidirectional,
            a_star,
            ida_star,
            first_by_cost,
            first_of_all,
        ];
        paths.map(|path| Route::of(&path.unwrap().unwrap()))
    }

    let diamond = edges("0>1:2 0>2:2 1>3:2 2>3:2");
    let expected = route_by_each_engine(hashed(&diamond));
    for _ in 0..20 {
        assert_eq!(route_by_each_engine(hashed(&diamond)), expected);
        assert_eq!(route_by_each_engine(numbered(&diamond, 4)), expected);
    }
}

#[test]
fn each_engine_expands_a_state_once() {
    fn property(Network(edges): Network) {
        let graph = Graph::directed(Network::NODES as usize, edges).unwrap();
        let expansions = vec![Cell::new(0); graph.node_count()];
        let counted = from_emit(|from: &u32, out| {
            expansions[*from as usize].update(|count| count + 1);
            graph.moves(from, |to, weight| out.push(to, weight));
        });
        let take_most_expansions = || {
            let mut most = 0;
            for count in &expansions {
                most = most.max(count.get());
                count.set(0);
            }
            most
        };
        let unreachable = Network::NODES;
        let mut search = Search::new(&counted);

        let cost = search.start(0).goal(unreachable).cost();
        assert_eq!(cost.unwrap(), None);
        assert_eq!(take_most_expansions(), 1);

        let count = search.start(0).goal(unreachable).count_paths();
        assert_eq!(count.unwrap(), None);
        assert_eq!(take_most_expansions(), 1);

        let cost = search.start(0).goal(unreachable).heuristic(|_| 0).cost();
        assert_eq!(cost.unwrap(), None);
        assert_eq!(take_most_expansions(), 1);

        let path = bfs((&counted).unweighted(), 0, |_| false);
        assert_eq!(path.unwrap(), None);
        assert_eq!(take_most_expansions(), 1);
    }
    check(30, property as fn(Network));
}
