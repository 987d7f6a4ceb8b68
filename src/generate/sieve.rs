//! Which of a list of steps can be played, or taken back, without trying each.

use crate::rules::{Board, Hole, Position, Step, StepKind};

/// One bit for each step of a group.
type Steps = u128;

/// What a peg on some hole does for a group's steps.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// A step needs a peg that does each of these two for it.
    first: Steps,
    second: Steps,
    blocks: Steps,
}

struct Group {
    steps: Vec<Step>,
    /// One for each hole.
    effects: Vec<Effect>,
}

pub struct Sieve(Vec<Group>);

impl Sieve {
    /// A sieve for playing steps, in the order of the holes that they start from.
    pub fn for_playing(board: &Board, steps: &[Step]) -> Self {
        Self::new(board, steps, Step::from, |jump| {
            (jump.over(), [jump.to(); 2])
        })
    }

    /// A sieve for taking steps back, in the order of the holes that they land on.
    pub fn for_taking_back(board: &Board, steps: &[Step]) -> Self {
        Self::new(board, steps, Step::to, |jump| {
            (jump.to(), [jump.from(), jump.over()])
        })
    }

    /// Every step needs a peg on its `end`. `needs` gives a jump's other full hole, and its empty ones.
    fn new(
        board: &Board,
        steps: &[Step],
        end: fn(Step) -> Hole,
        needs: fn(Step) -> (Hole, [Hole; 2]),
    ) -> Self {
        let mut steps = steps.to_vec();
        steps.sort_by_cached_key(|&step| end(step));
        let group = |steps: &[Step]| {
            let mut effects = vec![Effect::default(); board.size()];
            for (index, &step) in steps.iter().enumerate() {
                let bit = 1 << index;
                effects[end(step).index()].first |= bit;
                match step.kind() {
                    StepKind::Jump => {
                        let (full, empty) = needs(step);
                        effects[full.index()].second |= bit;
                        for hole in empty {
                            effects[hole.index()].blocks |= bit;
                        }
                    }
                    StepKind::Port | StepKind::Sweep => effects[end(step).index()].second |= bit,
                }
            }
            Group {
                steps: steps.to_vec(),
                effects,
            }
        };
        Self(steps.chunks(Steps::BITS as usize).map(group).collect())
    }

    /// The steps that may suit a position. For jumps, these are just those that do.
    #[inline(always)]
    pub fn sift(&self, position: Position, mut visit: impl FnMut(Step)) {
        for group in &self.0 {
            let mut all = Effect::default();
            for peg in position.pegs().iter() {
                let effect = group.effects[peg.index()];
                all.first |= effect.first;
                all.second |= effect.second;
                all.blocks |= effect.blocks;
            }
            let mut open = all.first & all.second & !all.blocks;
            while open != 0 {
                visit(group.steps[open.trailing_zeros() as usize]);
                open &= open - 1;
            }
        }
    }
}
