//! Whatever the text, a reader gives a result that holds together, or blames a line that exists.

use crate::common::check;
use crate::common::files::{MAP, PIECES, SCENARIOS};
use pathseek::formats::{GraphFile, read_dimacs, read_edge_list, read_graph};
use pathseek::formats::{read_map, read_scenarios};

const SAMPLES: [&str; 6] = [
    MAP,
    SCENARIOS,
    "p sp 2 1\na 1 2 5",
    "Title\nfrom,to,weight\n\"a\",b,1.5\nb,c,2",
    "1 2\n2 3",
    "",
];

/// Replaces up to three bytes with one of the pieces. `choice` picks both the count and the piece.
fn damage(text: &mut Vec<u8>, position: u16, choice: u8) {
    let start = usize::from(position) % (text.len() + 1);
    let end = text.len().min(start + usize::from(choice >> 6));
    let piece = PIECES[usize::from(choice) % PIECES.len()];
    text.splice(start..end, piece.bytes());
}

fn assert_is_consistent(file: &GraphFile) {
    for (node, name) in (0..).zip(file.names().iter()) {
        assert_eq!(file.names().node(name), Some(node));
    }
    assert!(file.to_graph::<f64>().unwrap().arc_count() >= file.edge_count());
}

#[test]
fn damaged_files_never_panic() {
    fn property(sample: u8, edits: Vec<(u16, u8)>, edit_scale: u8) {
        let mut text = Vec::from(SAMPLES[usize::from(sample) % SAMPLES.len()]);
        let max_edits = 1 << (edit_scale % 6);
        for &(position, choice) in edits.iter().take(max_edits) {
            damage(&mut text, position, choice);
        }
        let text = &text[..];

        let mut errors = Vec::new();
        for result in [read_graph(text), read_dimacs(text), read_edge_list(text)] {
            match result {
                Ok(file) => assert_is_consistent(&file),
                Err(error) => errors.push(error),
            }
        }
        errors.extend(read_map(text).err());
        errors.extend(read_scenarios(text).err());

        let lines = text.split(|byte| b"\r\n".contains(byte)).count() as u64;
        for error in errors {
            assert!((1..=lines).contains(&error.line()), "{error}");
        }
    }
    check(5000, property as fn(u8, Vec<(u16, u8)>, u8));
}
