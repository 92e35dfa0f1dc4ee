//! One file for each kind of query. `random_cases` runs their checks against the oracle.

mod closest_paths;
mod counting;
mod initial_costs;
mod lazy_answers;
mod random_cases;
mod ranked_paths;
mod starts_and_goals;
mod steppers;
mod timed_moves;
mod trade_offs;
mod walks;
mod within_factor;
