//! All that is on file about the boards' problems, whichever kind of file holds it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::collection::entries::Citation;
use crate::collection::ranking::{Claimant, Seniority, order_of_merit};
use crate::collection::{Likeness, PuzzleEntry, RecordsEntry, Shelf, SolutionEntry, paths};
use crate::diagnostic::{Problems, SourceSpan};
use crate::notation::file_text::Credit;
use crate::rules::{Board, Puzzle, Solution};
use crate::search::Verdict;

/// A solution on file.
#[derive(Clone)]
pub struct Game {
    pub solution: Solution,
    pub credit: Credit,
    pub home: Home,
}

/// Where a solution is filed.
#[derive(Clone)]
pub enum Home {
    Solution(Arc<SolutionEntry>),
    /// As a puzzle's own `play`.
    Puzzle(Arc<PuzzleEntry>),
    Records {
        file: SourceSpan,
    },
    /// It is another problem's solution, played backwards.
    Reversed,
}

impl Game {
    pub fn in_file(entry: &Arc<SolutionEntry>) -> Self {
        Self {
            solution: entry.solution.clone(),
            credit: entry.credit.clone(),
            home: Home::Solution(entry.clone()),
        }
    }

    pub fn in_puzzle(entry: &Arc<PuzzleEntry>) -> Option<Self> {
        Some(Self {
            solution: entry.play.clone()?,
            credit: Credit::default(),
            home: Home::Puzzle(entry.clone()),
        })
    }

    /// The page that shows it step by step, in a guide that has this puzzle.
    pub fn page(&self) -> Option<(&Arc<PuzzleEntry>, String)> {
        match &self.home {
            Home::Solution(entry) => {
                Some((&entry.puzzle, paths::solution(&entry.id, "index.html")))
            }
            Home::Puzzle(entry) => Some((entry, paths::puzzle(&entry.id, "solution/index.html"))),
            Home::Records { .. } | Home::Reversed => None,
        }
    }

    pub fn has_credit(&self) -> bool {
        self.credit != Credit::default()
    }

    /// Whether nobody has signed it, and it is no more than a row of a table, or a plan to learn.
    pub(super) fn is_filler(&self) -> bool {
        let is_minor = match &self.home {
            Home::Solution(entry) => entry.plan().is_some(),
            Home::Puzzle(_) => false,
            Home::Records { .. } | Home::Reversed => true,
        };
        is_minor && !self.has_credit()
    }

    pub(in crate::collection) fn claimant(&self) -> Claimant<'_> {
        let seniority = match &self.home {
            Home::Solution(entry) => Claimant::of(entry).seniority,
            Home::Puzzle(entry) if entry.is_built_in => Seniority::BuiltIn,
            Home::Puzzle(_) => Seniority::OnFile,
            Home::Records { .. } | Home::Reversed if self.has_credit() => Seniority::OnFile,
            Home::Records { .. } | Home::Reversed => Seniority::New,
        };
        Claimant {
            solution: &self.solution,
            date: self.credit.date,
            seniority,
        }
    }
}

/// A solution in a list.
pub struct Listed<'a> {
    pub game: &'a Game,
    /// The solution that it copies, and how.
    pub repeats: Option<(&'a Game, Likeness)>,
}

/// Some solutions in their order of merit.
pub fn listed(games: &[Game]) -> Vec<Listed<'_>> {
    let claimants: Vec<Claimant> = games.iter().map(Game::claimant).collect();
    let listed = |(index, original): (usize, Option<usize>)| {
        let game = &games[index];
        let original = original.map(|index| &games[index]);
        let repeats = original.map(|one| (one, Likeness::of(&one.solution, &game.solution)));
        Listed { game, repeats }
    };
    order_of_merit(&claimants).into_iter().map(listed).collect()
}

/// The atlas's problem of which a puzzle is a turn or reflection, if it goes from one empty hole to one given hole.
pub fn as_in_atlas(puzzle: &Puzzle) -> Option<Puzzle> {
    let board = puzzle.board();
    let empty = puzzle.empty().single()?;
    let finish = puzzle.goal().stars().single()?;
    if *puzzle != Puzzle::single_vacancy(board.clone(), empty, finish) {
        return None;
    }
    let symmetries = board.symmetries().iter();
    let images = symmetries.map(|symmetry| (symmetry.hole(empty), symmetry.hole(finish)));
    let (empty, finish) = images.min()?;
    Some(Puzzle::single_vacancy(board.clone(), empty, finish))
}

/// The solutions and the published results, each under its problem as the atlas has it.
#[derive(Default)]
pub struct Archive {
    games: FxHashMap<Puzzle, Vec<Game>>,
    published: FxHashMap<Puzzle, Vec<Citation>>,
    /// What is published about a board's shortest game.
    published_on_boards: FxHashMap<Arc<Board>, Vec<Citation>>,
    /// The moves that files call the fewest for a problem. That has not been checked.
    said_shortest: FxHashSet<(Puzzle, usize)>,
}

impl Archive {
    pub fn of(shelf: &Shelf) -> Self {
        let mut archive = Self::default();
        for entry in shelf.visible::<SolutionEntry>() {
            if entry.puzzle.is_full_game() {
                archive.add(Game::in_file(&entry));
            }
        }
        for entry in shelf.visible::<PuzzleEntry>() {
            if entry.is_full_game()
                && let Some(game) = Game::in_puzzle(&entry)
            {
                archive.add(game);
            }
        }
        // A user's file adds to the built-in one with its id, unless it is a mere copy.
        let mut texts = FxHashSet::default();
        for layer in shelf.layers() {
            for entry in layer.all::<RecordsEntry>(&mut Problems::default()) {
                if texts.insert((entry.board.board.clone(), entry.place.source.text.clone())) {
                    archive.add_records(&entry);
                }
            }
        }
        archive
    }

    fn add_records(&mut self, entry: &RecordsEntry) {
        for recorded in &entry.solutions {
            if recorded.is_said_shortest {
                self.add_claim(recorded.solution.puzzle(), recorded.solution.moves());
            }
            self.add(Game {
                solution: recorded.solution.clone(),
                credit: recorded.credit.clone(),
                home: Home::Records {
                    file: entry.place.clone(),
                },
            });
        }
        for claim in &entry.shortest {
            self.add_claim(&claim.problem, claim.moves);
        }
        for citation in &entry.published {
            let board = &entry.board.board;
            let list = match citation.problem.as_ref().and_then(as_in_atlas) {
                Some(problem) => self.published.entry(problem).or_default(),
                None => self.published_on_boards.entry(board.clone()).or_default(),
            };
            list.push(citation.clone());
        }
    }

    fn add_claim(&mut self, puzzle: &Puzzle, moves: usize) {
        let claim = as_in_atlas(puzzle).map(|problem| (problem, moves));
        self.said_shortest.extend(claim);
    }

    /// Files a full game under the problem that it solves, whatever its puzzle's goal was.
    fn add(&mut self, game: Game) {
        let puzzle = game.solution.puzzle();
        let steps = game.solution.steps();
        let (Some(empty), Some(last)) = (puzzle.empty().single(), steps.last()) else {
            return;
        };
        let solved = Puzzle::single_vacancy(puzzle.board().clone(), empty, last.to());
        if let Some(problem) = as_in_atlas(&solved) {
            let solution = Solution::found(&solved, steps.iter().copied());
            let games = self.games.entry(problem).or_default();
            games.push(Game { solution, ..game });
        }
    }

    /// The solutions of one of an atlas's problems and of its turns and reflections, each as it was written.
    pub fn games(&self, problem: &Puzzle) -> &[Game] {
        self.games.get(problem).map_or(&[], Vec::as_slice)
    }

    /// What files of records have for a puzzle and for its turns and reflections, each with its file.
    pub fn recorded(&self, puzzle: &Puzzle) -> impl Iterator<Item = (&Game, &SourceSpan)> {
        let games = as_in_atlas(puzzle).map_or(&[][..], |problem| self.games(&problem));
        games.iter().filter_map(|game| match &game.home {
            Home::Records { file } => Some((game, file)),
            Home::Solution(_) | Home::Puzzle(_) | Home::Reversed => None,
        })
    }

    /// The best solution of one of an atlas's problems, turned onto it.
    pub fn best(&self, problem: &Puzzle) -> Option<Game> {
        let list = listed(self.games(problem));
        let first = list.first().map(|listed| listed.game.clone());
        let rivals = first.into_iter().chain(self.reversed_games(problem));
        let best = rivals.min_by_key(|game| game.solution.moves())?;
        Some(Game {
            solution: best.solution.turned_onto(problem)?,
            ..best
        })
    }

    /// The jumps from Y to X, in the opposite order, lead from X to Y. They make another number of moves.
    fn reversed_games(&self, problem: &Puzzle) -> impl Iterator<Item = Game> {
        let reverse = problem.reversed().as_ref().and_then(as_in_atlas);
        let games = reverse.map_or(&[][..], |reverse| self.games(&reverse));
        games.iter().filter_map(|Game { solution, .. }| {
            let steps = solution.steps().iter().rev().copied();
            Some(Game {
                solution: Solution::found(&solution.puzzle().reversed()?, steps),
                credit: Credit::default(),
                home: Home::Reversed,
            })
        })
    }

    /// Whether a file says that a solution to one of an atlas's problems cannot be beaten.
    pub fn says_shortest(&self, solution: &Solution) -> bool {
        let claim = (solution.puzzle().clone(), solution.moves());
        self.said_shortest.contains(&claim)
    }

    /// A verdict on each of an atlas's problems. `settle` is given those that have no solution on file.
    pub fn verdicts(
        &self,
        problems: &[Puzzle],
        settle: impl FnOnce(Vec<Puzzle>) -> Vec<Verdict>,
    ) -> Vec<Verdict> {
        let filed: Vec<_> = problems.iter().map(|problem| self.best(problem)).collect();
        let open = problems
            .iter()
            .zip(&filed)
            .filter(|(_, game)| game.is_none());
        let mut settled = settle(open.map(|(problem, _)| problem.clone()).collect()).into_iter();
        let verdict = |game: Option<Game>| match game {
            Some(game) => Verdict::Solved(game.solution),
            None => settled.next().expect("each open problem has a verdict"),
        };
        filed.into_iter().map(verdict).collect()
    }

    /// What is published about one of an atlas's problems.
    pub fn published_on(&self, problem: &Puzzle) -> &[Citation] {
        self.published.get(problem).map_or(&[], Vec::as_slice)
    }

    /// What is published about a board's shortest game.
    pub fn published_on_board(&self, board: &Board) -> &[Citation] {
        let list = self.published_on_boards.get(board);
        list.map_or(&[], Vec::as_slice)
    }
}
