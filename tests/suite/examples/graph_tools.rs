//! The examples that answer queries on a stored graph.

use crate::common::check;
use crate::common::commands::{complaint_of, output_of, run_with_input, scratch_file};
use crate::common::oracle::{Case, NODES};
use std::fs;

const TOWNS: &str = "from,to,km\nNew York,Ōsaka,1.5\nŌsaka,Oslo,2\n";

#[test]
fn route_takes_ids_as_the_file_spells_them() {
    let text = "p sp 4 3\na 1 2 5\na 2 3 9007199254740994\na 1 2 7\n";
    let dimacs = scratch_file("small.gr", text);
    let output = output_of("route", &[&dimacs, "1", "3"]);
    assert_eq!(output, "9007199254740999\n1 2 3\n");
    assert_eq!(output_of("route", &[&dimacs, "1", "4"]), "unreachable\n");

    let towns = scratch_file("named.csv", TOWNS);
    let output = output_of("route", &[&towns, "Oslo", "New York"]);
    assert_eq!(output, "unreachable\n");
    let output = output_of("route", &[&towns, "Oslo", "New York", "--undirected"]);
    assert_eq!(output, "3.5\nOslo Ōsaka \"New York\"\n");
    assert!(complaint_of("route", &[&towns, "Oslo", "Rome"]).contains("Rome"));

    let broken = scratch_file("broken.txt", "1 2 5\n2 3 x");
    assert!(complaint_of("route", &[&broken, "1", "2"]).contains("line 2"));
    complaint_of("route", &["no such file", "1", "2"]);
}

/// The words of `arguments`, of which one in single quotes may hold spaces.
fn shell_words(arguments: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, piece) in arguments.split('\'').enumerate() {
        if index % 2 == 1 {
            words.push(piece);
        } else {
            words.extend(piece.split_whitespace());
        }
    }
    words
}

/// Whether `message` is the kind of failure that an answer in the table asks for.
fn is_failure(answer: &str, message: &str) -> bool {
    let is_refusal = message.contains(": line ");
    match answer.strip_prefix("says:") {
        Some(words) => is_refusal && message.contains(words),
        None if answer == "error" => message.starts_with("error: no node"),
        None => answer == "refuse" && is_refusal,
    }
}

/// Each row of the table has a kind, arguments, the answers allowed, and a file.
#[test]
fn route_reads_files_as_people_save_them() {
    let table = include_str!("../../fixtures/files.tsv");
    for row in table.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = row.split('\t').collect();
        let [kind, arguments, answers, text] = fields[..] else {
            panic!("{row}")
        };
        let allowed: Vec<_> = answers.split('|').collect();
        for line_end in ["\n", "\r\n"] {
            let text = text.replace("\\n", line_end).replace("\\t", "\t");
            let file = scratch_file("as saved.txt", &text);
            let mut args = vec![file.as_str()];
            args.extend(shell_words(arguments));

            let run = run_with_input("route", &args, b"");
            let context = format!("{kind}: {}{}", run.out, run.err);
            assert_eq!(run.err.lines().count(), 1, "{context}");
            if run.succeeded {
                let answer = run.out.lines().next().unwrap();
                assert!(allowed.contains(&answer), "{context}");
                assert!(run.err.starts_with("read as "), "{context}");
            } else {
                let is_met = |answer: &&str| is_failure(answer, &run.err);
                assert!(allowed.iter().any(is_met), "{context}");
                assert!(run.out.is_empty(), "{context}");
            }
        }
    }
}

#[test]
fn route_takes_a_layout_from_its_options() {
    let file = scratch_file("stated.txt", "a:b:w\n-1:x:2\nx:-2:3\n");
    let query = [file.as_str(), "-1", "-2"];
    let mut args = vec!["--delimiter", ":", "--header"];
    args.extend(["--columns=0,1,w", "--no-size-line"]);
    args.extend(query);
    let run = run_with_input("route", &args, b"");
    assert_eq!(run.out, "5\n-1 x -2\n");
    assert!(run.err.contains("':'"), "{}", run.err);
    assert!(run.err.contains("weights in column 2 (`w`)"), "{}", run.err);

    for example in ["route", "routes", "betweenness"] {
        assert!(output_of(example, &["--help"]).contains("--no-size-line"));
    }
    for wrong_flags in [
        &["--header", "--no-header"][..],
        &["--delimiter", "ab"],
        &["--columns"],
        &["--x"],
    ] {
        complaint_of("route", &[&query, wrong_flags].concat());
    }

    let wide = scratch_file("wide.csv", "w,x,y,z\n1,2,3,4\n");
    let complaint = complaint_of("route", &[&wide, "1", "2"]);
    assert!(complaint.contains("3 `z`: set `columns` with --columns"));
}

#[test]
fn route_takes_negative_weights_and_shows_the_cycle_in_its_way() {
    let text = "s a -1\na a -1\ns b 5\nb c -7\ns c 1\nc d 1\nd e 1\ne d -2\ne f 1\n";
    let file = scratch_file("signed.txt", text);
    let route = |from, to| output_of("route", &[&file, from, to]);
    assert_eq!(route("s", "c"), "-2\ns b c\n");
    assert_eq!(route("s", "f"), "negative cycle\nd e\n");
    assert_eq!(route("a", "f"), "unreachable\n");

    let decimal = scratch_file("signed.gr", "a 1 2 -0.5\n");
    assert_eq!(output_of("route", &[&decimal, "1", "2"]), "-0.5\n1 2\n");
    let output = output_of("route", &[&decimal, "1", "2", "--undirected"]);
    assert_eq!(output, "negative cycle\n1 2\n");
}

#[test]
fn routes_answers_each_pair() {
    let towns = scratch_file("towns.csv", TOWNS);
    let to_oslo = "3.5: \"New York\" Ōsaka Oslo\n";

    let pairs = "\u{feff}New York, Oslo\r\n\nOslo\tNew York\nOslo  Oslo";
    let run = run_with_input("routes", &[&towns], pairs.as_bytes());
    assert_eq!(run.out, format!("{to_oslo}unreachable\n0: Oslo\n"));
    let run = run_with_input("routes", &["--undirected", &towns], b"Oslo,New York\n");
    assert_eq!(run.out, "3.5: Oslo Ōsaka \"New York\"\n");

    let bad_pairs = b"# pairs\nOslo Rome\nOslo\n\"New York\" Oslo";
    let run = run_with_input("routes", &[&towns], bad_pairs);
    assert!(!run.succeeded);
    assert_eq!(run.out, format!("failed\nfailed\n{to_oslo}"));
    let reasons = "\nline 2: the graph has no node \"Rome\"\nline 3: give `FROM TO`";
    assert!(run.err.contains(reasons));

    let args = [&towns, "--cache", "no such folder/cache"];
    let run = run_with_input("routes", &args, b"Oslo Oslo");
    assert!(run.succeeded);
    assert_eq!(run.out, "0: Oslo\n");
    assert!(run.err.contains("could not be written"));

    complaint_of("routes", &[]);
    complaint_of("routes", &[&towns, "--cache"]);
    complaint_of("routes", &[&towns, &towns]);
    complaint_of("routes", &["no such file"]);
}

#[test]
fn routes_changes_and_closes_roads_between_its_queries() {
    let replies = |file: &str, flags: &[&str], lines: &str| {
        let args = [&[file], flags].concat();
        let run = run_with_input("routes", &args, lines.replace('|', "\n").as_bytes());
        assert_eq!(run.succeeded, !run.out.contains("failed"), "{}", run.err);
        run.out.trim_end().replace('\n', "|")
    };

    let text = "a 1 2 5\na 1 2 6\na 2 1 5\na 2 3 5\na 1 3 20\n";
    let roads = scratch_file("live.gr", text);
    let lines = "1 3|close 1 2|1 3|2 1|set 1 3 7|1 3|set 1 2 0|1 3";
    let expected = "10: 1 2 3|ok|20: 1 3|5: 2 1|ok|7: 1 3|ok|5: 1 2 3";
    assert_eq!(replies(&roads, &[], lines), expected);
    let lines = "close 3 2|2 3|3 2|set 2 1 1|1 2";
    let expected = "ok|25: 2 1 3|25: 3 1 2|ok|1: 1 2";
    assert_eq!(replies(&roads, &["--undirected"], lines), expected);
    for bad in [
        "close 3 2",
        "close 1 9",
        "close 1 2 5",
        "set 1 2",
        "set 1 2 -1",
        "set 1 2 0.5",
        "set 1 2 x",
        "1 2 7",
        "close 1 2\r2 3",
        "set 1 2 3\r2 3 4",
        "1 2\r2 3",
        "set",
    ] {
        assert_eq!(
            replies(&roads, &[], &format!("{bad}|1 3")),
            "failed|10: 1 2 3",
            "{bad}"
        );
    }

    let two_way = scratch_file("two way.gr", "p tw 3 2\n1 2\n2 3\n");
    assert_eq!(replies(&two_way, &[], "close 1 2|2 1"), "ok|unreachable");

    let text = "from,to,km\nNew York,close,1.5\nclose,Oslo,2\n";
    let towns = scratch_file("live towns.csv", text);
    let lines = "close Oslo|set New York,close,0.25|New York,Oslo|set,close,Oslo,-1|close close Oslo|close Oslo";
    let expected = "2: close Oslo|ok|2.25: \"New York\" close Oslo|failed|ok|unreachable";
    assert_eq!(replies(&towns, &[], lines), expected);
}

#[test]
fn routes_says_how_to_mend_a_bad_edit() {
    let towns = scratch_file("edited towns.csv", TOWNS);
    for (line, advice) in [
        ("clsoe Ōsaka Oslo", "`close FROM TO`"),
        ("set", "`set FROM TO WEIGHT`"),
        ("set Ōsaka Oslo -0.5", "give zero or more"),
    ] {
        let run = run_with_input("routes", &[&towns], line.as_bytes());
        assert_eq!(run.out, "failed\n");
        assert!(run.err.contains(advice), "{}", run.err);
    }
}

#[test]
fn routes_uses_only_a_cache_of_its_own_graph() {
    let cache = scratch_file("routes.cache", "");
    fs::remove_file(&cache).unwrap();
    let assert_run = |weight: &str, cost: &str, is_rebuilt: bool| {
        let file = scratch_file("cached.gr", &format!("a 1 2 5\na 2 3 {weight}\n"));
        let run = run_with_input("routes", &[&file, "--cache", &cache], b"1 3\n");
        assert_eq!(run.out, format!("{cost}: 1 2 3\n"));
        assert_eq!(run.err.contains("again"), is_rebuilt, "{}", run.err);
    };
    assert_run("1", "6", false);
    assert_run("1", "6", false);
    assert_run("2", "7", true);
    assert_run("2", "7", false);
    assert_run("0.5", "5.5", true);
    assert_run("5000000000", "5000000005", true);

    let bytes = fs::read(&cache).unwrap();
    fs::write(&cache, &bytes[..50]).unwrap();
    assert_run("1", "6", true);

    let precious = scratch_file("precious.gr", "a 1 2 5\n");
    assert!(complaint_of("routes", &[&precious, "--cache", &precious]).contains("not a cache"));
    assert_eq!(fs::read_to_string(precious).unwrap(), "a 1 2 5\n");
}

#[test]
fn parallel_queries_agree_with_one_search() {
    assert!(output_of("parallel_queries", &["6"]).starts_with("6 queries, the same answers"));
}

/// Each node's betweenness, from a list of every shortest path. An undirected pair counts once.
fn betweenness_by_oracle(case: &Case, is_undirected: bool) -> Vec<f64> {
    let mut scores = vec![0.0; NODES as usize];
    for from in 0..NODES {
        for to in 0..NODES {
            if from == to || (is_undirected && from > to) {
                continue;
            }
            let paths = case.starting_at(from).shortest_paths_to(&[to]);
            for path in &paths {
                for &inner_node in &path.nodes[1..path.nodes.len() - 1] {
                    scores[inner_node as usize] += 1.0 / paths.len() as f64;
                }
            }
        }
    }
    scores
}

#[test]
fn betweenness_matches_the_oracle() {
    fn property(case: Case, is_undirected: bool) {
        let mut case = case.reweighted(|weight| weight + 1);
        // The loops make every node exist.
        case.edges.extend((0..NODES).map(|node| (node, node, 1)));
        let mut text = String::new();
        for (from, to, weight) in &case.edges {
            text += &format!("{from} {to} {weight}\n");
        }
        let file = scratch_file("betweenness.txt", &text);
        let mut args = vec![&file, "--no-size-line"];
        if is_undirected {
            args.push("--undirected");
            case = case.undirected();
        }

        let expected = betweenness_by_oracle(&case, is_undirected);
        let mut scores = Vec::new();
        for line in output_of("betweenness", &args).lines() {
            let (node, score) = line.split_once(' ').unwrap();
            let node: usize = node.parse().unwrap();
            let score: f64 = score.parse().unwrap();
            assert!((score - expected[node]).abs() < 1e-3);
            scores.push(score);
        }
        assert_eq!(scores.len(), expected.len());
        assert!(scores.is_sorted_by(|a, b| a >= b));
    }
    check(40, property as fn(Case, bool));
}

#[test]
fn betweenness_prints_ten_nodes_and_refuses_what_it_cannot_count() {
    let edge_from = |node: u32| format!("{node} {}\n", node + 1);

    let chain: String = (0..20).map(edge_from).collect();
    let output = output_of("betweenness", &[&scratch_file("chain.txt", &chain)]);
    assert!(output.starts_with("10 100.000\n"), "{output}");
    assert_eq!(output.lines().count(), 10, "{output}");

    // This has 2^70 shortest paths from end to end.
    let doubled: String = (0..70).map(|node| edge_from(node).repeat(2)).collect();
    let output = output_of("betweenness", &[&scratch_file("diamonds.txt", &doubled)]);
    assert!(output.starts_with("35 1225.000\n"), "{output}");

    for text in ["1 2 0.5\n", "0 1 1\n1 2 0\n2 1 0\n"] {
        complaint_of("betweenness", &[&scratch_file("uncountable.txt", text)]);
    }
    complaint_of("betweenness", &[]);
}
