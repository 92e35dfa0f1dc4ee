//! The public calls and types, spelled as released programs spell them. A change to the crate that
//! makes this file need an edit breaks those programs. What must not compile is in `src/manual.rs`.

use num_bigint::BigUint;
use pathseek::hide_and_seek::{Classic, CountWays, FreeTeleport};
use pathseek::space::{self, Space};
use pathseek::*;
use std::time::Duration;

#[test]
fn move_sets_and_the_one_call_functions() -> Result<()> {
    let moves = from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 5)]);
    let path = dijkstra(&moves, 1, |s| *s == 8)?.unwrap();
    assert_eq!(path.cost(), 13);
    assert_eq!(path.states(), &[1, 2, 4, 8][..]);
    assert_eq!(path.weights(), &[3, 5, 5][..]);
    assert_eq!(path, Path::from_moves(1, [(2, 3), (4, 5), (8, 5)])?);
    let count = count_shortest_paths(&moves, 1, |s| *s == 8)?.unwrap();
    assert_eq!(count.cost, 13);
    assert_eq!(count.paths, 1);

    let plain = from_neighbors(|&x: &u32| [x + 1, x * 2]);
    let numbered = plain
        .filter_states(|&x| x <= 100_000)
        .indexed(100_001, |&x| x as usize);
    assert_eq!(bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    assert_eq!(zero_one_bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    let path = bfs(&mut Box::new(moves.unweighted()), 1, |s| *s == 8)?;
    assert_eq!(path.unwrap().cost(), 3);

    let labeled =
        from_emit(|s: &String, out| out.push(format!("{s}a"), Labeled::new("grow", ZeroOne::One)));
    let path = zero_one_bfs(&labeled, String::new(), |s| s.len() == 2)?;
    assert!(path.unwrap().labels().eq(&["grow"; 2]));

    let timed = from_fn(|&x: &u8| [(x + 1, (Duration::from_secs(2), 0.5))]);
    let path = dijkstra(&timed, 0, |s| *s == 2)?;
    assert_eq!(path.unwrap().cost(), (Duration::from_secs(4), 1.0));

    let graph = petgraph::Graph::<(), f32>::from_edges([(0, 1, 2.5)]);
    let roads = from_petgraph(&graph, |edge| *edge.weight());
    let path = dijkstra(&roads, 0.into(), |s| s.index() == 1)?;
    assert_eq!(path.unwrap().cost(), 2.5);
    Ok(())
}

#[test]
fn queries_and_their_answers() -> Result<()> {
    let moves = from_fn(|&x: &i32| [(x + 1, 3), (x - 1, 3)]).symmetric();
    let mut search = Search::new(&moves);
    assert_eq!(search.start(0).goal(4).cost()?, Some(12));
    let path = search.starts([0, 9]).goal_where(|s| *s == 8).path()?;
    assert_eq!(path.unwrap().states(), [9, 8]);
    let count = search.start(0).goal(4).count_paths()?;
    assert_eq!(count, Some(Count { cost: 12, paths: 1 }));
    let paths = search.start(0).goal(4).max_cost(20).paths_by_cost();
    assert_eq!(paths.collect::<Result<Vec<_>>>()?.len(), 1);

    let limited = search.start(0).goal(4).max_cost(20).max_states(99);
    let cost = limited.cancel_if(|progress| progress.settled > 99).cost()?;
    assert_eq!(cost, Some(12));
    let path = search.start(0).goal(4).heuristic(|s| 3 * (4 - s)).path()?;
    assert_eq!(path.unwrap().cost(), 12);
    let guided = search.start(0).goal(4).heuristic(|_| 0);
    assert_eq!(guided.iterative_deepening().max_cost(11).cost()?, None);
    let bidirectional = search.start(0).goal(4).max_states(99).bidirectional();
    assert_eq!(bidirectional.cancel_if(|_| false).cost()?, Some(12));

    let all = search.start(0).goal(4).shortest_paths()?.unwrap();
    let tree = search.start(0).max_cost(6).tree()?;
    assert_eq!(tree.cost_to(&2), Some(6));
    assert_eq!(tree.path_to(&3), None);
    assert_eq!(tree.len(), 5);
    assert_eq!(tree.iter().count(), 5);
    let owned = tree.into_owned();
    let reached = search.start(0).explore().next().unwrap()?;

    // These answers outlive their search.
    drop(search);
    assert_eq!(reached.state, 0);
    assert_eq!(reached.cost, 0);
    assert_eq!(owned.cost_to(&-1), Some(3));
    assert_eq!(all.cost(), 12);
    assert_eq!(all.count()?, 1);
    assert_eq!(all.count_mod(1_000_000_007)?, 1);
    assert_eq!(all.count_as::<BigUint>()?, 1_u8.into());
    assert_eq!(all.states().count(), 5);
    assert_eq!(all.iter().count(), 1);
    Ok(())
}

#[test]
fn hide_and_seek() -> Result<()> {
    assert_eq!(shortest_time(5, 17), 4);
    assert_eq!(shortest_time_and_ways(5, 17), Count { cost: 4, paths: 2 });
    assert_eq!(shortest_time_free_teleport(5, 17), 2);
    assert_eq!(shortest_route(5, 17).count(), 5);
    assert_eq!(Classic::default().solve(5, 17)?, 4);
    let count = CountWays::default().solve(5, 17)?;
    assert_eq!(count, Count { cost: 4, paths: 2 });
    assert_eq!(FreeTeleport::up_to(20).solve(5, 17)?, 2);
    assert_eq!(Classic::default().times_from(5)?[17], 4);
    assert!(matches!(
        Classic::default().solve(100_001, 0),
        Err(Error::OutOfRange {
            position: 100_001,
            ..
        })
    ));
    Ok(())
}

/// A move set and a weight from outside the crate, with a wrapper that passes its space on.
#[test]
fn user_defined_types() -> Result<()> {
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

    let wrapped = Wrapper(std::sync::Arc::new(Stairs(5)));
    let adapted = wrapped.filter_states(|_| true).symmetric();
    let path = dijkstra(&adapted, 0, |&step| step == 8)?;
    assert_eq!(path.unwrap().cost(), 20.0);
    let from_odd_step = bfs(adapted.indexed(99, |&step| step).unweighted(), 1, |_| true);
    assert!(matches!(from_odd_step, Err(Error::UnknownState)));
    let negative = dijkstra(Stairs(-5), 0, |_| false);
    assert!(matches!(negative, Err(Error::InvalidWeight)));
    Ok(())
}

#[test]
fn grids() -> Result<()> {
    use pathseek::grid::{Cell, CostGrid, EightWay, FourWay, Grid, JumpSearch};

    let grid = Grid::from_text("..#.\n..#.\n....", |mark| mark != '#')?;
    assert_eq!(grid, Grid::from_fn(4, 3, |(x, y)| x != 2 || y == 2)?);
    assert_eq!(grid.width(), 4_u32);
    assert_eq!(grid.height(), 3_u32);
    assert!(!grid.is_open((2, 0)));
    let start: Cell = (0, 0);
    let goal: Cell = (3, 0);

    let four: FourWay<'_> = grid.four_way();
    let mut search = Search::new(four);
    let query = search.start(start).goal(goal);
    assert_eq!(query.heuristic(four.heuristic(goal)).cost()?, Some(7));
    let query = search.start(start).goal(goal);
    assert_eq!(query.bidirectional().cost()?, Some(7));

    let eight: EightWay<'_> = grid.eight_way();
    let mut search = Search::new(eight);
    let query = search.start(start).goal(goal);
    let guided = query.heuristic(eight.heuristic(goal)).cost()?;
    let bidirectional = search.start(start).goal(goal).bidirectional().cost()?;
    let mut jumps: JumpSearch<'_> = JumpSearch::new(&grid)?;
    let by_jumps = jumps.cost(start, goal)?;
    let jump_path = jumps.path(start, goal)?;
    let of_jump_path = jump_path.as_ref().map(Path::<Cell, f64>::cost);
    for cost in [guided, bidirectional, by_jumps, of_jump_path] {
        assert!((cost.unwrap() - 5.0 - 2_f64.sqrt()).abs() < 1e-9);
    }
    let to_a_wall = jumps.cost(start, (2, 0));
    assert!(matches!(to_a_wall, Err(Error::UnknownState)));
    assert!(matches!(
        Grid::from_text("..\n.", |_| true),
        Err(Error::RaggedGrid {
            line: 2,
            found: 1,
            expected: 2,
            ..
        })
    ));

    let hills = CostGrid::from_text("19\n1#", |mark| mark.to_digit(10))?;
    assert_eq!(hills, CostGrid::from_fn(2, 2, |cell| hills.cost(cell))?);
    assert_eq!(hills.cost((1, 0)), Some(9_u32));
    assert!(!hills.grid().is_open((1, 1)));
    let mut search = Search::new(&hills);
    let uphill = search.start((0, 1)).goal((1, 0));
    assert_eq!(uphill.heuristic(hills.heuristic((1, 0))).cost()?, Some(10));
    let downhill = search.start((1, 0)).goal((0, 1));
    assert_eq!(downhill.bidirectional().cost()?, Some(2));
    Ok(())
}

#[test]
fn stored_graphs() -> Result<()> {
    let directed: graph::Graph = graph::Graph::directed(3, [(0, 1, 7), (1, 2, 1)])?;
    assert_eq!(directed.node_count(), 3);
    assert_eq!(directed.arc_count(), 2);

    let undirected = graph::Graph::undirected(3, [(0, 1, 7.5), (1, 2, 1.0)])?;
    assert_eq!(undirected.arc_count(), 4);
    let mut search = Search::new(undirected);
    assert_eq!(search.start(2).goal(0).bidirectional().cost()?, Some(8.5));

    fn copy_of<G: PetgraphView<EdgeWeight = u32>>(view: G) -> Result<graph::Graph> {
        graph::Graph::from_petgraph(view, |edge| *edge.weight())
    }
    let theirs = petgraph::Graph::<(), u32>::from_edges([(0, 1, 7), (1, 2, 1)]);
    assert_eq!(copy_of(&theirs)?, directed);
    let all = Search::new(&directed).start(0).goal(2).shortest_paths()?;
    assert_eq!(all.unwrap().to_petgraph().edge_count(), 2);
    Ok(())
}

#[test]
fn readers() -> Result<(), Box<dyn std::error::Error>> {
    use pathseek::formats::*;

    fn edges_of<W: FileWeight>(file: &GraphFile) -> Result<Vec<(u32, u32, W)>, ReadError> {
        Ok(file.edges()?.collect())
    }
    let dimacs = read_dimacs("p sp 2 1\na 1 2 5\n".as_bytes())?;
    assert_eq!(dimacs.edge_count(), 1);
    assert_eq!(dimacs.weight_kind(), WeightKind::Integer);
    assert_eq!(edges_of::<u32>(&dimacs)?, [(0, 1, 5)]);
    assert_eq!(edges_of::<u64>(&dimacs)?, [(0, 1, 5)]);
    assert_eq!(edges_of::<f64>(&dimacs)?, [(0, 1, 5.0)]);
    assert_eq!(edges_of::<Unit>(&dimacs)?, [(0, 1, Unit)]);
    let guessed = read_graph("a 1 2 5\n".as_bytes())?;
    assert_eq!(guessed.to_graph::<u32>()?, dimacs.to_graph()?);
    assert_eq!(dimacs.to_undirected_graph::<f64>()?.arc_count(), 2);

    let list = read_edge_list("home work\nwork gym\n".as_bytes())?;
    let names: &NodeNames = list.names();
    assert_eq!(names.node("gym"), Some(2));
    assert_eq!(names.name(0), Some("home"));
    assert_eq!(names.len(), 3);
    assert!(!names.is_empty());
    assert!(names.iter().eq(["home", "work", "gym"]));
    assert_eq!(list.weight_kind(), WeightKind::Unweighted);

    let options = EdgeListOptions::new()
        .delimiter(b'|')
        .header(true)
        .weight_column("km");
    let table = options.read("from|to|toll|km\na|b|9|2.5\n".as_bytes())?;
    assert_eq!(table.weight_kind(), WeightKind::Decimal);
    assert_eq!(edges_of::<f64>(&table)?, [(0, 1, 2.5)]);
    let error: ReadError = table.to_graph::<u32>().unwrap_err();
    assert_eq!(error.line(), 2_u64);
    assert_eq!(error.kind(), ReadErrorKind::Weight);

    let text = "u,v,key,length,to\n1,2,0,5,3\n".as_bytes();
    let options = EdgeListOptions::new().columns(["u", "v", "length"]);
    let by_name = options.read(text)?;
    assert!(by_name.edges::<u32>()?.eq([(0, 1, 5)]));
    assert!(by_name.layout().contains("`v`"));
    let by_index = EdgeListOptions::new().columns([2, 4]).read(text)?;
    assert!(by_index.names().iter().eq(["0", "3"]));
    let options = EdgeListOptions::new().size_line(true);
    assert_eq!(options.read(&b"2 1\n1 2"[..])?.edge_count(), 1);

    let map: grid::Grid = read_map("type octile\nheight 1\nwidth 3\nmap\n..@\n".as_bytes())?;
    assert_eq!(map.width(), 3);
    assert!(!map.is_open((2, 0)));
    let scenarios = read_scenarios("version 1\n4 hall.map 3 1 0 0 1 0 1.0\n".as_bytes())?;
    assert_eq!(scenarios.len(), 1);
    let scenario: &Scenario = &scenarios[0];
    assert_eq!(scenario.bucket, 4_u32);
    assert_eq!(scenario.map.as_str(), "hall.map");
    assert_eq!(scenario.width, 3_u32);
    assert_eq!(scenario.height, 1_u32);
    assert_eq!(scenario.start, (0, 0));
    assert_eq!(scenario.goal, (1, 0));
    assert_eq!(scenario.length, 1.0);
    Ok(())
}

/// Generic code names the sealed traits and the types that mark a query.
#[test]
fn queries_in_generic_code() -> Result<()> {
    use pathseek::search::{
        Blind, Cancel, Deepening, Explore, Goal, GoalState, GoalWhere, Guided, NoGoal, PathsByCost,
        Query, Strategy, TwoWay, Uncancelled,
    };

    fn cost<M: Moves<Weight: Weight<Cost = u64>>, G: Goal<M::State>, E: Strategy<M, G>>(
        query: Query<'_, M, G, E, impl Cancel<u64>>,
    ) -> Result<Option<u64>> {
        query.cost()
    }
    fn guided<M: Moves, T: Estimate<<M::Weight as Weight>::Cost>>(
        query: Query<'_, M, impl Goal<M::State>>,
        estimate: impl FnMut(&M::State) -> T,
    ) -> Result<bool> {
        let path = query.heuristic(estimate).iterative_deepening().path()?;
        Ok(path.is_some())
    }

    let mut search = Search::new(Classic::up_to(20));
    let open: Query<'_, Classic, NoGoal, Blind, Uncancelled> = search.start(5);
    let plain: Query<'_, _, GoalState<u32>> = open.goal(17);
    assert_eq!(cost(plain)?, Some(4));
    let a_star: Query<'_, _, GoalWhere<_>, Guided<_>> =
        search.start(5).goal_where(|&x| x == 17).heuristic(|_| 0);
    let ida_star: Query<'_, _, _, Deepening<_>> = a_star.iterative_deepening();
    assert_eq!(cost(ida_star.cancel_if(|_: Progress| false))?, Some(4));
    let bidirectional: Query<'_, _, _, TwoWay> = search.start(5).goal(17).bidirectional();
    assert_eq!(cost(bidirectional)?, Some(4));
    assert!(guided(search.start(5).goal(17), |_| 0_i8)?);

    let mut by_cost: PathsByCost<'_, _, _> = search.start(5).goal(17).paths_by_cost();
    assert_eq!(by_cost.next().unwrap()?.cost(), 4);
    let mut nearest: Explore<'_, _> = search.start(5).explore();
    let first: Reached<u32> = nearest.next().unwrap()?;
    assert_eq!(nearest.path_to(&first.state).unwrap().into_states(), [5]);
    let tree: Tree<'_, _> = search.start(5).tree()?;
    assert!(tree.iter().map(|(&x, _)| x).take(4).eq([5, 4, 6, 10]));
    assert_eq!(search.into_moves(), Classic::up_to(20));
    Ok(())
}

#[test]
fn maps_that_change() -> Result<()> {
    use pathseek::grid::{CostGrid, Diagonals, Grid, JumpSearch, OwnedEightWay, OwnedFourWay};

    let start = (0, 0);
    let door = (1, 0);
    let goal = (2, 0);

    let mut grid = Grid::from_fn(3, 1, |_| true)?;
    grid.set_open(door, false)?;
    let cutting = grid.eight_way().diagonals(Diagonals::OneOpen);
    assert_eq!(Search::new(cutting).start(start).goal(goal).cost()?, None);

    let mut costs = CostGrid::from_fn(3, 1, |_| Some(2))?;
    costs.set_cost(goal, Some(5))?;
    let moves = costs.eight_way().diagonals(Diagonals::Always);
    let mut search = Search::new(moves);
    let query = search.start(start).goal(goal);
    assert_eq!(query.heuristic(moves.heuristic(goal)).cost()?, Some(7.0));

    let _: OwnedFourWay = grid.clone().into_four_way();
    let _: OwnedEightWay<CostGrid> = costs.clone().into_eight_way();
    let mut search: Search<OwnedEightWay> = Search::new(grid.clone().into_eight_way());
    search.moves_mut().grid_mut().set_open(door, true)?;
    assert_eq!(search.start(start).goal(goal).cost()?, Some(2.0));
    let mut jumps: JumpSearch<'static> = JumpSearch::owning(grid)?;
    jumps.set_open(door, true)?;
    assert_eq!(jumps.cost(start, goal)?, Some(2.0));

    let mut backwards = Search::new(costs.reversed());
    let field = backwards.start(goal).tree()?.into_owned();
    assert_eq!(field.parent(&start), Some(&door));
    assert_eq!(field.cost_to(&start), Some(7));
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
    shareable::<graph::Graph>();
    shareable::<grid::Grid>();
    shareable::<grid::CostGrid>();
    shareable::<grid::JumpSearch<'static>>();
    shareable::<grid::OwnedFourWay>();
    shareable::<grid::OwnedEightWay>();
    shareable::<grid::EightWay<'static>>();
    shareable::<formats::GraphFile>();
    shareable::<formats::Scenario>();
    shareable::<formats::EdgeListOptions>();

    fn survives_panics<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe + Unpin>() {}
    survives_panics::<Error>();
    survives_panics::<Search<Classic>>();
    survives_panics::<OwnedTree<String, f64>>();
    survives_panics::<grid::JumpSearch<'_>>();

    let graph = graph::Graph::directed(2, [(0, 1, 7)]).unwrap();
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 0..2 {
            let mut search = Search::new(&graph);
            threads.push(scope.spawn(move || search.start(0).goal(1).cost()));
        }
        for thread in threads {
            assert_eq!(thread.join().unwrap().unwrap(), Some(7));
        }
    });
}

#[test]
fn stateful_moves_dags_and_steppers() -> Result<()> {
    fn cost_to_nearest<M: Moves>(moves: M, start: M::State) -> Result<Option<CostOf<M>>> {
        let nearest = Search::new(moves).start(start).explore().nth(1);
        Ok(nearest.transpose()?.map(|reached| reached.cost))
    }
    let moves = from_fn(|&x: &i32| [(x + 1, 3)]).with_moves_into(|to| [(to - 1, 3)]);
    assert_eq!(cost_to_nearest(moves.reversed(), 0)?, Some(3));

    let mut calls = 0;
    let counted = from_fn_mut(|s: &u32| {
        calls += 1;
        [(s + 1, 3)]
    });
    let counted = counted.indexed(9, |&s| s as usize);
    assert_eq!(Search::new(counted).start(0).goal(2).cost()?, Some(6));
    assert_eq!(calls, 2);

    let parsed = from_try_fn(|s: &usize| ["1", "?"][*s].parse().map(|next| [(next, 3)]));
    let mut search = Search::new(parsed.indexed(2, |&s| s));
    let error = search.start(0).tree().unwrap_err();
    assert!(matches!(error, Error::MovesFailed { .. }));

    let graph = graph::Graph::directed(3, [(0, 1, 5), (0, 1, 5), (1, 2, 5)])?;
    assert_eq!(graph.arcs().last(), Some((1, 2, &5)));
    let mut search = Search::new(graph);
    let tree = search.starts_at([(0, 0), (2, 40)]).tree()?;
    assert_eq!(tree.parent(&2), Some(&1));
    assert_eq!(tree.start_of(&2), Some(&0));

    let dag = search.start(0).shortest_path_dag()?;
    assert_eq!(dag.cost_to(&2), Some(10));
    assert_eq!(dag.count_to(&2)?, 2);
    assert!(dag.parents(&1).eq([&0, &0]));
    assert!(dag.iter().eq([(&0, 0), (&1, 5), (&2, 10)]));

    let zero = |_: &u32| 0;
    let count = search.start(0).goal(2).heuristic(zero).count_paths()?;
    assert_eq!(count.unwrap().paths, 2);
    let all = search.start(0).goal(2).heuristic(zero).shortest_paths()?;
    assert_eq!(all.unwrap().count()?, 2);
    let path = search.start(0).goal(2).heuristic(zero).closest_path()?;

    let mut stepper = search.into_stepper(0, 2, zero);
    assert_eq!(stepper.step(1_000)?, core::task::Poll::Ready(path.clone()));
    assert_eq!(stepper.closest_path(), path);
    assert_eq!(stepper.into_search().start(0).goal(2).cost()?, Some(10));
    Ok(())
}

#[test]
fn hierarchies() -> Result<()> {
    use graph::Hierarchy;

    let graph = graph::Graph::directed(3, [(0, 1, 5_u32), (1, 2, 5)])?;
    let hierarchy = graph::Hierarchy::new(&graph)?;
    let mut router = hierarchy.router();
    assert_eq!(router.cost(0, 2)?, Some(10));
    let path = Search::new(&graph).start(0).goal(2).path()?;
    assert_eq!(router.path(0, 2)?, path);
    let sources: Vec<u32> = vec![0];
    let targets: Vec<u32> = vec![0, 2];
    assert_eq!(router.table(&sources, &targets)?.get(0, 1), Some(10));

    let watched = Hierarchy::with_progress(&graph, |progress| progress.done > progress.total)?;
    let loaded = Hierarchy::<u32>::from_bytes(&watched.to_bytes())?;
    assert!(loaded.is_made_from(&graph));
    assert_eq!(loaded.node_count(), 3);
    Ok(())
}

#[test]
fn all_pairs_and_negative_weights() -> Result<()> {
    let graph = graph::Graph::directed(3, [(0, 1, 5), (1, 2, 5)])?;
    let pairs = graph::AllPairs::new(&graph)?;
    assert_eq!(pairs.cost(0, 2)?, Some(10));
    assert_eq!(pairs.path(0, 2)?, Some(vec![0, 1, 2]));
    assert_eq!(graph.hops_from(0)?.get(2), Some(2));

    let graph = graph::Graph::directed(3, [(0, 1, 5), (1, 2, -7)])?;
    assert_eq!(graph::AllPairs::signed(&graph)?.cost(0, 2)?, Some(-2));
    let mut search = Search::new(graph);
    let tree = search.start(0).bellman_ford()?;
    assert_eq!(tree.cost_to(&2)?, Some(-2_i64));
    assert_eq!(tree.path_to(&2)?, Some(vec![0, 1, 2]));
    assert_eq!(tree.negative_cycle(), None);
    Ok(())
}
