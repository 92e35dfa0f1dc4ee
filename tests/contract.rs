//! The public calls, spelled as released programs spell them. A change that makes this file need
//! an edit breaks those programs. What must not compile is in `src/manual.rs`.

use num_bigint::BigUint;
use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport};
use pathseek::space::{self, Space};
use pathseek::*;
use std::time::Duration;

#[test]
fn describing_and_solving() -> Result<()> {
    let moves = from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
    let path = dijkstra(&moves, 1, |s| *s == 8)?.unwrap();
    assert_eq!(path.cost(), 13);
    assert_eq!((path.states(), path.weights()), (&[1, 2, 4, 8][..], &[3, 5, 5][..]));
    assert_eq!(path, Path::from_moves(1, [(2, 3), (4, 5), (8, 5)])?);
    let count = count_shortest_paths(&moves, 1, |s| *s == 8)?.unwrap();
    assert_eq!((count.cost, count.paths), (13, 1));

    let plain = from_neighbors(|&x: &u32| [x + 1, x * 2]);
    let numbered = plain.filter_states(|&x| x <= 100_000).indexed(100_001, |&x| x as usize);
    assert_eq!(bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    assert_eq!(zero_one_bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    assert_eq!(bfs(&mut Box::new(moves.unweighted()), 1, |s| *s == 8)?.unwrap().cost(), 3);

    let named =
        from_emit(|s: &String, out| out.push(format!("{s}a"), Labeled::new("grow", ZeroOne::One)));
    assert!(
        zero_one_bfs(&named, String::new(), |s| s.len() == 2)?.unwrap().labels().eq(&["grow"; 2])
    );

    let timed = from_fn(|&x: &u8| [(x + 1, (Duration::from_secs(2), 0.5))]);
    assert_eq!(dijkstra(&timed, 0, |s| *s == 2)?.unwrap().cost(), (Duration::from_secs(4), 1.0));

    let graph = petgraph::Graph::<(), f32>::from_edges([(0, 1, 2.5)]);
    let roads = from_petgraph(&graph, |edge| *edge.weight());
    assert_eq!(dijkstra(&roads, 0.into(), |s| s.index() == 1)?.unwrap().cost(), 2.5);
    Ok(())
}

#[test]
fn every_question() -> Result<()> {
    let moves = from_fn(|&x: &i32| [(x + 1, 3), (x - 1, 3)]).symmetric();
    let (mut search, a, b) = (Search::new(&moves), 0, 4);
    assert_eq!(search.start(a).goal(b).cost()?, Some(12));
    assert_eq!(search.starts([a, 9]).goal_where(|s| *s == 8).path()?.unwrap().states(), [9, 8]);
    assert_eq!(search.start(a).goal(b).count_paths()?, Some(Count { cost: 12, paths: 1 }));
    assert_eq!(
        search.start(a).goal(b).max_cost(20).paths_by_cost().collect::<Result<Vec<_>>>()?.len(),
        1
    );
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .max_cost(20)
            .max_states(99)
            .cancel_if(|progress| progress.settled > 99)
            .cost()?,
        Some(12)
    );
    assert_eq!(search.start(a).goal(b).heuristic(|s| 3 * (b - s)).path()?.unwrap().cost(), 12);
    assert_eq!(
        search.start(a).goal(b).heuristic(|_| 0).iterative_deepening().max_cost(11).cost()?,
        None
    );
    assert_eq!(
        search.start(a).goal(b).max_states(99).bidirectional().cancel_if(|_| false).cost()?,
        Some(12)
    );

    let all = search.start(a).goal(b).shortest_paths()?.unwrap();
    let tree = search.start(a).max_cost(6).tree()?;
    assert_eq!(
        (tree.cost_to(&2), tree.path_to(&3), tree.len(), tree.iter().count()),
        (Some(6), None, 5, 5)
    );
    let owned = tree.into_owned();
    let r = search.start(a).explore().next().unwrap()?;
    drop(search);
    assert_eq!((r.state, r.cost, owned.cost_to(&-1)), (0, 0, Some(3)));
    assert_eq!((all.cost(), all.count()?, all.count_mod(1_000_000_007)?), (12, 1, 1));
    assert_eq!(
        (all.count_as::<BigUint>()?, all.states().count(), all.iter().count()),
        (1_u8.into(), 5, 1)
    );
    Ok(())
}

#[test]
fn hide_and_seek() -> Result<()> {
    assert_eq!(shortest_time(5, 17), 4);
    assert_eq!(shortest_time_and_ways(5, 17), Count { cost: 4, paths: 2 });
    assert_eq!(shortest_time_free_teleport(5, 17), 2);
    assert_eq!(shortest_route(5, 17).count(), 5);
    assert_eq!(Classic::default().solve(5, 17)?, 4);
    assert_eq!(CountWays::default().solve(5, 17)?, Count { cost: 4, paths: 2 });
    assert_eq!(FreeTeleport::up_to(20).solve(5, 17)?, 2);
    assert_eq!(Classic::default().times_from(5)?[17], 4);
    assert!(matches!(
        Classic::default().solve(100_001, 0),
        Err(Error::OutOfRange { position: 100_001, .. })
    ));
    Ok(())
}

/// A move set and a weight from outside the crate, with a wrapper that passes its space on.
#[test]
fn types_of_ones_own() -> Result<()> {
    #[derive(Clone)]
    struct Cents(i32);
    impl Weight for Cents {
        type Cost = f64;
        fn to_cost(&self) -> Option<f64> {
            Some(self.0.into())
        }
    }

    struct Stairs(i32);
    impl Moves for Stairs {
        type State = usize;
        type Weight = Cents;
        fn moves(&self, from: &usize, mut emit: impl FnMut(usize, Cents)) {
            emit((from + 2) % 10, Cents(self.0));
        }
        fn space(&self) -> impl Space<usize> {
            space::numbered(10, |&step| step).holding(|step| step % 2 == 0)
        }
    }

    struct Wrapper<M>(M);
    impl<M: Moves> Moves for Wrapper<M> {
        type State = M::State;
        type Weight = M::Weight;
        fn moves(&self, from: &M::State, emit: impl FnMut(M::State, M::Weight)) {
            self.0.moves(from, emit);
        }
        fn space(&self) -> impl Space<M::State> {
            self.0.space()
        }
    }

    let adapted = Wrapper(std::sync::Arc::new(Stairs(5))).filter_states(|_| true).symmetric();
    assert_eq!(dijkstra(&adapted, 0, |&step| step == 8)?.unwrap().cost(), 20.0);
    assert!(matches!(
        bfs(adapted.indexed(99, |&step| step).unweighted(), 1, |_| true),
        Err(Error::UnknownState)
    ));
    assert!(matches!(dijkstra(Stairs(-5), 0, |_| false), Err(Error::InvalidWeight)));
    Ok(())
}

#[test]
fn the_types_cross_threads() {
    fn shareable<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    shareable::<Error>();
    shareable::<Search<Classic>>();
    shareable::<Path<u32, f64>>();
    shareable::<ShortestPaths<String, u8>>();
    shareable::<OwnedTree<String, Unit>>();
    shareable::<(graph::Graph, grid::Grid, grid::CostGrid, grid::JumpSearch<'static>)>();
    shareable::<(formats::GraphFile, formats::Scenario, formats::EdgeListOptions)>();

    let graph = graph::Graph::directed(2, [(0, 1, 7)]).unwrap();
    let costs = std::thread::scope(|scope| {
        let searches = [Search::new(&graph), Search::new(&graph)];
        searches
            .map(|mut search| scope.spawn(move || search.start(0).goal(1).cost()))
            .map(|thread| thread.join().unwrap().unwrap())
    });
    assert_eq!(costs, [Some(7); 2]);
}
