//! The saved form of a hierarchy: the fixtures that pin it, and bytes that are wrong.

use crate::common::random::Random;
use crate::common::roads::{FLOAT_UNIT, RoadGraph, WholeUnits, assert_matches_oracle, core_size};
use crate::common::{assert_fails, check, edges, heap};
use pathseek::graph::{Graph, Hierarchy};
use pathseek::{Cost, Error, Labeled};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

// These files were written once. They must open for ever, and are never made again.
const V1_U32: &[u8] = include_bytes!("../../fixtures/hierarchy-v1-u32.bin");
const V1_U64: &[u8] = include_bytes!("../../fixtures/hierarchy-v1-u64.bin");
const V1_F64: &[u8] = include_bytes!("../../fixtures/hierarchy-v1-f64.bin");
const V2_U32: &[u8] = include_bytes!("../../fixtures/hierarchy-v2-u32.bin");
const V2_U64: &[u8] = include_bytes!("../../fixtures/hierarchy-v2-u64.bin");
const V2_F64: &[u8] = include_bytes!("../../fixtures/hierarchy-v2-f64.bin");

type WithIds<W> = Hierarchy<Labeled<u32, W>>;

const FIXTURE_EDGES: &str = "0-1:2 1-2:3 2-3:0 3>4:9 4-5:1 5>6:7 6-7:5 7>0:4 7>0:8 1>1:0 2-6:200";

// The fields that every version begins with.
const MAGIC: &[u8] = b"\x89PSCH\r\n\x1a";
const VERSION_BYTES: Range<usize> = 8..12;
const SIZE_BYTES: Range<usize> = 12..20;

/// The rank of a hole, and the middle node of an edge that is no shortcut.
const NONE: u32 = u32::MAX;

/// Checks that a fixture is the hierarchy of `graph`, and that none of it is lost on opening.
fn assert_opens<W: WholeUnits>(bytes: &[u8], graph: Graph<W>) {
    let hierarchy = Hierarchy::from_bytes(bytes).unwrap();
    assert!(hierarchy.is_made_from(&graph));
    let nodes = Vec::from_iter(0..9);
    assert_matches_oracle(&hierarchy, &graph, &nodes, &nodes);
    assert_eq!(hierarchy.to_bytes(), bytes);
}

fn fixture_roads(is_directed: bool) -> RoadGraph {
    RoadGraph {
        nodes: 9,
        edges: edges(FIXTURE_EDGES).0,
        is_directed,
    }
}

#[test]
fn versions_1_and_2_open() {
    let directed = fixture_roads(true);
    let undirected = fixture_roads(false);
    let to_u64 = |weight| u64::from(weight) << 56;
    let to_f64 = |weight| f64::from(weight) * FLOAT_UNIT;
    assert_opens(V1_U32, directed.graph(|weight| weight));
    assert_opens(V1_U64, undirected.graph(to_u64));
    assert_opens(V1_F64, directed.graph(to_f64));
    assert_opens(V2_U32, directed.graph_with_ids(|weight| weight));
    assert_opens(V2_U64, undirected.graph_with_ids(to_u64));
    assert_opens(V2_F64, directed.graph_with_ids(to_f64));
}

/// Gives `bytes` their right size and checksum.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let size = bytes.len();
    bytes[SIZE_BYTES].copy_from_slice(&(size as u64).to_le_bytes());
    let checksum = twox_hash::XxHash64::oneshot(0, &bytes[..size - 8]);
    bytes[size - 8..].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

/// The contents of a file with `u32` weights, to be written as `docs/stored-data.md` says.
struct Contents {
    /// 1 for an undirected graph, and 2 for a directed one.
    directions: u32,
    core_size: u32,
    /// The rank of each node.
    ranks: Vec<u32>,
    /// The edges of each rank in each direction, as the ranks of their other ends and middle nodes.
    lists: Vec<Vec<[u32; 2]>>,
    /// The weight of each edge that is no shortcut. In version 2, its ids follow each.
    weights: Vec<u32>,
}

impl Contents {
    fn to_bytes(&self, version: u32) -> Vec<u8> {
        const U32_WEIGHTS: u32 = 0;
        const BLANK_U64: [u32; 2] = [0; 2];
        let edges = self.lists.concat();
        let node_count = self.ranks.len() as u32;
        let rank_count = self.lists.len() as u32 / self.directions;

        let mut words = vec![version];
        words.extend(BLANK_U64); // The size.
        words.extend([U32_WEIGHTS, self.directions, node_count, rank_count]);
        words.extend([self.core_size, edges.len() as u32]);
        words.extend(BLANK_U64); // The graph's fingerprint.
        words.extend(&self.ranks);
        words.extend(self.lists.iter().map(|list| list.len() as u32));
        words.extend(edges.as_flattened());
        words.extend(&self.weights);
        words.extend(BLANK_U64); // The checksum.

        let mut bytes = MAGIC.to_vec();
        bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
        sealed(bytes)
    }
}

#[test]
fn version_1_with_a_core_and_a_hole_opens() {
    // Nodes 3 and 0 are the core, 2 lies between them, and 1 is a hole.
    let contents = Contents {
        directions: 2,
        core_size: 2,
        ranks: vec![1, NONE, 2, 0],
        lists: vec![
            vec![],
            vec![[1, 2]],
            vec![[0, 2]],
            vec![],
            vec![[0, NONE]],
            vec![[1, NONE]],
        ],
        weights: vec![40, 2],
    };
    let hierarchy = Hierarchy::<u32>::from_bytes(&contents.to_bytes(1)).unwrap();
    assert_eq!(core_size(&hierarchy), 2);
    let mut router = hierarchy.router();
    let path = router.path(0, 3).unwrap().unwrap();
    assert_eq!(path.states(), [0, 2, 3]);
    assert_eq!(path.weights(), [2, 40]);
    assert_eq!(router.cost(3, 0).unwrap(), None);
    assert_fails!(router.cost(0, 1), UnknownState);
}

#[test]
fn version_2_has_an_id_for_each_way_of_an_edge() {
    let with_arcs = |weights| Contents {
        directions: 1,
        core_size: 0,
        ranks: vec![0, 1],
        lists: vec![vec![], vec![[0, NONE]]],
        weights,
    };
    let open = |arcs| WithIds::<u32>::from_bytes(&with_arcs(arcs).to_bytes(2));
    let hierarchy = open(vec![5, 70, 71]).unwrap();
    let mut router = hierarchy.router();
    let mut weights = |start, goal| {
        router
            .path(start, goal)
            .unwrap()
            .unwrap()
            .weights()
            .to_vec()
    };
    assert_eq!(weights(1, 0), [Labeled::new(70, 5)]);
    assert_eq!(weights(0, 1), [Labeled::new(71, 5)]);

    for word_count in [0, 1, 2, 4, 6] {
        assert_fails!(open(vec![5; word_count]), Damaged);
    }
}

/// Checks that every cut, every flipped bit and an extra byte give the error that fits.
fn assert_damage_is_named<W: WholeUnits>(saved: &[u8]) {
    let open = Hierarchy::<W>::from_bytes;
    for len in 0..saved.len() {
        assert_fails!(open(&saved[..len]), CutShort);
    }
    for bit in 0..8 * saved.len() {
        let byte = bit / 8;
        let mut flipped = saved.to_vec();
        flipped[byte] ^= 1 << (bit % 8);
        let error = open(&flipped).unwrap_err();
        let fits_the_byte = match error {
            Error::NotAHierarchy => byte < MAGIC.len(),
            Error::Damaged { .. } => byte >= MAGIC.len(),
            Error::LaterVersion { .. } => VERSION_BYTES.contains(&byte),
            Error::CutShort { .. } => SIZE_BYTES.contains(&byte),
            _ => false,
        };
        assert!(fits_the_byte, "byte {byte}: {error}");
    }
    assert_fails!(open(&[saved, b"\n"].concat()), Damaged);
}

#[test]
fn each_fault_is_named() {
    assert_damage_is_named::<u32>(V1_U32);
    assert_damage_is_named::<Labeled<u32, u32>>(V2_U32);
    assert_damage_is_named::<Labeled<u32, u64>>(V2_U64);

    let open = Hierarchy::<u32>::from_bytes;
    assert_fails!(open(b"p sp 1 0"), NotAHierarchy);
    let core_edge_listed_once = Contents {
        directions: 1,
        core_size: 2,
        ranks: vec![0, 1],
        lists: vec![vec![[1, NONE]], vec![]],
        weights: vec![5],
    };
    assert_fails!(open(&core_edge_listed_once.to_bytes(1)), Damaged);

    let in_version = |version| {
        let mut bytes = V1_U32.to_vec();
        bytes[VERSION_BYTES.start] = version;
        sealed(bytes)
    };
    let error = open(&in_version(3)).unwrap_err();
    assert!(matches!(error, Error::LaterVersion { version: 3, .. }));
    assert_fails!(WithIds::<u32>::from_bytes(&in_version(2)), Damaged);

    let message = open(V2_U32).unwrap_err().to_string();
    assert!(
        message.contains("`Hierarchy<Labeled<u32, u32>>`"),
        "{message}"
    );
    assert_fails!(WithIds::<u32>::from_bytes(V1_U32), OtherWeightType);
    let error = open(V1_F64).unwrap_err();
    assert!(matches!(error, Error::OtherWeightType { saved: "f64", .. }));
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
fn opens_harmlessly<W: WholeUnits>(bytes: &[u8], nodes: &[u32]) -> bool {
    let (opens, usage) = heap::measure(|| {
        let Ok(hierarchy) = Hierarchy::<W>::from_bytes(bytes) else {
            return false;
        };
        let mut router = hierarchy.router();
        _ = router.table(nodes, &nodes[1..]);
        for &start in nodes {
            _ = router.costs_from(start);
            _ = router.path_between(&[(start, Cost::ZERO), (0, Cost::ZERO)], &[(1, Cost::ZERO)]);
            for &goal in nodes {
                _ = router.cost(start, goal);
                _ = router.path(start, goal);
            }
        }
        hierarchy.to_bytes().len() == bytes.len()
    });
    assert!(usage.peak < 20_000 + 30 * bytes.len() as isize, "{usage:?}");
    opens
}

/// Changes, swaps, removes or inserts one word after the size field.
fn mutate(words: &mut Vec<[u8; 4]>, node_count: u32, random: &mut Random) {
    let first = SIZE_BYTES.end / 4;
    let choices = (words.len() - first) as u32;
    let index = first + random.below(choices) as usize;
    let other = first + random.below(choices) as usize;

    let old = u32::from_le_bytes(words[index]);
    let near_old = old.wrapping_add(random.below(5)).wrapping_sub(2);
    let node = random.below(node_count + 2);
    let power_of_two = 1_u32 << random.below(32);
    match random.below(8) {
        0 | 1 => words[index] = near_old.to_le_bytes(),
        2 => words[index] = node.to_le_bytes(),
        3 => words[index] = NONE.to_le_bytes(),
        4 => words[index] = power_of_two.to_le_bytes(),
        5 => words.swap(index, other),
        6 => _ = words.remove(index),
        _ => words.insert(index, words[other]),
    }
}

/// Tries 30 mutants of the graph's saved hierarchy, and returns how many opened.
fn open_mutants<W: WholeUnits>(graph: Graph<W>, seed: u64) -> usize {
    let saved = Hierarchy::new(&graph).unwrap().to_bytes();
    let (saved_words, _) = saved.as_chunks::<4>();
    let node_count = graph.node_count() as u32;
    let mut random = Random(seed);
    let mut opened = 0;
    for _ in 0..30 {
        let mut words = saved_words.to_vec();
        for _ in 0..=random.below(2) {
            mutate(&mut words, node_count, &mut random);
        }
        let nodes: [u32; 4] = std::array::from_fn(|_| random.below(node_count));
        if opens_harmlessly::<W>(&sealed(words.into_flattened()), &nodes) {
            opened += 1;
        }
    }
    opened
}

#[test]
fn wrong_contents_under_a_right_checksum_do_no_harm() {
    static OPENED: AtomicUsize = AtomicUsize::new(0);
    fn property(roads: RoadGraph, seed: u64) {
        let mut opened = open_mutants(roads.graph(|weight| weight), seed);
        opened += open_mutants(roads.graph(u64::from), !seed);
        opened += open_mutants(roads.graph(f64::from), seed);
        opened += open_mutants(roads.graph_with_ids(|weight| weight), seed);
        OPENED.fetch_add(opened, Ordering::Relaxed);
    }
    check(80, property as fn(_, _));

    let empty = RoadGraph {
        nodes: 0,
        edges: Vec::new(),
        is_directed: true,
    };
    let only_a_core = empty.with_a_core(1).graph(|weight| weight);
    let opened = OPENED.load(Ordering::Relaxed) + open_mutants(only_a_core, 1);
    assert!(opened > 1000, "only {opened} got past the checks");
}

#[test]
fn shortcuts_that_double_at_every_level_unpack_at_once() {
    // Each edge is a shortcut over the next rank, so the top one stands for 2^98 edges.
    let list_of = |rank| {
        let middle = if rank == 99 { NONE } else { rank + 1 };
        (0..rank).map(|other| [other, middle]).collect()
    };
    let bytes_with = |weight| {
        let contents = Contents {
            directions: 1,
            core_size: 0,
            ranks: (0..100).collect(),
            lists: (0..100).map(list_of).collect(),
            weights: vec![weight; 99],
        };
        contents.to_bytes(1)
    };
    let hierarchy = Hierarchy::<u32>::from_bytes(&bytes_with(0)).unwrap();
    let path = hierarchy.router().path(0, 1).unwrap().unwrap();
    assert_eq!(path.states(), [0, 99, 1]);
    for weight in [1, u32::MAX] {
        assert!(opens_harmlessly::<u32>(&bytes_with(weight), &[0, 1, 98]));
    }
}
