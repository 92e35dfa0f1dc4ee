//! The speed-up over the fastest peer, as a bar chart.

use crate::report::{Row, format_ratio};

/// The rows to draw. Both sides of each run the same algorithm on the same moves.
const CHARTED: [&str; 14] = [
    "1697, BFS, numbered",
    "1697, BFS, hashed",
    "grid Dijkstra, numbered",
    "grid Dijkstra, hashed",
    "grid A*, numbered",
    "grid A*, hashed",
    "bidirectional BFS, hashed",
    "2,000 tiny searches, hashed",
    "8-puzzle BFS, hashed",
    "word ladder BFS, hashed",
    "roads, paths, graph",
    "roads, whole BFS",
    "roads, hierarchy, building",
    "roads, hierarchy, 1,000 paths",
];
const PEERS: [&str; 3] = ["pathfinding", "petgraph", "fast_paths"];

const TOP: usize = 44;
const ROW_HEIGHT: usize = 24;
const LEGEND: &str =
    "Both sides run the same algorithm on the same moves, and give the same answer.";

struct Bar<'a> {
    name: &'a str,
    speed_up: f64,
}

pub fn draw<'a>(rows: impl Iterator<Item = &'a Row>) -> String {
    let bars = bars_of(rows);
    let bottom = TOP + ROW_HEIGHT * bars.len();
    let height = bottom + 50;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{height}" font-family="sans-serif" font-size="13" fill="#1e293b">
<rect width="100%" height="100%" fill="#fff"/>
<text x="410" y="22" text-anchor="middle" font-weight="bold">Times faster than the fastest of pathfinding, petgraph and fast_paths (log scale)</text>
"##
    );
    for ratio in [1.0, 2.0, 3.0, 5.0, 10.0, 20.0] {
        svg += &draw_grid_line(ratio, bottom);
    }
    for (index, bar) in bars.iter().enumerate() {
        svg += &draw_bar(bar, TOP + ROW_HEIGHT * index);
    }
    let y = bottom + 40;
    svg += &format!("<text x=\"410\" y=\"{y}\" text-anchor=\"middle\">{LEGEND}</text>\n");
    svg + "</svg>\n"
}

/// A bar for each charted row, the longest first.
fn bars_of<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Bar<'a>> {
    let mut bars = Vec::new();
    for row in rows {
        let name = &row.name;
        let is_charted = CHARTED.contains(&name.as_str());
        let speed_ups = PEERS.map(|peer| row.speed_up_over(peer));
        let over_fastest_peer = speed_ups.into_iter().flatten().reduce(f64::min);
        if is_charted && let Some(speed_up) = over_fastest_peer {
            bars.push(Bar { name, speed_up });
        }
    }
    bars.sort_by(|a, b| b.speed_up.total_cmp(&a.speed_up));
    bars
}

/// Where a ratio stands on the logarithmic axis.
fn x_of(ratio: f64) -> f64 {
    300.0 + 320.0 * ratio.log10()
}

fn draw_grid_line(ratio: f64, bottom: usize) -> String {
    let x = x_of(ratio);
    let y = bottom + 16;
    format!(
        "<path d=\"M{x:.0} 36V{bottom}\" stroke=\"#e2e8f0\"/>\
         <text x=\"{x:.0}\" y=\"{y}\" text-anchor=\"middle\">{ratio}x</text>\n"
    )
}

fn draw_bar(&Bar { name, speed_up }: &Bar, y: usize) -> String {
    let left = x_of(speed_up.min(1.0));
    let right = x_of(speed_up.max(1.0));
    let width = right - left;
    let baseline = y + 13;
    let label = format_ratio(speed_up);
    let label_x = right + 6.0;
    format!(
        "<text x=\"230\" y=\"{baseline}\" text-anchor=\"end\">{name}</text>\
         <rect x=\"{left:.0}\" y=\"{y}\" width=\"{width:.0}\" height=\"17\" fill=\"#2563eb\"/>\
         <text x=\"{label_x:.0}\" y=\"{baseline}\">{label}</text>\n"
    )
}
