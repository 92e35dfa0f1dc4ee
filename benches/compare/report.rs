//! The measurements as Markdown tables.

pub struct Measurement {
    pub name: &'static str,
    pub seconds: f64,
    pub peak_bytes: f64,
}

impl Measurement {
    fn time(&self) -> String {
        with_unit(self.seconds * 1e9, ["ns", "µs", "ms", "s"])
    }

    fn heap(&self) -> String {
        if self.peak_bytes == 0.0 {
            return "0".into();
        }
        with_unit(self.peak_bytes, ["B", "kB", "MB", "GB"])
    }
}

/// One workload. Ours, or the small size, is measured first.
pub struct Row {
    pub name: String,
    pub measurements: Vec<Measurement>,
}

impl Row {
    /// The fastest contender whose name begins with `prefix`.
    fn fastest(&self, prefix: &str) -> Option<&Measurement> {
        let all = self.measurements.iter();
        let named = all.filter(|measurement| measurement.name.starts_with(prefix));
        named.min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    pub fn speed_up_over(&self, peer: &str) -> Option<f64> {
        Some(self.fastest(peer)?.seconds / self.measurements[0].seconds)
    }

    /// The second time over the first.
    fn ratio(&self) -> String {
        format_ratio(self.measurements[1].seconds / self.measurements[0].seconds)
    }
}

pub fn format_ratio(ratio: f64) -> String {
    three_digits(ratio) + "x"
}

fn three_digits(value: f64) -> String {
    if value < 10.0 {
        format!("{value:.2}")
    } else if value < 100.0 {
        format!("{value:.1}")
    } else {
        format!("{value:.0}")
    }
}

/// The value in the largest unit that fits. Each unit is 1,000 times the one before.
fn with_unit(mut value: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while value >= 1000.0 && unit + 1 < units.len() {
        value /= 1000.0;
        unit += 1;
    }
    format!("{} {}", three_digits(value), units[unit])
}

/// The rows of each table that is printed.
#[derive(Default)]
pub struct Tables {
    pub peers: Vec<Row>,
    pub fast_paths: Vec<Row>,
    pub plain_ways: Vec<Row>,
    pub growth: Vec<Row>,
}

impl Tables {
    pub fn print(&self) {
        print_peers(&self.peers);
        println!();
        print_fast_paths(&self.fast_paths);
        println!();
        print_plain_ways(&self.plain_ways);
        println!();
        print_growth(&self.growth);
    }
}

fn print_row(row: &Row, cells: &[String]) {
    println!("| {} | {} |", row.name, cells.join(" | "));
}

fn print_peers(rows: &[Row]) {
    println!(
        "| workload | time | `pathfinding` | `petgraph` | by hand | peak heap | `pathfinding`'s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for row in rows {
        let ours = &row.measurements[0];
        let ratio = |peer| row.speed_up_over(peer).map(format_ratio);
        let their_heap = row.fastest("pathfinding").map(Measurement::heap);
        let cells = [
            ours.time(),
            ratio("pathfinding").unwrap_or_default(),
            ratio("petgraph").unwrap_or_default(),
            ratio("by hand").unwrap_or_default(),
            ours.heap(),
            their_heap.unwrap_or_default(),
        ];
        print_row(row, &cells);
    }
}

/// The cells of a row with two measurements: both times, their ratio, and both heaps.
fn side_by_side(row: &Row) -> [String; 5] {
    let first = &row.measurements[0];
    let second = &row.measurements[1];
    [
        first.time(),
        second.time(),
        row.ratio(),
        first.heap(),
        second.heap(),
    ]
}

fn print_fast_paths(rows: &[Row]) {
    println!("| workload | time | `fast_paths` | ratio | peak heap | `fast_paths`'s |");
    println!("|---|--:|--:|--:|--:|--:|");
    for row in rows {
        print_row(row, &side_by_side(row));
    }
}

fn print_plain_ways(rows: &[Row]) {
    println!("| workload | time | the plain way | its time | ratio |");
    println!("|---|--:|---|--:|--:|");
    for row in rows {
        let ours = &row.measurements[0];
        let plain = &row.measurements[1];
        let cells = [ours.time(), plain.name.into(), plain.time(), row.ratio()];
        print_row(row, &cells);
    }
}

fn print_growth(rows: &[Row]) {
    println!("| workload | small | large | time grows | heap, small | heap, large |");
    println!("|---|--:|--:|--:|--:|--:|");
    for row in rows {
        print_row(row, &side_by_side(row));
    }
}
