//! Spaces that a closure describes: a weighted grid, a tiny one, the 8-puzzle and a word ladder.

use crate::by_hand;
use crate::inputs::{Random, Terrain, data_file, slides, solved};
use crate::suite::Suite;
use pathfinding::prelude as theirs;
use pathseek::{Moves, Search, bfs, dijkstra, from_fn, from_neighbors};
use std::collections::HashMap;
use std::io::BufRead;

pub fn run(suite: &mut Suite) {
    grid(suite);
    tiny(suite);
    eight_puzzle(suite);
    word_ladder(suite);
}

fn grid(suite: &mut Suite) {
    let terrain = Terrain::new(1000);
    let (cells, goal) = (terrain.cells(), terrain.last());
    let hashed = from_fn(|&cell: &u32| terrain.moves(cell));
    let numbered = hashed.indexed(cells, |&cell| cell as usize);
    let mut their_dijkstra = || {
        theirs::dijkstra(&0, |&cell| terrain.moves(cell), |&cell| cell == goal)
            .unwrap()
            .1
            .into()
    };
    suite.compare(
        "grid Dijkstra, numbered",
        &mut [
            ("pathseek", &mut || {
                dijkstra(&numbered, 0, |&cell| cell == goal)
                    .unwrap()
                    .unwrap()
                    .cost()
            }),
            ("pathfinding", &mut their_dijkstra),
            ("by hand", &mut || {
                by_hand::dial_path(cells, (0, goal), |&cell| terrain.moves(cell), |_| 0)
            }),
        ],
    );
    suite.compare(
        "grid Dijkstra, hashed",
        &mut [
            ("pathseek", &mut || {
                dijkstra(&hashed, 0, |&cell| cell == goal)
                    .unwrap()
                    .unwrap()
                    .cost()
            }),
            ("pathfinding", &mut their_dijkstra),
        ],
    );

    // A goal this near is found among about a hundred states.
    let mut random = Random(5);
    let starts: Vec<_> = (0..2000)
        .map(|_| random.below(990) * 1000 + random.below(990))
        .collect();
    let total = |offset, cost: &mut dyn FnMut(u32, u32) -> u64| {
        starts.iter().map(|&a| cost(a, a + offset)).sum()
    };
    let neighbors = |&cell: &u32| terrain.neighbors(cell);
    let mut search = Search::new(from_neighbors(neighbors).indexed(cells, |&cell| cell as usize));
    suite.compare(
        "2,000 near queries, BFS (warm, against cold)",
        &mut [
            ("pathseek", &mut || {
                total(3004, &mut |a, b| {
                    search.start(a).goal(b).path().unwrap().unwrap().cost()
                })
            }),
            ("pathfinding", &mut || {
                total(3004, &mut |a, b| {
                    theirs::bfs(&a, neighbors, |&c| c == b).unwrap().len() as u64 - 1
                })
            }),
        ],
    );
    let mut search = Search::new(&numbered);
    suite.compare(
        "2,000 near queries, Dijkstra (warm, against cold)",
        &mut [
            ("pathseek", &mut || {
                total(3003, &mut |a, b| {
                    search.start(a).goal(b).path().unwrap().unwrap().cost()
                })
            }),
            ("pathfinding", &mut || {
                total(3003, &mut |a, b| {
                    theirs::dijkstra(&a, |&c| terrain.moves(c), |&c| c == b)
                        .unwrap()
                        .1
                        .into()
                })
            }),
        ],
    );
}

/// Searches of ten to twenty states, whose time is mostly set-up.
fn tiny(suite: &mut Suite) {
    let moves = |&x: &u32| [(x + 1, 3_u32), (x * 2, 5)];
    let goals = || (0..2000).map(|round| std::hint::black_box(6 + round % 8));
    let ours = |goal| {
        dijkstra(from_fn(moves), 1, |&x| x == goal)
            .unwrap()
            .unwrap()
            .cost()
    };
    let theirs = |goal| u64::from(theirs::dijkstra(&1, moves, |&x| x == goal).unwrap().1);
    suite.compare(
        "2,000 tiny searches, hashed",
        &mut [
            ("pathseek", &mut || goals().map(ours).sum()),
            ("pathfinding", &mut || goals().map(theirs).sum()),
        ],
    );
}

fn eight_puzzle(suite: &mut Suite) {
    // Two swapped tiles put the goal in the other half of the space, so all of this half is seen.
    let (start, goal) = (solved::<9>(), [0, 2, 1, 3, 4, 5, 6, 7, 8]);
    suite.compare(
        "8-puzzle BFS, hashed",
        &mut [
            ("pathseek", &mut || {
                bfs(from_neighbors(|&board| slides(board)), start, |&board| {
                    board == goal
                })
                .unwrap()
                .is_some()
                .into()
            }),
            ("pathfinding", &mut || {
                theirs::bfs(&start, |&board| slides(board), |&board| board == goal)
                    .is_some()
                    .into()
            }),
        ],
    );
}

/// The neighbours are listed beforehand, so that the time is the search's and not the dictionary's.
fn word_ladder(suite: &mut Suite) {
    let mut random = Random(6);
    let made_up = (0..6000).map(|_| {
        (0..5)
            .map(|_| char::from(b'a' + random.below(10) as u8))
            .collect()
    });
    let real =
        data_file("puzzles/sgb-words.txt").map(|file| file.lines().map(Result::unwrap).collect());
    for (name, words) in [
        (
            "word ladder BFS, hashed",
            Some(made_up.collect::<Vec<String>>()),
        ),
        ("Knuth's words BFS, hashed", real),
    ] {
        let Some(words) = words else { continue };
        let is_step =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
        let steps = |word: &String| {
            words
                .iter()
                .filter(|other| is_step(word, other))
                .cloned()
                .collect()
        };
        let ladder: HashMap<&String, Vec<String>> =
            words.iter().map(|word| (word, steps(word))).collect();
        let moves = |word: &String| ladder[word].iter().cloned();
        let pairs = random.pairs(20, words.len() as u32);
        let pairs = || {
            pairs
                .iter()
                .map(|&(a, b)| (&words[a as usize], &words[b as usize]))
        };
        suite.compare(
            name,
            &mut [
                ("pathseek", &mut || {
                    pairs()
                        .filter_map(|(a, b)| {
                            bfs(from_neighbors(moves), a.clone(), |word| word == b).unwrap()
                        })
                        .map(|path| path.cost())
                        .sum()
                }),
                ("pathfinding", &mut || {
                    pairs()
                        .filter_map(|(a, b)| theirs::bfs(a, moves, |word| word == b))
                        .map(|path| path.len() as u64 - 1)
                        .sum()
                }),
            ],
        );
    }
}
