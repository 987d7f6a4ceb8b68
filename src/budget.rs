//! Limits on a search: counted work, memory, a deadline and cancellation.
//!
//! A budget keeps two counts. *Work* stands for time: each search estimates what its next batch
//! will cost on this board, and one unit is about 40 ns of one core at most. Callers set their
//! limits in it. *Positions* are what the searches plan by, such as when to try another method.
//! The two are apart so that a better estimate of cost changes no solution and no seed.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const NANOS_PER_UNIT: u64 = 40;
const PROGRAM_BYTES: usize = 14 << 20;
/// Large blocks go back to the system when freed, so what is retained does not grow without end.
const MOST_RETAINED_BYTES: usize = 256 << 20;

/// Which limit ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It used up its work.
    Work,
    /// It would need more memory than it may have.
    Memory,
    /// Its time ran out.
    Time,
    /// It was cancelled.
    Cancelled,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Work => "the search used up its work",
            Self::Memory => "the search needs more memory than it may have",
            Self::Time => "the search ran out of time",
            Self::Cancelled => "the search was cancelled",
        })
    }
}

impl std::error::Error for Stop {}

/// A handle by which another thread watches a search or cancels it.
#[derive(Debug, Default)]
pub struct Watch {
    positions: AtomicU64,
    cancelled: Arc<AtomicBool>,
}

impl Watch {
    /// A handle that cancels when a flag is set, as by a signal.
    pub fn cancelled_by(flag: Arc<AtomicBool>) -> Self {
        Self {
            positions: 0.into(),
            cancelled: flag,
        }
    }

    /// About how many positions have been looked at so far.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// Makes every search that shares this handle stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// A count that threads add to, and its limit.
#[derive(Debug)]
struct Meter {
    count: AtomicU64,
    limit: u64,
}

impl Meter {
    fn new(limit: u64) -> Self {
        Self {
            count: 0.into(),
            limit,
        }
    }

    fn read(&self) -> u64 {
        self.count.load(Relaxed)
    }

    /// Returns how much of the amount was within the limit.
    fn add(&self, amount: u64) -> u64 {
        if amount == 0 {
            return 0;
        }
        let before = self
            .count
            .update(Relaxed, Relaxed, |count| count.saturating_add(amount));
        amount.min(self.limit.saturating_sub(before))
    }

    fn check(&self) -> Result<(), Stop> {
        if self.read() > self.limit {
            return Err(Stop::Work);
        }
        Ok(())
    }
}

/// The caller's own reason to stop.
struct Interrupt(Box<dyn Fn() -> Option<Stop> + Send + Sync>);

impl fmt::Debug for Interrupt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Interrupt")
    }
}

/// What a search may spend. Without a deadline, a search ends alike on every machine.
#[derive(Debug)]
pub struct Budget<'a> {
    work: Meter,
    positions: Meter,
    memory: usize,
    interrupt: Option<Interrupt>,
    watch: Option<Arc<Watch>>,
    whole: Option<&'a Budget<'a>>,
}

impl Budget<'_> {
    /// The memory that a search may use unless told otherwise: 2 GiB.
    pub const MEMORY: usize = 2 << 30;

    /// The positions and the memory of a search that a command can do without, or that runs beside others.
    pub(crate) const SIDE_POSITIONS: u64 = 20_000_000;
    pub(crate) const SIDE_MEMORY: usize = 200 << 20;
    /// The work of such a search on a board of the usual size.
    #[cfg(feature = "cli")]
    pub(crate) const SIDE_WORK: u64 = 3 * Self::SIDE_POSITIONS;

    /// A budget of counted work. It never reads the clock.
    pub fn of_work(work: u64) -> Self {
        Self {
            work: Meter::new(work),
            positions: Meter::new(u64::MAX),
            memory: Self::MEMORY,
            interrupt: None,
            watch: None,
            whole: None,
        }
    }

    /// A budget of time, starting now. Where there is no system clock, use [`Self::interrupted_by`].
    pub fn of_time(time: Duration) -> Self {
        let start = Instant::now();
        Self::of_work(u64::MAX)
            .interrupted_by(move || (start.elapsed() > time).then_some(Stop::Time))
    }

    /// The same budget, which asks between batches whether to stop. This replaces any deadline.
    pub fn interrupted_by(self, reason: impl Fn() -> Option<Stop> + Send + Sync + 'static) -> Self {
        Self {
            interrupt: Some(Interrupt(Box::new(reason))),
            ..self
        }
    }

    /// The same budget with another limit on memory, in bytes.
    pub fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The same budget, with as much memory as keeps the whole process within so many bytes.
    ///
    /// A search counts what it holds. The process also has its code, stacks and small buffers, and
    /// its allocator keeps some of what was freed.
    pub fn with_peak_memory(self, bytes: usize) -> Self {
        let heap = bytes.saturating_sub(PROGRAM_BYTES);
        self.with_memory(heap - (heap / 3).min(MOST_RETAINED_BYTES))
    }

    /// The same budget, reporting to a handle.
    pub fn watched_by(self, watch: Arc<Watch>) -> Self {
        Self {
            watch: Some(watch),
            ..self
        }
    }

    /// A part of this budget, for one attempt. What the part spends, the whole spends too.
    pub fn part(&self, work: u64) -> Budget<'_> {
        Budget {
            memory: self.memory,
            whole: Some(self),
            ..Budget::of_work(work)
        }
    }

    /// A part of this budget that ends after so many positions.
    pub(crate) fn for_positions(&self, positions: u64) -> Budget<'_> {
        Budget {
            positions: Meter::new(positions),
            ..self.part(u64::MAX)
        }
    }

    /// A part of this budget for a search on the side.
    pub(crate) fn aside(&self) -> Budget<'_> {
        self.for_positions(Self::SIDE_POSITIONS)
            .with_memory(self.memory.min(Self::SIDE_MEMORY))
    }

    /// This budget, less the memory that the caller goes on holding.
    pub(crate) fn beside(&self, held: u64) -> Budget<'_> {
        let held = usize::try_from(held).unwrap_or(usize::MAX);
        self.part(u64::MAX)
            .with_memory(self.memory.saturating_sub(held))
    }

    /// The work spent so far. A budget that has run out has spent exactly its limit.
    pub fn spent(&self) -> u64 {
        self.work.read().min(self.work.limit)
    }

    /// The work that is left, here and in whatever this is a part of.
    pub fn left(&self) -> u64 {
        let own = self.work.limit - self.spent();
        own.min(self.whole.map_or(u64::MAX, Budget::left))
    }

    /// The positions looked at so far.
    pub(crate) fn positions(&self) -> u64 {
        self.positions.read()
    }

    /// The limit on memory, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Counts some work, and says whether the search may go on. Call it for batches, not single positions.
    pub fn spend(&self, work: u64) -> Result<(), Stop> {
        let mut work = work;
        for budget in self.outwards() {
            // A batch that a part refuses is never done, so the whole pays only up to the part's limit.
            work = budget.work.add(work);
        }
        self.check()
    }

    /// Counts the work of a batch that takes about this long at worst.
    pub(crate) fn spend_nanos(&self, nanos: u64) -> Result<(), Stop> {
        self.spend(nanos.div_ceil(NANOS_PER_UNIT))
    }

    /// Counts a batch of positions, and its work.
    pub(crate) fn visit(&self, positions: u64, nanos: u64) -> Result<(), Stop> {
        for budget in self.outwards() {
            budget.positions.add(positions);
            if let Some(watch) = &budget.watch {
                watch.positions.fetch_add(positions, Relaxed);
            }
        }
        if self
            .outwards()
            .any(|budget| budget.positions.check().is_err())
        {
            return self.check();
        }
        self.spend_nanos(nanos)
    }

    /// Whether the search may go on.
    pub fn check(&self) -> Result<(), Stop> {
        if let Some(whole) = self.whole {
            whole.check()?;
        }
        if self
            .watch
            .as_ref()
            .is_some_and(|watch| watch.cancelled.load(Relaxed))
        {
            return Err(Stop::Cancelled);
        }
        if let Some(Interrupt(reason)) = &self.interrupt
            && let Some(stop) = reason()
        {
            return Err(stop);
        }
        self.work.check()?;
        self.positions.check()
    }

    /// Says whether the search may hold this many bytes.
    pub fn hold(&self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.memory as u64 {
            return Err(Stop::Memory);
        }
        Ok(())
    }

    /// This budget, and then each that it is a part of.
    fn outwards(&self) -> impl Iterator<Item = &Budget<'_>> {
        std::iter::successors(Some(self), |budget| budget.whole)
    }
}

/// The bytes of so many values. Sums of these would overflow a 32-bit `usize`.
pub(crate) fn bytes_of<T>(count: usize) -> u64 {
    (count as u64).saturating_mul(size_of::<T>() as u64)
}

/// The bytes of a standard hash table with this capacity.
pub(crate) fn hash_table_bytes<T>(capacity: usize) -> u64 {
    // One slot in eight stays free, and each has a control byte.
    capacity as u64 * 8 / 7 * (size_of::<T>() as u64 + 1)
}

/// The most bytes that such a table takes on its way to `len` entries.
/// While it doubles, it holds its old slots and its new ones at once.
pub(crate) fn hash_table_peak<T>(capacity: usize, len: usize) -> u64 {
    let mut old = 0;
    let mut new = capacity;
    while new < len {
        old = new;
        new = new.saturating_mul(2).max(7);
    }
    hash_table_bytes::<T>(old) + hash_table_bytes::<T>(new)
}
