//! The examples that search game maps.

use crate::common::commands::{complaint_of, output_of, run_with_input, scratch_file};
use std::fs;

#[test]
fn movingai_counts_the_wrong_scenarios() {
    let text = "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n";
    let map = scratch_file("small.map", text);

    let text = "version 1\n0 m 3 2 0 0 2 1 2.41\n0 m 3 2 1 0 2 1 2\n";
    let right = scratch_file("right.scen", text);
    let picture = scratch_file("small.svg", "");
    let output = output_of("movingai", &[&map, &right, "--svg", &picture]);
    assert_eq!(output, "2 scenarios, 0 wrong\n");
    let svg = fs::read_to_string(picture).unwrap();
    assert!(svg.contains("points=\"1,0 1,1 2,1\""));
    let output = output_of("movingai", &[&map, &right, "--astar"]);
    assert_eq!(output, "2 scenarios, 0 wrong\n");

    let without_sizes = scratch_file("sizeless.scen", "0 m 0 0 2 1 2.41\n");
    let output = output_of("movingai", &[&map, &without_sizes]);
    assert_eq!(output, "1 scenarios, 0 wrong\n");

    let text = "version 1\n0 m 3 2 1 0 2 1 1.41\n0 m 3 2 2 0 0 0 2\n";
    let wrong = scratch_file("wrong.scen", text);
    let run = run_with_input("movingai", &[&map, &wrong], b"");
    assert!(!run.succeeded);
    assert_eq!(run.out.lines().last(), Some("2 scenarios, 2 wrong"));

    let for_another_map = scratch_file("other.scen", "0 m 9 9 0 0 1 1 1.41");
    complaint_of("movingai", &[&map, &for_another_map]);

    let warehouse = scratch_file("warehouse.map", "height 2\nwidth 3\nmap\nE.S\n..E\n");
    assert!(complaint_of("movingai", &[&warehouse, &right]).contains("--open MARKS"));
    let output = output_of("movingai", &[&warehouse, &right, "--open", ".E"]);
    assert_eq!(output, "2 scenarios, 0 wrong\n");
}

#[test]
fn tower_defence_walks_every_unit_round_the_door_that_closes() {
    let picture = scratch_file("tower_defence.svg", "");
    let output = output_of("tower_defence", &[&picture]);
    let arrivals = "8 of 8 creeps reached the base\n\
                    the builder stands at (29, 5), sent to (29, 3)\n\
                    the scout stands at (39, 0), and thought for ";
    assert!(output.starts_with(arrivals), "{output}");
    assert!(!output.contains("for 0 frames"), "{output}");
    assert_eq!(output_of("tower_defence", &[]), output);

    let svg = fs::read_to_string(picture).unwrap();
    let mut trails = Vec::new();
    for rest in svg.split("points=\"").skip(1) {
        let (trail, _) = rest.split_once('"').unwrap();
        trails.push(trail);
    }
    let trails_through = |door| trails.iter().filter(|trail| trail.contains(door)).count();
    assert_eq!(trails.len(), 10);
    assert_eq!(trails_through(" 20,3 "), 0);
    assert_eq!(trails_through(" 20,13 "), 9);

    complaint_of("tower_defence", &["no such folder/picture.svg"]);
    complaint_of("tower_defence", &["--help"]);
}
