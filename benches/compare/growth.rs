//! How time and memory grow. Unless a name says otherwise, the large input is ten times the small.

use crate::inputs::{Terrain, roads};
use crate::suite::Suite;
use pathseek::grid::{Grid, JumpSearch};
use pathseek::{Moves, Search, ShortestPaths, Unit, ZeroOne, from_fn, from_neighbors};
use std::time::Duration;

const SIDES: [u32; 2] = [316, 1000];

pub fn run(suite: &mut Suite) {
    engines(suite);
    huge_spaces(suite);

    suite.grow("lattice, count_mod", SIDES, |side| {
        lattice(*side).count_mod(1_000_000_007).unwrap()
    });
    suite.grow("lattice, states", SIDES, |side| {
        lattice(*side).states().count() as u64
    });

    let text = |prefix| {
        [100, 316].map(|side| {
            roads(side)
                .iter()
                .map(|(a, b, w)| format!("{prefix}{a} {b} {w}\n"))
                .collect::<String>()
        })
    };
    let read = |text: &mut String| {
        pathseek::formats::read_graph(text.as_bytes())
            .unwrap()
            .to_graph::<u32>()
            .unwrap()
            .arc_count() as u64
    };
    suite.grow("reading DIMACS", text("a "), read);
    suite.grow("reading an edge list", text(""), read);
    suite.grow(
        "reading CSV",
        text("").map(|text| text.replace(' ', ",")),
        read,
    );
}

fn engines(suite: &mut Suite) {
    let terrains = SIDES.map(Terrain::new);
    macro_rules! grow {
        ($name:literal, $weight:expr, |$query:ident| $answer:expr) => {
            suite.grow($name, terrains.each_ref(), |terrain| {
                let moves = from_fn(|&cell: &u32| {
                    terrain
                        .two_way_moves(cell)
                        .map(|(to, cost)| (to, $weight(cost)))
                });
                let mut search = Search::new(
                    moves
                        .symmetric()
                        .indexed(terrain.cells(), |&cell| cell as usize),
                );
                let $query = search.start(0).goal(terrain.last());
                std::hint::black_box($answer).unwrap().is_some().into()
            });
        };
    }
    grow!("BFS", |_| Unit, |query| query.path());
    grow!(
        "0-1 BFS",
        |cost| if cost < 6 {
            ZeroOne::Zero
        } else {
            ZeroOne::One
        },
        |query| query.path()
    );
    grow!("Dijkstra, integers", |cost| cost, |query| query.path());
    grow!("Dijkstra, floats", |cost| f64::from(cost).sqrt(), |query| {
        query.path()
    });
    grow!(
        "Dijkstra, heap",
        |cost| Duration::from_secs(u64::from(cost)),
        |query| query.path()
    );
    grow!("all shortest paths, weighted", |cost| cost, |query| query
        .shortest_paths());
    grow!("A*", |cost| cost, |query| query
        .heuristic(|&cell| u32::from(cell < 10))
        .path());
    grow!("two-way Dijkstra", |cost| cost, |query| query
        .bidirectional()
        .path());

    suite.grow("10 and 100 shortest paths", [10, 100], |count| {
        let terrain = Terrain::new(40);
        let mut search = Search::new(from_fn(|&cell: &u32| terrain.moves(cell)));
        search
            .start(0)
            .goal(terrain.last())
            .paths_by_cost()
            .take(*count)
            .count() as u64
    });
    suite.grow("IDA* on a chain", [10_000, 100_000], |&mut goal| {
        let mut search = Search::new(from_neighbors(|&x: &u32| [x + 1]));
        search
            .start(0)
            .goal(goal)
            .heuristic(|_| 0)
            .iterative_deepening()
            .cost()
            .unwrap()
            .unwrap()
    });
    // Staggered pillars, and a wall whose gap is far from the goal, so that most jump points are
    // visited.
    let pillars = |side: u32| {
        Grid::from_fn(side, side, |(x, y)| {
            (y != side - 2 || x == side - 1) && (y % 8 != 4 || (x + y / 8 * 3) % 8 != 4)
        })
        .unwrap()
    };
    suite.grow("jump point search", SIDES.map(pillars), |grid| {
        let cost = JumpSearch::new(grid)
            .unwrap()
            .cost((0, 0), (0, grid.height() - 1));
        cost.unwrap().unwrap() as u64
    });
    let searches = SIDES.map(|side| JumpSearch::owning(pillars(side)).unwrap());
    suite.grow(
        "jump points, an edit and a near query",
        searches,
        |search| {
            let middle = (search.grid().width() / 2, search.grid().height() / 2);
            search
                .set_open(middle, !search.grid().is_open(middle))
                .unwrap();
            search.cost((0, 0), (9, 9)).unwrap().unwrap() as u64
        },
    );
}

fn huge_spaces(suite: &mut Suite) {
    let line = |states: u32| {
        from_neighbors(|&x: &u32| [x.wrapping_sub(1), x + 1])
            .filter_states(move |&x| x < states)
            .indexed(states as usize, |&x| x as usize)
    };
    let searches = [10_000, 100_000_000].map(|states| Search::new(line(states)));
    suite.grow(
        "ten steps, reused, in 10^4 and 10^8 states",
        searches,
        |search| search.start(5000).goal(5010).cost().unwrap().unwrap(),
    );
    suite.grow(
        "BFS over 10^7 and 10^8 states",
        [10_000_000, 100_000_000],
        |&mut states| {
            Search::new(line(states))
                .start(states / 2)
                .goal(0)
                .cost()
                .unwrap()
                .unwrap()
        },
    );
}

fn lattice(side: u32) -> ShortestPaths<(u32, u32), Unit> {
    let moves = from_neighbors(|&(x, y): &(u32, u32)| [(x + 1, y), (x, y + 1)])
        .filter_states(|&(x, y)| x < side && y < side);
    let mut search =
        Search::new(moves.indexed((side * side) as usize, |&(x, y)| (y * side + x) as usize));
    search
        .start((0, 0))
        .goal((side - 1, side - 1))
        .shortest_paths()
        .unwrap()
        .unwrap()
}
