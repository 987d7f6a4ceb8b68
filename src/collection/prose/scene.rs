//! The embeds that show one position or game: `diagram`, `replay`, `plan` and `proof`.

mod plan;

use serde::Deserialize;

use super::Resolver;
use crate::collection::entries::{Claims, line, replayed};
use crate::collection::{Answer, BoardEntry, SolutionEntry};
use crate::contribution::Mistake;
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::document::markdown::{Piece, pieces};
use crate::document::{Block, explain_proof};
use crate::draw::{Figure, Mark};
use crate::files::{At, Text, holes, read_hops, with_setup_keys};
use crate::notation::Scheme;
use crate::proof::Impossibility;
use crate::rules::{Board, Goal, Position, Puzzle, Solution, Step};
use crate::search::Verdict;

const MOST_COUNTS_IN_CAPTION: usize = 4;
/// The work of reading a stored proof again, and of putting a proof into words.
const PROOF_WORK: u64 = 50_000;
/// A replay or a proof comes to about so many diagrams.
const DIAGRAMS_IN_A_GAME: usize = 8;

/// About how much one diagram comes to in a page.
pub(super) fn diagram_bytes(board: &Board) -> usize {
    1500 + 60 * board.size()
}

with_setup_keys! {
    /// A `diagram`, `replay`, `plan` or `proof` block.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct SceneBlock {
        puzzle: Option<At<String>>,
        solution: Option<At<String>>,
        board: Option<At<String>>,
        /// Jumps from the start. A diagram shows the position after them.
        play: Option<At<Text>>,
        /// Shows this jump of `play` or of the solution, with its arrow.
        step: Option<At<usize>>,
        /// Shows the position after so many jumps.
        after: Option<At<usize>>,
        /// Shows this stage of the subject's plan, with its block and helper.
        stage: Option<At<usize>>,
        /// Holes to ring.
        mark: Option<At<Text>>,
        /// A claim about the position shown, which the solver checks.
        can_win: Option<At<bool>>,
        #[serde(default)]
        caption: String,
    }
}

/// Whether a block that names a puzzle, and has no `play`, shows steps of the puzzle's answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    Steps,
    StartOnly,
}

/// What a block shows: a puzzle, whose goal may be only a stand-in, and some legal steps from its start.
struct Subject {
    puzzle: Puzzle,
    has_goal: bool,
    steps: Vec<Step>,
}

impl Subject {
    fn position_after(&self, played: usize) -> Position {
        let mut position = self.puzzle.start();
        for &step in &self.steps[..played] {
            position = position.after(step).expect("the steps were replayed");
        }
        position
    }

    fn last_position(&self) -> Position {
        self.position_after(self.steps.len())
    }

    /// Plays a block's own jumps from the start.
    fn play(&mut self, play: &At<Text>, place: &SourceSpan) -> Result<(), Problem> {
        let board = self.puzzle.board();
        let rules = self.puzzle.rules();
        let mut position = self.puzzle.start();
        for (index, (hop, span)) in read_hops(play, place)?.into_iter().enumerate() {
            let (step, next) = hop.play(board, rules, position).map_err(|rule| {
                Mistake::of_jump(&self.puzzle, position, index, hop, rule)
                    .in_file()
                    .at(&play.place(place).of_part(&play.0, span))
            })?;
            self.steps.push(step);
            position = next;
        }
        Ok(())
    }
}

impl SceneBlock {
    /// How many steps are played before the position that a diagram shows, and what is marked in it.
    fn moment(&self, subject: &Subject, place: &SourceSpan) -> Result<(usize, Mark), Problems> {
        let jumps = subject.steps.len();
        let out_of_range = |number: &At<usize>| {
            let problem = number.place(place).error(
                "bad-value",
                format!("there is no jump {} to show", **number),
            );
            problem.hint(format!("there are {jumps}, counted from 1"))
        };
        if let Some(step) = &self.step {
            if self.after.is_some() || self.mark.is_some() {
                let problem = step
                    .place(place)
                    .error("conflict", "`step` cannot go with `after` or `mark`");
                return Err(problem.hint("make two diagrams").into());
            }
            if !(1..=jumps).contains(step) {
                return Err(out_of_range(step).into());
            }
            let played = **step - 1;
            return Ok((played, Mark::Step(subject.steps[played])));
        }
        let played = match &self.after {
            Some(after) if **after > jumps => return Err(out_of_range(after).into()),
            Some(after) => **after,
            None if self.play.is_some() => jumps,
            None => 0,
        };
        let mark = match &self.mark {
            Some(list) => Mark::Rings(holes(list, subject.puzzle.board(), place)?),
            None => Mark::Nothing,
        };
        Ok((played, mark))
    }
}

impl Resolver<'_> {
    fn subject(
        &mut self,
        block: &SceneBlock,
        needs: Needs,
        place: &SourceSpan,
    ) -> Result<Subject, Problems> {
        let setup = block.setup();
        let mut subject = match (&block.puzzle, &block.solution, &block.board) {
            (Some(id), None, None) if !setup.is_given() => {
                let entry = self.shelf.puzzle_at(id, &id.place(place))?;
                self.refer_to(&entry)?;
                let mut steps = Vec::new();
                if needs == Needs::Steps && block.play.is_none() {
                    steps.extend(self.solution_of(&entry)?.steps());
                }
                Subject {
                    puzzle: entry.puzzle.clone(),
                    has_goal: true,
                    steps,
                }
            }
            (None, Some(id), None) if !setup.is_given() && block.play.is_none() => {
                let entry = self.shelf.find_at::<SolutionEntry>(id, &id.place(place))?;
                self.refer_to(&entry.puzzle)?;
                Subject {
                    puzzle: entry.solution.puzzle().clone(),
                    has_goal: true,
                    steps: entry.solution.steps().to_vec(),
                }
            }
            (None, None, Some(id)) => {
                let board = self
                    .shelf
                    .find_at::<BoardEntry>(id, &id.place(place))?
                    .board
                    .clone();
                let rules = setup.rules(&board, place)?;
                let start = setup.start(&board, place)?.unwrap_or_default();
                let goal = setup.goal(&board, place)?;
                let puzzle = Puzzle::derived(board, rules, start, goal.unwrap_or(Goal::Leave(1)));
                Subject {
                    puzzle,
                    has_goal: goal.is_some(),
                    steps: Vec::new(),
                }
            }
            _ => {
                let problem = place.error("conflict", "the block must name one thing to show");
                return Err(problem
                    .hint("give `puzzle`, or `solution`, or `board` with a start such as `pegs`")
                    .into());
            }
        };
        if let Some(play) = &block.play {
            subject.play(play, place)?;
        }
        Ok(subject)
    }

    pub(super) fn diagram(
        &mut self,
        block: &SceneBlock,
        place: &SourceSpan,
    ) -> Result<Block, Problems> {
        if let Some(number) = &block.stage {
            return self.stage(block, number, place);
        }
        let needs = if block.step.is_some() || block.after.is_some() {
            Needs::Steps
        } else {
            Needs::StartOnly
        };
        let subject = self.subject(block, needs, place)?;
        let (played, mark) = block.moment(&subject, place)?;
        let shown = subject.puzzle.starting_from(subject.position_after(played));
        if let Some(claim) = &block.can_win {
            check_claim(&self.allowance.verdict(&shown), **claim)
                .map_err(|problem| problem.at(&claim.place(place)))?;
        }
        self.allowance.show(diagram_bytes(shown.board()))?;
        let figure = Figure::start(&shown).marked(mark);
        Ok(Block::Figures(vec![(figure, self.caption(block)?)]))
    }

    pub(super) fn replay(
        &mut self,
        block: &SceneBlock,
        place: &SourceSpan,
    ) -> Result<Block, Problems> {
        let solution = self.jumps_in(block, place)?;
        let caption = self.caption(block)?;
        self.replay_block(solution, caption)
    }

    pub(super) fn replay_block(
        &mut self,
        solution: Solution,
        caption: String,
    ) -> Result<Block, Problems> {
        self.allowance
            .show(DIAGRAMS_IN_A_GAME * diagram_bytes(solution.puzzle().board()))?;
        Ok(Block::Replay(solution, caption))
    }

    /// A block's jumps. Without a goal, they solve the puzzle of leaving as many pegs as they do.
    fn jumps_in(&mut self, block: &SceneBlock, place: &SourceSpan) -> Result<Solution, Problems> {
        let subject = self.subject(block, Needs::Steps, place)?;
        let puzzle = &subject.puzzle;
        let end = subject.last_position();
        let solution = match &block.play {
            Some(play) if subject.has_goal => {
                if !puzzle.is_won(end) {
                    // Looking for a repair tries every step in every place.
                    self.allowance
                        .spend((subject.steps.len().pow(2) * puzzle.steps().len()) as u64)?;
                }
                replayed(puzzle, play, place, Claims::default(), &|_| None)?
            }
            _ if subject.steps.is_empty() => {
                return Err(place
                    .error("missing-key", "the block has no jumps")
                    .hint("add `play`")
                    .into());
            }
            _ if subject.has_goal => Solution::found(puzzle, subject.steps),
            _ => Solution::found(&puzzle.with_goal(Goal::Leave(end.count())), subject.steps),
        };
        Ok(solution)
    }

    pub(super) fn proof(
        &mut self,
        block: &SceneBlock,
        place: &SourceSpan,
    ) -> Result<Vec<Block>, Problems> {
        let subject = self.subject(block, Needs::StartOnly, place)?;
        let puzzle = subject.puzzle.starting_from(subject.last_position());
        self.allowance.spend(PROOF_WORK)?;
        self.allowance
            .show(DIAGRAMS_IN_A_GAME * diagram_bytes(puzzle.board()))?;
        let named = block
            .puzzle
            .as_ref()
            .and_then(|id| self.shelf.puzzle(id).ok());
        let verdict = match named {
            Some(entry) if entry.has_file() && entry.puzzle == puzzle => {
                self.shelf.answer(&entry, &self.collection.facts)?.into()
            }
            _ => self.allowance.verdict(&puzzle),
        };
        match verdict {
            Verdict::Impossible(proof) => Ok(explain_proof(
                &proof,
                Scheme::Coordinates,
                &self.collection.words,
            )),
            Verdict::Solved(_) => Err(can_be_won().into()),
            Verdict::Unknown(_) => Err(unsettled().into()),
        }
    }

    /// The caption on one line, with its counts filled in.
    fn caption(&mut self, block: &SceneBlock) -> Result<String, Problems> {
        if block.caption.matches("{{").count() > MOST_COUNTS_IN_CAPTION {
            return Err(Problem::error(
                "too-many",
                format!("a caption is limited to {MOST_COUNTS_IN_CAPTION} counts"),
            )
            .into());
        }
        let mut problems = Problems::default();
        let mut caption = String::new();
        for piece in pieces(&block.caption) {
            match piece {
                Piece::Literal(text) => caption.push_str(&text),
                Piece::Count(count) => {
                    caption.extend(problems.ok_or_record(self.count(&count.target)))
                }
            }
        }
        problems.finish(Some(line(Some(&caption)).unwrap_or_default()))
    }
}

fn check_claim(verdict: &Verdict, can_win: bool) -> Result<(), Problem> {
    match (verdict, can_win) {
        (Verdict::Solved(_), true) | (Verdict::Impossible(_), false) => Ok(()),
        (Verdict::Solved(_), false) => Err(can_be_won()),
        (Verdict::Impossible(proof), true) => Err(cannot_be_won(proof)),
        (Verdict::Unknown(_), _) => Err(unsettled()),
    }
}

fn cannot_be_won(proof: &Impossibility) -> Problem {
    Problem::error("unsolvable", "this position cannot be won").hint(Answer::reason(proof))
}

fn can_be_won() -> Problem {
    Problem::error("false-claim", "this position can still be won")
        .hint("correct the position, or the claim")
}

fn unsettled() -> Problem {
    Problem::undecided(
        "the solver did not settle this claim within the work that one file may ask for",
    )
    .hint("leave the claim out, or raise --effort")
}
