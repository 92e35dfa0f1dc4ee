//! The earliest arrival by a small timetable.
//!
//! `journey_planner [FROM TO HH:MM]` prints each leg of the journey, and when it ends.

mod support;

use pathseek::{Labeled, Search, from_timed_fn};
use std::io::Write;
use std::process::ExitCode;
use support::{Outcome, Output};

/// Since midnight.
type Minutes = u64;

const fn at(hour: u64, minute: u64) -> Minutes {
    hour * 60 + minute
}

/// Vehicles that go from one stop to the next, at regular times.
struct Service {
    name: &'static str,
    from: &'static str,
    to: &'static str,
    first: Minutes,
    interval: Minutes,
    ride: Minutes,
}

const LAST_DEPARTURE: Minutes = at(22, 0);

#[rustfmt::skip]
const TIMETABLE: [Service; 8] = [
    Service { name: "bus", from: "Harbour", to: "Market", first: at(6, 0), interval: 20, ride: 35 },
    Service { name: "bus", from: "Market", to: "Harbour", first: at(6, 5), interval: 20, ride: 35 },
    Service { name: "express", from: "Harbour", to: "Market", first: at(6, 10), interval: 60, ride: 12 },
    Service { name: "ferry", from: "Harbour", to: "Island", first: at(7, 15), interval: 120, ride: 25 },
    Service { name: "ferry", from: "Island", to: "Harbour", first: at(7, 50), interval: 120, ride: 25 },
    Service { name: "shuttle", from: "Island", to: "Airport", first: at(7, 45), interval: 60, ride: 15 },
    Service { name: "train", from: "Market", to: "Airport", first: at(5, 30), interval: 30, ride: 25 },
    Service { name: "train", from: "Airport", to: "Market", first: at(6, 0), interval: 30, ride: 25 },
];

impl Service {
    /// The first departure from `now` on. Waiting for it is what keeps a later start from ever
    /// arriving earlier.
    fn next_departure(&self, now: Minutes) -> Option<Minutes> {
        let since_first = now.saturating_sub(self.first);
        let departure = self.first + since_first.next_multiple_of(self.interval);
        (departure <= LAST_DEPARTURE).then_some(departure)
    }
}

fn main() -> ExitCode {
    support::run(run)
}

fn run(args: &[String], out: &mut Output) -> Outcome {
    let (from, to, departure) = match args {
        [] => ("Harbour", "Airport", at(8, 0)),
        [from, to, time] => (stop_named(from)?, stop_named(to)?, parse_time(time)?),
        _ => return Err("usage: journey_planner [FROM TO HH:MM]".into()),
    };

    // A move's weight is the wait and the ride together. Its label says which vehicle it takes.
    let rides = from_timed_fn(|&stop: &&str, now: Minutes| {
        let services = TIMETABLE.iter().filter(move |service| service.from == stop);
        services.filter_map(move |service| {
            let leaves = service.next_departure(now)?;
            let minutes = leaves - now + service.ride;
            Some((service.to, Labeled::new((service, leaves), minutes)))
        })
    });
    let mut search = Search::new(rides);
    let Some(journey) = search.starts_at([(from, departure)]).goal(to).path()? else {
        writeln!(out, "there is no such journey today")?;
        return Ok(());
    };

    for &(service, leaves) in journey.labels() {
        let Service { name, from, to, .. } = service;
        let arrives = clock(leaves + service.ride);
        let leaves = clock(leaves);
        writeln!(
            out,
            "{leaves} {from} to {to} by the {name}, arriving {arrives}"
        )?;
    }
    writeln!(out, "earliest arrival: {}", clock(journey.cost()))?;
    Ok(())
}

fn stop_named(name: &str) -> Outcome<&'static str> {
    let mut stops: Vec<_> = TIMETABLE.iter().map(|service| service.from).collect();
    stops.sort_unstable();
    stops.dedup();
    match stops.iter().find(|stop| stop.eq_ignore_ascii_case(name)) {
        Some(stop) => Ok(stop),
        None => Err(format!(
            "there is no stop {name:?}: the stops are {}",
            stops.join(", ")
        )
        .into()),
    }
}

fn parse_time(text: &str) -> Outcome<Minutes> {
    if let Some((hour, minute)) = text.split_once(':')
        && let (Ok(hour @ 0..24), Ok(minute @ 0..60)) = (hour.parse(), minute.parse())
    {
        return Ok(at(hour, minute));
    }
    Err(format!("the time is {text:?}: expected one such as 08:30").into())
}

fn clock(time: Minutes) -> String {
    format!("{:02}:{:02}", time / 60, time % 60)
}
