//! Cells as the attributes of SVG shapes.

use pathseek::grid::{Cell, Grid};

/// An outline with one rectangle for each run of filled cells in a row.
pub fn outline(grid: &Grid, is_filled: impl Fn(Cell) -> bool) -> String {
    let mut rectangles = String::new();
    for y in 0..grid.height() {
        let mut x = 0;
        while x < grid.width() {
            let run = (x..grid.width()).take_while(|&x| is_filled((x, y))).count() as u32;
            if run > 0 {
                rectangles += &format!("M{x} {y}h{run}v1h-{run}z");
            }
            x += run + 1;
        }
    }
    rectangles
}

/// The corners of a `polyline` through `cells`.
pub fn points(cells: &[Cell]) -> String {
    let points: Vec<String> = cells.iter().map(|(x, y)| format!("{x},{y}")).collect();
    points.join(" ")
}
