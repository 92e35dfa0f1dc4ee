//! Spaces that a closure describes: a weighted grid, a tiny one, the 8-puzzle and a word ladder.

use crate::by_hand;
use crate::inputs::{Random, data_file, total_cost};
use crate::puzzles::{slides, solved};
use crate::suite::{Suite, path_cost, timed};
use crate::terrain::{Terrain, index_of};
use pathfinding::prelude as theirs;
use pathseek::{Moves, Search, bfs, dijkstra, from_fn, from_neighbors};
use std::collections::HashMap;
use std::hint::black_box;
use std::io::BufRead;

const NEAR_QUERIES: usize = 2000;

pub fn run(suite: &mut Suite) {
    let terrain = Terrain::new(1000);
    corner_to_corner(suite, &terrain);
    near_bfs(suite, &terrain);
    near_dijkstra(suite, &terrain);
    tiny_searches(suite);
    eight_puzzle(suite);
    word_ladders(suite);
}

fn their_dijkstra(terrain: &Terrain, start: u32, goal: u32) -> u64 {
    let moves = |&cell: &u32| terrain.moves(cell);
    let (_, cost) = theirs::dijkstra(&start, moves, |&cell| cell == goal).unwrap();
    cost.into()
}

fn corner_to_corner(suite: &mut Suite, terrain: &Terrain) {
    let cells = terrain.cell_count();
    let goal = terrain.last_cell();
    let is_goal = |&cell: &u32| cell == goal;
    let moves = |&cell: &u32| terrain.moves(cell);
    let hashed = from_fn(moves);
    let numbered = hashed.indexed(cells, index_of);
    suite.compare(
        "grid Dijkstra, numbered",
        [
            timed("pathseek", || path_cost(dijkstra(&numbered, 0, is_goal))),
            timed("pathfinding", || their_dijkstra(terrain, 0, goal)),
            timed("by hand", || {
                by_hand::dial_path(cells, 0, goal, moves, |_| 0)
            }),
        ],
    );
    suite.compare(
        "grid Dijkstra, hashed",
        [
            timed("pathseek", || path_cost(dijkstra(&hashed, 0, is_goal))),
            timed("pathfinding", || their_dijkstra(terrain, 0, goal)),
        ],
    );
}

/// Random starts without end, each with a goal `dx` columns to its right and three rows down.
/// A goal this near is found among about a hundred states.
fn near_pairs(terrain: &Terrain, dx: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut random = Random(5);
    std::iter::repeat_with(move || {
        let (y, x) = random.pair(990);
        (terrain.cell(x, y), terrain.cell(x + dx, y + 3))
    })
}

fn near_bfs(suite: &mut Suite, terrain: &Terrain) {
    let neighbors = |&cell: &u32| terrain.open_neighbors(cell);
    let mut search = Search::new(from_neighbors(neighbors).indexed(terrain.cell_count(), index_of));

    // A goal that the walls cut off would take a search of the whole map.
    let mut pairs = Vec::new();
    for (start, goal) in near_pairs(terrain, 4) {
        let cost = search.start(start).goal(goal).max_cost(15).cost().unwrap();
        if cost.is_some() {
            pairs.push((start, goal));
        }
        if pairs.len() == NEAR_QUERIES {
            break;
        }
    }

    let mut ours = |start, goal| Some(path_cost(search.start(start).goal(goal).path()));
    let peer = |start, goal| {
        let path = theirs::bfs(&start, neighbors, |&cell| cell == goal)?;
        Some(path.len() as u64 - 1)
    };
    suite.compare(
        "2,000 near queries, BFS (warm, against cold)",
        [
            timed("pathseek", || total_cost(&pairs, &mut ours)),
            timed("pathfinding", || total_cost(&pairs, peer)),
        ],
    );
}

fn near_dijkstra(suite: &mut Suite, terrain: &Terrain) {
    let pairs: Vec<_> = near_pairs(terrain, 3).take(NEAR_QUERIES).collect();
    let moves = from_fn(|&cell: &u32| terrain.moves(cell));
    let mut search = Search::new(moves.indexed(terrain.cell_count(), index_of));
    let mut ours = |start, goal| Some(path_cost(search.start(start).goal(goal).path()));
    let peer = |start, goal| Some(their_dijkstra(terrain, start, goal));
    suite.compare(
        "2,000 near queries, Dijkstra (warm, against cold)",
        [
            timed("pathseek", || total_cost(&pairs, &mut ours)),
            timed("pathfinding", || total_cost(&pairs, peer)),
        ],
    );
}

/// Searches of ten to twenty states, whose time is mostly set-up.
fn tiny_searches(suite: &mut Suite) {
    let moves = |&x: &u32| [(x + 1, 3_u32), (x * 2, 5)];
    let goals = || (0..2000).map(|round| black_box(6 + round % 8));
    let ours = |goal| path_cost(dijkstra(from_fn(moves), 1, |&x| x == goal));
    let peer = |goal| {
        let (_, cost) = theirs::dijkstra(&1, moves, |&x| x == goal).unwrap();
        u64::from(cost)
    };
    suite.compare(
        "2,000 tiny searches, hashed",
        [
            timed("pathseek", || goals().map(ours).sum()),
            timed("pathfinding", || goals().map(peer).sum()),
        ],
    );
}

fn eight_puzzle(suite: &mut Suite) {
    // No board needs more than this one's 31 moves, so a BFS sees nearly all 181,440 boards.
    let start = [8, 0, 6, 5, 4, 7, 2, 3, 1];
    let goal = solved::<9>();
    let is_goal = |board: &[u8; 9]| *board == goal;
    let ours = || path_cost(bfs(from_neighbors(slides), start, is_goal));
    let peer = || theirs::bfs(&start, slides, is_goal).unwrap().len() as u64 - 1;
    suite.compare(
        "8-puzzle BFS, hashed",
        [timed("pathseek", ours), timed("pathfinding", peer)],
    );
}

fn word_ladders(suite: &mut Suite) {
    let mut random = Random(6);
    let mut made_up = vec![String::new(); 6000];
    for word in &mut made_up {
        for _ in 0..5 {
            word.push(char::from(b'a' + random.below(10) as u8));
        }
    }
    word_ladder(suite, "word ladder BFS, hashed", &made_up, &mut random);

    if let Some(file) = data_file("puzzles/sgb-words.txt") {
        let words: Vec<_> = file.lines().map(Result::unwrap).collect();
        word_ladder(suite, "Knuth's words BFS, hashed", &words, &mut random);
    }
}

fn differ_by_one_letter(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}

fn word_ladder(suite: &mut Suite, name: &str, words: &[String], random: &mut Random) {
    // The neighbours are listed first, so that the time is the search's and not the dictionary's.
    let mut lists = HashMap::<&String, Vec<String>>::new();
    for word in words {
        let near = words
            .iter()
            .filter(|other| differ_by_one_letter(word, other));
        lists.insert(word, near.cloned().collect());
    }
    let neighbors = |word: &String| lists[word].iter().cloned();

    let pairs = random.pairs(20, words.len() as u32);
    let ours = |start: u32, goal: u32| {
        let start = words[start as usize].clone();
        let goal = &words[goal as usize];
        let path = bfs(from_neighbors(neighbors), start, |word| word == goal).unwrap()?;
        Some(path.cost())
    };
    let peer = |start: u32, goal: u32| {
        let goal = &words[goal as usize];
        let path = theirs::bfs(&words[start as usize], neighbors, |word| word == goal)?;
        Some(path.len() as u64 - 1)
    };
    suite.compare(
        name,
        [
            timed("pathseek", || total_cost(&pairs, ours)),
            timed("pathfinding", || total_cost(&pairs, peer)),
        ],
    );
}
