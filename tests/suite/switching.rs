//! The rows of `docs/switching.md`, each run on both sides over the same small graphs.

use crate::common::random::Random;
use crate::common::sorted;
use pathfinding::prelude as theirs;
use pathseek::graph::{CustomizableHierarchy, Graph, Hierarchy};
use pathseek::grid::{CostGrid, Diagonals, Grid};
use pathseek::{Moves, Path, Reversible, Search, Unit, Weight, from_fn, from_timed_fn};
use std::collections::BTreeMap;
use std::task::Poll;

const NODES: u32 = 8;
const START: u32 = 0;
const GOAL: u32 = NODES - 1;

/// A directed graph with no loops and no parallel arcs, which the crates count in different ways.
/// Each weight is at least 1.
struct Roads {
    arcs: Vec<(u32, u32, u64)>,
}

fn samples() -> impl Iterator<Item = Roads> {
    let mut random = Random(27);
    (0..40).map(move |_| {
        let mut weights = BTreeMap::new();
        for _ in 0..20 {
            let from = random.below(NODES);
            let to = (from + 1 + random.below(NODES - 1)) % NODES;
            weights.insert((from, to), 1 + u64::from(random.below(4)));
        }
        let arcs = weights.iter().map(|(&(from, to), &w)| (from, to, w));
        Roads {
            arcs: arcs.collect(),
        }
    })
}

impl Roads {
    fn successors(&self, node: u32) -> Vec<(u32, u64)> {
        let leaving = self.arcs.iter().filter(|arc| arc.0 == node);
        leaving.map(|arc| (arc.1, arc.2)).collect()
    }

    fn predecessors(&self, node: u32) -> Vec<(u32, u64)> {
        let entering = self.arcs.iter().filter(|arc| arc.1 == node);
        entering.map(|arc| (arc.0, arc.2)).collect()
    }

    fn moves(&self) -> impl Reversible<State = u32, Weight = u64> {
        from_fn(|&node| self.successors(node)).with_moves_into(|&node| self.predecessors(node))
    }

    /// The least cost from `from` to `to`, by `pathfinding`.
    fn cost(&self, from: u32, to: u32) -> Option<u64> {
        let path = theirs::dijkstra(&from, |&node| self.successors(node), |&node| node == to);
        path.map(|(_, cost)| cost)
    }

    /// Half of the true cost to the goal.
    fn estimate(&self) -> impl Fn(&u32) -> u64 + Copy {
        |&node| self.cost(node, GOAL).unwrap_or(0) / 2
    }

    /// The arcs, less `discount` each, which makes some weights negative and some cycles too.
    fn discounted(&self, discount: i64) -> Vec<(u32, u32, i64)> {
        let arcs = self.arcs.iter();
        arcs.map(|&(from, to, weight)| (from, to, weight as i64 - discount))
            .collect()
    }
}

fn is_goal(node: &u32) -> bool {
    *node == GOAL
}

fn ends(moves: Vec<(u32, u64)>) -> Vec<u32> {
    moves.into_iter().map(|(end, _)| end).collect()
}

fn cost_of<S, W: Weight>(path: pathseek::Result<Option<Path<S, W>>>) -> Option<W::Cost> {
    path.unwrap().map(|path| path.cost())
}

fn move_count<S>(states: Vec<S>) -> u64 {
    states.len() as u64 - 1
}

#[test]
fn pathfinding_by_weights() {
    for roads in samples() {
        let next = |&node: &u32| roads.successors(node);
        let previous = |&node: &u32| roads.predecessors(node);
        let h = roads.estimate();
        let cost = |(_, cost): (Vec<u32>, u64)| cost;
        let mut search = Search::new(roads.moves());

        let ours = cost_of(pathseek::dijkstra(roads.moves(), START, is_goal));
        assert_eq!(ours, theirs::dijkstra(&START, next, is_goal).map(cost));

        let ours = cost_of(search.start(START).goal(GOAL).heuristic(h).path());
        assert_eq!(ours, theirs::astar(&START, next, h, is_goal).map(cost));
        assert_eq!(ours, theirs::fringe(&START, next, h, is_goal).map(cost));

        let guided = search.start(START).goal(GOAL).heuristic(h);
        let ours = cost_of(guided.iterative_deepening().path());
        assert_eq!(ours, theirs::idastar(&START, next, h, is_goal).map(cost));

        let ours = cost_of(search.start(START).goal(GOAL).bidirectional().path());
        let expected = theirs::dijkstra_bidirectional(&START, &GOAL, next, previous);
        assert_eq!(ours, expected.map(cost));

        let all = search.start(START).goal(GOAL).heuristic(h).shortest_paths();
        let ours = all
            .unwrap()
            .map(|all| (sorted(all.iter().map(Path::into_states)), all.cost()));
        let bag = theirs::astar_bag(&START, next, h, is_goal);
        assert_eq!(ours, bag.map(|(paths, cost)| (sorted(paths), cost)));
        let bag = theirs::astar_bag_collect(&START, next, h, is_goal);
        assert_eq!(ours, bag.map(|(paths, cost)| (sorted(paths), cost)));

        let paths = search.start(START).goal(GOAL).paths_by_cost().take(5);
        let ours: Vec<_> = paths.map(|path| path.unwrap().cost()).collect();
        let expected = theirs::yen(&START, next, is_goal, 5).into_iter().map(cost);
        assert_eq!(ours, Vec::from_iter(expected));
    }
}

#[test]
fn pathfinding_to_every_state() {
    for roads in samples() {
        let next = |&node: &u32| roads.successors(node);
        let mut search = Search::new(roads.moves());

        let parents = theirs::dijkstra_all(&START, next);
        let tree = search.start(START).tree().unwrap();
        assert_eq!(tree.len(), parents.len() + 1);
        for (node, &(_, cost)) in &parents {
            let path = tree.path_to(node).unwrap();
            let built = theirs::build_path(node, &parents);
            assert_eq!((path.cost(), path.states()[0]), (cost, built[0]));
            assert_eq!(tree.parent(node), path.states().iter().nth_back(1));
        }

        let (parents, stop) = theirs::dijkstra_partial(&START, next, is_goal);
        let mut explore = search.start(START).explore();
        let reached = explore.find(|reached| reached.as_ref().unwrap().state == GOAL);
        let ours = reached.map(|_| explore.path_to(&GOAL).unwrap().cost());
        assert_eq!(ours, stop.map(|node| parents[&node].1));

        let explore = search.start(START).explore().map(Result::unwrap);
        let ours: Vec<_> = explore
            .map(|reached| (reached.cost, reached.state))
            .collect();
        let expected =
            theirs::dijkstra_reach(&START, next).map(|item| (item.total_cost, item.node));
        assert!(ours.is_sorted_by_key(|&(cost, _)| cost));
        assert_eq!(sorted(ours), sorted(expected));
    }
}

#[test]
fn pathfinding_by_moves() {
    for roads in samples() {
        let next = |&node: &u32| ends(roads.successors(node));
        let previous = |&node: &u32| ends(roads.predecessors(node));
        let mut search = Search::new(roads.moves().unweighted());

        let ours = cost_of(pathseek::bfs(roads.moves().unweighted(), START, is_goal));
        assert_eq!(ours, theirs::bfs(&START, next, is_goal).map(move_count));

        let ours = cost_of(search.starts([1, 2]).goal(GOAL).path());
        let starts = pathfinding::NodeRefs::from_iter(&[1, 2]);
        assert_eq!(ours, theirs::bfs(starts, next, is_goal).map(move_count));

        let unguided = search.start(START).goal(GOAL).heuristic(|_| 0_u64);
        let ours = cost_of(unguided.iterative_deepening().path());
        assert_eq!(ours, theirs::iddfs(START, next, is_goal).map(move_count));

        let ours = cost_of(search.start(START).goal(GOAL).bidirectional().path());
        let expected = theirs::bfs_bidirectional(&START, &GOAL, next, previous);
        assert_eq!(ours, expected.map(move_count));

        let ours = cost_of(search.starts(next(&START)).goal(START).path());
        let expected = theirs::bfs_loop(&START, next).map(move_count);
        assert_eq!(ours.map(|cost| cost + 1), expected);

        let ours = search.start(START).explore().map(|at| at.unwrap().state);
        assert_eq!(sorted(ours), sorted(theirs::bfs_reach(START, next)));
    }
}

#[test]
fn pathfinding_with_negative_weights() {
    let mut cycle_count = 0;
    for roads in samples() {
        let arcs = roads.discounted(2);
        let next = |&node: &u32| {
            let leaving = arcs.iter().filter(move |arc| arc.0 == node);
            leaving.map(|arc| (arc.1, arc.2))
        };
        let mut search = Search::new(Graph::directed(NODES as usize, arcs.clone()).unwrap());
        let tree = search.start(START).bellman_ford().unwrap();
        let Ok(parents) = theirs::bellman_ford_all(&START, next) else {
            assert!(tree.negative_cycle().is_some());
            cycle_count += 1;
            continue;
        };
        for node in 1..NODES {
            let cost = parents.get(&node).map(|&(_, cost)| cost);
            assert_eq!(tree.cost_to(&node).unwrap(), cost);
            assert_eq!(tree.parent(&node).unwrap().is_some(), cost.is_some());
        }
        let goals = tree.iter().filter(|&(&node, _)| node > 4);
        let expected = theirs::bellman_ford(&START, next, |&node| node > 4).unwrap();
        assert_eq!(
            goals.map(|(_, cost)| cost).min(),
            expected.map(|(_, cost)| cost)
        );
    }
    assert!((5..35).contains(&cycle_count), "{cycle_count}");
}

const WIDTH: usize = 7;
const HEIGHT: usize = 4;
const FAR_CORNER: (u32, u32) = (WIDTH as u32 - 1, HEIGHT as u32 - 1);

#[test]
fn pathfinding_grids() {
    let mut random = Random(27);
    let corner = (WIDTH - 1, HEIGHT - 1);
    for _ in 0..40 {
        let mut map = theirs::Grid::new(WIDTH, HEIGHT);
        map.fill();
        for _ in 0..10 {
            let x = 1 + random.below(WIDTH as u32 - 2);
            map.remove_vertex((x as usize, random.below(HEIGHT as u32) as usize));
        }
        let steps = |map: &theirs::Grid| {
            theirs::bfs(
                &(0, 0),
                |&cell| map.neighbours(cell),
                |&cell| cell == corner,
            )
            .map(move_count)
        };
        let is_open = |(x, y): (u32, u32)| map.has_vertex((x as usize, y as usize));
        let grid = Grid::from_fn(WIDTH as u32, HEIGHT as u32, is_open).unwrap();

        let mut search = Search::new(grid.four_way());
        assert_eq!(
            search.start((0, 0)).goal(FAR_CORNER).cost().unwrap(),
            steps(&map)
        );
        let estimate = grid.four_way().heuristic(FAR_CORNER)(&(0, 1));
        assert_eq!(estimate, map.distance((0, 1), corner) as u64);
        let cells = search.start((0, 0)).explore().map(|at| at.unwrap().state);
        let ours = sorted(cells.map(|(x, y)| (x as usize, y as usize)));
        assert_eq!(ours, sorted(map.bfs_reachable((0, 0), |_| true)));

        map.enable_diagonal_mode();
        let mut search = Search::new(grid.eight_way().diagonals(Diagonals::Always).unweighted());
        let ours = search.start((0, 0)).goal(FAR_CORNER).cost().unwrap();
        assert_eq!(ours, steps(&map));
        let matrix = theirs::Matrix::from_fn(HEIGHT, WIDTH, |(y, x)| map.has_vertex((x, y)));
        let open = |&cell: &_| matrix.neighbours(cell, true).filter(|&to| matrix[to]);
        let path = theirs::bfs(&(0, 0), open, |&cell| cell == (HEIGHT - 1, WIDTH - 1));
        assert_eq!(ours, path.map(move_count));
        let estimate = grid.eight_way().heuristic(FAR_CORNER)(&(0, 0));
        assert!(estimate > map.distance((0, 0), corner) as f64);
    }
}

#[test]
fn pathfinding_matrices() {
    let mut random = Random(27);
    let corner = (HEIGHT - 1, WIDTH - 1);
    for _ in 0..20 {
        let matrix = &theirs::Matrix::from_fn(HEIGHT, WIDTH, |_| 1 + random.below(9));
        let steps = |diagonals| {
            move |&cell: &(usize, usize)| {
                matrix
                    .neighbours(cell, diagonals)
                    .map(|to| (to, matrix[to]))
            }
        };
        let least_cost = |diagonals| {
            let path = theirs::dijkstra(&(0, 0), steps(diagonals), |&cell| cell == corner);
            path.map(|(_, cost)| u64::from(cost))
        };

        let cost = |(x, y): (u32, u32)| Some(matrix[(y as usize, x as usize)]);
        let costs = CostGrid::from_fn(matrix.columns as u32, matrix.rows as u32, cost).unwrap();
        let ours = Search::new(&costs).start((0, 0)).goal(FAR_CORNER).cost();
        assert_eq!(ours.unwrap(), least_cost(false));

        let ours = Search::new(from_fn(steps(true)))
            .start((0, 0))
            .goal(corner)
            .cost();
        assert_eq!(ours.unwrap(), least_cost(true));
    }
}

#[cfg(feature = "petgraph")]
mod petgraph_rows {
    use super::*;
    use pathseek::from_petgraph;
    use pathseek::graph::AllPairs;
    use petgraph::algo;
    use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
    use petgraph::visit::{Bfs, EdgeRef, Reversed, Walker};
    use std::hash::RandomState;

    type Roadmap<W> = DiGraph<(), W>;

    fn roadmap<W>(arcs: impl IntoIterator<Item = (u32, u32, W)>) -> Roadmap<W> {
        let mut graph = Roadmap::new();
        for _ in 0..NODES {
            graph.add_node(());
        }
        for (from, to, weight) in arcs {
            graph.add_edge(from.into(), to.into(), weight);
        }
        graph
    }

    fn weight<W: Copy>(edge: EdgeReference<W>) -> W {
        *edge.weight()
    }

    #[test]
    fn from_one_node() {
        let [a, b] = [START, GOAL].map(NodeIndex::from);
        for roads in samples() {
            let graph = &roadmap(roads.arcs.clone());
            let mut search = Search::new(from_petgraph(graph, weight));

            let scores = algo::dijkstra(graph, a, Some(b), weight);
            assert_eq!(
                search.start(a).goal(b).cost().unwrap(),
                scores.get(&b).copied()
            );

            let tree = search.start(a).tree().unwrap();
            let ours = sorted(tree.iter().map(|(&node, cost)| (node, cost)));
            assert_eq!(ours, sorted(algo::dijkstra(graph, a, None, weight)));

            let mut backwards = Search::new(from_petgraph(graph, weight).reversed());
            let tree = backwards.start(b).tree().unwrap();
            let ours = sorted(tree.iter().map(|(&node, cost)| (node, cost)));
            let scores = algo::dijkstra(Reversed(graph), b, None, |edge| *edge.weight());
            assert_eq!(ours, sorted(scores));

            let is_far = |node: &NodeIndex| node.index() > 4;
            let found = algo::dijkstra::with_dynamic_goal(graph, a, is_far, weight);
            let ours = cost_of(search.start(a).goal_where(is_far).path());
            assert_eq!(ours, found.goal_node.map(|goal| found.scores[&goal]));

            let ours = search.start(a).goal(b).bidirectional().cost().unwrap();
            assert_eq!(ours, algo::bidirectional_dijkstra(graph, a, b, weight));

            let h = |node: &NodeIndex| roads.estimate()(&(node.index() as u32));
            let ours = cost_of(search.start(a).goal(b).heuristic(h).path());
            let path = algo::astar(graph, a, |node| node == b, weight, |node| h(&node));
            assert_eq!(ours, path.map(|(cost, _)| cost));

            let mut hops = Search::new(from_petgraph(graph, |_| Unit));
            let ours = sorted(hops.start(a).explore().map(|at| at.unwrap().state));
            assert_eq!(ours, sorted(Bfs::new(graph, a).iter(graph)));
            let is_connected = algo::has_path_connecting(graph, a, b, None);
            assert_eq!(
                hops.start(a).goal(b).cost().unwrap().is_some(),
                is_connected
            );
            let copy = Graph::from_petgraph(graph, weight).unwrap();
            assert_eq!(
                copy.hops_from(START).unwrap().get(GOAL).is_some(),
                is_connected
            );
        }
    }

    #[test]
    fn simple_paths_and_walks() {
        const K: usize = 3;
        let [a, b, c] = [START, GOAL, 3].map(NodeIndex::from);
        for roads in samples() {
            let graph = &roadmap(roads.arcs);
            let mut search = Search::new(from_petgraph(graph, weight));
            let mut paths_to = |goal| {
                let paths = search.start(a).goal(goal).paths_by_cost();
                sorted(paths.map(|path| path.unwrap().into_states()))
            };

            let paths = algo::all_simple_paths::<Vec<_>, _, RandomState>(graph, a, b, 0, None);
            assert_eq!(paths_to(b), sorted(paths));
            assert_eq!(paths_to(a), [[a]]);

            let targets = [b, c].into_iter().collect();
            let paths =
                algo::all_simple_paths_multi::<Vec<_>, _, RandomState>(graph, a, &targets, 0, None);
            assert_eq!(sorted([paths_to(b), paths_to(c)].concat()), sorted(paths));

            let mut counts = [0; NODES as usize];
            let mut scores = Vec::new();
            for walk in search.start(a).explore_walks(K).map(Result::unwrap) {
                counts[walk.state.index()] += 1;
                if counts[walk.state.index()] == K {
                    scores.push((walk.state, walk.cost));
                }
            }
            assert_eq!(
                sorted(scores),
                sorted(algo::k_shortest_path(graph, a, None, K, weight))
            );
        }
    }

    #[test]
    fn negative_weights() {
        let a = NodeIndex::from(START);
        for roads in samples() {
            let arcs = roads.discounted(2).into_iter();
            let graph = &roadmap(arcs.map(|(from, to, weight)| (from, to, weight as f64)));
            let mut search = Search::new(from_petgraph(graph, weight));
            let tree = search.start(a).bellman_ford().unwrap();
            let has_cycle = tree.negative_cycle().is_some();
            assert_eq!(has_cycle, algo::find_negative_cycle(graph, a).is_some());
            for paths in [algo::bellman_ford(graph, a), algo::spfa(graph, a, weight)] {
                assert_eq!(has_cycle, paths.is_err());
                let Ok(paths) = paths else { continue };
                for node in graph.node_indices() {
                    let distance = paths.distances[node.index()];
                    assert_eq!(
                        tree.cost_to(&node).unwrap(),
                        (distance < f64::MAX).then_some(distance)
                    );
                    let has_parent = paths.predecessors[node.index()].is_some();
                    assert_eq!(tree.parent(&node).unwrap().is_some(), has_parent);
                }
            }
        }
    }

    /// `parallel_johnson` is `johnson` on more threads, and needs a feature of petgraph's.
    #[test]
    fn all_pairs() {
        for roads in samples() {
            // This makes weights negative, and changes the cost of no cycle.
            let tilted = |(from, to, weight): (u32, u32, i64)| {
                (from, to, weight + i64::from(from) - i64::from(to))
            };
            let graph = &roadmap(roads.discounted(0).into_iter().map(tilted));
            let all = AllPairs::signed(&Graph::from_petgraph(graph, weight).unwrap()).unwrap();
            let floyd = algo::floyd_warshall(graph, weight).unwrap();
            let johnson = algo::johnson(graph, weight).unwrap();
            let (_, previous) = algo::floyd_warshall::floyd_warshall_path(graph, weight).unwrap();
            for (&(a, b), &cost) in &floyd {
                let [from, to] = [a, b].map(|node| node.index() as u32);
                let ours = all.cost(from, to).unwrap();
                assert_eq!(ours, johnson.get(&(a, b)).copied());
                // With no path, theirs is at or near the largest cost.
                assert_eq!(ours, (cost < i64::MAX / 2).then_some(cost));
                let Some(path) = all.path(from, to).unwrap() else {
                    continue;
                };
                assert_eq!((path[0], path[path.len() - 1]), (from, to));
                assert!(previous[a.index()][b.index()].is_some());
            }
        }
    }
}

fn input_graph(arcs: &[(u32, u32, u64)]) -> fast_paths::InputGraph {
    let mut input = fast_paths::InputGraph::new();
    for &(from, to, weight) in arcs {
        input.add_edge(from as usize, to as usize, weight as usize);
    }
    input.freeze();
    input
}

fn fast_graph(roads: &Roads) -> fast_paths::FastGraph {
    fast_paths::prepare(&input_graph(&roads.arcs))
}

#[test]
fn fast_paths_routes() {
    for roads in samples() {
        let fast_graph = fast_graph(&roads);
        let mut calculator = fast_paths::create_calculator(&fast_graph);
        let graph = Graph::directed(NODES as usize, roads.arcs).unwrap();
        let saved = Hierarchy::new(&graph).unwrap().to_bytes();
        let hierarchy = Hierarchy::<u64>::from_bytes(&saved).unwrap();
        let mut router = hierarchy.router();
        for goal in 0..fast_graph.get_num_nodes() {
            let path = calculator.calc_path(&fast_graph, START as usize, goal);
            let expected = path.map(|path| path.get_weight() as u64);
            assert_eq!(cost_of(router.path(START, goal as u32)), expected);
            assert_eq!(router.cost(START, goal as u32).unwrap(), expected);
        }
    }
}

#[test]
fn fast_paths_many_sources_and_targets() {
    let (starts, goals) = ([(0, 4), (1, 2)], [(4, 1), (5, 3)]);
    let widen = |ends: [(u32, u64); 2]| ends.map(|(node, cost)| (node as usize, cost as usize));
    for roads in samples() {
        let path = fast_paths::calc_path_multiple_sources_and_targets(
            &fast_graph(&roads),
            widen(starts).into(),
            widen(goals).into(),
        );
        let expected = path.map(|path| path.get_weight() as u64);
        let graph = Graph::directed(NODES as usize, roads.arcs).unwrap();
        let hierarchy = Hierarchy::new(&graph).unwrap();
        let mut router = hierarchy.router();
        assert_eq!(cost_of(router.path_between(&starts, &goals)), expected);
    }
}

#[test]
fn fast_paths_new_weights_in_a_kept_order() {
    for roads in samples() {
        let flip = |&(from, to, weight): &(u32, u32, u64)| (from, to, 5 - weight);
        let changed: Vec<_> = roads.arcs.iter().map(flip).collect();
        let order = fast_paths::get_node_ordering(&fast_graph(&roads));
        let prepared = fast_paths::prepare_with_order(&input_graph(&changed), &order).unwrap();

        let mut edited = CustomizableHierarchy::new(NODES as usize, roads.arcs).unwrap();
        let weights = changed.iter().map(|arc| Some(arc.2));
        edited.set_weights((0..).zip(weights)).unwrap();
        let rebuilt = CustomizableHierarchy::with_order(NODES as usize, changed, edited.order());
        for ours in [rebuilt.unwrap(), edited] {
            for goal in 0..prepared.get_num_nodes() {
                let path = fast_paths::calc_path(&prepared, START as usize, goal);
                let expected = path.map(|path| path.get_weight() as u64);
                assert_eq!(ours.router().cost(START, goal as u32).unwrap(), expected);
            }
        }
    }
}

#[test]
fn workarounds_for_many_starts_and_targets() {
    const INVENTED: u32 = NODES;
    let starts = [(1, 3), (2, 0)];
    for roads in samples() {
        let mut search = Search::new(roads.moves());

        let next = |&node: &u32| match node {
            INVENTED => starts.to_vec(),
            _ => roads.successors(node),
        };
        let expected = theirs::dijkstra(&INVENTED, next, is_goal).map(|(_, cost)| cost);
        assert_eq!(
            search.starts_at(starts).goal(GOAL).cost().unwrap(),
            expected
        );

        let tree = search.starts([1, 2]).tree().unwrap();
        for (node, cost) in tree.iter() {
            assert_eq!(roads.cost(*tree.start_of(node).unwrap(), *node), Some(cost));
        }

        let dag = search.start(START).shortest_path_dag().unwrap();
        for goal in 0..NODES {
            let bag = theirs::astar_bag(&START, next, |_| 0, |&node| node == goal);
            let expected = bag.map_or(0, |(paths, _)| paths.count());
            assert_eq!(dag.count_to(&goal).unwrap(), expected as u64);
        }
    }
}

#[test]
fn workarounds_for_heuristics() {
    for roads in samples() {
        let next = |&node: &u32| roads.successors(node);
        let h = roads.estimate();
        let least = roads.cost(START, GOAL);
        let mut search = Search::new(roads.moves());

        let inflated = theirs::astar(&START, next, |node| h(node) * 3 / 2, is_goal);
        let ours = cost_of(
            search
                .start(START)
                .goal(GOAL)
                .heuristic(h)
                .within_factor(1.5)
                .path(),
        );
        assert_eq!(ours.is_some(), inflated.is_some());
        assert!(ours <= least.map(|least| least * 3 / 2));

        // No move leads to the node `NODES`.
        let distance = |node: &u32| u64::from(NODES - node);
        let best = theirs::dijkstra_reach(&START, next)
            .map(|item| item.node)
            .min_by_key(distance);
        let closest = search
            .start(START)
            .goal(NODES)
            .heuristic(distance)
            .closest_path();
        assert_eq!(closest.unwrap().unwrap().states().last(), best.as_ref());

        let mut stepper = search.into_stepper(START, GOAL, h);
        let path = loop {
            if let Poll::Ready(path) = stepper.step(1).unwrap() {
                break path;
            }
        };
        assert_eq!(path.map(|path| path.cost()), least);
    }
}

#[test]
fn the_time_in_the_state() {
    const DEPARTURE: u64 = 1;
    const CLOSING_TIME: u64 = 100;
    for roads in samples() {
        // A ride leaves at each multiple of its length.
        let rides = |&node: &u32, now: u64| {
            let arcs = roads.successors(node).into_iter();
            arcs.map(move |(to, ride)| (to, now.next_multiple_of(ride) - now + ride))
        };
        let next = |&(node, now): &(u32, u64)| {
            let moves = rides(&node, now).filter(move |_| now < CLOSING_TIME);
            moves.map(move |(to, time)| ((to, now + time), time))
        };
        let path = theirs::dijkstra(&(START, DEPARTURE), next, |state| state.0 == GOAL);

        let mut search = Search::new(from_timed_fn(rides));
        let ours = search.starts_at([(START, DEPARTURE)]).goal(GOAL).cost();
        assert_eq!(ours.unwrap(), path.map(|(_, time)| DEPARTURE + time));
    }
}

#[test]
fn the_budget_in_the_state() {
    for roads in samples() {
        // The quicker a road is, the more it charges.
        let tolled = |&node: &u32| {
            let arcs = roads.successors(node).into_iter();
            arcs.map(|(to, time)| (to, (time, 4 - time)))
        };
        let mut search = Search::new(from_fn(tolled));
        for budget in 0..6_u64 {
            let next = |&(node, left): &(u32, u64)| {
                tolled(&node).filter_map(move |(to, (time, toll))| {
                    Some(((to, left.checked_sub(toll)?), time))
                })
            };
            let path = theirs::dijkstra(&(START, budget), next, |state| state.0 == GOAL);
            let ours = cost_of(search.start(START).goal(GOAL).path_within(budget));
            assert_eq!(ours.map(|(time, _)| time), path.map(|(_, time)| time));
        }
    }
}
