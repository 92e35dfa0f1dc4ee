//! The speed-up over the faster peer, as a bar chart.

use crate::report::{Row, format_ratio};

/// The beginnings of the names of the rows to draw.
const CHARTED: [&str; 14] = [
    "1697, BFS, numbered",
    "1697, BFS, hashed",
    "13549, 0-1 BFS",
    "12851",
    "grid Dijkstra, numbered",
    "grid A*, numbered",
    "2,000 tiny searches",
    "caves, A*",
    "caves, jump points",
    "roads, paths, graph",
    "roads, paths, adapter",
    "8-puzzle BFS, hashed",
    "power law, whole BFS",
    "roads, whole BFS",
];

const TOP: usize = 44;
const ROW_HEIGHT: usize = 24;
const BLUE: &str = "#2563eb";
const GREY: &str = "#94a3b8";
const LEGEND: &str = "Blue: the same moves and the same answer on both sides. \
                      Grey: the sides differ, as the label says.";

struct Bar<'a> {
    name: &'a str,
    speed_up: f64,
}

pub fn draw(rows: &[Row]) -> String {
    let bars = bars_of(rows);
    let bottom = TOP + ROW_HEIGHT * bars.len();
    let height = bottom + 50;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{height}" font-family="sans-serif" font-size="13" fill="#1e293b">
<rect width="100%" height="100%" fill="#fff"/>
<text x="410" y="22" text-anchor="middle" font-weight="bold">Times faster than the faster of pathfinding and petgraph (log scale)</text>
"##
    );
    for ratio in [1.0, 3.0, 10.0, 30.0, 100.0] {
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
fn bars_of(rows: &[Row]) -> Vec<Bar<'_>> {
    let mut bars = Vec::new();
    for row in rows {
        let name = &row.name;
        let is_charted = CHARTED.iter().any(|prefix| name.starts_with(prefix));
        let speed_ups = ["pathfinding", "petgraph"].map(|peer| row.speed_up_over(peer));
        let over_faster_peer = speed_ups.into_iter().flatten().reduce(f64::min);
        if is_charted && let Some(speed_up) = over_faster_peer {
            bars.push(Bar { name, speed_up });
        }
    }
    bars.sort_by(|a, b| b.speed_up.total_cmp(&a.speed_up));
    bars
}

/// Where a ratio stands on the logarithmic axis.
fn x_of(ratio: f64) -> f64 {
    350.0 + 190.0 * ratio.log10()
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
    // A row whose sides differ says how, in brackets.
    let colour = if name.contains('(') { GREY } else { BLUE };
    let baseline = y + 13;
    let label = format_ratio(speed_up);
    let label_x = right + 6.0;
    format!(
        "<text x=\"310\" y=\"{baseline}\" text-anchor=\"end\">{name}</text>\
         <rect x=\"{left:.0}\" y=\"{y}\" width=\"{width:.0}\" height=\"17\" fill=\"{colour}\"/>\
         <text x=\"{label_x:.0}\" y=\"{baseline}\">{label}</text>\n"
    )
}
