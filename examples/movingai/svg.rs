//! Draws a map, the cells that A* explores on it, and the path.

use pathseek::Search;
use pathseek::grid::{Cell, Grid};
use std::collections::HashSet;

pub fn draw(grid: &Grid, start: Cell, goal: Cell) -> pathseek::Result<String> {
    let (moves, mut explored) = (grid.eight_way(), HashSet::new());
    // The goal test sees each cell as it is settled.
    let is_goal = |&cell: &Cell| {
        explored.insert(cell);
        cell == goal
    };
    let path = Search::new(moves)
        .start(start)
        .goal_where(is_goal)
        .heuristic(moves.heuristic(goal))
        .path()?;
    let points: Vec<_> =
        path.iter().flat_map(|path| path.states()).map(|(x, y)| format!("{x},{y}")).collect();

    let (width, height) = (grid.width(), grid.height());
    let pen = (f64::from(width.max(height)) / 250.0).max(0.15);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="800">
<rect width="{width}" height="{height}" fill="#f8fafc"/>
<path fill="#bfdbfe" shape-rendering="crispEdges" d="{explored}"/>
<path fill="#334155" shape-rendering="crispEdges" d="{walls}"/>
<g transform="translate(.5 .5)" fill="#dc2626">
<polyline fill="none" stroke="#dc2626" stroke-width="{pen}" stroke-linejoin="round" points="{points}"/>
<circle cx="{}" cy="{}" r="{dot}" fill="#15803d"/>
<circle cx="{}" cy="{}" r="{dot}"/>
</g>
</svg>
"##,
        start.0,
        start.1,
        goal.0,
        goal.1,
        explored = runs(grid, |cell| explored.contains(&cell)),
        walls = runs(grid, |cell| !grid.is_open(cell)),
        points = points.join(" "),
        dot = 2.5 * pen,
    ))
}

/// An outline with one rectangle for each run of filled cells in a row.
fn runs(grid: &Grid, is_filled: impl Fn(Cell) -> bool) -> String {
    let mut outline = String::new();
    for y in 0..grid.height() {
        let mut x = 0;
        while x < grid.width() {
            let run = (x..grid.width()).take_while(|&x| is_filled((x, y))).count() as u32;
            if run > 0 {
                outline += &format!("M{x} {y}h{run}v1h-{run}z");
            }
            x += run + 1;
        }
    }
    outline
}
