//! The maps and scenarios of the Moving AI benchmarks, as people save them, and broken.

use crate::common::files::{MAP, SCENARIOS, assert_refuses, savings};
use pathseek::formats::ReadErrorKind::{HeaderMismatch, Syntax, TooLarge, Weight};
use pathseek::formats::{Scenario, read_map, read_map_with, read_scenarios};
use pathseek::grid::Grid;

/// Reads a file that must hold just `N` scenarios.
#[track_caller]
fn read_exactly<const N: usize>(text: &str) -> [Scenario; N] {
    let scenarios = read_scenarios(text.as_bytes()).unwrap();
    assert_eq!(scenarios.len(), N, "{text:?}");
    scenarios.try_into().unwrap()
}

#[test]
fn maps_and_scenarios_however_they_were_saved() {
    let expected = Grid::from_text("...#\n###.", |mark| mark == '.').unwrap();
    for spelling in [MAP, "WIDTH\t4\nHeight 2\nMAP\n.gs@\notw."] {
        for text in savings(spelling) {
            assert_eq!(read_map(text.as_bytes()).unwrap(), expected, "{text:?}");
        }
    }

    let with_commas = SCENARIOS.replace('\t', ",");
    let with_spaces = SCENARIOS
        .replace('\t', "  ")
        .replace("version 1", "VERSION 1.0");
    for spelling in [SCENARIOS, &with_commas, &with_spaces] {
        for text in savings(spelling) {
            let [scenario] = read_exactly(&text);
            assert_eq!(scenario.bucket, 3);
            assert_eq!(scenario.map, "maps/my map.map");
            assert_eq!(scenario.width, 4);
            assert_eq!(scenario.height, 2);
            assert_eq!(scenario.start, (0, 0));
            assert_eq!(scenario.goal, (3, 1));
            assert_eq!(scenario.length, 3.41421);
        }
    }
}

#[test]
fn scenarios_with_no_version_may_leave_out_the_sizes() {
    let with_tabs = "3\tmy old map.map\t0\t700\t3\t1\t3.41421\n4\t7\t1\t2\t3\t4\t5\n";
    let with_commas = with_tabs.replace('\t', ",");
    for text in [with_tabs, &with_commas].into_iter().flat_map(savings) {
        let [first, second] = read_exactly(&text);
        assert_eq!(first.bucket, 3);
        assert_eq!(first.map, "my old map.map");
        assert_eq!(first.start, (0, 700));
        assert_eq!(first.goal, (3, 1));
        assert_eq!(first.length, 3.41421);

        assert_eq!(second.bucket, 4);
        assert_eq!(second.map, "7");
        assert_eq!(second.start, (1, 2));
        assert_eq!(second.goal, (3, 4));
        assert_eq!(second.length, 5.0);

        for scenario in [first, second] {
            assert_eq!(scenario.width, 0);
            assert_eq!(scenario.height, 0);
        }
    }
}

#[test]
fn scenarios_of_version_0_may_leave_out_the_sizes() {
    for (text, width) in [
        ("version 0\n3 m 0 0 3 1 3.5", 0),
        ("version 0.0\n3\tm\t0\t0\t3\t1\t3.5", 0),
        ("version 0\n3 m 4 2 0 0 3 1 3.5", 4),
    ] {
        let [scenario] = read_exactly(text);
        assert_eq!(
            (scenario.width, scenario.goal, scenario.length),
            (width, (3, 1), 3.5)
        );
    }
    let [] = read_exactly("version 0");
}

#[test]
fn the_caller_can_say_which_marks_are_open() {
    let warehouse = "type octile\nheight 2\nwidth 3\nmap\n#E·\n.eS";
    let expected = Grid::from_text("#..\n.##", |mark| mark == '.').unwrap();
    for text in savings(warehouse) {
        let grid = read_map_with(text.as_bytes(), |mark| ".E·".contains(mark));
        assert_eq!(grid.unwrap(), expected, "{text:?}");
    }
    let error = read_map(warehouse.as_bytes()).unwrap_err();
    assert!(error.to_string().ends_with("`read_map_with`"), "{error}");
}

#[test]
fn tabs_set_apart_a_map_name_that_ends_in_numbers() {
    for (text, name, width) in [
        ("0\tlevel 2\t1\t2\t3\t4\t5", "level 2", 0),
        ("0\tlevel 7 8\t1\t2\t3\t4\t5", "level 7 8", 0),
        (
            "version 1,,\n0\t\"level 2\"\t9\t9\t1\t2\t3\t4\t5",
            "level 2",
            9,
        ),
        ("0 level 2 b 9 9 1 2 3 4 5", "level 2 b", 9),
    ] {
        let [scenario] = read_exactly(text);
        assert_eq!(scenario.map, name);
        assert_eq!(scenario.width, width);
        assert_eq!(scenario.start, (1, 2));
        assert_eq!(scenario.goal, (3, 4));
    }
}

#[test]
fn broken_maps_and_scenarios_are_refused() {
    assert_refuses(
        |text| read_map(text),
        &[
            ("height 2\nwidth 1\nmap\n.", HeaderMismatch, 4),
            ("height 1\nwidth 1\nmap\n.\n.", HeaderMismatch, 5),
            ("height 1\nwidth 2\nmap\n.", HeaderMismatch, 4),
            ("height 1\nwidth 2\nmap\n#.", Syntax, 4),
            ("height 1\nmap\n.", Syntax, 2),
            ("type hex", Syntax, 1),
            ("", Syntax, 1),
            ("height 99999\nwidth 99999\nmap", TooLarge, 3),
        ],
    );
    assert_refuses(
        |text| read_scenarios(text),
        &[
            ("version 2", Syntax, 1),
            ("0 m 4 2 0 0 3 1 -1.5", Weight, 1),
            ("version 1\n0 m 4 2 0 0 3 1", Syntax, 2),
            ("0 m 4 2 0 0 3 1 1 1.0", Syntax, 1),
            ("version 1\n0 m 0 0 3 1 1.0", Syntax, 2),
            ("0 m 4 2 0 0 3 1", Syntax, 1),
            ("0 m 0 0 3 1", Syntax, 1),
            ("0 m 4 2 0 0 3 1 1.0\n0 m 4 2 0 0 3", Syntax, 2),
            ("0 m 0 0 3 1 1.0\n0 m 4 2 0 0 3 1 1.0", Syntax, 2),
            ("0 m 4 2 0 2 3 1 1.0", Syntax, 1),
            ("0 m 1 2 3 4 50 m 1 2 3 4 6", Syntax, 1),
            ("version 1\n0 m 9 9 1 2 3 4 50 m 9 9 1 2 3 4 6", Syntax, 2),
            ("0 m 49 x 1 2 3 4 5", Syntax, 1),
            ("0\tm\t49\t49\t1\t\t\t12\t5", Syntax, 1),
            ("0 m 4 2 0 0 3 1 far", Weight, 1),
            ("", Syntax, 1),
        ],
    );
}
