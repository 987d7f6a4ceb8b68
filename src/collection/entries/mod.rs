//! Boards, puzzles and solutions, read from their files and checked.

mod board;
mod puzzle;
mod records;
mod solution;

pub use board::BoardEntry;
pub use puzzle::PuzzleEntry;
pub use records::{Citation, RecordsEntry, named_problem};
pub use solution::SolutionEntry;

use crate::contribution::{Advice, Mistake};
use crate::diagnostic::{Problem, SourceSpan, reorders_text};
use crate::files::{At, Text, read_hops};
use crate::notation::Repair;
use crate::rules::{Hop, Puzzle, Solution};

/// A name or title on one line, unless it is blank.
pub(super) fn line(text: Option<&str>) -> Option<String> {
    let text = text?.replace(reorders_text, "");
    let parts = text.split(|c: char| c.is_control() || c == ' ');
    let words: Vec<&str> = parts.filter(|word| !word.trim().is_empty()).collect();
    if words.is_empty() {
        return None;
    }
    Some(words.join(" "))
}

pub(super) fn line_at(text: &Option<At<impl AsRef<str>>>) -> Option<String> {
    line(text.as_deref().map(AsRef::as_ref))
}

/// What a file says of its solution's length.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    pub jumps: Option<usize>,
    pub moves: Option<usize>,
}

impl Claims {
    /// A repair is called right only if the file would then pass.
    fn repair(self, puzzle: &Puzzle, hops: &[Hop]) -> Option<Advice> {
        let repair = Repair::find(puzzle, hops, self.moves)?;
        let holds = |claim: Option<usize>, actual| claim.is_none_or(|claim| claim == actual);
        if holds(self.jumps, repair.solution.jumps()) && holds(self.moves, repair.solution.moves())
        {
            Some(Advice::Repair(repair))
        } else {
            Some(Advice::PartialRepair(repair))
        }
    }
}

/// Replays a `play`. `advice` may add a hint about jumps that fail and have no repair.
pub(super) fn replayed(
    puzzle: &Puzzle,
    play: &At<Text>,
    document: &SourceSpan,
    claims: Claims,
    advice: &dyn Fn(&[Hop]) -> Option<Advice>,
) -> Result<Solution, Problem> {
    let (hops, spans): (Vec<Hop>, Vec<_>) = read_hops(play, document)?.into_iter().unzip();
    Solution::replay(puzzle, hops.iter().copied()).map_err(|fault| {
        let culprit = spans
            .get(fault.culprit(puzzle, hops.len()))
            .cloned()
            .unwrap_or_default();
        let mut mistake = Mistake::of_replay(puzzle, &hops, fault, claims.repair(puzzle, &hops));
        if mistake.repair().is_none() {
            mistake.advice.extend(advice(&hops));
        }
        let place = play.place(document).of_part(&play.0, culprit);
        mistake.in_file().at(&place)
    })
}
