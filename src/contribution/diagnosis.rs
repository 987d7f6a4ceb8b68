//! The true cause of a failed reading. A jump is called illegal only when nothing else would explain it.

use std::ops::Range;
use std::sync::Arc;

use super::{Advice, Cause, Judge, Mistake, other_puzzle};
use crate::diagnostic::SourceSpan;
use crate::notation::import::{
    Content, Doubt, Hints, ImportContext, Naming, Notation, Origin, Reading, plain_boards, read,
};
use crate::notation::{Edit, Repair};
use crate::rules::{Fault, Goal, Hop, Puzzle, Solution};

pub(super) struct Diagnosis {
    pub mistake: Mistake,
    pub place: SourceSpan,
    /// How the text is written, if that is not as the failed reading has it.
    pub notation: Option<Notation>,
}

impl Diagnosis {
    fn new(cause: Cause, advice: Vec<Advice>, place: SourceSpan) -> Self {
        Self {
            mistake: Mistake::in_text(cause, advice),
            place,
            notation: None,
        }
    }
}

/// The repair of a reading, unless what it mends could be our own misreading.
pub(super) fn safe_repair(reading: &Reading) -> Option<Repair> {
    let repair = Repair::find(&reading.puzzle, &reading.hops(), None)?;
    let is_safe = match repair.edit {
        Edit::Change(..) | Edit::Swap(..) => !matches!(reading.doubt, Some(Doubt::Cut(_))),
        Edit::Add(..) | Edit::Remove(_) => reading.doubt.is_none() && reading.stray().is_none(),
    };
    is_safe.then_some(repair)
}

impl Judge<'_> {
    pub(super) fn diagnose(&self, reading: &Reading) -> Diagnosis {
        let Err(fault) = reading.outcome else {
            return self
                .unsure(reading)
                .expect("a solution is refused only when it is in doubt");
        };
        if safe_repair(reading).is_some() {
            return self
                .put_back(reading, fault)
                .unwrap_or_else(|| self.wrong(reading, fault));
        }
        if let Some(Doubt::Order(span)) = &reading.doubt {
            return self.last_first(reading, span);
        }
        // Where just one jump is missing, a stray is what is left of it.
        let is_one_slip = Repair::exists(&reading.puzzle, &reading.hops());
        self.stray(reading)
            .filter(|_| is_one_slip)
            .or_else(|| self.unknown_board(reading))
            .or_else(|| self.another_puzzle(reading))
            .or_else(|| self.unsure(reading))
            .or_else(|| self.stray(reading))
            .or_else(|| self.put_back(reading, fault))
            .or_else(|| self.other_start(reading, fault))
            .unwrap_or_else(|| self.wrong(reading, fault))
    }

    fn culprit(&self, reading: &Reading, fault: Fault) -> SourceSpan {
        let (_, span) = &reading.jumps[fault.culprit(&reading.puzzle, reading.jumps.len())];
        self.place(span)
    }

    /// A jump as its sender wrote it, on one line. Of a move's later jumps, only the holes may be written.
    fn written(&self, reading: &Reading, index: usize) -> String {
        let (hop, span) = &reading.jumps[index];
        if reading.notation.naming == Naming::Pictures {
            return format!("{}-{}", hop.from, hop.to);
        }
        let place = self.place(span);
        let words: Vec<&str> = place.text().split_whitespace().collect();
        words.join(" ")
    }

    /// No board was named, and the jumps are for none that is known.
    fn unknown_board(&self, reading: &Reading) -> Option<Diagnosis> {
        if !self.question.is_open() || reading.origin != Origin::Assumed {
            return None;
        }
        let board = reading.puzzle.board();
        let leaves_board = |(hop, _): &&(Hop, _)| {
            board.hole_at(hop.from).is_none() || board.hole_at(hop.to).is_none()
        };
        let mut outside = reading.jumps.iter().filter(leaves_board);
        let first_outside = outside.next().map(|(_, span)| self.place(span));
        let covered = reading
            .on_covered_board()
            .filter(|_| first_outside.is_some() || reading.jumps.len() >= 8);
        let (solution, notation) = match covered {
            Some(solution) => (Some(solution), None),
            None if reading.notation.has_coordinates() => (None, None),
            None => self.on_plain_board().unzip(),
        };
        let is_often_outside = outside.count() >= 2 && reading.doubt.is_none();
        let advice = match solution {
            Some(solution) => Advice::CoveredBoard(finishing_as_played(&solution)),
            None if is_often_outside => Advice::SendStart,
            None => return None,
        };
        let place = first_outside.unwrap_or_else(|| self.document.clone());
        Some(Diagnosis {
            notation,
            ..Diagnosis::new(Cause::UnknownBoard, vec![advice], place)
        })
    }

    fn on_plain_board(&self) -> Option<(Solution, Notation)> {
        let text = &self.plain.text;
        let open = |board| ImportContext::open(Arc::new(board));
        let contexts: Vec<ImportContext> = plain_boards(text).into_iter().map(open).collect();
        if contexts.is_empty() {
            return None;
        }
        let Ok(Content::Game(readings)) = read(text, &contexts, Hints::default()) else {
            return None;
        };
        let first = readings.into_iter().next()?;
        Some((first.outcome.ok()?, first.notation))
    }

    /// A puzzle was named, and the text solves another if its holes are read in another way.
    fn another_puzzle(&self, reading: &Reading) -> Option<Diagnosis> {
        let meant = reading.puzzle.board();
        if self.question.is_open() || other_puzzle(self.library, meant, &reading.hops()).is_some() {
            return None;
        }
        let Content::Game(readings) = self.read_anywhere()? else {
            return None;
        };
        let other = readings.into_iter().find(|other| other.outcome.is_ok())?;
        if matches!(other.notation.naming, Naming::Guessed(_)) {
            return None;
        }
        let advice = other_puzzle(self.library, meant, &other.hops())?;
        let advice = vec![advice, Advice::ReadAs(other.notation.naming.clone())];
        Some(Diagnosis {
            notation: Some(other.notation),
            ..Diagnosis::new(Cause::NotThisPuzzle, advice, self.document.clone())
        })
    }

    fn unsure(&self, reading: &Reading) -> Option<Diagnosis> {
        Some(match reading.doubt.as_ref()? {
            Doubt::Naming => Diagnosis::new(
                Cause::UnknownNaming,
                vec![Advice::SendKey],
                self.document.clone(),
            ),
            Doubt::FirstJump => {
                let as_drawn = finishing_as_played(reading.outcome.as_ref().ok()?);
                let advice = vec![Advice::ImpliedStart(as_drawn), Advice::SendStart];
                Diagnosis::new(Cause::NoFirstJump, advice, self.document.clone())
            }
            Doubt::Order(span) => self.last_first(reading, span),
            Doubt::Remark(span) | Doubt::Cut(span) => {
                let place = self.place(span);
                Diagnosis::new(
                    Cause::Unsure(place.text().into()),
                    vec![Advice::SendBareList],
                    place,
                )
            }
        })
    }

    fn last_first(&self, reading: &Reading, span: &Range<usize>) -> Diagnosis {
        let advice = reading.last_move_first().map(Advice::SendInOrder);
        Diagnosis::new(Cause::LastFirst, Vec::from_iter(advice), self.place(span))
    }

    fn stray(&self, reading: &Reading) -> Option<Diagnosis> {
        let place = self.place(&reading.stray()?.span);
        let advice = vec![Advice::MendStray(reading.notation.naming.clone())];
        Some(Diagnosis::new(
            Cause::Stray(place.text().into()),
            advice,
            place,
        ))
    }

    fn put_back(&self, reading: &Reading, fault: Fault) -> Option<Diagnosis> {
        let hole = reading.peg_put_back()?;
        let index = fault.culprit(&reading.puzzle, reading.jumps.len());
        let mut diagnosis = self.wrong(reading, fault);
        diagnosis.mistake.cause = Cause::PegPutBack {
            index,
            written: self.written(reading, index),
            hole: reading.notation.hole(reading.puzzle.board(), hole),
        };
        diagnosis.mistake.advice[0] = Advice::PegsStayOff;
        Some(diagnosis)
    }

    /// We took the board to start full, and the jumps make sense if it did not.
    fn other_start(&self, reading: &Reading, fault: Fault) -> Option<Diagnosis> {
        if reading.origin != Origin::Assumed {
            return None;
        }
        let (start, legal) = reading.implied_start();
        let implied = reading
            .puzzle
            .starting_from(start)
            .with_goal(Goal::Leave(1));
        let advice = match Solution::replay(&implied, reading.hops()) {
            Ok(solution) => Advice::ImpliedStart(finishing_as_played(&solution)),
            Err(_) => Advice::SendStart,
        };
        let jumps = reading.jumps.len();
        let length = reading.puzzle.length();
        match fault {
            Fault::Illegal { index, .. }
                if legal == jumps || (legal > index && jumps + 2 < length) =>
            {
                let written = self.written(reading, index);
                let advice = [vec![advice], self.assumptions(reading)].concat();
                Some(Diagnosis::new(
                    Cause::OtherStart { index, written },
                    advice,
                    self.culprit(reading, fault),
                ))
            }
            // Among so many boards, some full one allows almost any few jumps.
            Fault::Unfinished(_) if self.question.is_open() && 2 * jumps < length => Some(
                Diagnosis::new(Cause::TooFew, vec![advice], self.document.clone()),
            ),
            _ => None,
        }
    }

    /// The reading is sure, so the fault is the sender's.
    fn wrong(&self, reading: &Reading, fault: Fault) -> Diagnosis {
        let hops = reading.hops();
        let mut mistake = Mistake::of_replay(
            &reading.puzzle,
            &hops,
            fault,
            safe_repair(reading).map(Advice::Repair),
        );
        let mut place = self.culprit(reading, fault);
        if let Cause::Illegal(mut jump) = mistake.cause.clone() {
            jump.written = self.written(reading, jump.index);
            let is_off_board = |point| jump.board.hole_at(point).is_none();
            let names_no_hole = is_off_board(jump.hop.from) || is_off_board(jump.hop.to);
            mistake.cause = match mistake.repair().map(|repair| repair.edit) {
                _ if names_no_hole && !reading.notation.has_coordinates() => {
                    mistake
                        .advice
                        .retain(|advice| !matches!(advice, Advice::Rule(_)));
                    Cause::OffTheBoard {
                        index: jump.index,
                        written: jump.written,
                    }
                }
                Some(Edit::Change(index, _)) if index < jump.index => {
                    place = self.place(&reading.jumps[index].1);
                    Cause::Slip {
                        index,
                        written: self.written(reading, index),
                        later: jump,
                    }
                }
                _ => Cause::Illegal(jump),
            };
        }
        if mistake.repair().is_some() {
            mistake.advice.push(Advice::AskForRepair);
        } else {
            mistake
                .advice
                .extend(other_puzzle(self.library, reading.puzzle.board(), &hops));
        }
        mistake.advice.extend(self.assumptions(reading));
        Diagnosis {
            mistake,
            place,
            notation: None,
        }
    }

    fn assumptions(&self, reading: &Reading) -> Vec<Advice> {
        let mut advice = vec![Advice::ReadAs(reading.notation.naming.clone())];
        let puzzle = &reading.puzzle;
        match reading.origin {
            Origin::Stated | Origin::Pictured => {}
            Origin::Assumed => {
                advice.extend(puzzle.empty().single().map(|hole| Advice::AssumedStart {
                    board: self.question.board_of(puzzle),
                    empty: reading.notation.hole(puzzle.board(), hole),
                }))
            }
            Origin::Recognised => {
                advice.extend(self.library.name_of(puzzle).map(Advice::AssumedPuzzle))
            }
        }
        advice
    }
}

/// A solution's puzzle, with its last pegs for the finish.
pub(super) fn finishing_as_played(solution: &Solution) -> Puzzle {
    let end = solution.positions()[solution.jumps()];
    solution.puzzle().with_goal(Goal::Holes(end.pegs()))
}
