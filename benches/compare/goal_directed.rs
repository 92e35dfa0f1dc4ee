//! A*, two-way search, IDA* and the k shortest paths, each beside its twin in `pathfinding`.

use crate::by_hand;
use crate::inputs::{Terrain, misplacement, scrambled, slides, solved};
use crate::suite::{Contender, Suite};
use pathfinding::prelude as theirs;
use pathseek::{Moves, Search, from_fn, from_neighbors};

/// Compares `$ours`, which uses a fresh `$search`, first on numbered and then on hashed states.
macro_rules! on_both_stores {
    (
        $suite:ident, $name:literal, $moves:expr, $bound:expr,
        |$search:ident| $ours:expr, $theirs:expr $(, $by_hand:expr)?
    ) => {{
        let (moves, mut theirs) = ($moves, $theirs);
        let numbered = moves.indexed($bound, |&cell| cell as usize);
        let contenders: &mut [Contender] = &mut [
            ("pathseek", &mut || { let mut $search = Search::new(&numbered); $ours }),
            ("pathfinding", &mut theirs),
            $(("by hand", &mut $by_hand),)?
        ];
        $suite.compare(concat!($name, ", numbered"), contenders);
        let mut hashed = || { let mut $search = Search::new(&moves); $ours };
        let contenders: &mut [Contender] =
            &mut [("pathseek", &mut hashed), ("pathfinding", &mut theirs)];
        $suite.compare(concat!($name, ", hashed"), contenders);
    }};
}

pub fn run(suite: &mut Suite) {
    let terrain = Terrain::new(500);
    let (cells, start, goal) = (terrain.cells(), 150 * 501, 350 * 501);
    let (moves, estimate) = (
        |&cell: &u32| terrain.moves(cell),
        |&cell: &u32| terrain.distance(cell, goal),
    );
    on_both_stores!(
        suite,
        "grid A*",
        from_fn(moves),
        cells,
        |search| search
            .start(start)
            .goal(goal)
            .heuristic(estimate)
            .path()
            .unwrap()
            .unwrap()
            .cost(),
        || theirs::astar(&start, moves, estimate, |&cell| cell == goal)
            .unwrap()
            .1
            .into(),
        || by_hand::dial_path(cells, (start, goal), moves, estimate)
    );
    let neighbors = |&cell: &u32| terrain.neighbors(cell);
    on_both_stores!(
        suite,
        "two-way BFS",
        from_neighbors(neighbors).symmetric(),
        cells,
        |search| search
            .start(start)
            .goal(goal)
            .bidirectional()
            .path()
            .unwrap()
            .unwrap()
            .cost(),
        || theirs::bfs_bidirectional(&start, &goal, neighbors, neighbors)
            .unwrap()
            .len() as u64
            - 1
    );
    let both_ways = |&cell: &u32| terrain.two_way_moves(cell);
    on_both_stores!(
        suite,
        "two-way Dijkstra",
        from_fn(both_ways).symmetric(),
        cells,
        |search| search
            .start(start)
            .goal(goal)
            .bidirectional()
            .path()
            .unwrap()
            .unwrap()
            .cost(),
        || theirs::dijkstra_bidirectional(&start, &goal, both_ways, both_ways)
            .unwrap()
            .1
            .into()
    );

    let small = Terrain::new(40);
    let (moves, goal) = (|&cell: &u32| small.moves(cell), small.last());
    on_both_stores!(
        suite,
        "20 shortest paths",
        from_fn(moves),
        small.cells(),
        |search| search
            .start(0)
            .goal(goal)
            .paths_by_cost()
            .take(20)
            .map(|path| path.unwrap().cost())
            .sum(),
        || theirs::yen(&0, moves, |&cell| cell == goal, 20)
            .iter()
            .map(|path| u64::from(path.1))
            .sum()
    );

    // One board's time is much a matter of luck in the last pass, so this takes several.
    let (boards, goal) = (
        [1, 2, 3, 4, 5, 6, 7, 8].map(|seed| scrambled::<16>(seed, 120)),
        solved(),
    );
    let ours = |&board| {
        Search::new(from_neighbors(|&board| slides(board)))
            .start(board)
            .goal(goal)
            .heuristic(misplacement)
            .iterative_deepening()
            .path()
            .unwrap()
            .unwrap()
            .cost()
    };
    let theirs = |board| {
        u64::from(
            theirs::idastar(
                board,
                |&board| slides(board).map(|next| (next, 1)),
                misplacement,
                |&board| board == goal,
            )
            .unwrap()
            .1,
        )
    };
    suite.compare(
        "15-puzzle IDA*",
        &mut [
            ("pathseek", &mut || boards.iter().map(ours).sum()),
            ("pathfinding", &mut || boards.iter().map(theirs).sum()),
        ],
    );
}
