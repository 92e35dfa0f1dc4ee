//! [`CustomizableHierarchy`], a customizable contraction hierarchy (Dibbelt, Strasser and Wagner,
//! 2016).
//!
//! Its order and its edges depend only on which nodes the arcs join. Contracting a node joins all
//! its higher neighbours to each other, with no witness search. So any two edges up from a node
//! make a *triangle* with a third, which may be a shortcut over that node. New weights only change
//! the lengths of the edges.
//!
//! | step | files |
//! |---|---|
//! | input | `checked_input` checks the arcs and the edits that the `customizable_hierarchy` is given |
//! | ordering | `ordering` takes the `undirected_graph`, ranks the nodes of `low_degree` lowest, and the rest by `dissection`. Each `separator` is the best `vertex_cut` of four |
//! | structure | `elimination` finds the edges that the order needs, within the `triangle_limit`, and the `structure` holds them |
//! | customization | `customization` gives every edge of the `metric` its lengths, and `partial_customization` only those that an edit touches |
//! | query | the `router` puts a route query to a `tree_search`. Its ends and its unpacking are those of a `Hierarchy` |

mod checked_input;
mod customizable_hierarchy;
mod customization;
mod dissection;
mod elimination;
mod linked_list;
mod low_degree;
mod metric;
mod ordering;
mod partial_customization;
mod router;
mod separator;
mod structure;
mod tree_search;
mod triangle_limit;
mod undirected_graph;
mod vertex_cut;

pub use customizable_hierarchy::CustomizableHierarchy;
pub use router::CustomizableRouter;
