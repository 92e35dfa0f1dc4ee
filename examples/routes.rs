//! Many routes on one DIMACS file or edge list, by a contraction hierarchy.
//!
//! `routes FILE [--cache PATH] [OPTIONS]` reads lines from standard input, with their fields
//! written as in a row of an edge list, and prints one line for each:
//!
//! | line | prints |
//! |---|---|
//! | `FROM TO` | the cost and the path, or `unreachable` |
//! | `set FROM TO WEIGHT` | `ok`, once that road is open and has the weight |
//! | `close FROM TO` | `ok`, once that road is closed |
//!
//! A line that fails prints `failed`, with the cause on standard error, and changes nothing. The
//! first edit builds a customizable hierarchy, which answers from then on. A new weight must fit
//! the type that the file's weights were given: `u32`, `u64` or `f64`. Edits change neither the
//! file nor the cache.

mod support;

use indicatif::ProgressBar;
use pathseek::formats::{EdgeListOptions, FileWeight, GraphFile, WeightKind};
use pathseek::graph::{BuildProgress, CustomizableHierarchy, CustomizableRouter};
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use pathseek::{Error, Path, Unit, Weight};
use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;
use support::graph_file::{Input, arguments, join_ids};
use support::{Outcome, Output};

const USAGE: &str = "routes FILE [--cache PATH] [OPTIONS]";
const NOT_A_REQUEST: &str = "give `FROM TO`, `set FROM TO WEIGHT` or `close FROM TO`, and quote an \
                             id that holds a space or a comma";
const NOT_AN_EDIT: &str = "give `set FROM TO WEIGHT` or `close FROM TO`";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let mut args = arguments(args);
    let cache: Option<String> = args.opt_value_from_str("--cache")?;
    let cache = cache.as_deref();
    if cache.is_some_and(|path| path.starts_with("--")) {
        return Err("--cache takes a path".into());
    }
    let Some(input) = Input::read(args, USAGE)? else {
        return Ok(());
    };
    if input.file.weight_kind() == WeightKind::Decimal {
        serve::<f64>(&input, cache, out)
    } else if input.file.edges::<u32>().is_ok() {
        serve::<u32>(&input, cache, out)
    } else {
        serve::<u64>(&input, cache, out)
    }
}

/// Answers each line of standard input.
fn serve<W: HierarchyWeight + FileWeight>(
    input: &Input<0>,
    cache: Option<&str>,
    out: &mut Output,
) -> Outcome {
    let graph = input.graph::<W>()?;
    let hierarchy = match cache {
        Some(cache) => load_or_build(&graph, cache).map_err(|error| format!("{cache}: {error}"))?,
        None => build(&graph)?,
    };
    eprintln!("{}", input.layout());

    let file = &input.file;
    let mut router = hierarchy.router();
    // A graph that is refused takes seconds to say so, so the first edit's failure is kept too.
    let mut live: Option<Outcome<LiveRoads<W>>> = None;
    let mut answer = |line: &[u8]| -> Outcome<String> {
        match (parse_request(line, file)?, &mut live) {
            (Request::Route(from, to), Some(Ok(live))) => {
                Ok(describe(live.router().path(from, to)?, file))
            }
            (Request::Route(from, to), _) => Ok(describe(router.path(from, to)?, file)),
            (Request::Edit(edit), live) => {
                let built = live.get_or_insert_with(|| LiveRoads::new(&graph, file));
                let live = built.as_mut().map_err(|error| error.to_string())?;
                live.apply(edit)?;
                Ok("ok".into())
            }
        }
    };

    let mut failures = 0;
    for (number, line) in (1..).zip(io::stdin().lock().split(b'\n')) {
        let line = line?;
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
        let line = line.trim_ascii();
        if line.is_empty() || line.starts_with(b"#") {
            continue;
        }
        match answer(line) {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(error) => {
                eprintln!("line {number}: {error}");
                failures += 1;
                writeln!(out, "failed")?;
            }
        }
        // Whoever asks may wait for this answer before sending more.
        out.flush()?;
    }
    if failures > 0 {
        return Err(format!("{failures} of the lines failed").into());
    }
    Ok(())
}

fn describe<W: Weight<Cost: Display>>(path: Option<Path<u32, W>>, file: &GraphFile) -> String {
    match path {
        Some(path) => format!("{}: {}", path.cost(), join_ids(file, path.states())),
        None => "unreachable".into(),
    }
}

/// What a line asks for.
enum Request<W> {
    Route(u32, u32),
    Edit(Edit<W>),
}

struct Edit<W> {
    from: u32,
    to: u32,
    /// `None` closes the road.
    weight: Option<W>,
}

/// A line that names two nodes is a route, even if the first is called `set` or `close`.
fn parse_request<W: FileWeight>(line: &[u8], file: &GraphFile) -> Outcome<Request<W>> {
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

/// The graph as the edits have left it.
struct LiveRoads<W: HierarchyWeight> {
    hierarchy: Arc<CustomizableHierarchy<W>>,
    /// The first query after an edit makes it, and later queries reuse its memory.
    router: Option<CustomizableRouter<'static, W>>,
    /// The ids of the arcs that an edit of `(from, to)` changes.
    roads: HashMap<(u32, u32), Vec<u32>>,
}

impl<W: HierarchyWeight> LiveRoads<W> {
    fn new(graph: &Graph<W>, file: &GraphFile) -> Outcome<Self> {
        let node_count = graph.node_count();
        let arcs = graph.arcs().map(|(from, to, &weight)| (from, to, weight));
        let hierarchy = with_bar(node_count, |report| {
            CustomizableHierarchy::with_progress(node_count, arcs, report)
        })?;
        Ok(Self {
            hierarchy: Arc::new(hierarchy),
            router: None,
            roads: arcs_by_road(graph, file)?,
        })
    }

    fn apply(&mut self, Edit { from, to, weight }: Edit<W>) -> Outcome {
        let Some(ids) = self.roads.get(&(from, to)) else {
            return Err("no road leads straight from the first node to the second".into());
        };
        // With no router to share it, the hierarchy is edited in place and not copied.
        self.router = None;
        Arc::make_mut(&mut self.hierarchy).set_weights(ids.iter().map(|&id| (id, weight)))?;
        Ok(())
    }

    fn router(&mut self) -> &mut CustomizableRouter<'static, W> {
        self.router
            .get_or_insert_with(|| Arc::clone(&self.hierarchy).into_router())
    }
}

/// For each pair of ends, the arcs from one to the other, and those back if the road is undirected.
fn arcs_by_road<W: Weight>(
    graph: &Graph<W>,
    file: &GraphFile,
) -> Outcome<HashMap<(u32, u32), Vec<u32>>> {
    let mut one_way: HashMap<_, Vec<u32>> = HashMap::new();
    for ((from, to, _), id) in graph.arcs().zip(0..) {
        one_way.entry((from, to)).or_default().push(id);
    }
    let mut row_counts: HashMap<_, usize> = HashMap::new();
    for (from, to, Unit) in file.edges()? {
        *row_counts.entry((from, to)).or_default() += 1;
    }

    // An arc that has no row of its own is the way back of an undirected row.
    let has_a_way_back = |ends| {
        let arc_count = one_way.get(&ends).map_or(0, Vec::len);
        arc_count > row_counts.get(&ends).copied().unwrap_or(0)
    };
    let mut roads = one_way.clone();
    for (&(from, to), ids) in &mut roads {
        if has_a_way_back((from, to)) || has_a_way_back((to, from)) {
            ids.extend(&one_way[&(to, from)]);
        }
    }
    Ok(roads)
}

/// Runs `build` with a callback that draws a progress bar.
fn with_bar<T>(node_count: usize, build: impl FnOnce(&dyn Fn(BuildProgress) -> bool) -> T) -> T {
    let bar = ProgressBar::new(node_count as u64);
    let built = build(&|progress| {
        bar.set_position(progress.done as u64);
        false
    });
    bar.finish_and_clear();
    built
}

fn build<W: HierarchyWeight>(graph: &Graph<W>) -> pathseek::Result<Hierarchy<W>> {
    with_bar(graph.node_count(), |report| {
        Hierarchy::with_progress(graph, report)
    })
}

fn load_or_build<W: HierarchyWeight>(graph: &Graph<W>, cache: &str) -> Outcome<Hierarchy<W>> {
    if let Some(hierarchy) = load(graph, cache)? {
        return Ok(hierarchy);
    }
    let hierarchy = build(graph)?;
    // In place, so that the file keeps its links, owner and mode. Half a cache fails its checks.
    if let Err(error) = fs::write(cache, hierarchy.to_bytes()) {
        eprintln!("{cache} could not be written, so the next run will build again: {error}");
    }
    Ok(hierarchy)
}

/// The cached hierarchy of `graph`, or `None` if one should be built and saved. A file that must
/// not be overwritten is an error.
fn load<W: HierarchyWeight>(graph: &Graph<W>, cache: &str) -> Outcome<Option<Hierarchy<W>>> {
    let bytes = match fs::read(cache) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    match Hierarchy::from_bytes(&bytes) {
        Ok(hierarchy) if hierarchy.is_made_from(graph) => Ok(Some(hierarchy)),
        Ok(_) | Err(Error::OtherWeightType { .. }) => {
            eprintln!("{cache} was made from a different graph: building it again");
            Ok(None)
        }
        Err(Error::NotAHierarchy) => {
            Err("this file is not a cache, and is left as it is: give another path".into())
        }
        Err(Error::LaterVersion { version, .. }) => {
            let message = format!(
                "this cache is of the later version {version}, and is left as it is: update \
                 pathseek, or give another path"
            );
            Err(message.into())
        }
        Err(error) => {
            eprintln!("{cache}: {error}\nbuilding it again");
            Ok(None)
        }
    }
}
