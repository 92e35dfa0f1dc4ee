//! Draws a map, the cells that A* explores on it, and the path.

use crate::support::svg::{outline, points};
use pathseek::Search;
use pathseek::grid::{Cell, Grid};
use std::collections::HashSet;

pub fn draw(grid: &Grid, start: Cell, goal: Cell) -> pathseek::Result<String> {
    let moves = grid.eight_way();
    let mut explored = HashSet::new();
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

    let width = grid.width();
    let height = grid.height();
    let (start_x, start_y) = start;
    let (goal_x, goal_y) = goal;
    let pen = (f64::from(width.max(height)) / 250.0).max(0.15);
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="800">
<rect width="{width}" height="{height}" fill="#f8fafc"/>
<path fill="#bfdbfe" shape-rendering="crispEdges" d="{explored}"/>
<path fill="#334155" shape-rendering="crispEdges" d="{walls}"/>
<g transform="translate(.5 .5)" fill="#dc2626">
<polyline fill="none" stroke="#dc2626" stroke-width="{pen}" stroke-linejoin="round" points="{points}"/>
<circle cx="{start_x}" cy="{start_y}" r="{dot}" fill="#15803d"/>
<circle cx="{goal_x}" cy="{goal_y}" r="{dot}"/>
</g>
</svg>
"##,
        explored = outline(grid, |cell| explored.contains(&cell)),
        walls = outline(grid, |cell| !grid.is_open(cell)),
        points = points(path.as_ref().map_or(&[], |path| path.states())),
        dot = 2.5 * pen,
    ))
}
