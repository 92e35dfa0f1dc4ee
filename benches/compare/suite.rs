//! Runs each workload's contenders, under criterion or for the tables.

use crate::report::{self, Measurement, Row};
use crate::{chart, heap};
use criterion::{Criterion, SamplingMode};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// A name, and work that returns a checksum of its answers.
pub type Contender<'a> = (&'static str, &'a mut dyn FnMut() -> u64);

const ROUNDS: usize = 15;
/// A workload that has taken this long ends after the fewest rounds.
const PATIENCE: Duration = Duration::from_secs(15);
const FEWEST_ROUNDS: usize = 5;
const LEAST_SAMPLE_TIME: Duration = Duration::from_millis(20);

pub struct Suite {
    /// `None` when making the tables.
    criterion: Option<Criterion>,
    filter: String,
    chart_file: Option<String>,
    comparisons: Vec<Row>,
    rivalries: Vec<Row>,
    overheads: Vec<Row>,
    growths: Vec<Row>,
}

impl Suite {
    pub fn from_args() -> Self {
        let args: Vec<_> = std::env::args().collect();
        let after = |flag| {
            args.iter()
                .skip_while(|&arg| arg != flag)
                .nth(1)
                .filter(|arg| !arg.starts_with("--"))
                .cloned()
        };
        let criterion = (!args.iter().any(|arg| arg == "--table")).then(|| {
            let quick = Criterion::default()
                .sample_size(10)
                .warm_up_time(Duration::from_millis(200));
            quick
                .measurement_time(Duration::from_millis(700))
                .nresamples(2000)
                .configure_from_args()
        });
        let (filter, chart_file) = (after("--table").unwrap_or_default(), after("--chart"));
        let [comparisons, rivalries, overheads, growths] = Default::default();
        Self {
            criterion,
            filter,
            chart_file,
            comparisons,
            rivalries,
            overheads,
            growths,
        }
    }

    /// Times contenders that must give the same answer. Ours comes first. If their work differs in
    /// any way, `name` says how, in brackets.
    pub fn compare(&mut self, name: &str, contenders: &mut [Contender]) {
        let row = self.race(name, contenders);
        self.comparisons.extend(row);
    }

    /// Times a hierarchy, and then `fast_paths`, which does one part in `share` of the job. The
    /// tables scale its time up.
    pub fn rival(&mut self, name: &str, share: usize, mut sides: [Contender; 2]) {
        if let Some(mut row) = self.race(name, &mut sides) {
            row.measurements[1].seconds *= share as f64;
            self.rivalries.push(row);
        }
    }

    /// Times one of our ways to an answer, and then the plain way to the same.
    pub fn overhead(&mut self, name: &str, mut ways: [Contender; 2]) {
        let row = self.race(name, &mut ways);
        self.overheads.extend(row);
    }

    fn race(&mut self, name: &str, contenders: &mut [Contender]) -> Option<Row> {
        if !name.contains(&self.filter) {
            return None;
        }
        let answers: Vec<_> = contenders
            .iter_mut()
            .map(|(name, work)| (*name, work()))
            .collect();
        assert!(
            answers.iter().all(|answer| answer.1 == answers[0].1),
            "{name}: {answers:?}"
        );
        self.time(name, contenders)
    }

    /// Times the same work at two sizes.
    pub fn grow<T>(
        &mut self,
        name: &str,
        [mut small, mut large]: [T; 2],
        work: impl Fn(&mut T) -> u64,
    ) {
        if name.contains(&self.filter) {
            let row = self.time(
                name,
                &mut [
                    ("small", &mut || work(&mut small)),
                    ("large", &mut || work(&mut large)),
                ],
            );
            self.growths.extend(row);
        }
    }

    fn time(&mut self, name: &str, contenders: &mut [Contender]) -> Option<Row> {
        let Some(criterion) = &mut self.criterion else {
            return Some(Row {
                name: name.into(),
                measurements: measure(contenders),
            });
        };
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for (name, work) in contenders {
            group.bench_function(*name, |bencher| bencher.iter(&mut *work));
        }
        None
    }

    pub fn finish(self) {
        if let Some(criterion) = self.criterion {
            return criterion.final_summary();
        }
        report::print(
            &self.comparisons,
            &self.rivalries,
            &self.overheads,
            &self.growths,
        );
        if let Some(file) = self.chart_file {
            std::fs::write(file, chart::draw(&self.comparisons))
                .expect("the chart's file is writable");
        }
    }
}

/// Takes the contenders in turn, round after round, so that a noisy spell hits them all.
fn measure(contenders: &mut [Contender]) -> Vec<Measurement> {
    let mut samples = vec![Vec::new(); contenders.len()];
    let began = Instant::now();
    for _ in (0..ROUNDS).take_while(|&round| round < FEWEST_ROUNDS || began.elapsed() < PATIENCE) {
        for ((_, work), samples) in contenders.iter_mut().zip(&mut samples) {
            let (began, mut runs) = (Instant::now(), 0);
            while began.elapsed() < LEAST_SAMPLE_TIME {
                // Doubling keeps the clock's own cost out of the shortest workloads.
                for _ in 0..runs.max(1) {
                    black_box(work());
                    runs += 1;
                }
            }
            samples.push(began.elapsed().as_secs_f64() / f64::from(runs));
        }
    }
    let summarise = |((name, work), mut samples): (&mut Contender, Vec<f64>)| {
        samples.sort_by(f64::total_cmp);
        Measurement {
            name,
            seconds: samples[samples.len() / 2],
            peak_bytes: heap::measure(work).1.peak as f64,
        }
    };
    contenders.iter_mut().zip(samples).map(summarise).collect()
}
