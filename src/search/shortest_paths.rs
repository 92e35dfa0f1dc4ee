//! Every shortest path at once.

use crate::debug::debug_by_name;
use crate::engine::all_paths::{BestMoves, Dag, DagEdge, Vertex, add_exact};
use crate::error::{Error, Result};
use crate::fallible::{TryPush, try_copy, zeroed};
use crate::node::Node;
use crate::path::Path;
use crate::weight::Weight;
use alloc::vec::Vec;
use num_traits::{CheckedAdd, One, Zero};

/// Every shortest path from the starts to the goals, held as a graph, so that there may be far
/// more paths than could ever be listed. Each way of counting takes one pass over that graph.
///
/// ```
/// use pathseek::{Search, from_neighbors};
///
/// let lattice = from_neighbors(|&(x, y): &(u8, u8)| [(x + 1, y), (x, y + 1)]);
/// let all = Search::new(lattice).start((0, 0)).goal((34, 34)).shortest_paths()?.unwrap();
/// assert!(all.count().is_err());
/// assert_eq!(all.count_as::<u128>()?, 28_453_041_475_240_576_740);
/// assert_eq!(all.count_mod(1000)?, 740);
/// assert_eq!(all.states().count(), 35 * 35);
/// assert_eq!(all.iter().next().unwrap().cost(), all.cost());
/// # Ok::<(), pathseek::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct ShortestPaths<S, W: Weight> {
    cost: W::Cost,
    /// Its nodes are indices into `states`, and its moves are indices into `weights`.
    dag: Dag,
    states: Vec<S>,
    weights: Vec<W>,
}
debug_by_name!([S, W: Weight] ShortestPaths<S, W>);

/// Renumbers `ids` from 0 in order of first use, and returns the item of each new number.
fn compact<'a, T>(
    ids: impl Iterator<Item = &'a mut u32>,
    bound: usize,
    item: impl Fn(usize) -> T,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let mut count_at_first_use: Vec<u32> = zeroed(bound)?;
    for id in ids {
        let count = &mut count_at_first_use[*id as usize];
        if *count == 0 {
            items.try_push(item(*id as usize))?;
            *count = items.len() as u32;
        }
        *id = *count - 1;
    }
    Ok(items)
}

impl<S: Clone, W: Weight> ShortestPaths<S, W> {
    pub(super) fn new(cost: W::Cost, dag: &Dag, states: &[S], best: &BestMoves<W>) -> Result<Self> {
        let mut dag = Dag {
            vertices: try_copy(&dag.vertices)?,
            edges: try_copy(&dag.edges)?,
            ends: try_copy(&dag.ends)?,
        };
        let nodes = dag.vertices.iter_mut().map(|vertex| &mut vertex.node);
        let states = compact(nodes, states.len(), |node| states[node].clone())?;
        let moves = dag.edges.iter_mut().map(|edge| &mut edge.via);
        let weights = compact(moves, best.len(), |id| best.weight(id).clone())?;
        Ok(Self {
            cost,
            dag,
            states,
            weights,
        })
    }

    /// The cost that all the paths have.
    #[must_use]
    pub fn cost(&self) -> W::Cost {
        self.cost
    }

    /// The number of paths.
    ///
    /// # Errors
    ///
    /// Those of [`count_as`](Self::count_as).
    pub fn count(&self) -> Result<u64> {
        self.count_as()
    }

    /// The number of paths, modulo `modulus`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidArgument`] if `modulus` is 0, or [`Error::OutOfMemory`].
    pub fn count_mod(&self, modulus: u64) -> Result<u64> {
        let reason = "the modulus is 0: give a modulus of 1 or more";
        let one = 1_u64
            .checked_rem(modulus)
            .ok_or(Error::InvalidArgument { reason })?;
        // Both terms are below the modulus, but their plain sum might not fit.
        let add = |&a: &u64, &b: &u64| Ok(a.checked_sub(modulus - b).unwrap_or_else(|| a + b));
        self.dag.count(&mut Vec::new(), 0, one, add)
    }

    /// The number of paths as any integer type, such as `u128` or `num_bigint::BigUint`.
    ///
    /// # Errors
    ///
    /// [`Error::CountOverflow`] if it does not fit a `T`, or [`Error::OutOfMemory`].
    pub fn count_as<T: Clone + Zero + One + CheckedAdd>(&self) -> Result<T> {
        self.dag
            .count(&mut Vec::new(), T::zero(), T::one(), add_exact)
    }

    /// Each state that lies on some shortest path, once.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = &S> + ExactSizeIterator + Clone {
        self.states.iter()
    }

    /// Each move that lies on some shortest path, once, as its source, its target and its weight.
    ///
    /// ```
    /// use pathseek::{Search, from_fn};
    ///
    /// let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 1), (x * 3, 2)]));
    /// let all = search.start(1).goal(3).shortest_paths()?.unwrap();
    /// let mut moves: Vec<_> = all.moves().collect();
    /// moves.sort();
    /// assert_eq!(moves, [(&1, &2, &1), (&1, &3, &2), (&2, &3, &1)]);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = (&S, &S, &W)> + Clone {
        let state = |node: Node| &self.states[node as usize];
        self.moves_by_node()
            .map(move |(from, to, weight)| (state(from), state(to), weight))
    }

    fn moves_by_node(&self) -> impl Iterator<Item = (Node, Node, &W)> + Clone {
        let edges = self.dag.vertices.iter().flat_map(|&vertex| {
            let edges = self.dag.edges_into(vertex).iter();
            edges.map(move |edge| (edge, vertex.node))
        });
        let mut listed = 0;
        edges.filter_map(move |(edge, to)| {
            // Moves are numbered in order of first use, so a repeat has a lower number.
            if edge.via < listed {
                return None;
            }
            listed += 1;
            let from = self.vertex(edge.from).node;
            Some((from, to, &self.weights[edge.via as usize]))
        })
    }

    /// The paths, lazily. Each takes time in proportion to its length.
    pub fn iter(&self) -> impl Iterator<Item = Path<S, W>> {
        // The current path from its goal backwards: at each vertex, the edge taken and those left.
        let mut choices: Vec<&[DagEdge]> = Vec::new();
        let mut ends = self.dag.ends.iter();
        let mut end = 0;
        core::iter::from_fn(move || {
            while choices.last().is_some_and(|edges| edges.len() == 1) {
                choices.pop();
            }
            match choices.last_mut() {
                Some(edges) => *edges = &edges[1..],
                None => end = *ends.next()?,
            }
            loop {
                let vertex = choices.last().map_or(end, |edges| edges[0].from);
                match self.dag.edges_into(self.vertex(vertex)) {
                    [] => return Some(self.path(&choices, end)),
                    edges => choices.push(edges),
                }
            }
        })
    }

    fn vertex(&self, index: u32) -> Vertex {
        self.dag.vertices[index as usize]
    }

    fn path(&self, choices: &[&[DagEdge]], end: u32) -> Path<S, W> {
        let edges = choices.iter().rev().map(|edges| edges[0]);
        let vertices = edges.clone().map(|edge| edge.from).chain([end]);
        let states = vertices.map(|vertex| self.states[self.vertex(vertex).node as usize].clone());
        let weights = edges.map(|edge| self.weights[edge.via as usize].clone());
        Path::new(states.collect(), weights.collect(), self.cost)
    }

    /// The states and moves that lie on some shortest path, each once, as a petgraph graph.
    /// It is acyclic unless zero-weight moves form a cycle. O(states + moves).
    ///
    /// ```
    /// use pathseek::petgraph::dot::Dot;
    /// use pathseek::{Search, from_fn};
    ///
    /// let mut search = Search::new(from_fn(|&x: &u32| [(x + 1, 1), (x * 2, 1)]));
    /// let graph = search.start(1).goal(4).shortest_paths()?.unwrap().to_petgraph();
    /// assert_eq!((graph.node_count(), graph.edge_count()), (3, 3));
    /// assert!(Dot::new(&graph).to_string().starts_with("digraph"));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    #[cfg(feature = "petgraph")]
    #[must_use]
    pub fn to_petgraph(&self) -> petgraph::Graph<S, W> {
        let mut graph = petgraph::Graph::with_capacity(self.states.len(), self.weights.len());
        for state in &self.states {
            graph.add_node(state.clone());
        }
        for (from, to, weight) in self.moves_by_node() {
            graph.add_edge(from.into(), to.into(), weight.clone());
        }
        graph
    }
}
