//! A move set over a list of edges, and a short notation for one.

use pathseek::{Labeled, Moves, Path, Reversible, Weight};
use std::str::FromStr;

/// A hashed move set over `(from, to, weight)` edges. A move's label is its index in the list.
#[derive(Clone)]
pub struct Edges<W>(pub Vec<(u32, u32, W)>);

impl<W: Weight> Moves for Edges<W> {
    type State = u32;
    type Weight = Labeled<usize, W>;

    fn moves(&self, state: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        for (index, (from, to, weight)) in self.0.iter().enumerate() {
            if from == state {
                emit(*to, Labeled::new(index, weight.clone()));
            }
        }
    }
}

impl<W: Weight> Reversible for Edges<W> {
    fn moves_into(&self, state: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        for (index, (from, to, weight)) in self.0.iter().enumerate() {
            if to == state {
                emit(*from, Labeled::new(index, weight.clone()));
            }
        }
    }
}

/// [`Edges`], with its states hashed or numbered.
pub trait EdgeMoves<W: Weight>: Reversible<State = u32, Weight = Labeled<usize, W>> {}

impl<W: Weight, M: Reversible<State = u32, Weight = Labeled<usize, W>>> EdgeMoves<W> for M {}

/// A path over [`Edges`].
pub type EdgePath<W> = Path<u32, Labeled<usize, W>>;

/// Parses edges written `a>b:weight`, or `a-b:weight` for both directions. `MAX` is `u64::MAX`.
pub fn edges<W: FromStr + Clone>(text: &str) -> Edges<W> {
    let text = text.replace("MAX", &u64::MAX.to_string());
    let mut list = Vec::new();
    for word in text.split_whitespace() {
        let (ends, weight) = word.split_once(':').unwrap();
        let Ok(weight) = weight.parse::<W>() else {
            panic!("{word} has a bad weight");
        };
        let (from, to) = ends.split_once(['>', '-']).unwrap();
        let from = from.parse().unwrap();
        let to = to.parse().unwrap();
        list.push((from, to, weight.clone()));
        if ends.contains('-') {
            list.push((to, from, weight));
        }
    }
    Edges(list)
}

/// What identifies a path in a multigraph: its start, and the index of each edge that it takes.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub start: u32,
    pub edges: Vec<usize>,
}

impl Route {
    pub fn of<W: Weight>(path: &EdgePath<W>) -> Self {
        Self {
            start: path.states()[0],
            edges: path.labels().copied().collect(),
        }
    }
}
