//! [`Hierarchy`], a contraction hierarchy. The one in `customizable` shares its vocabulary, and all
//! of a route query but the search.
//!
//! An *arc* is one of the graph's own. A *shortcut* stands for a path of two edges, over a *via*
//! node. An *edge* is an arc or a shortcut. `node_order` explains ranks, and `length` the numbers.
//!
//! | step | files |
//! |---|---|
//! | build | `contraction` removes nodes from the `remaining_graph` in order of `priority`, and adds the shortcuts that the `witness_search` cannot rule out |
//! | result | the `static_hierarchy` holds the `node_order`, and a `search_graph`: the `upward_graph` with its `transit_table` and `arc_ids` |
//! | query | the `router` puts a `route_query` between `ends` to a `bidirectional` search: an `upward_search` from each end, joined by the transit table or a `core_search` |
//! | path | `unpack_breadth_first` turns each `hop` of a route into arcs, and `unpack_depth_first` takes over if they loop |
//! | one to all | a `sweep` gives `costs_by_node` |
//! | table | `many_to_many` fills a `cost_table` along its `table_axes` by queries, `buckets` or sweeps, as `table_method` decides |
//! | save | `saved` writes and reads the body, inside an `envelope` |

mod arc_ids;
mod bidirectional;
mod buckets;
mod contraction;
mod core_search;
mod cost_list;
mod cost_table;
mod costs_by_node;
#[cfg(target_has_atomic = "ptr")]
mod customizable;
mod direction;
mod ends;
mod envelope;
mod fingerprint;
mod handle;
mod hop;
mod length;
mod many_to_many;
mod meeting_point;
mod memory_budget;
mod node_order;
mod priority;
mod remaining_graph;
mod route_query;
mod route_search;
mod router;
mod saved;
mod search_graph;
mod static_hierarchy;
mod sweep;
mod table_axes;
mod table_method;
mod transit_table;
mod unpack_breadth_first;
mod unpack_depth_first;
mod upward_graph;
mod upward_search;
mod weight;
mod witness_search;

pub use cost_table::CostTable;
pub use costs_by_node::CostsByNode;
#[cfg(target_has_atomic = "ptr")]
pub use customizable::{CustomizableHierarchy, CustomizableRouter};
pub use router::Router;
pub use static_hierarchy::Hierarchy;
pub use weight::HierarchyWeight;
