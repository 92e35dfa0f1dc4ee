//! Keeps a hierarchy in a file between runs.

use crate::progress::build;
use crate::support::Outcome;
use pathseek::Error;
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use std::fs;
use std::io::ErrorKind;

pub fn load_or_build<W: HierarchyWeight>(graph: &Graph<W>, cache: &str) -> Outcome<Hierarchy<W>> {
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
