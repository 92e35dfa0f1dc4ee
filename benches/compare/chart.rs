//! The speed-up over the faster peer, as a bar chart.

use crate::report::{Row, figure};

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

/// Where a ratio stands on the logarithmic axis.
fn x_of(ratio: f64) -> f64 {
    350.0 + 190.0 * ratio.log10()
}

pub fn draw(rows: &[Row]) -> String {
    let speed_up = |row: &Row| {
        ["pathfinding", "petgraph"]
            .iter()
            .filter_map(|peer| row.speed_up(peer))
            .reduce(f64::min)
    };
    let charted = rows
        .iter()
        .filter(|row| CHARTED.iter().any(|name| row.name.starts_with(name)));
    let mut bars: Vec<_> = charted
        .filter_map(|row| Some((&row.name, speed_up(row)?)))
        .collect();
    bars.sort_by(|a, b| b.1.total_cmp(&a.1));

    let bottom = 44 + 24 * bars.len();
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{}" font-family="sans-serif" font-size="13" fill="#1e293b">
<rect width="100%" height="100%" fill="#fff"/>
<text x="410" y="22" text-anchor="middle" font-weight="bold">Times faster than the faster of pathfinding and petgraph (log scale)</text>
"##,
        bottom + 50
    );
    for tick in [1.0, 3.0, 10.0, 30.0, 100.0] {
        let (x, y) = (x_of(tick), bottom + 16);
        svg += &format!(
            "<path d=\"M{x:.0} 36V{bottom}\" stroke=\"#e2e8f0\"/><text x=\"{x:.0}\" y=\"{y}\" text-anchor=\"middle\">{tick}x</text>\n"
        );
    }
    for (y, (name, ratio)) in (44..).step_by(24).zip(bars) {
        let (left, right) = (x_of(ratio.min(1.0)), x_of(ratio.max(1.0)));
        // A row whose sides differ says how, in brackets.
        let (colour, baseline) = (
            if name.contains('(') {
                "#94a3b8"
            } else {
                "#2563eb"
            },
            y + 13,
        );
        svg += &format!("<text x=\"310\" y=\"{baseline}\" text-anchor=\"end\">{name}</text>");
        svg += &format!(
            "<rect x=\"{left:.0}\" y=\"{y}\" width=\"{:.0}\" height=\"17\" fill=\"{colour}\"/>",
            right - left
        );
        svg += &format!(
            "<text x=\"{:.0}\" y=\"{baseline}\">{}x</text>\n",
            right + 6.0,
            figure(ratio)
        );
    }
    let key = "Blue: the same moves and the same answer on both sides. Grey: the sides differ, as the label says.";
    svg + &format!(
        "<text x=\"410\" y=\"{}\" text-anchor=\"middle\">{key}</text>\n</svg>\n",
        bottom + 40
    )
}
