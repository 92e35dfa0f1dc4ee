//! Which weights each engine takes.

use super::definition::Weight;
use super::labeled::Labeled;
use super::unit::{Unit, ZeroOne};

trait SealedWeight {}
impl SealedWeight for Unit {}
impl SealedWeight for ZeroOne {}
impl<L, W: SealedWeight> SealedWeight for Labeled<L, W> {}

/// The weights that [`bfs`](crate::bfs) takes: [`Unit`], labeled or not. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`bfs` needs moves of weight `Unit`, but these weigh `{Self}`",
    label = "BFS would ignore these weights",
    note = "call `dijkstra` for the cheapest path, or add `.unweighted()` for the fewest moves"
)]
pub trait UnitWeight: ZeroOneWeight {}
impl UnitWeight for Unit {}
impl<L: Clone, W: UnitWeight> UnitWeight for Labeled<L, W> {}

/// The weights that [`zero_one_bfs`](crate::zero_one_bfs) takes: [`ZeroOne`] and [`Unit`],
/// labeled or not. This trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`zero_one_bfs` needs moves of weight `ZeroOne` or `Unit`, but these weigh `{Self}`",
    note = "emit `ZeroOne::Zero` and `ZeroOne::One`, or call `dijkstra`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait ZeroOneWeight: Weight<Cost = u64> + SealedWeight {}
impl ZeroOneWeight for Unit {}
impl ZeroOneWeight for ZeroOne {}
impl<L: Clone, W: ZeroOneWeight> ZeroOneWeight for Labeled<L, W> {}

/// The weights whose shortest paths can be counted: all those whose cost is [`Ord`], which
/// leaves out floats. It cannot be implemented by hand.
#[diagnostic::on_unimplemented(
    message = "shortest paths cannot be counted with weights of type `{Self}`",
    label = "rounding would hide ties between paths",
    note = "scale the weights to integers (metres to millimetres, say); a cost type of your own \
            must be `Ord`"
)]
pub trait ExactWeight: Weight<Cost: Ord> {}

#[diagnostic::do_not_recommend]
impl<W: Weight<Cost: Ord>> ExactWeight for W {}
