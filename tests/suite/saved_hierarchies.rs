//! The saved form of a hierarchy: the fixtures that pin it, and bytes that are wrong.

use crate::common::heap;
use crate::common::routes::{Dice, Exact, FLOAT_UNIT, Town, assert_right};
use crate::common::{assert_fails, check, edges};
use pathseek::Error;
use pathseek::graph::{Graph, Hierarchy, HierarchyWeight};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

// These files were written once. They must open for ever, and are never made again.
const V1_U32: &[u8] = include_bytes!("../fixtures/hierarchy-v1-u32.bin");
const V1_U64: &[u8] = include_bytes!("../fixtures/hierarchy-v1-u64.bin");
const V1_F64: &[u8] = include_bytes!("../fixtures/hierarchy-v1-f64.bin");

const FIXTURE_ARCS: &str = "0-1:2 1-2:3 2-3:0 3>4:9 4-5:1 5>6:7 6-7:5 7>0:4 7>0:8 1>1:0 2-6:200";

fn fixture_graph<W: Exact>(is_directed: bool, weight: impl Fn(u32) -> W) -> Graph<W> {
    Town {
        nodes: 9,
        arcs: edges(FIXTURE_ARCS).0,
        is_directed,
    }
    .graph(weight)
}

#[test]
fn version_1_opens() {
    fn assert_opens<W: Exact>(bytes: &[u8], graph: Graph<W>) {
        let (hierarchy, nodes) = (Hierarchy::from_bytes(bytes).unwrap(), Vec::from_iter(0..9));
        assert!(hierarchy.is_made_from(&graph));
        assert_right(&hierarchy, &graph, &nodes, &nodes);
    }
    assert_opens(V1_U32, fixture_graph(true, |weight| weight));
    assert_opens(
        V1_U64,
        fixture_graph(false, |weight| u64::from(weight) << 56),
    );
    assert_opens(
        V1_F64,
        fixture_graph(true, |weight| f64::from(weight) * FLOAT_UNIT),
    );
}

/// Gives `bytes` their right size and checksum.
fn mended(mut bytes: Vec<u8>) -> Vec<u8> {
    let size = bytes.len();
    bytes[12..20].copy_from_slice(&(size as u64).to_le_bytes());
    let checksum = twox_hash::XxHash64::oneshot(0, &bytes[..size - 8]);
    bytes[size - 8..].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

const NONE: u32 = u32::MAX;

/// A file of `u32` weights, written as `docs/stored-data.md` says. Each link is `[other, via]`.
fn written(
    ways: u32,
    core: u32,
    places: &[u32],
    lists: &[Vec<[u32; 2]>],
    weights: &[u32],
) -> Vec<u8> {
    let (links, place_count) = (lists.concat(), lists.len() as u32 / ways);
    let header = [
        1,
        0,
        0,
        0,
        ways,
        places.len() as u32,
        place_count,
        core,
        links.len() as u32,
        0,
        0,
    ];
    let degrees: Vec<_> = lists.iter().map(|list| list.len() as u32).collect();
    let words = [
        &header,
        places,
        &degrees,
        links.as_flattened(),
        weights,
        &[0, 0],
    ]
    .concat();
    let fields = words.into_iter().flat_map(u32::to_le_bytes);
    mended(b"\x89PSCH\r\n\x1a".iter().copied().chain(fields).collect())
}

/// How many nodes were not contracted, from the header of the saved form.
pub fn core_len<W: HierarchyWeight>(hierarchy: &Hierarchy<W>) -> u32 {
    u32::from_le_bytes(hierarchy.to_bytes()[36..40].try_into().unwrap())
}

#[test]
fn version_1_with_a_core_and_a_hole_opens() {
    // Nodes 3 and 0 are the core, 2 lies between them, and 1 is a hole.
    let lists = [
        vec![],
        vec![[1, 2]],
        vec![[0, 2]],
        vec![],
        vec![[0, NONE]],
        vec![[1, NONE]],
    ];
    let bytes = written(2, 2, &[1, NONE, 2, 0], &lists, &[40, 2]);
    let hierarchy = Hierarchy::<u32>::from_bytes(&bytes).unwrap();
    let (mut router, core_len) = (hierarchy.router(), core_len(&hierarchy));
    let path = router.path(0, 3).unwrap().unwrap();
    assert_eq!(
        (path.states(), path.weights(), core_len),
        (&[0, 2, 3][..], &[2, 40][..], 2)
    );
    assert_eq!(router.cost(3, 0).unwrap(), None);
    assert_fails!(router.cost(0, 1), UnknownState);
}

#[test]
fn each_fault_is_named() {
    let open = Hierarchy::<u32>::from_bytes;
    for len in 0..V1_U32.len() {
        assert_fails!(open(&V1_U32[..len]), CutShort);
    }
    for bit in 0..8 * V1_U32.len() {
        let mut bytes = V1_U32.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        match (bit / 8, open(&bytes).unwrap_err()) {
            (..8, Error::NotAHierarchy) | (8.., Error::Damaged { .. }) => {}
            (8..12, Error::LaterVersion { .. }) | (12..20, Error::CutShort { .. }) => {}
            (byte, error) => panic!("byte {byte}: {error}"),
        }
    }
    assert_fails!(open(&[V1_U32, b"\n"].concat()), Damaged);
    assert_fails!(open(b"p sp 1 0"), NotAHierarchy);
    assert_fails!(
        open(&written(1, 2, &[0, 1], &[vec![[1, NONE]], vec![]], &[5])),
        Damaged
    );

    let mut later = V1_U32.to_vec();
    later[8] = 2;
    assert!(matches!(
        open(&mended(later)),
        Err(Error::LaterVersion { version: 2, .. })
    ));
    assert!(matches!(
        open(V1_F64),
        Err(Error::OtherWeightType { saved: "f64", .. })
    ));
    assert_fails!(Hierarchy::<f64>::from_bytes(V1_U64), OtherWeightType);
}

#[test]
fn a_hierarchy_knows_its_graph() {
    let graph = |nodes, text| Graph::<f64>::directed(nodes, edges(text).0).unwrap();
    let hierarchy = Hierarchy::new(&graph(3, "0>1:2 0>2:3")).unwrap();
    assert!(hierarchy.is_made_from(&graph(3, "0>2:3 0>1:2")));
    assert!(!hierarchy.is_made_from(&graph(4, "0>1:2 0>2:3")));
    for other in ["0>1:3 0>2:2", "1>0:2 0>2:3", "0>1:2", "0>1:2 0>2:3 1>2:NaN"] {
        assert!(!hierarchy.is_made_from(&graph(3, other)), "{other}");
    }
}

/// Whether the bytes open. Either way nothing may panic, hang or take much memory.
fn opens_harmlessly<W: Exact>(bytes: &[u8], nodes: &[u32]) -> bool {
    let (opens, usage) = heap::measure(|| {
        let Ok(hierarchy) = Hierarchy::<W>::from_bytes(bytes) else {
            return false;
        };
        let mut router = hierarchy.router();
        _ = router.table(nodes, &nodes[1..]);
        for (&start, &goal) in nodes.iter().flat_map(|a| nodes.iter().map(move |b| (a, b))) {
            _ = (router.cost(start, goal), router.path(start, goal));
        }
        hierarchy.to_bytes().len() == bytes.len()
    });
    assert!(usage.peak < 20_000 + 30 * bytes.len() as isize, "{usage:?}");
    opens
}

#[test]
fn wrong_contents_under_a_right_checksum_do_no_harm() {
    static OPENED: AtomicUsize = AtomicUsize::new(0);
    fn mutate<W: Exact>(graph: Graph<W>, dice: &mut Dice) {
        let (saved, count) = (
            Hierarchy::new(&graph).unwrap().to_bytes(),
            graph.node_count() as u32,
        );
        for _ in 0..30 {
            let mut words = saved.as_chunks::<4>().0.to_vec();
            for _ in 0..=dice.below(2) {
                let [at, other] = [0; 2].map(|_| 5 + dice.below(words.len() as u32 - 5) as usize);
                let near = u32::from_le_bytes(words[at])
                    .wrapping_add(dice.below(5))
                    .wrapping_sub(2);
                let value = [near, near, dice.below(count + 2), NONE, 1 << dice.below(32)];
                match dice.below(8) as usize {
                    5 => words.swap(at, other),
                    6 => _ = words.remove(at),
                    7 => words.insert(at, words[other]),
                    kind => words[at] = value[kind].to_le_bytes(),
                }
            }
            let nodes = [0; 4].map(|_| dice.below(count));
            let opens = opens_harmlessly::<W>(&mended(words.into_flattened()), &nodes);
            OPENED.fetch_add(opens.into(), Relaxed);
        }
    }
    fn property(town: Town, seed: u64) {
        mutate(town.graph(|weight| weight), &mut Dice(seed));
        mutate(town.graph(u64::from), &mut Dice(!seed));
        mutate(town.graph(f64::from), &mut Dice(seed));
    }
    check(80, property as fn(_, _));
    let with_a_core = Town {
        nodes: 0,
        arcs: Vec::new(),
        is_directed: true,
    }
    .with_a_core(1);
    mutate(with_a_core.graph(|weight| weight), &mut Dice(1));
    assert!(
        OPENED.load(Relaxed) > 1000,
        "only {OPENED:?} got past the checks"
    );
}

#[test]
fn shortcuts_that_double_at_every_level_unpack_at_once() {
    // Each link is a shortcut over the next place down, so the top one stands for 2^98 arcs.
    let via = |place| if place == 99 { NONE } else { place + 1 };
    let list = |place| (0..place).map(|other| [other, via(place)]).collect();
    let (places, lists) = (Vec::from_iter(0..100), Vec::from_iter((0..100).map(list)));
    let hierarchy =
        Hierarchy::<u32>::from_bytes(&written(1, 0, &places, &lists, &[0; 99])).unwrap();
    assert_eq!(
        hierarchy.router().path(0, 1).unwrap().unwrap().states(),
        [0, 99, 1]
    );
    for weight in [1, u32::MAX] {
        assert!(opens_harmlessly::<u32>(
            &written(1, 0, &places, &lists, &[weight; 99]),
            &[0, 1, 98]
        ));
    }
}
