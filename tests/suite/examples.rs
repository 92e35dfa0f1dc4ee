//! Each example prints the right answer, and refuses bad input in one line.

use crate::common;
use crate::common::commands::{complaint_of, output_of, run_with_input, scratch_file};
use crate::common::oracle::{Case, NODES};

#[test]
fn hide_and_seek_answers_as_the_judge_expects() {
    for (problem, expected) in [
        ("1697", "4\n"),
        ("12851", "4\n2\n"),
        ("13549", "2\n"),
        ("13913", "4\n5 4 8 16 17\n"),
    ] {
        assert_eq!(output_of("hide_and_seek", &[problem, "5", "17"]), expected);
        for input in ["5 17", "\u{feff} 5\t\r\n17\r\n"] {
            assert_eq!(
                run_with_input("hide_and_seek", &[problem], input.as_bytes()).out,
                expected
            );
        }
    }
    let by_engines = "from 5 to 17\n1697, by BFS: 4 s\n12851, by counting: 4 s, in 2 ways\n\
                      13549, by 0-1 BFS: 2 s\n";
    assert_eq!(output_of("hide_and_seek", &[]), by_engines);
    assert_eq!(output_of("hide_and_seek", &["13913", "7", "7"]), "0\n7\n");
    for args in [
        &["1697"][..],
        &["1697", "5"],
        &["1697", "-5", "17"],
        &["1697", "5", "x"],
        &["1697", "1", "2", "3"],
        &["42", "5", "17"],
    ] {
        complaint_of("hide_and_seek", args);
    }
}

/// Checks that the puzzle's printed moves turn `board` into `goal`, and returns their number.
fn replay(output: &str, mut board: Vec<u8>, goal: impl Iterator<Item = u8>) -> usize {
    let (count, moves) = output.trim().split_once(" moves\n").unwrap();
    let side = board.len().isqrt();
    for letter in moves.chars() {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let to = match letter {
            'U' => blank - side,
            'D' => blank + side,
            'L' if blank % side > 0 => blank - 1,
            'R' if blank % side + 1 < side => blank + 1,
            _ => panic!("{letter} is not a legal move"),
        };
        board.swap(blank, to);
    }
    assert!(board.into_iter().eq(goal) && count == moves.len().to_string());
    moves.len()
}

#[test]
fn the_puzzles_print_moves_that_solve_them() {
    assert_eq!(
        replay(
            &output_of("eight_puzzle", &[]),
            vec![8, 6, 7, 2, 5, 4, 3, 0, 1],
            (1..9).chain([0])
        ),
        31
    );
    let scrambled = vec![1, 10, 15, 6, 11, 2, 5, 3, 4, 13, 9, 7, 8, 12, 14, 0];
    assert_eq!(
        replay(&output_of("fifteen_puzzle", &[]), scrambled, 0..16),
        34
    );
    assert_eq!(
        output_of("fifteen_puzzle", &["1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15"]),
        "2 moves\nUL\n"
    );
    assert!(
        complaint_of("fifteen_puzzle", &["0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15"])
            .contains("cannot be solved")
    );
    complaint_of("fifteen_puzzle", &["1 2 3"]);
}

#[test]
fn the_maze_marks_every_best_tile() {
    let output = output_of("turning_maze", &[]);
    assert_eq!(output.lines().next(), Some("cost 4014, 2 paths, 22 tiles"));
    assert_eq!(output.matches('O').count(), 22);
}

#[test]
fn the_word_ladder_changes_a_letter_at_a_time() {
    assert_eq!(output_of("word_ladder", &[]).lines().next(), Some("4"));
    let words = scratch_file("words.txt", "кот кит кир мир лес");
    assert_eq!(
        output_of("word_ladder", &[&words, "кот", "мир"]),
        "3\nкот кит кир мир\n"
    );
    assert_eq!(
        output_of("word_ladder", &[&words, "кот", "лес"]),
        "no ladder\n"
    );
}

#[test]
fn the_moving_hider_is_met_on_time() {
    for (n, k, time) in [
        ("5", "17", "2"),
        ("17", "5", "4"),
        ("6", "6", "0"),
        ("1", "500000", "-1"),
        ("1", "10", "6"),
        ("27297", "339652", "425"),
    ] {
        assert_eq!(output_of("moving_hider", &[n, k]).trim(), time);
    }
    complaint_of("moving_hider", &["1", "500001"]);
}

#[test]
fn route_takes_ids_as_the_file_spells_them() {
    let dimacs = scratch_file(
        "small.gr",
        "p sp 4 3\na 1 2 5\na 2 3 9007199254740994\na 1 2 7\n",
    );
    assert_eq!(
        output_of("route", &[&dimacs, "1", "3"]),
        "9007199254740999\n1 2 3\n"
    );
    assert_eq!(output_of("route", &[&dimacs, "1", "4"]), "unreachable\n");
    let named = scratch_file(
        "named.csv",
        "from,to,km\nNew York,Ōsaka,1.5\nŌsaka,Oslo,2\n",
    );
    assert_eq!(
        output_of("route", &[&named, "Oslo", "New York"]),
        "unreachable\n"
    );
    assert_eq!(
        output_of("route", &[&named, "Oslo", "New York", "--undirected"]),
        "3.5\nOslo Ōsaka \"New York\"\n"
    );

    assert!(complaint_of("route", &[&named, "Oslo", "Rome"]).contains("Rome"));
    assert!(
        complaint_of(
            "route",
            &[&scratch_file("broken.txt", "1 2 5\n2 3 x"), "1", "2"]
        )
        .contains("line 2")
    );
    complaint_of("route", &["no such file", "1", "2"]);
}

/// Each row of the table has a kind, arguments, the answers allowed, and a file.
#[test]
fn route_reads_files_as_people_save_them() {
    let cases = include_str!("../fixtures/files.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'));
    for case in cases {
        let [kind, args, answers, text] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        for line_end in ["\n", "\r\n"] {
            let text = text.replace("\\n", line_end).replace("\\t", "\t");
            let file = scratch_file("as saved.txt", &text);
            let args: Vec<_> = [&*file].into_iter().chain(args.split(' ')).collect();
            let run = run_with_input("route", &args, b"");
            let answer = if run.succeeded {
                run.out.lines().next().unwrap()
            } else {
                "refuse"
            };
            assert!(
                answers.split('|').any(|it| it == answer),
                "{kind}: {answer}, {}",
                run.err
            );
            let is_told = match run.succeeded {
                true => run.err.starts_with("read as "),
                false => run.err.contains(": line ") && run.out.is_empty(),
            };
            assert!(
                is_told && run.err.lines().count() == 1,
                "{kind}: {}",
                run.err
            );
        }
    }
}

#[test]
fn route_takes_a_layout_from_its_options() {
    let file = scratch_file("stated.txt", "a:b:w\n-1:x:2\nx:-2:3\n");
    let flags = [
        "--delimiter",
        ":",
        "--header",
        "--columns=0,1,w",
        "--no-size-line",
    ];
    let run = run_with_input("route", &[&flags[..], &[&file, "-1", "-2"]].concat(), b"");
    assert_eq!(run.out, "5\n-1 x -2\n");
    assert!(
        run.err.contains("':'") && run.err.contains("weights in column 2 (`w`)"),
        "{}",
        run.err
    );
    for example in ["route", "routes", "betweenness"] {
        assert!(output_of(example, &["--help"]).contains("--no-size-line"));
    }
    for wrong in [
        &["--header", "--no-header"][..],
        &["--delimiter", "ab"],
        &["--columns"],
        &["--x"],
    ] {
        complaint_of("route", &[&[&*file, "-1", "-2"], wrong].concat());
    }
    let wide = scratch_file("wide.csv", "w,x,y,z\n1,2,3,4\n");
    assert!(
        complaint_of("route", &[&wide, "1", "2"]).contains("3 `z`: set `columns` with --columns")
    );
}

#[test]
fn route_takes_negative_weights_and_shows_the_cycle_in_its_way() {
    let text = "s a -1\na a -1\ns b 5\nb c -7\ns c 1\nc d 1\nd e 1\ne d -2\ne f 1\n";
    let file = scratch_file("signed.txt", text);
    assert_eq!(output_of("route", &[&file, "s", "c"]), "-2\ns b c\n");
    assert_eq!(
        output_of("route", &[&file, "s", "f"]),
        "negative cycle\nd e\n"
    );
    assert_eq!(output_of("route", &[&file, "a", "f"]), "unreachable\n");
    let decimal = scratch_file("signed.gr", "a 1 2 -0.5\n");
    assert_eq!(output_of("route", &[&decimal, "1", "2"]), "-0.5\n1 2\n");
    assert_eq!(
        output_of("route", &[&decimal, "1", "2", "--undirected"]),
        "negative cycle\n1 2\n"
    );
}

#[test]
fn routes_answers_each_pair() {
    let named = scratch_file(
        "towns.csv",
        "from,to,km\nNew York,Ōsaka,1.5\nŌsaka,Oslo,2\n",
    );
    let pairs = "\u{feff}New York, Oslo\r\n\nOslo\tNew York\nOslo  Oslo".as_bytes();
    let there = "3.5: \"New York\" Ōsaka Oslo\n";
    assert_eq!(
        run_with_input("routes", &[&named], pairs).out,
        format!("{there}unreachable\n0: Oslo\n")
    );
    let run = run_with_input("routes", &["--undirected", &named], b"Oslo,New York\n");
    assert_eq!(run.out, "3.5: Oslo Ōsaka \"New York\"\n");

    let run = run_with_input(
        "routes",
        &[&named],
        b"# pairs\nOslo Rome\nOslo\n\"New York\" Oslo",
    );
    assert_eq!(
        (run.succeeded, run.out),
        (false, format!("failed\nfailed\n{there}"))
    );
    assert!(
        run.err
            .contains("\nline 2: the graph has no node \"Rome\"\nline 3: give two ids")
    );
    let run = run_with_input(
        "routes",
        &[&named, "--cache", "no such folder/cache"],
        b"Oslo Oslo",
    );
    assert!(run.succeeded && run.out == "0: Oslo\n" && run.err.contains("could not be written"));
    for args in [
        &[][..],
        &[&*named, "--cache"],
        &[&named, &named],
        &["no such file"],
    ] {
        complaint_of("routes", args);
    }
}

#[test]
fn routes_uses_only_a_cache_of_its_own_graph() {
    let cache = scratch_file("routes.cache", "");
    std::fs::remove_file(&cache).unwrap();
    let ask = |weight: &str| {
        let file = scratch_file("cached.gr", &format!("a 1 2 5\na 2 3 {weight}\n"));
        let run = run_with_input("routes", &[&file, "--cache", &cache], b"1 3\n");
        (run.out.replace(": 1 2 3\n", ""), run.err.contains("again"))
    };
    for (weight, cost, is_rebuilt) in [
        ("1", "6", false),
        ("1", "6", false),
        ("2", "7", true),
        ("2", "7", false),
        ("0.5", "5.5", true),
        ("5000000000", "5000000005", true),
    ] {
        assert_eq!(ask(weight), (cost.into(), is_rebuilt));
    }
    std::fs::write(&cache, &std::fs::read(&cache).unwrap()[..50]).unwrap();
    assert_eq!(ask("1"), ("6".into(), true));

    let precious = scratch_file("precious.gr", "a 1 2 5\n");
    assert!(complaint_of("routes", &[&precious, "--cache", &precious]).contains("not a cache"));
    assert_eq!(std::fs::read_to_string(precious).unwrap(), "a 1 2 5\n");
}

#[test]
fn movingai_counts_the_wrong_scenarios() {
    let map = scratch_file(
        "small.map",
        "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n",
    );
    let right = scratch_file(
        "right.scen",
        "version 1\n0 m 3 2 0 0 2 1 2.41\n0 m 3 2 1 0 2 1 2\n",
    );
    let picture = scratch_file("small.svg", "");
    assert_eq!(
        output_of("movingai", &[&map, &right, "--svg", &picture]),
        "2 scenarios, 0 wrong\n"
    );
    assert_eq!(
        output_of("movingai", &[&map, &right, "--astar"]),
        "2 scenarios, 0 wrong\n"
    );
    let sizeless = scratch_file("sizeless.scen", "0 m 0 0 2 1 2.41\n");
    assert_eq!(
        output_of("movingai", &[&map, &sizeless]),
        "1 scenarios, 0 wrong\n"
    );
    assert!(
        std::fs::read_to_string(picture)
            .unwrap()
            .contains("points=\"1,0 1,1 2,1\"")
    );

    let wrong = scratch_file(
        "wrong.scen",
        "version 1\n0 m 3 2 1 0 2 1 1.41\n0 m 3 2 2 0 0 0 2\n",
    );
    let run = run_with_input("movingai", &[&map, &wrong], b"");
    assert_eq!(
        (run.succeeded, run.out.lines().last()),
        (false, Some("2 scenarios, 2 wrong"))
    );
    complaint_of(
        "movingai",
        &[&map, &scratch_file("other.scen", "0 m 9 9 0 0 1 1 1.41")],
    );
}

#[test]
fn threads_agree_with_one_search() {
    assert!(output_of("parallel_queries", &["6"]).starts_with("6 queries, the same answers"));
}

#[test]
fn betweenness_matches_a_list_of_every_shortest_path() {
    fn property(case: Case, is_undirected: bool) {
        let mut case = Case {
            max_cost: None,
            ..case.reweighted(|weight| weight + 1)
        };
        case.edges.extend((0..NODES).map(|node| (node, node, 1)));
        let rows = case
            .edges
            .iter()
            .map(|(from, to, weight)| format!("{from} {to} {weight}\n"));
        let file = scratch_file("betweenness.txt", &rows.collect::<String>());
        let flags = &[&file, "--no-size-line", "--undirected"][..2 + usize::from(is_undirected)];
        if is_undirected {
            case.edges.extend(
                case.edges
                    .clone()
                    .into_iter()
                    .map(|(a, b, weight)| (b, a, weight)),
            );
        }
        let mut expected = [0.0; NODES as usize];
        let pairs = (0..NODES).flat_map(|from| (0..NODES).map(move |to| (from, to)));
        for (from, to) in pairs.filter(|(from, to)| from < to || from > to && !is_undirected) {
            let walks = Case {
                starts: vec![from],
                ..case.clone()
            }
            .shortest_to(&[to]);
            for &node in walks
                .iter()
                .flat_map(|walk| &walk.nodes[1..walk.edges.len()])
            {
                expected[node as usize] += 1.0 / walks.len() as f64;
            }
        }
        let output = output_of("betweenness", flags);
        let parse = |(id, score): (&str, &str)| (id.parse().unwrap(), score.parse().unwrap());
        let ranked: Vec<(usize, f64)> = output
            .lines()
            .map(|line| parse(line.split_once(' ').unwrap()))
            .collect();
        assert!(ranked.len() == expected.len() && ranked.is_sorted_by(|a, b| a.1 >= b.1));
        assert!(
            ranked
                .iter()
                .all(|&(node, score)| (score - expected[node]).abs() < 1e-3)
        );
    }
    common::check(40, property as fn(Case, bool));
}

#[test]
fn betweenness_prints_ten_nodes_and_refuses_what_it_cannot_count() {
    let chain: String = (0..20)
        .map(|node| format!("{node} {}\n", node + 1))
        .collect();
    let output = output_of("betweenness", &[&scratch_file("chain.txt", &chain)]);
    assert!(
        output.starts_with("10 100.000\n") && output.lines().count() == 10,
        "{output}"
    );
    let diamonds: String = (0..70)
        .map(|node| format!("{node} {}\n", node + 1).repeat(2))
        .collect();
    let output = output_of("betweenness", &[&scratch_file("diamonds.txt", &diamonds)]);
    assert!(output.starts_with("35 1225.000\n"), "{output}");
    for text in ["1 2 0.5\n", "0 1 1\n1 2 0\n2 1 0\n"] {
        complaint_of("betweenness", &[&scratch_file("uncountable.txt", text)]);
    }
    complaint_of("betweenness", &[]);
}

#[test]
fn tower_defence_walks_every_unit_round_the_door_that_closes() {
    let file = scratch_file("tower_defence.svg", "");
    let output = output_of("tower_defence", &[&file]);
    let arrivals = "8 of 8 creeps reached the base\nthe builder stands at (29, 5), sent to (29, 3)\n\
                    the scout stands at (39, 0), and thought for ";
    assert!(
        output.starts_with(arrivals) && !output.contains("for 0 frames"),
        "{output}"
    );
    assert_eq!(output_of("tower_defence", &[]), output);

    let picture = std::fs::read_to_string(file).unwrap();
    let trails = picture
        .split("points=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    let through = |door| trails.clone().filter(|trail| trail.contains(door)).count();
    assert_eq!(
        (
            trails.clone().count(),
            through(" 20,3 "),
            through(" 20,13 ")
        ),
        (10, 0, 9)
    );
    complaint_of("tower_defence", &["no such folder/picture.svg"]);
    complaint_of("tower_defence", &["--help"]);
}
