//! Reads one line of standard input as a route or an edit.

use crate::support::Outcome;
use pathseek::Unit;
use pathseek::formats::{EdgeListOptions, FileWeight, GraphFile, WeightKind};

const NOT_A_REQUEST: &str = "give `FROM TO`, `set FROM TO WEIGHT` or `close FROM TO`, and quote an \
                             id that holds a space or a comma";
const NOT_AN_EDIT: &str = "give `set FROM TO WEIGHT` or `close FROM TO`";

/// What a line asks for.
pub enum Request<W> {
    Route(u32, u32),
    Edit(Edit<W>),
}

pub struct Edit<W> {
    pub from: u32,
    pub to: u32,
    /// `None` closes the road.
    pub weight: Option<W>,
}

/// A line that names two nodes is a route, even if the first is called `set` or `close`.
pub fn parse_request<W: FileWeight>(line: &[u8], file: &GraphFile) -> Outcome<Request<W>> {
    let not_a_route = match parse_pair(line, file, NOT_A_REQUEST) {
        Ok((from, to)) => return Ok(Request::Route(from, to)),
        Err(error) => error,
    };
    let mut parts = line.splitn(2, |byte| b" \t,;".contains(byte));
    let edit = match (parts.next(), parts.next()) {
        (Some(b"set"), Some(fields)) => parse_new_weight(fields, file)?,
        (Some(b"close"), Some(fields)) => {
            let (from, to) = parse_pair(fields, file, NOT_AN_EDIT)?;
            Edit {
                from,
                to,
                weight: None,
            }
        }
        _ => return Err(not_a_route),
    };
    Ok(Request::Edit(edit))
}

/// The two nodes of `file` that `fields` name. For anything but two fields, the error is `usage`.
fn parse_pair(fields: &[u8], file: &GraphFile, usage: &str) -> Outcome<(u32, u32)> {
    let row = read_row(fields).ok_or(usage)?;
    if row.weight_kind() != WeightKind::Unweighted {
        return Err(usage.into());
    }
    let (from, to, Unit) = row.edges()?.next().ok_or(usage)?;
    Ok((node_in(file, &row, from)?, node_in(file, &row, to)?))
}

fn parse_new_weight<W: FileWeight>(fields: &[u8], file: &GraphFile) -> Outcome<Edit<W>> {
    let row = read_row(fields).ok_or(NOT_AN_EDIT)?;
    if row.weight_kind() == WeightKind::Unweighted {
        return Err(NOT_AN_EDIT.into());
    }
    if row.edges::<f64>()?.any(|(_, _, weight)| weight < 0.0) {
        return Err("a road's weight cannot be negative: give zero or more".into());
    }
    let Ok(mut edges) = row.edges() else {
        let type_name = std::any::type_name::<W>();
        return Err(
            format!("this graph's weights are of type {type_name}: give one that fits it").into(),
        );
    };
    let (from, to, weight) = edges.next().ok_or(NOT_AN_EDIT)?;
    Ok(Edit {
        from: node_in(file, &row, from)?,
        to: node_in(file, &row, to)?,
        weight: Some(weight),
    })
}

/// Reads `fields` as an edge list of just one row. A carriage return among them would start
/// another.
fn read_row(fields: &[u8]) -> Option<GraphFile> {
    let options = EdgeListOptions::new().header(false);
    let rows = options.read(fields.trim_ascii()).ok()?;
    (rows.edge_count() == 1).then_some(rows)
}

/// The node of `file` that has the same id as a node of `row`.
fn node_in(file: &GraphFile, row: &GraphFile, node_in_row: u32) -> Outcome<u32> {
    let id = row.names().name(node_in_row).unwrap_or_default();
    let node = file.names().node(id);
    Ok(node.ok_or(format!("the graph has no node {id:?}"))?)
}
