//! The costs between two lists of nodes (Knopp, Sanders, Schultes, Schulz and Wagner, 2007).
//!
//! Each node of one list climbs once, and leaves a note at every place that it reaches. Each node
//! of the other then climbs, goes on over the summit or the core, and reads the notes that it finds.

use super::length::{HierarchyWeight, Length, Width, in_width};
use super::links::{Place, Way};
use super::meeting::Searches;
use super::summit::lower_row;
use crate::debug::debug_by_name;
use crate::fallible::{TryPush, try_filled};
use crate::graph::spread::Tasks;
use crate::{Error, Result};
use alloc::vec::Vec;

/// Once there are this many notes they are read and dropped, so that a long list takes little memory.
const BATCH_NOTES: usize = 1 << 17;

/// What a thread that helps must spend on its labels before its first row.
const SET_UP_STEPS_PER_PLACE: usize = 4;

/// The cost from each source to each target, as [`Router::table`](super::Router::table) gives it.
///
/// An entry takes as many bytes as a weight, or twice as many if the graph's integer weights are so
/// large that all of them together come near the end of their type.
#[derive(Clone)]
#[must_use]
pub struct CostTable<W: HierarchyWeight = u32> {
    pub(super) cells: Width<Cells<W::Narrow>, Cells<W::Wide>>,
}
debug_by_name!([W: HierarchyWeight] CostTable<W>);

impl<W: HierarchyWeight> CostTable<W> {
    /// The cost from the source at `source` in its list to the target at `target` in its own. It is
    /// `None` if there is no path, or if either is past the end of its list. O(1).
    #[inline]
    #[must_use]
    pub fn get(&self, source: usize, target: usize) -> Option<W::Cost> {
        in_width!(&self.cells, |cells| cells.get(source, target)?.bits()).map(W::cost_of)
    }
}

#[derive(Clone)]
pub(super) struct Cells<L> {
    /// The way of the climbs that each have a row.
    row_way: Way,
    row_len: usize,
    lengths: Vec<L>,
}

#[derive(Clone, Copy)]
struct Note<L> {
    place: Place,
    column: u32,
    length: L,
}

impl<L: Length> Cells<L> {
    #[inline]
    fn get(&self, source: usize, target: usize) -> Option<L> {
        let (row, column) = if self.row_way == Way::Forward {
            (source, target)
        } else {
            (target, source)
        };
        let row = self
            .lengths
            .get(row.checked_mul(self.row_len)?..)?
            .get(..self.row_len)?;
        row.get(column)
            .copied()
            .filter(|&length| length < L::UNREACHED)
    }

    pub(super) fn between(
        searches: &mut Searches<'_, L>,
        sources: &[Place],
        targets: &[Place],
    ) -> Result<Self> {
        // A row searches the whole of a core, so there the shorter list has the rows.
        let (row_way, rows, columns) =
            match searches.network.links.core_len > 0 && targets.len() < sources.len() {
                false => (Way::Forward, sources, targets),
                true => (Way::Backward, targets, sources),
            };
        let mut lengths = try_filled(rows.len().saturating_mul(columns.len()), L::UNREACHED)?;
        let (mut notes, mut done) = (Vec::new(), 0);
        while done < columns.len() && !rows.is_empty() {
            let count = leave_notes(searches, row_way.opposite(), &columns[done..], &mut notes)?;
            let cells = lengths
                .chunks_mut(columns.len())
                .map(|row| &mut row[done..]);
            let (network, items) = (searches.network, rows.iter().zip(cells));
            let row_steps = notes.len() + network.links.core_len as usize;
            let set_up = network
                .links
                .place_count()
                .saturating_mul(SET_UP_STEPS_PER_PLACE);
            let steps = row_steps.saturating_mul(rows.len()).saturating_sub(set_up);
            let work = |searches: &mut _, row| read_notes(searches, row_way, &notes, row);
            let tasks = Tasks {
                items,
                steps,
                new_scratch: || Searches::new(network),
                work,
            };
            tasks.run(searches, |_| Ok(()))?;
            done += count;
        }
        match lengths
            .iter()
            .any(|&length| length < L::UNREACHED && length.bits().is_none())
        {
            true => Err(Error::CostOverflow),
            false => Ok(Self {
                row_way,
                row_len: columns.len(),
                lengths,
            }),
        }
    }
}

/// Fills `notes`, in order of place, for a batch of the first columns. Returns how many it took.
fn leave_notes<L: Length>(
    Searches {
        network, climbs, ..
    }: &mut Searches<'_, L>,
    way: Way,
    columns: &[Place],
    notes: &mut Vec<Note<L>>,
) -> Result<usize> {
    let (climb, mut column) = (&mut climbs[way as usize], 0);
    notes.clear();
    while notes.len() < BATCH_NOTES
        && let Some(&origin) = columns.get(column as usize)
    {
        climb.run(network, origin)?;
        let note = |&place| Note {
            place,
            column,
            length: climb.length_at(place),
        };
        notes.try_extend(climb.slopes.iter().chain(&climb.entries).map(note))?;
        column += 1;
    }
    notes.sort_unstable_by_key(|note| note.place);
    Ok(column as usize)
}

/// Fills in the `row` of `origin`, from the batch's first column on.
fn read_notes<L: Length>(
    Searches {
        network,
        climbs,
        core,
        over_summit,
    }: &mut Searches<'_, L>,
    way: Way,
    notes: &[Note<L>],
    (&origin, row): (&Place, &mut [L]),
) -> Result<()> {
    let (on_top, on_slopes) =
        notes.split_at(notes.partition_point(|it| it.place < network.top_len()));
    let climb = &mut climbs[way as usize];
    let mut read = |note: &Note<L>, first: L| {
        let cell = &mut row[note.column as usize];
        *cell = first.plus(note.length).min(*cell);
    };
    climb.run(network, origin)?;
    for &place in &climb.slopes {
        let here = on_slopes[on_slopes.partition_point(|note| note.place < place)..].iter();
        here.take_while(|it| it.place == place)
            .for_each(|it| read(it, climb.length_at(place)));
    }
    if network.links.core_len > 0 {
        core.spread(&network.links, climb)?;
        on_top
            .iter()
            .for_each(|note| read(note, climb.length_at(note.place)));
    } else {
        over_summit.try_refill(network.summit.len, L::UNREACHED)?;
        for &entry in &climb.entries {
            lower_row(
                over_summit,
                climb.length_at(entry),
                network.summit.row(entry),
            );
        }
        on_top
            .iter()
            .for_each(|note| read(note, over_summit[note.place as usize]));
    }
    Ok(())
}
