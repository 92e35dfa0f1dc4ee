//! The measurements as Markdown tables.

pub struct Measurement {
    pub name: &'static str,
    pub seconds: f64,
    pub peak_bytes: f64,
}

/// One workload. Ours, or the small size, is measured first.
pub struct Row {
    pub name: String,
    pub measurements: Vec<Measurement>,
}

impl Row {
    /// The fastest contender whose name begins with `prefix`.
    fn fastest(&self, prefix: &str) -> Option<&Measurement> {
        let named = self
            .measurements
            .iter()
            .filter(|m| m.name.starts_with(prefix));
        named.min_by(|a, b| a.seconds.total_cmp(&b.seconds))
    }

    pub fn speed_up(&self, rival: &str) -> Option<f64> {
        Some(self.fastest(rival)?.seconds / self.measurements[0].seconds)
    }
}

pub fn figure(value: f64) -> String {
    let decimals = [100.0, 10.0].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}

fn with_unit(value: f64, units: [&str; 4]) -> String {
    let power = (1..4)
        .filter(|&power| value >= 1000_f64.powi(power))
        .count();
    format!(
        "{} {}",
        figure(value / 1000_f64.powi(power as i32)),
        units[power]
    )
}

fn time(of: &Measurement) -> String {
    with_unit(of.seconds * 1e9, ["ns", "µs", "ms", "s"])
}

fn heap(of: &Measurement) -> String {
    if of.peak_bytes == 0.0 {
        "0".into()
    } else {
        with_unit(of.peak_bytes, ["B", "kB", "MB", "GB"])
    }
}

pub fn print(comparisons: &[Row], rivalries: &[Row], overheads: &[Row], growths: &[Row]) {
    println!(
        "| workload | time | `pathfinding` | `petgraph` | by hand | peak heap | `pathfinding`'s |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for row in comparisons {
        let ratio = |rival| {
            row.speed_up(rival)
                .map_or(String::new(), |ratio| figure(ratio) + "x")
        };
        let ratios = ["pathfinding", "petgraph", "by hand"]
            .map(ratio)
            .join(" | ");
        let (ours, their_heap) = (&row.measurements[0], row.fastest("pathfinding").map(heap));
        println!(
            "| {} | {} | {ratios} | {} | {} |",
            row.name,
            time(ours),
            heap(ours),
            their_heap.unwrap_or_default()
        );
    }
    println!("\n| workload | time | `fast_paths` | ratio | peak heap | `fast_paths`'s |");
    println!("|---|--:|--:|--:|--:|--:|");
    for Row { name, measurements } in rivalries {
        let (ours, peer) = (&measurements[0], &measurements[1]);
        let (times, heaps) = (
            [ours, peer].map(time).join(" | "),
            [ours, peer].map(heap).join(" | "),
        );
        println!(
            "| {name} | {times} | {}x | {heaps} |",
            figure(peer.seconds / ours.seconds)
        );
    }
    println!("\n| workload | time | the plain way | its time | ratio |\n|---|--:|---|--:|--:|");
    for Row { name, measurements } in overheads {
        let (ours, plain) = (&measurements[0], &measurements[1]);
        let ratio = figure(plain.seconds / ours.seconds);
        println!(
            "| {name} | {} | {} | {} | {ratio}x |",
            time(ours),
            plain.name,
            time(plain)
        );
    }
    println!("\n| workload | small | large | time grows | heap, small | heap, large |");
    println!("|---|--:|--:|--:|--:|--:|");
    for Row { name, measurements } in growths {
        let (small, large) = (&measurements[0], &measurements[1]);
        let growth = figure(large.seconds / small.seconds);
        println!(
            "| {name} | {} | {} | {growth}x | {} | {} |",
            time(small),
            time(large),
            heap(small),
            heap(large)
        );
    }
}
