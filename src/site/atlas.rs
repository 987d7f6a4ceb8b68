//! A board's page, where readers choose their own game from its atlas.

use std::sync::Arc;

use minijinja::{Value, context};
use serde_json::json;

use super::blocks::Surroundings;
use super::{Head, Site, export, root_of};
use crate::browser::game::{Game, indices, line};
use crate::browser::html;
use crate::browser::replay::moves_of;
use crate::collection::{GuideBoard, Record, code_of, paths, solved_in};
use crate::diagnostic::Problem;
use crate::document::{explain_proof, summary};
use crate::draw::{Figure, Mark};
use crate::notation::Scheme;
use crate::rules::{Board, Colouring, Goal, Hole, Holes, Position, Puzzle, Rules, Symmetry};
use crate::search::Verdict;
use crate::words::{Words, say};

const MOST_PUZZLES_SHOWN: usize = 24;

impl Site<'_> {
    pub(super) fn board_page(&self, path: &str, shown: &GuideBoard) -> Result<String, Problem> {
        let entry = &shown.entry;
        let board = &entry.board;
        let words = self.words();
        let root = &root_of(path);
        let around = Surroundings { root, level: 2 };
        let collection = &self.guide.collection;
        let name = collection.board_name(entry);
        let atlas = collection.atlas(board);
        let (solvable, is_settled) = solved_in(&atlas);
        let records = collection.records(board);
        let mut unlisted = records.iter().peekable();
        let mut problems = Vec::new();
        let mut lines = Vec::new();
        for (puzzle, verdict) in atlas.iter() {
            let record = unlisted.next_if(|record| record.puzzle() == puzzle);
            problems.push(self.about_problem(puzzle, verdict, record, around)?);
            lines.push(problem_data(puzzle, verdict, record));
        }
        let shortest = records.iter().min_by_key(|record| record.moves());
        let every_hole = Position::new(board.holes());
        let full = Puzzle::derived(board.clone(), Rules::Jumps, every_hole, Goal::Leave(1));
        let puzzles = self.puzzles_on(shown);
        let content = context! {
            id => entry.id.to_string(),
            folder => paths::encoded(&paths::board(&entry.id, "")),
            description => self.html(&shown.description, around)?,
            classic => self.classic(shown, root)?,
            holes => board.size(),
            symmetries => board.symmetries().len(),
            jumps => board.jumps().len(),
            solvable,
            is_settled,
            rows => by_empty_hole(&atlas, &problems),
            problems,
            shortest => shortest.map(|record| self.about_record(record)),
            has_proved => records.iter().any(|record| record.best.is_proved),
            has_unproved => records.iter().any(|record| !record.best.is_proved),
            published => collection.cited_on(board),
            colourings => self.colourings(board),
            stage => self.stage(&full, &name),
            data => export::embedded(&chooser_data(&full, &lines, words)),
            cards => self.cards(&puzzles[..puzzles.len().min(MOST_PUZZLES_SHOWN)], root)?,
            has_more => puzzles.len() > MOST_PUZZLES_SHOWN,
        };
        let head = Head {
            path,
            title: &name,
            description: summary(&shown.description),
            section: "boards",
            preview: Some(paths::board(&entry.id, "preview.png")),
        };
        self.page("board.html", &head, content)
    }

    fn about_problem(
        &self,
        puzzle: &Puzzle,
        verdict: &Verdict,
        record: Option<&Record>,
        around: Surroundings,
    ) -> Result<Value, Problem> {
        let board = puzzle.board();
        let mut proof = None;
        let verdict = match verdict {
            Verdict::Solved(_) => "solved",
            Verdict::Impossible(impossibility) => {
                let blocks = explain_proof(impossibility, Scheme::Coordinates, self.words());
                proof = Some(self.html(&blocks, around)?);
                "impossible"
            }
            Verdict::Unknown(_) => "unknown",
        };
        Ok(context! {
            title => self.words().title(puzzle),
            anchor => paths::problem_anchor(puzzle),
            empty => board.names(puzzle.empty()).concat(),
            finish => board.names(puzzle.goal().stars()).concat(),
            verdict,
            moves => record.map_or_else(Vec::new, |record| moves_of(&record.best.solution)),
            record => record.map(|record| self.about_record(record)),
            proof,
        })
    }

    /// What the templates know of a problem's best solution.
    pub(super) fn about_record(&self, record: &Record) -> Value {
        let collection = &self.guide.collection;
        let page = record.filed.as_ref().and_then(|game| game.page());
        let page = page.filter(|(puzzle, _)| self.guide.published(puzzle).is_some());
        context! {
            title => self.words().title(record.puzzle()),
            anchor => paths::problem_anchor(record.puzzle()),
            length => collection.moves(record.moves()),
            is_proved => record.best.is_proved,
            standing => collection.standing(record),
            remarks => collection.remarks_on(record),
            page => page.map(|(_, path)| paths::encoded(&path)),
        }
    }

    /// [`Self::about_record`], if a puzzle is a problem that its board's atlas has solved.
    pub(super) fn record_of(&self, puzzle: &Puzzle) -> Option<Value> {
        Some(self.about_record(&self.guide.collection.record_of(puzzle)?))
    }

    fn colourings(&self, board: &Arc<Board>) -> Vec<Value> {
        let caption = say!(self.words(), "proof-class-caption");
        let picture = |&colouring: &Colouring| {
            let figure = Figure::bare(board).marked(Mark::Colours(colouring));
            Value::from_safe_string(html::figure(&figure, &caption, self.words()))
        };
        Colouring::all(board.lattice())
            .iter()
            .map(picture)
            .collect()
    }
}

/// The rows of the table, given a value for each of an atlas's problems.
fn by_empty_hole(atlas: &[(Puzzle, Verdict)], problems: &[Value]) -> Vec<Vec<Value>> {
    let mut rest = problems.iter().cloned();
    let rows = atlas.chunk_by(|(one, _), (other, _)| one.start() == other.start());
    rows.map(|row| rest.by_ref().take(row.len()).collect())
        .collect()
}

/// All that the chooser looks up: the atlas, the symmetries that spread it over the board, and for
/// every pair that it lacks, the sentences of the proof by position class.
fn chooser_data(full: &Puzzle, problems: &[serde_json::Value], words: &Words) -> serde_json::Value {
    let board = full.board();
    let caption = |&jump| words.step(board, jump, Scheme::Coordinates);
    let permutation = |symmetry: &Symmetry| -> Vec<_> {
        let image = |hole| symmetry.hole(hole).index();
        board.holes().iter().map(image).collect()
    };
    let colouring = |&colouring: &Colouring| -> Vec<_> {
        let facts = |hole| class_facts(board, hole, colouring, words);
        board.holes().iter().map(facts).collect()
    };
    json!({
        "game": Game::new(full, code_of(full), []),
        "captions": board.jumps().iter().map(caption).collect::<Vec<_>>(),
        "symmetries": board.symmetries().iter().map(permutation).collect::<Vec<_>>(),
        "problems": problems,
        "colourings": Colouring::all(board.lattice()).iter().map(colouring).collect::<Vec<_>>(),
    })
}

fn problem_data(puzzle: &Puzzle, verdict: &Verdict, record: Option<&Record>) -> serde_json::Value {
    json!({
        "empty": indices(puzzle.empty())[0],
        "finish": indices(puzzle.goal().stars())[0],
        "line": record.map(|record| line(&record.best.solution)),
        "isKnown": !matches!(verdict, Verdict::Unknown(_)),
    })
}

/// What a colouring says of a hole, as the empty one and as the finish.
fn class_facts(
    board: &Arc<Board>,
    hole: Hole,
    colouring: Colouring,
    words: &Words,
) -> serde_json::Value {
    let puzzle = Puzzle::single_vacancy(board.clone(), hole, hole);
    let digits = |counts: [usize; 3]| counts.map(|count| count.to_string()).concat();
    json!({
        "asStart": words.class_start(&puzzle, colouring),
        "needs": digits(colouring.last_parities(&puzzle)),
        "asFinish": words.class_finish(board, Holes::only(hole), colouring),
        "has": digits(colouring.tally(board, Holes::only(hole))),
    })
}
