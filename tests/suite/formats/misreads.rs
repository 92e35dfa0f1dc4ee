//! Files that could pass for another graph give their own, or are refused with the way out.

use super::as_saved::{arcs, assert_reads, listing};
use crate::common::files::{MAP, SCENARIOS, assert_refuses};
use pathseek::formats::ReadErrorKind::{Ambiguous, Encoding, HeaderMismatch, Io, Syntax, TooLarge};
use pathseek::formats::{EdgeListOptions, read_graph, read_map, read_scenarios};
use std::error::Error as _;
use std::io::{self, BufReader};

fn message(text: &str) -> String {
    read_graph(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn utf16_is_read_in_both_byte_orders() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encode = |text: &str| -> Vec<u8> {
            let units = [0xFEFF].into_iter().chain(text.encode_utf16());
            units.flat_map(to_bytes).collect()
        };
        let table = encode("from\tto\tkm\r\n東京\t🏠\t5\r\n");
        let byte_by_byte = BufReader::with_capacity(1, &table[..]);
        assert_eq!(listing(read_graph(byte_by_byte)), "東京>🏠:5");
        assert_eq!(listing(read_graph(&encode("a 1 2 5")[..])), "1>2:5");
        assert_eq!(read_map(&encode(MAP)[..]).unwrap().width(), 4);
        assert_eq!(read_scenarios(&encode(SCENARIOS)[..]).unwrap().len(), 1);
    }
}

#[test]
fn bytes_that_are_not_utf8_are_refused_wherever_they_are_used() {
    let marked = b"\xEF\xBB\xBFcaf\xE9,b";
    for bytes in [
        &marked[..],
        b"1 2 5\xA0",
        b"a\xA0b",
        b"BZh91AY&SY\x93\x01",
        b"1\0 \x002\0",
    ] {
        let error = read_graph(bytes).unwrap_err();
        assert_eq!(error.kind(), Encoding);
        assert!(
            error
                .to_string()
                .ends_with("decompress the file, or save it as UTF-8")
        );
    }
    let unused = b"from,to,street\n1,2,Stra\xDFe";
    assert_eq!(listing(read_graph(&unused[..])), "1>2:1");
}

#[test]
fn declarations_count_only_in_their_place() {
    for (text, expected) in [
        ("# Undirected graph: a.txt\n1 2", "2 nodes, 12:1 21:1"),
        (
            "# Directed graph\n# Undirected graph: a.txt\n1 2",
            "2 nodes, 12:1",
        ),
        ("# Nodes: 3 Edges: 1\n1 2", "3 nodes, 12:1"),
        ("# Nodes: 2 Edges: 1\n1 2\n2 1", "2 nodes, 12:1 21:1"),
        ("% asym positive\n% 1 3 3\n1 2 5", "3 nodes, 12:1"),
        ("% asym unweighted\n% Edges: 9\n1 2", "2 nodes, 12:1"),
        ("sep=,\n% sym signed\n1,2,5", "2 nodes, 12:5 21:5"),
        (
            "from,to,directed\n1,2,FALSE\n2,3,1",
            "3 nodes, 12:1 21:1 23:1",
        ),
        ("c by hand\np tw 3 1\n1 2", "3 nodes, 12:1 21:1"),
        ("a b {1: 'x', 'weight': 2}", "2 nodes, ab:2"),
    ] {
        assert_eq!(arcs(EdgeListOptions::new(), text), expected, "{text:?}");
    }
    let pattern = "%%MatrixMarket matrix coordinate pattern general";
    assert_refuses(
        |text| read_graph(text),
        &[
            ("% by hand\n% sym unweighted\n1 2", Ambiguous, 2),
            (&format!("% by hand\n{pattern}\n2 2 1\n1 2"), Ambiguous, 2),
            (&format!("{pattern}\n2 2 1\n1 2 5"), Syntax, 3),
            ("% sym unweighted\n% 1 3 3\n1 2\n2 3", HeaderMismatch, 2),
            ("from,to,directed\n1,2,-1", Syntax, 2),
            ("from,to,directed\n1,2,0\n2,3,", Ambiguous, 3),
        ],
    );
    let options = EdgeListOptions::new().size_line(false);
    assert_eq!(arcs(options, &format!("{pattern}\n1 2")), "2 nodes, 12:1");
}

#[test]
fn each_row_is_an_edge() {
    let text = "%%MatrixMarket matrix coordinate integer symmetric\n2 2 2\n1 2 5\n2 1 5";
    let expected = "2 nodes, 12:5 12:5 21:5 21:5";
    assert_eq!(arcs(EdgeListOptions::new(), text), expected);
}

#[test]
fn declared_nodes_exist_or_the_file_is_refused() {
    let most = (1 << 18) + 8 + 2;
    let file = read_graph(format!("p sp {most} 1\na 1 2 5").as_bytes()).unwrap();
    assert_eq!(file.names().len(), most);
    assert_reads(&["3 2\n0 30 5\n30 3 6"], "0>30:5 30>3:6");
    assert_refuses(
        |text| read_graph(text),
        &[
            (&format!("p sp {} 1\na 1 2 5", most + 1), TooLarge, 1),
            ("18446744073709551615 1\n1 2 5", TooLarge, 1),
            ("% sym unweighted\n% 1 900000 900000\n1 2", TooLarge, 2),
            ("3 1\n10 20 5", HeaderMismatch, 1),
            ("3 1\n01 02 5", HeaderMismatch, 1),
            ("# Nodes: 99999999999999999999 Edges: 1\n1 2", TooLarge, 1),
            ("# Nodes: 3 Edges: 1\na b", HeaderMismatch, 1),
            ("p sp 3 1\nn 4\na 1 2 5", HeaderMismatch, 2),
        ],
    );
}

#[test]
fn a_row_that_may_be_no_edge_is_refused_until_an_option_settles_it() {
    for text in [
        "person,friend\nann,bob\nbob,cy",
        "person\tfriend\nann\tbob\nbob\tcy",
        "user item\nann 5\nbob 7",
        "0\t1\t2\n10\t20\t4",
        "Roads 2024\n1 2\n2 3",
        "source,target\nsource,sink",
        "0 1 2\n10 20 4",
        "\"person\" \"friend\"\n\"ann\" \"bob\"\n\"bob\" \"cy\"",
        "left right\nn1 n2\nn2 n3",
    ] {
        assert!(message(text).ends_with("set `header`"), "{text:?}");
        let rows = text.lines().count();
        for (has_header, edges) in [(true, rows - 1), (false, rows)] {
            let options = EdgeListOptions::new().header(has_header);
            assert_eq!(options.read(text.as_bytes()).unwrap().edge_count(), edges);
        }
    }
    assert_reads(&["0,1,2\n1,5,4"], "0>1:2 1>5:4");
    assert_reads(&["0 1\n2 3"], "0>1:1 2>3:1");
    assert_reads(&["2 1 {}\n1 2 {}", "a,b,km\n2,1,1\n1,2,1"], "2>1:1 1>2:1");
    assert_reads(&["a,b\nc,d"], "a>b:1 c>d:1");
    assert_refuses(
        |text| read_graph(text),
        &[
            ("Roads\n3 2\n10 20\n20 30", Ambiguous, 2),
            ("Road map\nfoo bar\n1 2", Ambiguous, 1),
            ("New York 1 2\n1 2 5", Ambiguous, 1),
            ("% sym unweighted\n1 2\nThe end", Ambiguous, 3),
        ],
    );
}

#[test]
fn a_stated_header_loses_no_edge_and_adds_none() {
    let read = |text: &str| EdgeListOptions::new().header(true).read(text.as_bytes());
    assert_eq!(listing(read("Roads, 2024\nfrom,to\na,b")), "a>b:1");
    assert_eq!(listing(read("Roads\nu,v\na,b")), "a>b:1");
    assert_eq!(listing(read("x,y\na,b\nu,v")), "a>b:1 u>v:1");
    for text in [
        "1,2\nfrom,to\n3,4",
        "a,b\nc,d\nfrom,to\ne,f",
        "Roads\nx,y\na,b\nb,c",
    ] {
        assert_eq!(read(text).unwrap_err().kind(), Ambiguous, "{text:?}");
    }
}

#[test]
fn a_comment_that_may_be_an_edge_is_refused() {
    assert_reads(&["#source target\na b", "a b\n#and so on"], "a>b:1");
    assert_reads(&["#nodes 2\n1 2\n#2 3"], "1>2:1");
    assert_refuses(
        |text| read_graph(text),
        &[
            ("a b\n%tax b", Ambiguous, 2),
            ("2 1\n%tax b 3", Ambiguous, 2),
            ("1,2\n#rust,2", Ambiguous, 2),
            ("a,# 1 fan,2\n# 1 fan,b,3", Ambiguous, 2),
            ("a,\"# 1 fan\"\n# 1 fan,b", Ambiguous, 2),
            ("a b {}\n#rust b {}", Ambiguous, 2),
            ("from km to\na 5 b\n#rust 4 #go", Ambiguous, 3),
        ],
    );
}

#[test]
fn a_field_is_not_cut_or_joined_silently() {
    assert_reads(
        &["Smith, J.|Lee\nLee|Doe, A."],
        "Smith, J.>Lee:1 Lee>Doe, A.:1",
    );
    assert_reads(&["a,b,5\t# near\nb,c,6\t# far"], "a>b:5 b>c:6");
    assert_reads(&["(0,0) (0,1)", "(0,0);(0,1)"], "(0,0)>(0,1):1");
    let late_name = "1\t2\n".repeat(70) + "3\tPier #1";
    assert_refuses(
        |text| read_graph(text),
        &[
            ("a,b|c", Ambiguous, 1),
            ("a,b;\nb,c;", Ambiguous, 1),
            ("1,\\N\n2,1", Ambiguous, 1),
            ("from,to\n1,2\n2,NA\nNA,3", Ambiguous, 3),
            ("\"Heroes\" album\tb\t5\nb\tc\t6", Syntax, 1),
            ("1,2 # near\n2,3", Ambiguous, 1),
            (&late_name, Ambiguous, 71),
            (
                "from\tto\tnote\na\tb\t\"\nb\tc\t\"\nc\td\tx y",
                Ambiguous,
                2,
            ),
        ],
    );
}

#[test]
fn columns_that_may_be_in_another_order_are_refused() {
    for text in [
        "nach,w,von\n1,5,2",
        "ToZone,FromZone\n1,2",
        "road,v1,v2\n7,1,2",
        "1 pp 2\n2 pp 3",
        "1 0.5 2\n2 1.5 3",
        "# target source\n1 2",
        "#,from,to\n0,10,20",
        "1 2 1082040961\n2 3 1082041961",
        "source,target,data\n0,1,{'weight': 2}",
    ] {
        assert!(message(text).ends_with("`columns`"), "{text:?}");
    }
}

#[test]
fn an_adjacency_list_is_named() {
    for text in [
        "1 2 3 4\n2 3",
        "1 2\n2 3 4\n3",
        "a b c\nb c",
        "1,2,3\n2,3,",
        "node,neighbours\n1,2,3\n2,3",
        "1: 2\n2: 3",
        "1:2,3\n2:1,3",
        "# a\nb 1\n# b\nc 3",
        "#a.py\n# GMT Tue Dec  1 05:00:00 2026\n# \n0 1\n1 {}\n1 0",
        "1\t2,3\n2\t3",
        "node,neighbours\n1,\"[2, 3]\"\n2,[3]",
        ",a,b,c\na,0,1,2\nb,1,0,3\nc,1,1,0",
        "1 -> 2\n2 -> 3",
        "1\t2,5\t3,1\n2\t3,7",
        "4 4\n2 3\n1 3 4\n1 2\n2",
    ] {
        let message = message(text);
        assert!(message.contains("adjacency list"), "{text:?}: {message}");
        assert!(!message.contains("`columns`"), "{text:?}: {message}");
    }
    // With rows of one width it could be a table, so the message gives both ways out.
    for text in ["1 2 3 4\n2 1 3 4", "a b c\nb c a", "3 3\n2 3\n1 3\n1 2"] {
        assert!(message(text).contains("adjacency list"), "{text:?}");
    }
}

#[test]
fn the_way_out_that_a_message_gives_works() {
    let drawn = "From To\n---- --\na    b\nb    c";
    assert!(message(drawn).contains("rule under a header: put `# ` before it"));
    assert_reads(&[&drawn.replace("----", "# ----")], "a>b:1 b>c:1");

    let options = EdgeListOptions::new().header(true).columns([1, 2]);
    for numbered in ["V1 V2\n1 a b\n2 b c", " 0 1\n0 a b\n1 b c"] {
        assert!(message(numbered).ends_with("set `header` and, by place, `columns`"));
        assert_eq!(listing(options.read(numbered.as_bytes())), "a>b:1 b>c:1");
    }

    let matrix = "0 5 9\n5 0 3\n9 3 0";
    assert!(message(matrix).ends_with("set `header(false)`"));
    let options = EdgeListOptions::new().header(false);
    assert_eq!(options.read(matrix.as_bytes()).unwrap().edge_count(), 3);

    let cut_short = "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 5";
    assert!(message(cut_short).ends_with("get the whole file"));
}

#[test]
fn a_read_error_becomes_an_error_with_the_same_message() {
    let read_error = read_graph("1 2\n3".as_bytes()).unwrap_err();
    let text = read_error.to_string();
    let error = pathseek::Error::from(read_error).clone();
    assert!(matches!(error, pathseek::Error::ReadFailed { .. }));
    assert_eq!(error.to_string(), text);
    assert!(error.source().is_none());
    assert!(size_of::<pathseek::Error>() <= 32);
}

#[test]
fn a_failed_read_gives_its_cause_once() {
    struct Unplugged;

    impl io::Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk was unplugged"))
        }
    }

    let read_error = read_graph(BufReader::new(Unplugged)).unwrap_err();
    assert_eq!(read_error.kind(), Io);
    let error = pathseek::Error::from(read_error);
    assert_eq!(error.to_string(), "line 1: reading failed");
    let cause: &io::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(cause.to_string(), "the disk was unplugged");
}
