//! Weights and estimates at the extremes of each cost type.

mod estimates;
mod overflow;
mod random_extremes;
mod special_values;
