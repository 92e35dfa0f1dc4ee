//! Samples and assertions for the tests of the readers.

use pathseek::formats::{ReadError, ReadErrorKind};

pub const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.";
pub const SCENARIOS: &str = "version 1\n3\tmaps/my map.map\t4\t2\t0\t0\t3\t1\t3.41421";

/// Bits of text that mean something to some reader. The first three are the line ends.
pub const PIECES: [&str; 32] = [
    "\n",
    "\n",
    "\r",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "\"",
    "#",
    "0",
    "1",
    "2",
    "1.5",
    "-",
    "a",
    "c",
    "é",
    "\u{a0}",
    "\u{feff}",
    "p sp 2 1",
    "p tw ",
    "from",
    "to",
    "weight",
    "sep=",
    "height 1",
    "width 1",
    "map",
    ".",
    "version 1",
    "18446744073709551615",
];

/// `text` as different programs save it.
pub fn savings(text: &str) -> [String; 6] {
    let spaced_out = format!("\n# note\n{}\n  \n", text.replace('\n', " \n\n% note\n"));
    [
        text.into(),
        format!("{text}\n"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        spaced_out,
    ]
}

/// Asserts that `read` refuses each text with that kind of error, at that line.
#[track_caller]
pub fn assert_refuses<T>(
    read: impl Fn(&[u8]) -> Result<T, ReadError>,
    cases: &[(&str, ReadErrorKind, u64)],
) {
    for &(text, kind, line) in cases {
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            let Err(error) = read(text.as_bytes()) else {
                panic!("{text:?} was accepted")
            };
            assert_eq!(error.kind(), kind, "{text:?}: {error}");
            assert_eq!(error.line(), line, "{text:?}: {error}");
            assert!(error.to_string().starts_with(&format!("line {line}: ")));
        }
    }
}
