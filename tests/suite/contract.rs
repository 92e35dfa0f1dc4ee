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
    assert_eq!(
        (path.states(), path.weights()),
        (&[1, 2, 4, 8][..], &[3, 5, 5][..])
    );
    assert_eq!(path, Path::from_moves(1, [(2, 3), (4, 5), (8, 5)])?);
    let count = count_shortest_paths(&moves, 1, |s| *s == 8)?.unwrap();
    assert_eq!((count.cost, count.paths), (13, 1));

    let plain = from_neighbors(|&x: &u32| [x + 1, x * 2]);
    let numbered = plain
        .filter_states(|&x| x <= 100_000)
        .indexed(100_001, |&x| x as usize);
    assert_eq!(bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    assert_eq!(zero_one_bfs(&numbered, 1, |s| *s == 8)?.unwrap().cost(), 3);
    assert_eq!(
        bfs(&mut Box::new(moves.unweighted()), 1, |s| *s == 8)?
            .unwrap()
            .cost(),
        3
    );

    let named =
        from_emit(|s: &String, out| out.push(format!("{s}a"), Labeled::new("grow", ZeroOne::One)));
    assert!(
        zero_one_bfs(&named, String::new(), |s| s.len() == 2)?
            .unwrap()
            .labels()
            .eq(&["grow"; 2])
    );

    let timed = from_fn(|&x: &u8| [(x + 1, (Duration::from_secs(2), 0.5))]);
    assert_eq!(
        dijkstra(&timed, 0, |s| *s == 2)?.unwrap().cost(),
        (Duration::from_secs(4), 1.0)
    );

    let graph = petgraph::Graph::<(), f32>::from_edges([(0, 1, 2.5)]);
    let roads = from_petgraph(&graph, |edge| *edge.weight());
    assert_eq!(
        dijkstra(&roads, 0.into(), |s| s.index() == 1)?
            .unwrap()
            .cost(),
        2.5
    );
    Ok(())
}

#[test]
fn every_question() -> Result<()> {
    let moves = from_fn(|&x: &i32| [(x + 1, 3), (x - 1, 3)]).symmetric();
    let (mut search, a, b) = (Search::new(&moves), 0, 4);
    assert_eq!(search.start(a).goal(b).cost()?, Some(12));
    assert_eq!(
        search
            .starts([a, 9])
            .goal_where(|s| *s == 8)
            .path()?
            .unwrap()
            .states(),
        [9, 8]
    );
    assert_eq!(
        search.start(a).goal(b).count_paths()?,
        Some(Count { cost: 12, paths: 1 })
    );
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .max_cost(20)
            .paths_by_cost()
            .collect::<Result<Vec<_>>>()?
            .len(),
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
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .heuristic(|s| 3 * (b - s))
            .path()?
            .unwrap()
            .cost(),
        12
    );
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .heuristic(|_| 0)
            .iterative_deepening()
            .max_cost(11)
            .cost()?,
        None
    );
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .max_states(99)
            .bidirectional()
            .cancel_if(|_| false)
            .cost()?,
        Some(12)
    );

    let all = search.start(a).goal(b).shortest_paths()?.unwrap();
    let tree = search.start(a).max_cost(6).tree()?;
    assert_eq!(
        (
            tree.cost_to(&2),
            tree.path_to(&3),
            tree.len(),
            tree.iter().count()
        ),
        (Some(6), None, 5, 5)
    );
    let owned = tree.into_owned();
    let r = search.start(a).explore().next().unwrap()?;
    drop(search);
    assert_eq!((r.state, r.cost, owned.cost_to(&-1)), (0, 0, Some(3)));
    assert_eq!(
        (all.cost(), all.count()?, all.count_mod(1_000_000_007)?),
        (12, 1, 1)
    );
    assert_eq!(
        (
            all.count_as::<BigUint>()?,
            all.states().count(),
            all.iter().count()
        ),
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
    assert_eq!(
        CountWays::default().solve(5, 17)?,
        Count { cost: 4, paths: 2 }
    );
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

    let adapted = Wrapper(std::sync::Arc::new(Stairs(5)))
        .filter_states(|_| true)
        .symmetric();
    assert_eq!(
        dijkstra(&adapted, 0, |&step| step == 8)?.unwrap().cost(),
        20.0
    );
    assert!(matches!(
        bfs(adapted.indexed(99, |&step| step).unweighted(), 1, |_| true),
        Err(Error::UnknownState)
    ));
    assert!(matches!(
        dijkstra(Stairs(-5), 0, |_| false),
        Err(Error::InvalidWeight)
    ));
    Ok(())
}

#[test]
fn grids() -> Result<()> {
    use pathseek::grid::{Cell, CostGrid, EightWay, FourWay, Grid, JumpSearch};

    let grid = Grid::from_text("..#.\n..#.\n....", |c| c != '#')?;
    assert_eq!(grid, Grid::from_fn(4, 3, |(x, y)| x != 2 || y == 2)?);
    assert_eq!(
        (grid.width(), grid.height(), grid.is_open((2, 0))),
        (4_u32, 3_u32, false)
    );
    let (a, b): (Cell, Cell) = ((0, 0), (3, 0));
    let (four, eight): (FourWay<'_>, EightWay<'_>) = (grid.four_way(), grid.eight_way());
    assert_eq!(
        Search::new(four)
            .start(a)
            .goal(b)
            .heuristic(four.heuristic(b))
            .cost()?,
        Some(7)
    );
    assert_eq!(
        Search::new(four).start(a).goal(b).bidirectional().cost()?,
        Some(7)
    );

    let mut jumps: JumpSearch<'_> = JumpSearch::new(&grid)?;
    let costs = [
        Search::new(eight)
            .start(a)
            .goal(b)
            .heuristic(eight.heuristic(b))
            .cost()?,
        Search::new(eight).start(a).goal(b).bidirectional().cost()?,
        jumps.cost(a, b)?,
        jumps.path(a, b)?.as_ref().map(Path::<Cell, f64>::cost),
    ];
    assert!(
        costs
            .iter()
            .all(|cost| (cost.unwrap() - 5.0 - 2_f64.sqrt()).abs() < 1e-9)
    );
    assert!(matches!(jumps.cost(a, (2, 0)), Err(Error::UnknownState)));
    assert!(matches!(
        Grid::from_text("..\n.", |_| true),
        Err(Error::RaggedGrid {
            line: 2,
            found: 1,
            expected: 2,
            ..
        })
    ));

    let hills = CostGrid::from_text("19\n1#", |c| c.to_digit(10))?;
    assert_eq!(hills, CostGrid::from_fn(2, 2, |cell| hills.cost(cell))?);
    assert_eq!(
        (hills.cost((1, 0)), hills.grid().is_open((1, 1))),
        (Some(9_u32), false)
    );
    let mut search = Search::new(&hills);
    assert_eq!(
        search
            .start((0, 1))
            .goal((1, 0))
            .heuristic(hills.heuristic((1, 0)))
            .cost()?,
        Some(10)
    );
    assert_eq!(
        search.start((1, 0)).goal((0, 1)).bidirectional().cost()?,
        Some(2)
    );
    Ok(())
}

#[test]
fn stored_graphs() -> Result<()> {
    let one_way: graph::Graph = graph::Graph::directed(3, [(0, 1, 7), (1, 2, 1)])?;
    let two_way = graph::Graph::undirected(3, [(0, 1, 7.5), (1, 2, 1.0)])?;
    assert_eq!(
        (
            one_way.node_count(),
            one_way.arc_count(),
            two_way.arc_count()
        ),
        (3, 2, 4)
    );
    assert_eq!(
        Search::new(two_way)
            .start(2)
            .goal(0)
            .bidirectional()
            .cost()?,
        Some(8.5)
    );

    fn copy_of<G: PetgraphView<EdgeWeight = u32>>(view: G) -> Result<graph::Graph> {
        graph::Graph::from_petgraph(view, |edge| *edge.weight())
    }
    let theirs = petgraph::Graph::<(), u32>::from_edges([(0, 1, 7), (1, 2, 1)]);
    assert_eq!(copy_of(&theirs)?, one_way);
    let all = Search::new(&one_way)
        .start(0)
        .goal(2)
        .shortest_paths()?
        .unwrap();
    assert_eq!(all.to_petgraph().edge_count(), 2);
    Ok(())
}

#[test]
fn readers() -> Result<(), Box<dyn std::error::Error>> {
    use pathseek::formats::*;

    fn arcs<W: FileWeight>(file: &GraphFile) -> Result<Vec<(u32, u32, W)>, ReadError> {
        Ok(file.edges()?.collect())
    }
    let dimacs = read_dimacs("p sp 2 1\na 1 2 5\n".as_bytes())?;
    assert_eq!(
        (dimacs.edge_count(), dimacs.weight_kind()),
        (1, WeightKind::Integer)
    );
    assert_eq!(
        (arcs(&dimacs)?, arcs(&dimacs)?),
        (vec![(0, 1, 5_u32)], vec![(0, 1, 5_u64)])
    );
    assert_eq!(
        (arcs(&dimacs)?, arcs(&dimacs)?),
        (vec![(0, 1, 5.0)], vec![(0, 1, Unit)])
    );
    assert_eq!(
        read_graph("a 1 2 5\n".as_bytes())?.to_graph::<u32>()?,
        dimacs.to_graph()?
    );
    assert_eq!(dimacs.to_undirected_graph::<f64>()?.arc_count(), 2);

    let list = read_edge_list("home work\nwork gym\n".as_bytes())?;
    let names: &NodeNames = list.names();
    assert_eq!(
        (names.node("gym"), names.name(0), names.len()),
        (Some(2), Some("home"), 3)
    );
    assert!(!names.is_empty() && names.iter().eq(["home", "work", "gym"]));
    assert_eq!(list.weight_kind(), WeightKind::Unweighted);

    let options = EdgeListOptions::new()
        .delimiter(b'|')
        .header(true)
        .weight_column("km");
    let table = options.read("from|to|toll|km\na|b|9|2.5\n".as_bytes())?;
    assert_eq!(
        (table.weight_kind(), arcs(&table)?),
        (WeightKind::Decimal, vec![(0, 1, 2.5)])
    );
    let error: ReadError = table.to_graph::<u32>().unwrap_err();
    assert_eq!((error.line(), error.kind()), (2_u64, ReadErrorKind::Weight));

    let table = "u,v,key,length,to\n1,2,0,5,3\n".as_bytes();
    let by_name = EdgeListOptions::new()
        .columns(["u", "v", "length"])
        .read(table)?;
    assert!(by_name.edges::<u32>()?.eq([(0, 1, 5)]) && by_name.layout().contains("`v`"));
    assert!(
        EdgeListOptions::new()
            .columns([2, 4])
            .read(table)?
            .names()
            .iter()
            .eq(["0", "3"])
    );
    assert_eq!(
        EdgeListOptions::new()
            .size_line(true)
            .read(&b"2 1\n1 2"[..])?
            .edge_count(),
        1
    );

    let map: grid::Grid = read_map("type octile\nheight 1\nwidth 3\nmap\n..@\n".as_bytes())?;
    assert_eq!((map.width(), map.is_open((2, 0))), (3, false));
    let scenarios = read_scenarios("version 1\n4 hall.map 3 1 0 0 1 0 1.0\n".as_bytes())?;
    let [
        Scenario {
            bucket,
            map,
            width,
            height,
            start,
            goal,
            length,
            ..
        },
    ] = &scenarios[..]
    else {
        panic!("{scenarios:?}");
    };
    assert_eq!(
        (*bucket, map.as_str(), *width, *height),
        (4_u32, "hall.map", 3_u32, 1_u32)
    );
    assert_eq!((*start, *goal, *length), ((0, 0), (1, 0), 1.0));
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
        Ok(query
            .heuristic(estimate)
            .iterative_deepening()
            .path()?
            .is_some())
    }

    let mut search = Search::new(Classic::up_to(20));
    let open: Query<'_, Classic, NoGoal, Blind, Uncancelled> = search.start(5);
    let plain: Query<'_, _, GoalState<u32>> = open.goal(17);
    assert_eq!(cost(plain)?, Some(4));
    let a_star: Query<'_, _, GoalWhere<_>, Guided<_>> =
        search.start(5).goal_where(|&x| x == 17).heuristic(|_| 0);
    let ida_star: Query<'_, _, _, Deepening<_>> = a_star.iterative_deepening();
    assert_eq!(cost(ida_star.cancel_if(|_: Progress| false))?, Some(4));
    let two_way: Query<'_, _, _, TwoWay> = search.start(5).goal(17).bidirectional();
    assert_eq!(cost(two_way)?, Some(4));
    assert!(guided(search.start(5).goal(17), |_| 0_i8)?);

    let mut ranked: PathsByCost<'_, _, _> = search.start(5).goal(17).paths_by_cost();
    assert_eq!(ranked.next().unwrap()?.cost(), 4);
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

    let (mut grid, mut costs) = (
        Grid::from_fn(3, 1, |_| true)?,
        CostGrid::from_fn(3, 1, |_| Some(2))?,
    );
    let (cell, door, goal) = ((0, 0), (1, 0), (2, 0));
    grid.set_open(door, false)?;
    costs.set_cost(goal, Some(5))?;
    let cutting = grid.eight_way().diagonals(Diagonals::OneOpen);
    assert_eq!(Search::new(cutting).start(cell).goal(goal).cost()?, None);
    let moves = costs.eight_way().diagonals(Diagonals::Always);
    let cost = Search::new(moves)
        .start(cell)
        .goal(goal)
        .heuristic(moves.heuristic(goal))
        .cost()?;
    assert_eq!(cost, Some(7.0));

    let _: (OwnedFourWay, OwnedEightWay<CostGrid>) =
        (grid.clone().into_four_way(), costs.clone().into_eight_way());
    let mut search: Search<OwnedEightWay> = Search::new(grid.clone().into_eight_way());
    search.moves_mut().grid_mut().set_open(door, true)?;
    let mut jumps: JumpSearch<'static> = JumpSearch::owning(grid)?;
    jumps.set_open(door, true)?;
    assert_eq!(
        [
            search.start(cell).goal(goal).cost()?,
            jumps.cost(cell, goal)?
        ],
        [Some(2.0); 2]
    );

    let field = Search::new(costs.reversed())
        .start(goal)
        .tree()?
        .into_owned();
    assert_eq!(
        (field.parent(&cell), field.cost_to(&cell)),
        (Some(&door), Some(7))
    );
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
    shareable::<(
        graph::Graph,
        grid::Grid,
        grid::CostGrid,
        grid::JumpSearch<'static>,
    )>();
    shareable::<(
        grid::OwnedFourWay,
        grid::OwnedEightWay,
        grid::EightWay<'static>,
    )>();
    shareable::<(
        formats::GraphFile,
        formats::Scenario,
        formats::EdgeListOptions,
    )>();

    fn survives_panics<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe + Unpin>() {}
    survives_panics::<(
        Error,
        Search<Classic>,
        OwnedTree<String, f64>,
        grid::JumpSearch<'_>,
    )>();

    let graph = graph::Graph::directed(2, [(0, 1, 7)]).unwrap();
    let costs = std::thread::scope(|scope| {
        let searches = [Search::new(&graph), Search::new(&graph)];
        searches
            .map(|mut search| scope.spawn(move || search.start(0).goal(1).cost()))
            .map(|thread| thread.join().unwrap().unwrap())
    });
    assert_eq!(costs, [Some(7); 2]);
}

#[test]
fn more_ways_to_describe_and_more_to_ask() -> Result<()> {
    fn nearest<M: Moves>(moves: M, start: M::State) -> Result<Option<CostOf<M>>> {
        Ok(Search::new(moves)
            .start(start)
            .explore()
            .nth(1)
            .transpose()?
            .map(|next| next.cost))
    }
    let moves = from_fn(|&x: &i32| [(x + 1, 3)]).with_moves_into(|to| [(to - 1, 3)]);
    assert_eq!(nearest(moves.reversed(), 0)?, Some(3));

    let mut calls = 0;
    let counted = from_fn_mut(|s: &u32| {
        calls += 1;
        [(s + 1, 3)]
    });
    assert_eq!(
        Search::new(counted.indexed(9, |&s| s as usize))
            .start(0)
            .goal(2)
            .cost()?,
        Some(6)
    );
    assert_eq!(calls, 2);
    let parsed = from_try_fn(|s: &usize| ["1", "?"][*s].parse().map(|next| [(next, 3)]));
    let error = Search::new(parsed.indexed(2, |&s| s))
        .start(0)
        .tree()
        .unwrap_err();
    assert!(matches!(error, Error::MovesFailed { .. }));

    let graph = graph::Graph::directed(3, [(0, 1, 5), (0, 1, 5), (1, 2, 5)])?;
    assert_eq!(graph.arcs().last(), Some((1, 2, &5)));
    let (mut search, (a, b), h) = (Search::new(graph), (0, 2), |_: &u32| 0);
    let tree = search.starts_at([(a, 0), (b, 40)]).tree()?;
    assert_eq!((tree.parent(&b), tree.start_of(&b)), (Some(&1), Some(&a)));

    let dag = search.start(a).shortest_path_dag()?;
    assert_eq!((dag.cost_to(&b), dag.count_to(&b)?), (Some(10), 2));
    assert!(dag.parents(&1).eq([&0, &0]) && dag.iter().eq([(&0, 0), (&1, 5), (&2, 10)]));

    assert_eq!(
        search
            .start(a)
            .goal(b)
            .heuristic(h)
            .count_paths()?
            .unwrap()
            .paths,
        2
    );
    assert_eq!(
        search
            .start(a)
            .goal(b)
            .heuristic(h)
            .shortest_paths()?
            .unwrap()
            .count()?,
        2
    );
    let path = search.start(a).goal(b).heuristic(h).closest_path()?;

    let mut stepper = search.into_stepper(a, b, h);
    assert_eq!(stepper.step(1_000)?, core::task::Poll::Ready(path.clone()));
    assert_eq!(stepper.closest_path(), path);
    assert_eq!(stepper.into_search().start(a).goal(b).cost()?, Some(10));
    Ok(())
}

#[test]
fn many_questions_about_one_graph() -> Result<()> {
    use graph::Hierarchy;
    let graph = graph::Graph::directed(3, [(0, 1, 5_u32), (1, 2, 5)])?;
    let hierarchy = graph::Hierarchy::new(&graph)?;
    let (mut router, (a, b)) = (hierarchy.router(), (0, 2));
    assert_eq!(router.cost(a, b)?, Some(10));
    assert_eq!(
        router.path(a, b)?,
        Search::new(&graph).start(a).goal(b).path()?
    );
    let (sources, targets) = (vec![a], vec![a, b]);
    assert_eq!(router.table(&sources, &targets)?.get(0, 1), Some(10));

    let bytes =
        Hierarchy::with_progress(&graph, |progress| progress.done > progress.total)?.to_bytes();
    let loaded = Hierarchy::<u32>::from_bytes(&bytes)?;
    assert!(loaded.is_made_from(&graph) && loaded.node_count() == 3);
    Ok(())
}

#[test]
fn whole_graphs_and_negative_weights() -> Result<()> {
    let (graph, (a, b)) = (graph::Graph::directed(3, [(0, 1, 5), (1, 2, 5)])?, (0, 2));
    let pairs = graph::AllPairs::new(&graph)?;
    assert_eq!(
        (pairs.cost(a, b)?, pairs.path(a, b)?),
        (Some(10), Some(vec![0, 1, 2]))
    );
    assert_eq!(graph.hops_from(a)?.get(b), Some(2));

    let graph = graph::Graph::directed(3, [(0, 1, 5), (1, 2, -7)])?;
    assert_eq!(graph::AllPairs::signed(&graph)?.cost(a, b)?, Some(-2));
    let mut search = Search::new(graph);
    let tree = search.start(a).bellman_ford()?;
    assert_eq!(
        (tree.cost_to(&b)?, tree.path_to(&b)?),
        (Some(-2_i64), Some(vec![0, 1, 2]))
    );
    assert_eq!(tree.negative_cycle(), None);
    Ok(())
}
