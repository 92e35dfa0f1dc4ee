//! What the compiler says of a query or a closure that has no such answer, option or adapter.
//!
//! Rust cannot word the error for a missing method, but it can for a missing trait. So each
//! dereferences to a type with stand-ins for those methods, whose bounds never hold. They are found
//! only when nothing else is, so they change no program that compiles.

#![expect(private_bounds, reason = "nothing may implement these traits")]

use super::query::Query;
use crate::moves::{FromFnMut, Indexed, Searchable};
use core::ops::Deref;

/// The parameter keeps the bounds from being judged before there is a call.
#[derive(Debug)]
pub struct WrongQuery<const N: usize = 0>;

#[derive(Debug)]
pub struct NoAdapters<const N: usize = 0>;

#[doc(hidden)]
impl<M: Searchable, G, E, K, const INITIAL_COSTS: bool> Deref
    for Query<'_, M, G, E, K, INITIAL_COSTS>
{
    type Target = WrongQuery;

    fn deref(&self) -> &WrongQuery {
        &WrongQuery
    }
}

#[doc(hidden)]
impl<S, F> Deref for FromFnMut<S, F> {
    type Target = NoAdapters;

    fn deref(&self) -> &NoAdapters {
        &NoAdapters
    }
}

#[doc(hidden)]
impl<S, F, N> Deref for Indexed<FromFnMut<S, F>, N> {
    type Target = NoAdapters;

    fn deref(&self) -> &NoAdapters {
        &NoAdapters
    }
}

macro_rules! stand_ins {
    ($on:ident; $($bound:ident: $($method:ident($($input:ty)?))+ => $message:tt, $note:tt;)*) => {$(
        #[diagnostic::on_unimplemented(message = $message, label = "not here", note = $note)]
        trait $bound {
            fn any<T>() -> T;
        }

        impl<const N: usize> $on<N> {$(
            // With a result of any type, the rest of a chain of calls adds no false error.
            pub fn $method<T>(&self $(, _: $input)?) -> T where Self: $bound {
                <Self as $bound>::any()
            }
        )+}
    )*};
}

stand_ins! {
    NoAdapters;
    PlainClosure: filter_states(impl Sized) with_moves_into(impl Sized) unweighted() symmetric()
        reversed() =>
        "what `from_fn_mut`, `from_try_fn` or `from_timed_fn` returns has no adapter but `indexed`",
        "filter or reweigh the moves in the closure, or use `from_fn`";
}

stand_ins! {
    WrongQuery;
    NoGoalYet: goal(impl Sized) goal_where(impl Sized) => "one goal comes right after the start",
        "put it before any `.heuristic(..)`; for many goals, give one `.goal_where(|state| ..)`";
    NoGoalAtAll: tree() explore() explore_walks(impl Sized) => "this answer is about every state, so it takes no goal",
        "leave out the goal and any heuristic, or ask for `.cost()` or `.path()`";
    NoGoalAndPlainStarts: shortest_path_dag() bellman_ford() level_sizes() depths() =>
        "this answer takes no goal, and no starts with initial costs",
        "ask for it after `search.start(a)` or `search.starts(set)`, with no `.goal(..)`";
    PlainStarts: count_paths() shortest_paths() => "paths are not counted from starts with initial costs",
        "use `search.starts(set)` in place of `starts_at`";
    PlainSearch: paths_by_cost() => "`paths_by_cost` runs only as a plain search",
        "leave out `.heuristic(..)` and `.bidirectional()`, and use `starts` in place of `starts_at`";
    PlainBfs: parallel() => "`parallel` needs the feature `rayon`, and runs only as a plain search",
        "leave out `.heuristic(..)` and `.bidirectional()`, and use `starts` in place of `starts_at`";
    OneHeuristic: iterative_deepening() within_factor(impl Sized) closest_path() => "this needs a query that runs A*",
        "call it after `.goal(..).heuristic(|state| ..)`, with no other strategy between";
    NoStrategyYet: heuristic(impl Sized) => "this query has a heuristic already, or is bidirectional",
        "give one `.heuristic(..)` or `.bidirectional()`, and not both";
    OneGoalAndWayBack: bidirectional() =>
        "`bidirectional` needs `Reversible` moves and one `.goal(state)`, with no heuristic",
        "call it after `.goal(state)`; add `.symmetric()` or `.with_moves_into(..)` to `from_fn`";
    NoCallbackYet: cancel_if(impl Sized) => "this query has a `cancel_if` already",
        "join the two conditions with `||` in one callback";
}
