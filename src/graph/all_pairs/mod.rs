//! [`AllPairs`]. A `problem` picks one of three methods: `bit_bfs`, `floyd_warshall`, or `searches`
//! with some rows `derived`. That fills a `table`, in the narrowest of the `cells` that hold its costs.

mod bit_bfs;
mod cells;
mod cost;
mod derived;
mod floyd_warshall;
mod problem;
mod searches;
mod table;

pub use cost::PairCost;

use super::{BuildProgress, Graph};
use crate::debug::debug_by_name;
use crate::fallible::try_copy;
use crate::weight::{WorstWeight, checked_cost};
use crate::{Cost, Error, Result, SignedWeight, Weight};
use alloc::vec::Vec;
use problem::{Meter, Problem, Stop};
use table::{Table, blank_cells};

/// The cost between every two nodes of a [`Graph`], as a `C`: `u64`, `i64` or `f64`.
///
/// It borrows nothing, and can be shared between threads. A pair takes 4 bytes if every cost is an
/// integer below the top of `u32` (or within `i32`, if signed), and otherwise 8; or 16 if a cost is
/// the very top of its type. Beside that it keeps the arcs that are shortest paths themselves.
///
/// ```
/// use pathseek::graph::{AllPairs, Graph};
///
/// let pairs = AllPairs::new(&Graph::directed(3, [(0, 1, 4), (1, 2, 5), (0, 2, 20)])?)?;
/// assert_eq!((pairs.cost(0, 2)?, pairs.cost(2, 0)?), (Some(9), None));
/// assert_eq!(pairs.path(0, 2)?, Some(vec![0, 1, 2]));
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Complexity
///
/// For V nodes and E arcs it picks a method, whose work the feature `rayon` spreads over the cores:
///
/// | graph | method | time |
/// |---|---|---|
/// | all weights are equal | BFS from 64 nodes at a time | O(V(V + E)), and far less if paths are short |
/// | dense | Floyd-Warshall; on large integers it works in a second table | O(V³) |
/// | sparse | Dijkstra from each node; with integers, some rows follow from their neighbours' | O(V(V + E)) |
#[derive(Clone)]
#[must_use]
pub struct AllPairs<C: PairCost = u64> {
    table: Width<C>,
    holes: Vec<u32>,
}
debug_by_name!([C: PairCost] AllPairs<C>);

#[derive(Clone)]
enum Width<C: PairCost> {
    Narrow(Table<C::Narrow>),
    Wide(Table<C::Wide>),
    Widest(Table<C::Widest>),
}

macro_rules! in_width {
    ($width:expr, |$table:ident| $body:expr) => {
        match $width {
            Width::Narrow($table) => $body,
            Width::Wide($table) => $body,
            Width::Widest($table) => $body,
        }
    };
}

impl<C: PairCost> AllPairs<C> {
    /// The costs in `graph`, whose weights are zero or more and sum in `u64` or `f64`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidWeight`] if any weight is negative or NaN, [`Error::CostOverflow`] if any
    /// pair's cost does not fit, or [`Error::OutOfMemory`]. It asks for the table's memory before any
    /// work, and again if it meets a cost that needs a wider one.
    pub fn new<W: Weight<Cost = C>>(graph: &Graph<W>) -> Result<Self>
    where
        C: Cost,
    {
        Self::with_progress(graph, |_| false)
    }

    /// As [`new`](Self::new), but it calls `cancel_if` at the start, at the end, and between them
    /// after each search or batch of rows. It is always called on this thread.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn with_progress<W: Weight<Cost = C>>(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self>
    where
        C: Cost,
    {
        if graph.worst_weight != WorstWeight::Valid {
            return Err(Error::InvalidWeight);
        }
        let cost_of = |weight: &W| Ok(Some(checked_cost(weight)?).filter(|it| !it.is_impassable()));
        Self::build(graph, cost_of, &mut cancel_if)
    }

    /// The costs in `graph`, whose weights may be negative. One Bellman-Ford search first finds
    /// potentials that make them zero or more (Johnson, 1977).
    ///
    /// ```
    /// use pathseek::graph::{AllPairs, Graph};
    ///
    /// let pairs = AllPairs::signed(&Graph::directed(3, [(0, 1, 4), (1, 2, -6), (2, 0, 3)])?)?;
    /// assert_eq!((pairs.cost(0, 2)?, pairs.cost(1, 0)?), (Some(-2), Some(-3)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NegativeCycle`] if [`bellman_ford`](crate::search::Query::bellman_ford) from all
    /// nodes at once finds one. The others are those of
    /// [`new`](Self::new), except that only NaN and `-inf` are invalid, and that a weight above
    /// `i64::MAX` is [`Error::CostOverflow`].
    pub fn signed<W: SignedWeight<SignedCost = C>>(graph: &Graph<W>) -> Result<Self> {
        Self::signed_with_progress(graph, |_| false)
    }

    /// As [`signed`](Self::signed), with the callback of [`with_progress`](Self::with_progress).
    ///
    /// # Errors
    ///
    /// Those of [`signed`](Self::signed), or [`Error::Cancelled`] once `cancel_if` returns `true`.
    pub fn signed_with_progress<W: SignedWeight<SignedCost = C>>(
        graph: &Graph<W>,
        mut cancel_if: impl FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        if graph.worst_weight > WorstWeight::Negative {
            return Err(Error::InvalidWeight);
        }
        let fitted = |term| W::signed_cost(term).ok_or(Error::CostOverflow);
        Self::build(
            graph,
            |weight| weight.term()?.map(fitted).transpose(),
            &mut cancel_if,
        )
    }

    fn build<W: Weight>(
        graph: &Graph<W>,
        cost_of: impl Fn(&W) -> Result<Option<C>>,
        cancel_if: &mut dyn FnMut(BuildProgress) -> bool,
    ) -> Result<Self> {
        let cells = blank_cells(graph.node_count())?;
        let arcs = graph.outgoing.filter_map(|from, to, weight| {
            Ok(cost_of(weight)?.filter(|&cost| from != to || cost < C::default()))
        })?;
        let meter = &mut Meter::new(graph.node_count(), cancel_if);
        meter.poll(0)?;
        let table = Width::narrowest(&Problem::new(arcs, W::ROUNDING, meter)?, cells, meter)?;
        meter.poll(graph.node_count())?;
        Ok(Self {
            table,
            holes: try_copy(&graph.holes)?,
        })
    }

    /// The cost of a shortest path, or `None` if there is none. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::UnknownState`] if either end is not a node.
    #[inline]
    pub fn cost(&self, start: u32, goal: u32) -> Result<Option<C>> {
        self.check([start, goal])?;
        Ok(in_width!(&self.table, |table| table.cost(start, goal)))
    }

    /// The nodes of a shortest path, both ends included, or `None` if there is none. Of parallel
    /// arcs it takes the cheapest.
    ///
    /// The table guides it, so it looks only at the arcs out of the path's nodes. Cycles of zero
    /// cost, and ties between floats, can make that up to one whole search.
    ///
    /// # Errors
    ///
    /// Those of [`cost`](Self::cost), or [`Error::OutOfMemory`].
    pub fn path(&self, start: u32, goal: u32) -> Result<Option<Vec<u32>>> {
        self.check([start, goal])?;
        in_width!(&self.table, |table| table.path::<C>(start, goal))
    }

    /// The bound on node numbers, as [`Graph::node_count`] gave it.
    #[inline]
    #[must_use]
    pub fn node_count(&self) -> usize {
        in_width!(&self.table, |table| table.node_count())
    }

    #[inline]
    fn check(&self, ends: [u32; 2]) -> Result<()> {
        let is_node =
            |end| (end as usize) < self.node_count() && self.holes.binary_search(&end).is_err();
        if ends.into_iter().all(is_node) {
            Ok(())
        } else {
            Err(Error::UnknownState)
        }
    }
}

impl<C: PairCost> Width<C> {
    /// A bound on the costs would often be far too high, so each width is tried. One that is too
    /// narrow most often fails in its first row.
    fn narrowest(problem: &Problem<C>, cells: Vec<C::Narrow>, meter: &mut Meter) -> Result<Self> {
        let mut table = Table::new(problem, cells, meter).map(Self::Narrow);
        if let Err(Stop::TooNarrow) = table {
            table = Table::new(problem, blank_cells(problem.node_count())?, meter).map(Self::Wide);
        }
        if let Err(Stop::TooNarrow) = table {
            table =
                Table::new(problem, blank_cells(problem.node_count())?, meter).map(Self::Widest);
        }
        table.map_err(|stop| match stop {
            Stop::TooNarrow => Error::CostOverflow,
            Stop::Failed(error) => error,
        })
    }
}
