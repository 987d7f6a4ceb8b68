//! What stands on the holes at one moment.

use super::{Hole, Holes, Step, StepKind};

/// Counters on holes. In the main game a hole holds one peg at most; in Port-and-Sweep, two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pegs: Holes,
    doubles: Holes,
}

impl Position {
    /// One peg on each of these holes.
    pub fn new(pegs: Holes) -> Self {
        Self {
            pegs,
            doubles: Holes::NONE,
        }
    }

    /// Two counters on each of `doubles`, and one on the rest of `pegs`.
    pub fn with_doubles(pegs: Holes, doubles: Holes) -> Self {
        Self {
            pegs: pegs | doubles,
            doubles,
        }
    }

    /// The holes that are not empty.
    pub fn pegs(self) -> Holes {
        self.pegs
    }

    /// The holes with two counters.
    pub fn doubles(self) -> Holes {
        self.doubles
    }

    /// How many pegs or counters there are.
    pub fn count(self) -> usize {
        self.pegs.len() + self.doubles.len()
    }

    /// How many counters stand on a hole.
    pub fn on(self, hole: Hole) -> i8 {
        i8::from(self.pegs.contains(hole)) + i8::from(self.doubles.contains(hole))
    }

    /// Each occupied hole, once for each of its counters.
    pub fn counters(self) -> impl Iterator<Item = Hole> {
        self.pegs
            .iter()
            .flat_map(move |hole| std::iter::repeat_n(hole, self.on(hole) as usize))
    }

    /// This position with `change` more counters on a hole, if that leaves between 0 and `room`.
    pub fn changed(self, hole: Hole, change: i8, room: i8) -> Option<Self> {
        let count = self.on(hole) + change;
        if !(0..=room).contains(&count) {
            return None;
        }
        let set = |holes: Holes, least: i8| {
            if count >= least {
                holes | Holes::only(hole)
            } else {
                holes - Holes::only(hole)
            }
        };
        Some(Self {
            pegs: set(self.pegs, 1),
            doubles: set(self.doubles, 2),
        })
    }

    /// The position after a step, if the step is legal.
    #[inline]
    pub fn after(self, step: Step) -> Option<Self> {
        self.with_changes(step, 1)
    }

    /// The position from which a step leads here, if there is one.
    #[inline]
    pub fn before(self, step: Step) -> Option<Self> {
        self.with_changes(step, -1)
    }

    #[inline(always)]
    fn with_changes(self, step: Step, sign: i8) -> Option<Self> {
        match step.kind() {
            StepKind::Jump => self.with_jump(step, sign),
            StepKind::Port | StepKind::Sweep => self.with_each_change(step, sign),
        }
    }

    fn with_each_change(self, step: Step, sign: i8) -> Option<Self> {
        step.changes().try_fold(self, |position, (hole, change)| {
            position.changed(hole, sign * change, 2)
        })
    }

    /// Nearly all steps are jumps, whose three holes can be tested at once.
    #[inline]
    fn with_jump(self, step: Step, sign: i8) -> Option<Self> {
        let taken = Holes::only(step.from()) | Holes::only(step.over());
        let landing = Holes::only(step.to());
        let line = taken | landing;
        let needed = if sign > 0 { taken } else { landing };
        if self.pegs & line != needed {
            return None;
        }
        Some(Self::new(self.pegs ^ line))
    }
}
