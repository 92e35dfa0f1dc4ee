//! What the test files share.

pub mod commands;
pub mod engines;
pub mod heap;
pub mod map;
pub mod oracle;
pub mod routes;
pub mod signed;

use pathseek::{Labeled, Moves, Path, Reversible, Weight};
use quickcheck::{Gen, QuickCheck, Testable};

/// Runs a property on the same inputs every time.
pub fn check(cases: u64, property: impl Testable) {
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(40, 0x5EED))
        .tests(cases)
        .quickcheck(property);
}

/// A hashed move set over a list of edges, each labeled with its place in the list.
#[derive(Clone)]
pub struct Edges<W>(pub Vec<(u32, u32, W)>);

impl<W: Weight> Moves for Edges<W> {
    type State = u32;
    type Weight = Labeled<usize, W>;

    fn moves(&self, from: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        for (id, (_, to, weight)) in self.0.iter().enumerate().filter(|(_, e)| e.0 == *from) {
            emit(*to, Labeled::new(id, weight.clone()));
        }
    }
}

impl<W: Weight> Reversible for Edges<W> {
    fn moves_into(&self, to: &u32, mut emit: impl FnMut(u32, Self::Weight)) {
        for (id, (from, _, weight)) in self.0.iter().enumerate().filter(|(_, e)| e.1 == *to) {
            emit(*from, Labeled::new(id, weight.clone()));
        }
    }
}

/// Parses moves written `a>b:w`, or `a-b:w` for both ways.
pub fn edges<W: std::str::FromStr + Clone>(text: &str) -> Edges<W> {
    let parse = |word: &str| {
        let (ends, weight) = word.split_once(':').unwrap();
        let weight: W = weight
            .replace("MAX", &u64::MAX.to_string())
            .parse()
            .ok()
            .unwrap();
        let (a, b) = ends.split_once(['>', '-']).unwrap();
        let (a, b) = (a.parse().unwrap(), b.parse().unwrap());
        let back = ends.contains('-').then(|| (b, a, weight.clone()));
        [(a, b, weight)].into_iter().chain(back)
    };
    Edges(text.split_whitespace().flat_map(parse).collect())
}

/// A path as its start and the edges that it takes.
pub fn route_of<W: Weight>(path: &Path<u32, Labeled<usize, W>>) -> (u32, Vec<usize>) {
    (path.states()[0], path.labels().copied().collect())
}

/// Runs `$body` with `$search` over `$moves`, first hashed and then numbered below `$bound`.
macro_rules! on_both_stores {
    ($moves:expr, $bound:expr, |$search:ident| $body:expr) => {{
        let moves = &$moves;
        {
            let $search = &mut pathseek::Search::new(moves);
            $body;
        }
        let numbered = pathseek::Moves::indexed(moves, $bound, |&state| state as usize);
        let $search = &mut pathseek::Search::new(numbered);
        $body;
    }};
}
pub(crate) use on_both_stores;

/// Asserts that a result is the error `$variant`.
macro_rules! assert_fails {
    ($result:expr, $variant:ident) => {
        match $result {
            Err(pathseek::Error::$variant { .. }) => {}
            Err(other) => panic!("expected {}, got {other:?}", stringify!($variant)),
            Ok(_) => panic!("expected {}, got an answer", stringify!($variant)),
        }
    };
}
pub(crate) use assert_fails;
