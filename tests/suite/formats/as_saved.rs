//! A graph file as people save it gives the clean file's graph, and a broken one names its line.

use crate::common;
use crate::common::files::{PIECES, assert_refuses, savings};
use pathseek::formats::ReadErrorKind::{
    Ambiguous, Encoding, HeaderMismatch, Io, Syntax, TooLarge, Weight,
};
use pathseek::formats::{EdgeListOptions, GraphFile, ReadError, WeightKind};
use pathseek::formats::{read_dimacs, read_edge_list, read_graph};
use std::io::{BufReader, Read};

/// The edges as `from>to:weight`, by name.
pub fn listing(file: Result<GraphFile, ReadError>) -> String {
    let file = match file {
        Ok(file) => file,
        Err(error) => return error.to_string(),
    };
    let name = |node| file.names().name(node).unwrap();
    let edges = file
        .edges::<f64>()
        .unwrap()
        .map(|(a, b, w)| format!("{}>{}:{w}", name(a), name(b)));
    edges.collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_reads(texts: &[&str], expected: &str) {
    for text in texts.iter().flat_map(|text| savings(text)) {
        assert_eq!(listing(read_graph(text.as_bytes())), expected, "{text:?}");
        assert_eq!(
            listing(read_graph(BufReader::with_capacity(1, text.as_bytes()))),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn weighted_edges_in_every_layout() {
    assert_reads(
        &[
            "1 2 5\n2 3 0.5",
            "  1\t2  5 # near\n2 \t 3\t\t.5",
            "1,2,5\n2,3,5e-1",
            "1, 2, 5\n2 ,3 , 0.5",
            "1 ,2 ,5\n2  ,3  ,0.5",
            "1 ,2 ,5\n2 ,3 ,5e-1",
            "1 2 5\t\n2 3 0.5\t",
            "from to km note\n1 2 5 \"\"\n2 3 0.5 x",
            "note\tsrc\tdst\tkm\tby\n\t1\t2\t5\ta b\t\n\t2\t3\t0.5\tc d\t",
            "1,\t2,\t5\n2,\t3,\t0.5",
            "1;2;5\n;;\n2;3;0,5",
            "1 2 5\n2 3 0,5",
            "#from,to,weight\n1,2,5\n#9,9,9\n2,3,0.5",
            "1|2|5\n2|3|0.5",
            "sep=;\n1;2;5;;\n2;3;0.5;;",
            "\"1\",\"2\",\"5\"\n\"2\", \"3\", \"0,5\"",
            "\"1\" \"2\"\t\"5\"\n2 3 \"0.5\"",
            "source,target,weight\n1,2,5\n2,3,0.5",
            "My roads, 2024\n\nFROM;TO;Length (km)\n1;2;5\n2;3;0.5",
            "Roads of Rome\nu v w\n1 2 5\n2 3 0.5",
            "Roads,,\nvon,nach,Entfernung\n1,2,5\n2,3,0.5",
            "Just a title\n1,2,5\n2,3,0.5",
            "From Node\tTo Node\tTravel Time\n1\t2\t5\n2\t3\t0.5",
            ",weight,target,label,source\n0,5,2,x,1\n1,0.5,3,,2",
            "id,src,dst,timestamp,toll\n7,1,2,1700000000,5\n8,2,3,1700000001,0.5",
            "# Nodes: 3 Edges: 2\n# FromNodeId\tToNodeId\n1\t2\t5\n2\t3\t0.5",
            "c note\np sp 3 2\na 1 2 5\na 2 3 0.5",
            "P SP 3 2\nC\nA\t01\t2\t5\nA 2 003 0.5",
            "a 1 2 5\na 2 3 0.5",
            "p,sp,3,2\na,1,2,5\na,2,3,0.5",
            "\"a\";\"1\";\"2\";\"5\"\na;2;3;0,5",
        ],
        "1>2:5 2>3:0.5",
    );
}

#[test]
fn unweighted_edges_in_every_layout() {
    let numbered = [
        "1 2\n2 3",
        "from to\n1 2\n2 3",
        "Road map\nnode1 node2\n1 2\n2 3",
        "Von,Nach\n1,2\n2,3",
        "p tw 3 2\n1 2\n2 3",
        "p edge 3 2\ne 1 2\ne 2 3",
    ];
    assert_reads(&numbered, "1>2:1 2>3:1");
    assert_reads(&["Road map\n2 3 1\n1 2 1"], "2>3:1 1>2:1");
    assert_reads(
        &[
            "a b\nb c",
            "Title\nSource,Target\na,b\nb,c",
            "from,to,type\na,b,road\nb,c,rail",
        ],
        "a>b:1 b>c:1",
    );
}

#[test]
fn names_are_text_in_any_script() {
    let cities = [
        "New York,東京,5\n東京,São Paulo,7",
        "起点\t终点\t距离\nNew York\t東京\t5\n東京\tSão Paulo\t7",
        "\"New York\" 東京 5\n東京 \"São Paulo\" 7",
    ];
    assert_reads(&cities, "New York>東京:5 東京>São Paulo:7");
    assert_reads(
        &["\"Paris, TX\",\"the \"\"Hub\"\"\"\n\"#1\",007"],
        "Paris, TX>the \"Hub\":1 #1>007:1",
    );
    assert_reads(
        &["Al Bo\tCy Di\t\nCy Di\tEd Fa"],
        "Al Bo>Cy Di:1 Cy Di>Ed Fa:1",
    );
    assert_reads(&["main\tany{}\nany{}\tf"], "main>any{}:1 any{}>f:1");
    assert_reads(&["1 ,2\n2 ,3", "from ,to\n1 ,2\n2 ,3"], "1>2:1 2>3:1");
    assert_reads(&["a c 1\nc p 2\np a 3"], "a>c:1 c>p:2 p>a:3");
    assert_reads(&["a 1 2\nc 3 4"], "a>1:2 c>3:4");
    assert_reads(&["start end\nend middle"], "start>end:1 end>middle:1");
    assert_reads(&["from form\nfrom to"], "from>form:1 from>to:1");
    assert_reads(&["1,2,1.700", "1;2;1.7000", "1 2 1,70"], "1>2:1.7");
    assert_reads(&["x 1\n1 2"], "x>1:1 1>2:1");
    assert_reads(&["# Edges: 0", "source,target", "p sp 0 0"], "");
    assert_eq!(listing(read_graph(&b"# caf\xE9\n1 2"[..])), "1>2:1");
}

#[test]
fn broken_or_ambiguous_edge_lists_are_refused() {
    assert_refuses(
        |text| read_edge_list(text),
        &[
            ("1 2 5\n2 3\n3 4 5", Syntax, 2),
            ("1 2\n2 3 5\n3 4 5", Syntax, 2),
            ("1,2,5\n2,,5", Syntax, 2),
            ("1 2 3 4", Syntax, 1),
            ("1 2\n\n3", Syntax, 3),
            ("a,b\n\"b,c\nc,d", Syntax, 2),
            ("a,b\n\"b\"x,c\nc,d", Syntax, 2),
            ("alone\na,b\nb,c", Syntax, 1),
            ("%%MatrixMarket matrix coordinate\n2 2 1\n1 2 5", Syntax, 1),
            ("1 2 x\n2 3 5", Weight, 1),
            ("1 2 5\n2 3 -9223372036854775809", Weight, 2),
            ("1;2;-1,234", Ambiguous, 1),
            ("1 2 NaN", Weight, 1),
            ("1 2 1e999", Weight, 1),
            ("1 2 18446744073709551616", Weight, 1),
            ("a b x\nb c 5", Ambiguous, 1),
            ("1;2;1,234", Ambiguous, 1),
            ("1;2;5\n2;3;1.700", Ambiguous, 2),
            ("1,2\n#DIV/0!,3", Ambiguous, 2),
            ("1,#N/A", Syntax, 1),
            ("a,b,1\n#rust,b,2", Ambiguous, 2),
            ("#rust #go\na b", Ambiguous, 1),
            ("1,2.0\n2,3.0", Ambiguous, 1),
            ("to,cost\n2,5", Ambiguous, 1),
            ("", Syntax, 1),
            ("1;2;1.234\n2;3;0,5", Ambiguous, 2),
            ("a b 0,5\nb c 1,5", Ambiguous, 1),
            ("start end\nx y", Ambiguous, 1),
            ("1 2 5\nfrom to weight\n2 3 5", Ambiguous, 1),
            ("from,to\n1,2\nfrom,to\n2,3", Ambiguous, 3),
            ("from,to,km,minutes\n1,2,5,9", Ambiguous, 1),
            ("1 2\n2, 3\n3 4\n4 5", Ambiguous, 2),
            ("# Nodes: 3 Edges: 2\n1 2", HeaderMismatch, 1),
            ("1\u{0}2", Encoding, 1),
            (
                "from,to,km,street\n1,2,5,\"Main\n2,3,6,Elm\n3,4,7,\"Oak\"",
                Syntax,
                2,
            ),
            ("from,to\nx,\"a\nb,c\nd,\"e\"", Syntax, 2),
            ("a,b\n\"b \"x\" y\",c", Syntax, 2),
            ("\"V1\" \"V2\"\n\"1\" 5 6\n\"2\" 6 7", Ambiguous, 1),
            (",0,1\n0,5,6\n1,6,7", Ambiguous, 1),
            ("3 2\n1 2 5\n2 3 6\n1 3", Syntax, 4),
            ("% sym posweighted\n1 2\n2 3 4", Syntax, 2),
            ("0 1 0 {'weight': 2}\n0 1 1 {'weight': 3}", Ambiguous, 1),
            ("New York 1 {'weight': 2}\n1 2 {'weight': 3}", Ambiguous, 1),
            ("a,b,5\nfrom,to,km", Ambiguous, 1),
            ("Hub\tGate 1\t\nHub\tGate 2\nHub\tGate 3", Ambiguous, 1),
            ("from,to,km,note\na,b,1,x\n#rust,b,2,", Ambiguous, 3),
            (",1,2,5\n,2,3,6\n3,4,7", Syntax, 1),
            ("\"1;2;\"0,5\"\n2;3;4\n3;4;5", Syntax, 1),
            ("from to\n#rust #go", Ambiguous, 2),
            ("sep=\"\na\"b", Syntax, 1),
        ],
    );
}

#[test]
fn delimited_rows_follow_the_rules_of_csv() {
    let tables = [
        "uses,from,to,km\nwalk;bike,a,b #1,5\nwalk;bike,b #1,c,2",
        "Roads, 2024\nfrom;to;km\na;b #1;5,0\nb #1;c;2,0",
        "from\tto\tkm\tnote\na\tb #1\t5\t\nb #1\tc\t2\t",
        ",tree,shrub,score\n0,a,b #1,5\n1,b #1,c,2",
        "a,b #1,5 # near\nb #1,c,2",
    ];
    assert_reads(&tables, "a>b #1:5 b #1>c:2");
    let broken = "from,to,note\n\"a\n\n# b\",c,\"x,y\nc,d,\"\"z\"\"\n\"\nc,e,";
    for text in [broken.into(), broken.replace('\n', "\r\n")] {
        assert_eq!(listing(read_graph(text.as_bytes())), "a\n\n# b>c:1 c>e:1");
    }
    assert_reads(
        &["\"Doe, A\" \"Roe, B\"\n\"Roe, B\" x"],
        "Doe, A>Roe, B:1 Roe, B>x:1",
    );
    assert_reads(&["a \"Doe, A\" 3\nb \"Roe, B\" 4"], "a>Doe, A:3 b>Roe, B:4");
}

#[test]
fn lines_inside_quotes_are_not_taken_for_rows() {
    let letter = format!("\"{}\"", "Dear Al, hello\n".repeat(200));
    let read = |text: String| listing(read_graph(text.as_bytes()));
    assert_eq!(
        read(format!("from\tto\tkm\tbody\na\tb\t5\t{letter}")),
        "a>b:5"
    );
    let unnamed_weight = read(format!("from,to,body,score\na,b,{letter},5"));
    assert!(
        unnamed_weight.contains("unclear which is the weight"),
        "{unnamed_weight}"
    );
    let options = EdgeListOptions::new().columns([0, 1, 2]);
    assert_eq!(
        listing(options.read(format!("a,b,5,{letter}").as_bytes())),
        "a>b:5"
    );
}

#[test]
fn a_late_empty_cell_between_tabs_shifts_no_column() {
    let text = "1\t2\t3\t4\t5\n".repeat(70) + "6\t7\t\t8\t9";
    let options = EdgeListOptions::new().columns([0, 1, 3]);
    assert_refuses(|text| options.read(text), &[(&text, Syntax, 71)]);
    assert!(listing(options.delimiter(b'\t').read(text.as_bytes())).ends_with(" 6>7:8"));
}

/// The nodes and the arcs of the graph, by name.
pub fn arcs(options: EdgeListOptions, text: &str) -> String {
    let file = options.read(text.as_bytes()).unwrap();
    let (graph, name) = (file.to_graph::<u32>().unwrap(), |node| {
        file.names().name(node).unwrap()
    });
    let mut arcs: Vec<_> = graph
        .arcs()
        .map(|(a, b, w)| format!("{}{}:{w}", name(a), name(b)))
        .collect();
    arcs.sort();
    format!("{} nodes, {}", graph.node_count(), arcs.join(" "))
}

#[test]
fn what_a_file_declares_is_honoured() {
    for (text, expected) in [
        (
            "Source,Target,Type\na,b,Undirected\nb,c,\nc,c,undirected",
            "3 nodes, ab:1 ba:1 bc:1 cc:1",
        ),
        ("% sym posweighted\n1 2 5 1082040961", "2 nodes, 12:5 21:5"),
        (
            "% asym unweighted\n2 1 1 99\n1 2 1 99",
            "2 nodes, 12:1 21:1",
        ),
        (
            "\"% sym\u{a0}posweighted\"\n\"1\",\"2\",\"5\"",
            "2 nodes, 12:5 21:5",
        ),
        ("%sym positive\n2 1\n2 2", "2 nodes, 12:1 21:1 22:1"),
        (
            "%%MatrixMarket matrix coordinate integer general\n3  3 1\n2 1 7",
            "3 nodes, 21:7",
        ),
        (
            "%%matrixmarket MATRIX coordinate pattern symmetric\n2 2 1\n2 1",
            "2 nodes, 12:1 21:1",
        ),
        (
            "a,b,{'x': {'y': 0, 'weight': 9}, 'weight': np.int64(2)}",
            "2 nodes, ab:2",
        ),
        (
            "a b {'note': \"it's, 'weight': 9\", 'weight': 2}",
            "2 nodes, ab:2",
        ),
        ("a b {'colour': 'red'}\nb a {}", "2 nodes, ab:1 ba:1"),
        ("p tw 2 1\n1 2", "2 nodes, 12:1 21:1"),
        ("5 1\n1 2 7", "5 nodes, 12:7"),
        ("3 1\n0,2,7", "3 nodes, 02:7"),
        ("2 1\na b 7", "2 nodes, ab:7"),
        ("3\n1 2\n2 3", "3 nodes, 12:1 23:1"),
        ("3 1\n1 9", "3 nodes, 19:1 31:1"),
    ] {
        assert_eq!(arcs(EdgeListOptions::new(), text), expected, "{text:?}");
    }
    for text in [
        "cmade by hand\np tww 3 2\nc-\n1 2\n2 3",
        "p ocr 2 1 2\n1 2\n2 3",
    ] {
        assert_eq!(
            read_graph(text.as_bytes())
                .unwrap()
                .to_graph::<u32>()
                .unwrap()
                .arc_count(),
            4
        );
    }
    assert_reads(&["cat,1,2\ncow,2,3"], "cat>1:2 cow>2:3");
    let matrix = |kind: &str, rest: &str| format!("%%MatrixMarket matrix {kind}\n{rest}");
    let real = |rest| matrix("coordinate real general", rest);
    assert_refuses(
        |text| read_graph(text),
        &[
            (&matrix("array real general", "1 1\n5"), Syntax, 1),
            (
                &matrix("coordinate complex general", "1 1 1\n1 1 5 5"),
                Syntax,
                1,
            ),
            (
                &matrix("coordinate real skew-symmetric", "2 2 1\n2 1 5"),
                Syntax,
                1,
            ),
            (&real("2 3 1\n1 2 5"), Syntax, 2),
            (&real("2 2 2\n1 2 5"), HeaderMismatch, 2),
            (&real("2 2 1\n1 3 5"), HeaderMismatch, 3),
            (&real("2 2 1\n0 1 5"), HeaderMismatch, 3),
            (&real("2 2 1\n1 2"), Syntax, 3),
            ("% bip unweighted\n1 1", Ambiguous, 1),
            ("from,to,type\na,b,Undirected\nb,c,Mutual", Ambiguous, 3),
            ("a b {'length': 2}", Ambiguous, 1),
            ("a b {}\nb c {'weight': 2}", Syntax, 2),
            ("9 1\na b 7", HeaderMismatch, 1),
            ("3 3\n1 2 5\n2 3 5", HeaderMismatch, 1),
            ("2 2\na b 5\nb c 5", HeaderMismatch, 1),
            ("3 3 2\n1 2 5\n2 3 5", Ambiguous, 1),
        ],
    );
}

#[test]
fn a_column_is_taken_only_when_nothing_speaks_against_it() {
    let unweighted = [
        "from,to,created_at\n1,2,7",
        "link,from,to\n7,1,2",
        "u,v,osmid\n1,2,44",
        "from,to,source\n1,2,osm",
    ];
    assert_reads(&unweighted, "1>2:1");
    assert_reads(
        &["from,to,start,end,cost\n1,2,3,4,5", "v w weight\n1 2 5"],
        "1>2:5",
    );
    let stamped: String = (0..9).map(|day| format!("1 2 108204096{day}\n")).collect();
    for text in [
        "from,to,lanes,name\n1,2,3,x",
        "n,from,to\n0,1,2",
        "from,to,time\n1,2,1082040961",
        "from,to,cost_per_year\n1,2,3",
        "from,to,weight,Weight\n1,2,3,4",
        "source,target,from,to\n1,2,3,4",
        "row,a,b\n0,1,2",
        "a,km,b\n1,2,3",
        &stamped,
    ] {
        let message = listing(read_graph(text.as_bytes()));
        assert!(
            message.contains("The columns are 0 `") && message.ends_with("`columns`"),
            "{message}"
        );
    }
}

#[test]
fn the_caller_can_state_the_columns() {
    let options = EdgeListOptions::new;
    let table = "Links\nn,b,a,A,Type\n0,x,y,5,Undirected";
    assert_eq!(
        arcs(options().columns(["a", "B", "A"]), table),
        "2 nodes, xy:5 yx:5"
    );
    assert_eq!(
        arcs(options().columns([1, 2]).weight_column("A"), table),
        "2 nodes, xy:5 yx:5"
    );
    assert_eq!(
        arcs(options().columns([1, 0]), "x y\ny z more words"),
        "3 nodes, yx:1 zy:1"
    );
    assert_eq!(
        arcs(options().columns([1, 2, 3]), "from to km\n1 x y 4"),
        "2 nodes, xy:4"
    );
    let (pandas, by_place) = (",0,1\n0,5,6", options().columns([1, 2]));
    assert!(listing(by_place.read(pandas.as_bytes())).ends_with("set `header`"));
    assert_eq!(arcs(by_place.header(true), pandas), "2 nodes, 56:1");
    assert_eq!(
        arcs(options().weight_column("km"), "x y 0 {'km': 4}"),
        "2 nodes, xy:4"
    );
    assert_eq!(
        arcs(options().weight_column("km"), "x y {'km': 4}"),
        "2 nodes, xy:4"
    );
    assert_eq!(
        arcs(options().columns([0, 1]), "x y {'km': 4}"),
        "2 nodes, xy:1"
    );
    assert_eq!(
        arcs(options().size_line(true), "3 1 2\n1 2 5"),
        "3 nodes, 12:5"
    );
    assert_eq!(
        arcs(options().size_line(false), "3 1 2\n1 2 5"),
        "3 nodes, 12:5 31:2"
    );
    for (columns, kind) in [
        (&["n"][..], Syntax),
        (&["n", "b", "a", "A"], Syntax),
        (&["n", "N"], Syntax),
        (&["n", "z"], HeaderMismatch),
    ] {
        let options = options().columns(columns.iter().copied());
        assert_refuses(|text| options.read(text), &[(table, kind, 2)]);
    }
    assert_refuses(
        |text| options().columns([0, usize::MAX]).read(text),
        &[("1 2", Syntax, 1)],
    );
    assert_refuses(
        |text| options().size_line(true).read(text),
        &[("a b", Syntax, 1)],
    );

    let layout = |text: &str| read_graph(text.as_bytes()).unwrap().layout().to_string();
    assert_eq!(
        layout("to;from;km\n1;2;3"),
        "an edge list, split at ';' from line 2: column 1 (`from`) to column 0 (`to`), weights in \
         column 2 (`km`); directed"
    );
    assert!(layout("# one\n# two\n1 2").contains("from line 3"));
    assert_eq!(layout("p tw 2 1\n1 2"), "DIMACS; undirected");
}

#[test]
fn broken_dimacs_files_are_refused() {
    assert_refuses(
        |text| read_dimacs(text),
        &[
            ("c\np sp 3 2\na 1 2 5", HeaderMismatch, 2),
            ("p sp 3 1\na 1 2 5\na 2 3 5", HeaderMismatch, 3),
            ("p sp 3 1\na 1 4 5", HeaderMismatch, 2),
            ("p sp 3 1\na 0 3 5", HeaderMismatch, 1),
            ("p sp 3 1\na 1 2", Syntax, 2),
            ("p sp 3 1\na 1 2 5 6", Syntax, 2),
            ("p sp 3 1\n1 2", Syntax, 2),
            ("p tw 3 2\n1 2\n2 3 5", Syntax, 3),
            ("a 1 2 5\np sp 3 1", Syntax, 2),
            ("p max 3 0", Syntax, 1),
            ("a 1 -2 5", Syntax, 1),
            ("c nothing", Syntax, 1),
            ("a 1 2 -inf", Weight, 1),
            ("p sp 2147483648 0", TooLarge, 1),
        ],
    );
}

#[test]
fn faults_below_the_text_are_named() {
    let kind = |reader: &mut dyn Read| read_graph(BufReader::new(reader)).unwrap_err().kind();
    assert_eq!(kind(&mut std::io::repeat(b'1')), TooLarge);
    assert_eq!(kind(&mut &b"caf\xE9,b"[..]), Encoding);
    assert_eq!(kind(&mut &b"1\0 \0"[..]), Encoding);
    assert_eq!(kind(&mut &b"\x1F\x8B\x08"[..]), Encoding);
    assert_eq!(
        kind(&mut std::fs::File::open(env!("CARGO_MANIFEST_DIR")).unwrap()),
        Io
    );
    let message = read_graph(format!("1 2 \u{1b}[2J{}", "9".repeat(500)).as_bytes())
        .unwrap_err()
        .to_string();
    assert!(
        !message.contains('\u{1b}') && message.len() < 300,
        "{message}"
    );
}

#[test]
fn options_settle_what_is_ambiguous() {
    let read = |options: EdgeListOptions, text: &str| listing(options.read(text.as_bytes()));
    let options = EdgeListOptions::new;
    assert_eq!(
        read(options().header(false), "start end\nx y"),
        "start>end:1 x>y:1"
    );
    assert_eq!(read(options().header(true), "x y\nx z"), "x>z:1");
    assert_eq!(read(options().delimiter(b' '), "a b 0,5"), "a>b:0.5");
    assert_eq!(read(options().delimiter(b':'), "a b:c,d"), "a b>c,d:1");
    assert_eq!(
        read(options().weight_column("KM"), "from,to,km,minutes\n1,2,5,9"),
        "1>2:5"
    );
    assert_refuses(
        |text| options().weight_column("km").read(text),
        &[
            ("from,to\n1,2", HeaderMismatch, 1),
            ("1,2,5", HeaderMismatch, 1),
        ],
    );
    for mark in (0..128).filter(|&mark| mark != b'"' && !b"\0\n\rab".contains(&mark)) {
        let text = format!("a{}b", char::from(mark));
        assert_eq!(read(options().delimiter(mark), &text), "a>b:1", "{text:?}");
    }
    assert_refuses(
        |text| options().delimiter(b'\n').read(text),
        &[("a b", Syntax, 1)],
    );
    assert_refuses(
        |text| options().delimiter(0xE2).read(text),
        &[("1 2", Syntax, 1)],
    );
}

#[test]
fn ids_map_both_ways_and_weights_are_never_rounded() {
    let read = |text: &str| read_graph(text.as_bytes()).unwrap();
    let sparse = read("900000000000 30 1\n30 4 18446744073709551615");
    assert!(sparse.names().iter().eq(["4", "30", "900000000000"]));
    assert_eq!(
        (
            sparse.names().node("30"),
            sparse.names().node("5"),
            sparse.names().name(3)
        ),
        (Some(1), None, None)
    );
    assert!(
        sparse
            .edges::<u64>()
            .unwrap()
            .eq([(2, 1, 1), (1, 0, u64::MAX)])
    );
    assert_eq!(sparse.to_graph::<u32>().unwrap_err().line(), 2);
    assert_eq!(
        read("1 2 1\n2 3 1.5").to_graph::<u64>().unwrap_err().line(),
        2
    );

    let kinds = ["1 2", "1 2 3", "1 2 3.0"].map(|text| read(text).weight_kind());
    assert_eq!(
        kinds,
        [
            WeightKind::Unweighted,
            WeightKind::Integer,
            WeightKind::Decimal
        ]
    );
    assert!(
        read("p sp 4 1\na 3 1 5")
            .names()
            .iter()
            .eq(["1", "2", "3", "4"])
    );
    assert!(read("p sp 3 1\na 0 1 5").names().iter().eq(["0", "1", "2"]));
    let arcs = ["p tw 2 1\n1 2", "1 2"]
        .map(|text| read(text).to_graph::<pathseek::Unit>().unwrap().arc_count());
    assert_eq!(arcs, [2, 1]);
}

#[test]
fn negative_weights_are_kept_for_the_types_that_hold_them() {
    assert_reads(
        &["1 2 5\n2 3 -4", "1;2;+5\n2;3;-4,0", "a 1 2 5\na 2 3 -4"],
        "1>2:5 2>3:-4",
    );
    let read = |text: &str| read_graph(text.as_bytes()).unwrap();
    let signed = read("1 2 -0\n2 3 -9223372036854775808");
    assert!(
        signed
            .edges::<i64>()
            .unwrap()
            .map(|edge| edge.2)
            .eq([0, i64::MIN])
    );
    assert_eq!(signed.weight_kind(), WeightKind::Integer);
    for error in [
        signed.to_graph::<u32>().unwrap_err(),
        signed.to_graph::<u64>().unwrap_err(),
    ] {
        assert!(
            error
                .to_string()
                .starts_with("line 2: the weight is negative"),
            "{error}"
        );
    }
    for text in [
        "1 2 -1\n2 3 18446744073709551615",
        "2 3 18446744073709551615\n1 2 -1",
    ] {
        let weight = |from| {
            read(text)
                .edges::<f64>()
                .unwrap()
                .find(|it| it.0 == from)
                .unwrap()
                .2
        };
        assert_eq!([0, 1].map(weight), [-1.0, u64::MAX as f64]);
        assert_eq!(read(text).to_graph::<i64>().unwrap_err().kind(), Weight);
    }
}

/// Any names survive being written out with quotes, and no row is lost.
#[test]
fn quoted_tables_round_trip() {
    fn property(rows: Vec<(Vec<u8>, Vec<u8>, u32)>, delimiter: u8) {
        let delimiter = [",", ";", "\t", " "][usize::from(delimiter) % 4];
        let name = |pieces: &[u8]| {
            format!(
                "<{}>",
                pieces
                    .iter()
                    .take(3)
                    .map(|&piece| PIECES[3 + usize::from(piece) % 29])
                    .collect::<String>()
            )
        };
        let quoted = |pieces| format!("\"{}\"", name(pieces).replace('"', "\"\""));
        if rows.is_empty() {
            return;
        }
        let text: String = rows
            .iter()
            .map(|(a, b, w)| [quoted(a), quoted(b), format!("{w}\n")].join(delimiter))
            .collect();
        let expected: Vec<_> = rows
            .iter()
            .map(|(a, b, w)| format!("{}>{}:{w}", name(a), name(b)))
            .collect();
        assert_eq!(
            listing(read_edge_list(text.as_bytes())),
            expected.join(" "),
            "{text}"
        );
    }
    common::check(300, property as fn(Vec<(Vec<u8>, Vec<u8>, u32)>, u8));
}

#[test]
fn a_row_may_have_ten_thousand_fields() {
    let table = |width: usize| {
        let more = ",x".repeat(width - 3);
        format!(
            "source,target,weight{more}\n1,2,3{more}{}\n",
            ",".repeat(20_000)
        )
    };
    assert_eq!(listing(read_edge_list(table(10_000).as_bytes())), "1>2:3");
    let late = "1,2\n".repeat(100) + &"1,".repeat(10_001);
    let cases = [(&*table(10_001), TooLarge, 1), (&late, TooLarge, 101)];
    assert_refuses(|bytes| read_edge_list(bytes), &cases);
}
