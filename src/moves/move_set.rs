//! The two traits that describe a problem.

use super::adapters::{FilterStates, Indexed, Reversed, Symmetric, Unweighted, WithMovesInto};
use crate::space::{self, Space};
use crate::weight::Weight;
use core::hash::Hash;

/// A problem: each state's neighbours, and what it costs to move to them.
///
/// [`from_fn`](crate::from_fn), [`from_neighbors`](crate::from_neighbors) and
/// [`from_emit`](crate::from_emit) make one from a closure. Implement the trait
/// to give a problem a name, or to declare its [`space`](Self::space).
///
/// # Laws
///
/// `moves` emits finitely many moves, the same ones in the same order each time. A numbering is
/// one-to-one.
///
/// ```
/// use pathseek::{Moves, Unit, bfs};
///
/// struct Collatz;
///
/// impl Moves for Collatz {
///     type State = u64;
///     type Weight = Unit;
///
///     fn moves(&self, &n: &u64, mut emit: impl FnMut(u64, Unit)) {
///         emit(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, Unit);
///     }
/// }
///
/// assert_eq!(bfs(&Collatz, 27, |&n| n == 1)?.unwrap().cost(), 111);
/// # Ok::<(), pathseek::Error>(())
/// ```
///
/// # Choosing a move set at run time
///
/// This trait cannot be `dyn`, because `emit` is inlined into each engine. Branch once, and call a
/// generic function. To hold either move set in one variable, box the closure that lists the moves.
/// That costs a call and a `Vec` for each state.
///
/// ```
/// use pathseek::grid::{Cell, Grid};
/// use pathseek::{Moves, Search, from_neighbors};
///
/// fn steps(moves: impl Moves<State = Cell>) -> pathseek::Result<Option<usize>> {
///     let path = Search::new(moves).start((0, 0)).goal((2, 2)).path()?;
///     Ok(path.map(|path| path.weights().len()))
/// }
///
/// let grid = Grid::from_fn(3, 3, |_| true)?;
/// let is_king = true;
/// assert_eq!(if is_king { steps(grid.eight_way()) } else { steps(grid.four_way()) }?, Some(2));
///
/// let rule: Box<dyn Fn(&Cell) -> Vec<Cell>> = if is_king {
///     Box::new(|&(x, y)| vec![(x + 1, y), (x, y + 1), (x + 1, y + 1)])
/// } else {
///     Box::new(|&(x, y)| vec![(x + 1, y), (x, y + 1)])
/// };
/// assert_eq!(steps(from_neighbors(rule))?, Some(2));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move set",
    note = "wrap a closure in `from_fn`, `from_neighbors` or `from_emit`, or a petgraph graph in \
            `from_petgraph`; for a `Grid`, call `four_way()` or `eight_way()`",
    note = "what `from_fn_mut` or `from_try_fn` returns goes to a search by value, and has no \
            adapter but `indexed`"
)]
pub trait Moves {
    /// Where a search can be.
    type State: Clone + Eq + Hash;

    /// What one move costs.
    type Weight: Weight;

    /// Calls `emit` once for each move out of `from`, with its target and its weight.
    fn moves(&self, from: &Self::State, emit: impl FnMut(Self::State, Self::Weight));

    /// Declares how the states are numbered and which exist: see [`space`](mod@space). By default
    /// they are hashed and all exist. It is called for every query, so it should take O(1) time.
    fn space(&self) -> impl Space<Self::State> {
        space::hashed()
    }

    /// Whether [`filter_states`](Self::filter_states) drops every move into a state. It is no part
    /// of the space, which a wrapper passes on even if it adds such moves.
    #[doc(hidden)]
    fn is_filtered_out(&self, _: &Candidate<'_, Self::State>) -> bool {
        false
    }

    /// Drops the moves that lead to states for which `keep` is false. A search may still start
    /// from such a state, unless a numbering puts it past the bound.
    fn filter_states<F: Fn(&Self::State) -> bool>(self, keep: F) -> FilterStates<Self, F>
    where
        Self: Sized,
    {
        FilterStates { inner: self, keep }
    }

    /// Numbers the states, one-to-one, with numbers below `bound`, so that every engine runs on
    /// arrays in place of a hash table. See [`space::numbered`].
    ///
    /// ```
    /// use pathseek::{Moves, bfs, from_neighbors};
    ///
    /// let moves = from_neighbors(|&x: &u32| [x + 1, x * 2])
    ///     .filter_states(|&x| x <= 100)
    ///     .indexed(101, |&x| x as usize);
    /// assert_eq!(bfs(&moves, 1, |&x| x == 100)?.unwrap().cost(), 8);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn indexed<F: Fn(&Self::State) -> usize>(self, bound: usize, index: F) -> Indexed<Self, F>
    where
        Self: Sized,
    {
        Indexed {
            inner: self,
            bound,
            index,
        }
    }

    /// Makes every move cost [`Unit`](crate::Unit), and drops its label. A weight of `+inf` is
    /// still no move, and a negative or NaN one is no error.
    ///
    /// ```
    /// use pathseek::{Moves, bfs, from_fn};
    ///
    /// let moves = from_fn(|&x: &u32| [(x + 1, 3), (x * 2, 500)]);
    /// assert_eq!(bfs(moves.unweighted(), 2, |&x| x == 8)?.unwrap().cost(), 2);
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn unweighted(self) -> Unweighted<Self>
    where
        Self: Sized,
    {
        Unweighted { inner: self }
    }

    /// Declares that every move has a twin of the same cost in the other direction, which makes the
    /// move set [`Reversible`].
    fn symmetric(self) -> Symmetric<Self>
    where
        Self: Sized,
    {
        Symmetric { inner: self }
    }

    /// Makes the move set [`Reversible`], by a closure that returns the `(source, weight)` of each
    /// move into a state. It must report just the moves that exist forwards.
    ///
    /// ```
    /// use pathseek::{Moves, Search, from_fn};
    ///
    /// let moves = from_fn(|&x: &i64| [(x + 1, 3), (x + 10, 5)])
    ///     .with_moves_into(|&x| [(x - 1, 3), (x - 10, 5)]);
    /// assert_eq!(Search::new(moves).start(0).goal(21).bidirectional().cost()?, Some(13));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn with_moves_into<I, F>(self, moves_into: F) -> WithMovesInto<Self, F>
    where
        Self: Sized,
        F: Fn(&Self::State) -> I,
        I: IntoIterator<Item = (Self::State, Self::Weight)>,
    {
        WithMovesInto {
            inner: self,
            moves_into,
        }
    }

    /// Turns every move round. A tree from a goal then holds each state's cost to that goal, and
    /// its [`parent`](crate::Tree::parent) is its next step there. A state that
    /// [`filter_states`](Self::filter_states) drops has no moves in either direction.
    ///
    /// ```
    /// use pathseek::{Moves, Search, graph::Graph};
    ///
    /// let streets = Graph::directed(3, [(0, 1, 2), (1, 2, 2), (0, 2, 9)])?;
    /// let field = Search::new(streets.reversed()).start(2).tree()?.into_owned();
    /// assert_eq!((field.cost_to(&0), field.parent(&0)), (Some(4), Some(&1)));
    /// # Ok::<(), pathseek::Error>(())
    /// ```
    fn reversed(self) -> Reversed<Self>
    where
        Self: Reversible + Sized,
    {
        Reversed { inner: self }
    }
}

/// The argument of [`Moves::is_filtered_out`]. Other crates can neither name nor make it, so that
/// method is closed to them.
#[derive(Debug)]
pub struct Candidate<'a, S>(pub(crate) &'a S);

/// A move set that can also be walked backwards, as a
/// [bidirectional search](crate::search::Query::bidirectional) needs.
///
/// `moves_into` must report exactly the moves that `moves` does. A closure becomes `Reversible` by
/// [`symmetric`](Moves::symmetric) or [`with_moves_into`](Moves::with_moves_into).
///
/// ```
/// use pathseek::{Moves, Reversible, Search};
///
/// /// A lift that goes up three floors in 5 s, or down one in 2 s.
/// struct Lift;
///
/// impl Moves for Lift {
///     type State = i32;
///     type Weight = u8;
///
///     fn moves(&self, &floor: &i32, mut emit: impl FnMut(i32, u8)) {
///         emit(floor + 3, 5);
///         emit(floor - 1, 2);
///     }
/// }
///
/// impl Reversible for Lift {
///     fn moves_into(&self, &floor: &i32, mut emit: impl FnMut(i32, u8)) {
///         emit(floor - 3, 5);
///         emit(floor + 1, 2);
///     }
/// }
///
/// assert_eq!(Search::new(Lift).start(0).goal(7).bidirectional().cost()?, Some(19));
/// # Ok::<(), pathseek::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `Reversible`, so its moves cannot be walked backwards",
    note = "add `.symmetric()` if every move works both ways, or `.with_moves_into(..)`"
)]
pub trait Reversible: Moves {
    /// Calls `emit` once for each move into `to`, with its source and its weight.
    fn moves_into(&self, to: &Self::State, emit: impl FnMut(Self::State, Self::Weight));
}
