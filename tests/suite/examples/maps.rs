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
fn tower_defence_walks_every_unit_round_what_is_in_its_way() {
    let picture = scratch_file("tower_defence.svg", "");
    let output = output_of("tower_defence", &[&picture]);
    let arrivals = "towers stand at [(8, 6), (20, 3), (30, 6)], but not at [(35, 9)]\n\
                    4 of 4 creeps reached the base\n\
                    the ram, 2 cells wide, takes 36 steps\n\
                    the builder stops at (29, 5), sent to (29, 3)\n\
                    the scout thinks for ";
    assert!(output.starts_with(arrivals), "{output}");
    assert!(!output.contains("for 1 frames"), "{output}");
    assert_eq!(output_of("tower_defence", &[]), output);

    let svg = fs::read_to_string(picture).unwrap();
    let mut routes = Vec::new();
    for rest in svg.split("points=\"").skip(1) {
        let (route, _) = rest.split_once('"').unwrap();
        routes.push(Vec::from_iter(route.split(' ')));
    }
    let [ram, creeps @ .., _builder, grid_path, waypoints] = &routes[..] else {
        panic!("{svg}");
    };
    assert!(ram.contains(&"20,14"), "it fits only the wide gap: {ram:?}");
    assert_eq!(creeps.len(), 4);
    for creep in creeps {
        let towers = ["8,6", "20,3", "30,6"];
        assert!(!towers.iter().any(|tower| creep.contains(tower)));
        // It is on the road to the north gap when that is closed.
        assert!(
            creep.contains(&"13,3") && creep.contains(&"20,9"),
            "{creep:?}"
        );
    }
    assert!(waypoints.iter().all(|cell| grid_path.contains(cell)));
    assert!(waypoints.len() < grid_path.len() / 4, "{waypoints:?}");
    assert_eq!(waypoints.last(), Some(&"39,16"));

    complaint_of("tower_defence", &["no such folder/picture.svg"]);
    complaint_of("tower_defence", &["--help"]);
}
