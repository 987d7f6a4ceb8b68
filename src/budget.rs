//! Limits on a search: counted work, memory, a deadline and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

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

/// A handle by which another thread watches a search or cancels it.
#[derive(Debug, Default)]
pub struct Watch {
    work: AtomicU64,
    cancelled: Arc<AtomicBool>,
}

impl Watch {
    /// A handle that cancels when a flag is set, as by a signal.
    pub fn cancelled_by(flag: Arc<AtomicBool>) -> Self {
        Self {
            work: 0.into(),
            cancelled: flag,
        }
    }

    /// The work done so far. One unit is about one position looked at.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Makes every search that shares this handle stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// What a search may spend. Without a deadline, a search ends alike on every machine.
#[derive(Debug)]
pub struct Budget<'a> {
    work: u64,
    spent: AtomicU64,
    memory: usize,
    deadline: Option<Instant>,
    watch: Arc<Watch>,
    whole: Option<&'a Budget<'a>>,
}

impl Budget<'_> {
    /// The memory that a search may use unless told otherwise: 2 GiB.
    pub const MEMORY: usize = 2 << 30;

    /// The work and the memory of a search that a command can do without, or that runs beside others.
    pub(crate) const SIDE_WORK: u64 = 20_000_000;
    pub(crate) const SIDE_MEMORY: usize = 200 << 20;

    /// A budget of counted work.
    pub fn of_work(work: u64) -> Self {
        Self {
            work,
            spent: 0.into(),
            memory: Self::MEMORY,
            deadline: None,
            watch: Arc::default(),
            whole: None,
        }
    }

    /// A budget of time, starting now.
    pub fn of_time(time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..Self::of_work(u64::MAX)
        }
    }

    /// The same budget with another limit on memory, in bytes.
    pub fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The same budget, reporting to a handle.
    pub fn watched_by(self, watch: Arc<Watch>) -> Self {
        Self { watch, ..self }
    }

    /// A part of this budget, for one attempt. What the part spends, the whole spends too.
    pub fn part(&self, work: u64) -> Budget<'_> {
        Budget {
            work,
            spent: 0.into(),
            watch: self.watch.clone(),
            whole: Some(self),
            ..*self
        }
    }

    /// A part of this budget for a search on the side.
    pub(crate) fn aside(&self) -> Budget<'_> {
        self.part(Self::SIDE_WORK)
            .with_memory(self.memory.min(Self::SIDE_MEMORY))
    }

    /// The work spent so far.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// The limit on memory, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Counts some work, and says whether the search may go on. Call it for batches, not single positions.
    pub fn spend(&self, work: u64) -> Result<(), Stop> {
        let spent = self.spent.fetch_add(work, Relaxed) + work;
        if let Some(whole) = self.whole {
            whole.spend(work)?;
        } else {
            self.watch.work.fetch_add(work, Relaxed);
            if self.watch.cancelled.load(Relaxed) {
                return Err(Stop::Cancelled);
            }
            if self
                .deadline
                .is_some_and(|deadline| Instant::now() > deadline)
            {
                return Err(Stop::Time);
            }
        }
        if spent > self.work {
            Err(Stop::Work)
        } else {
            Ok(())
        }
    }

    /// Whether the search may go on.
    pub fn check(&self) -> Result<(), Stop> {
        self.spend(0)
    }

    /// Says whether the search may hold this many bytes.
    pub fn hold(&self, bytes: usize) -> Result<(), Stop> {
        if bytes > self.memory {
            Err(Stop::Memory)
        } else {
            Ok(())
        }
    }
}
