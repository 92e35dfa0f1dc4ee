//! Checks each workload's answers, and times its contenders under criterion or for the tables.

use crate::report::{Measurement, Row, Tables};
use crate::{chart, heap};
use criterion::{Criterion, SamplingMode};
use pathseek::{Path, Weight};
use std::hint::black_box;
use std::time::{Duration, Instant};

const MAX_ROUNDS: usize = 15;
const MIN_ROUNDS: usize = 5;
/// A workload that has taken this long ends as soon as it has had the fewest rounds.
const TIME_LIMIT: Duration = Duration::from_secs(15);
const MIN_SAMPLE_TIME: Duration = Duration::from_millis(20);

/// One side of a workload.
pub struct Contender<'a> {
    name: &'static str,
    /// Does the work, and returns a checksum of its answers.
    work: Box<dyn FnMut() -> u64 + 'a>,
}

pub fn timed<'a>(name: &'static str, work: impl FnMut() -> u64 + 'a) -> Contender<'a> {
    Contender {
        name,
        work: Box::new(work),
    }
}

/// The cost of a path that must exist.
pub fn path_cost<S, W: Weight>(path: pathseek::Result<Option<Path<S, W>>>) -> W::Cost {
    path.unwrap().unwrap().cost()
}

/// The checksum of a float cost. It hides the last bits, which depend on the order of the sum.
pub fn in_tenths(cost: f64) -> u64 {
    (cost * 10.0).round() as u64
}

pub struct Suite {
    /// `None` when making the tables.
    criterion: Option<Criterion>,
    filter: String,
    chart_file: Option<String>,
    tables: Tables,
}

impl Suite {
    pub fn from_args() -> Self {
        let args: Vec<_> = std::env::args().collect();
        let makes_tables = args.iter().any(|arg| arg == "--table");
        Self {
            criterion: if makes_tables {
                None
            } else {
                Some(quick_criterion())
            },
            filter: value_after(&args, "--table").unwrap_or_default(),
            chart_file: value_after(&args, "--chart"),
            tables: Tables::default(),
        }
    }

    /// Times contenders that must give the same answer. Ours comes first. If their work differs in
    /// any way, `name` says how, in brackets.
    pub fn compare<'a>(&mut self, name: &str, contenders: impl Into<Vec<Contender<'a>>>) {
        let row = self.check_and_time(name, &mut contenders.into());
        self.tables.peers.extend(row);
    }

    /// Times a hierarchy, and then `fast_paths` on the same job.
    pub fn compare_with_fast_paths(&mut self, name: &str, mut sides: [Contender; 2]) {
        let row = self.check_and_time(name, &mut sides);
        self.tables.fast_paths.extend(row);
    }

    /// Times one of our ways to an answer, and then our plain way to the same.
    pub fn compare_with_plain_way(&mut self, name: &str, mut ways: [Contender; 2]) {
        let row = self.check_and_time(name, &mut ways);
        self.tables.plain_ways.extend(row);
    }

    /// Times `make`, a job that no peer does. Outside the timer, what it makes must give the
    /// `answer` that `reference` gives.
    pub fn time_alone<T>(
        &mut self,
        name: &str,
        make: impl Fn() -> T,
        answer: impl FnOnce(T) -> u64,
        reference: impl FnOnce() -> u64,
    ) {
        if !self.is_selected(name) {
            return;
        }
        assert_agree(name, &[answer(make()), reference()]);
        let work = || {
            black_box(make());
            0
        };
        let row = self.time(name, &mut [timed("pathseek", work)]);
        self.tables.peers.extend(row);
    }

    /// Times the same work at two sizes. At each, it must give the answer that `reference` gives.
    pub fn time_growth<T>(
        &mut self,
        name: &str,
        [mut small, mut large]: [T; 2],
        work: impl Fn(&mut T) -> u64,
        reference: impl Fn(&T) -> u64,
    ) {
        if !self.is_selected(name) {
            return;
        }
        for input in [&mut small, &mut large] {
            let answer = work(input);
            assert_agree(name, &[answer, reference(input)]);
        }
        let mut sizes = [
            timed("small", || work(&mut small)),
            timed("large", || work(&mut large)),
        ];
        let row = self.time(name, &mut sizes);
        self.tables.growth.extend(row);
    }

    pub fn finish(self) {
        if let Some(criterion) = self.criterion {
            criterion.final_summary();
            return;
        }
        self.tables.print();
        if let Some(file) = self.chart_file {
            let svg = chart::draw(self.tables.peers.iter().chain(&self.tables.fast_paths));
            std::fs::write(file, svg).expect("the chart's file is writable");
        }
    }

    fn is_selected(&self, name: &str) -> bool {
        name.contains(&self.filter)
    }

    fn check_and_time(&mut self, name: &str, contenders: &mut [Contender]) -> Option<Row> {
        if !self.is_selected(name) {
            return None;
        }
        let mut answers = Vec::new();
        for contender in contenders.iter_mut() {
            answers.push((contender.work)());
        }
        assert_agree(name, &answers);
        self.time(name, contenders)
    }

    /// Returns a row when making the tables. Criterion keeps its own results.
    fn time(&mut self, name: &str, contenders: &mut [Contender]) -> Option<Row> {
        let Some(criterion) = &mut self.criterion else {
            return Some(Row {
                name: name.into(),
                measurements: measure(contenders),
            });
        };
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for contender in contenders {
            group.bench_function(contender.name, |bencher| bencher.iter(&mut contender.work));
        }
        None
    }
}

fn quick_criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .nresamples(2000)
        .configure_from_args()
}

/// The argument after `flag`, unless that is another flag.
fn value_after(args: &[String], flag: &str) -> Option<String> {
    let index = args.iter().position(|arg| arg == flag)?;
    let value = args.get(index + 1)?;
    if value.starts_with("--") {
        return None;
    }
    Some(value.clone())
}

fn assert_agree(name: &str, answers: &[u64]) {
    let all_agree = answers.iter().all(|&answer| answer == answers[0]);
    assert!(all_agree, "{name}: the answers differ: {answers:?}");
    // A checksum of 0 or 1 comes from finding no path, or from asking only whether there is one.
    assert!(answers[0] > 1, "{name}: the answer shows nothing");
}

/// Takes the contenders in turn, round after round, so that a noisy spell hits them all.
fn measure(contenders: &mut [Contender]) -> Vec<Measurement> {
    let mut samples = vec![Vec::new(); contenders.len()];
    let began = Instant::now();
    for round in 0..MAX_ROUNDS {
        if round >= MIN_ROUNDS && began.elapsed() >= TIME_LIMIT {
            break;
        }
        for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
            samples.push(seconds_per_run(contender));
        }
    }

    let mut measurements = Vec::new();
    for (contender, mut samples) in contenders.iter_mut().zip(samples) {
        samples.sort_by(f64::total_cmp);
        let (_, usage) = heap::measure(&mut contender.work);
        measurements.push(Measurement {
            name: contender.name,
            seconds: samples[samples.len() / 2],
            peak_bytes: usage.peak as f64,
        });
    }
    measurements
}

fn seconds_per_run(contender: &mut Contender) -> f64 {
    let began = Instant::now();
    let mut runs = 0;
    while began.elapsed() < MIN_SAMPLE_TIME {
        // Doubling keeps the clock's own cost out of the shortest workloads.
        let batch = runs.max(1);
        for _ in 0..batch {
            black_box((contender.work)());
        }
        runs += batch;
    }
    began.elapsed().as_secs_f64() / f64::from(runs)
}
