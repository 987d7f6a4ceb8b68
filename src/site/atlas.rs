//! A board's page, where readers choose their own game from its atlas.

use minijinja::{Value, context};
use serde_json::json;

use super::blocks::Setting;
use super::{Head, Site, export, root_of};
use crate::collection::{GuideBoard, code_of, paths, solved_in};
use crate::diagnostic::Problem;
use crate::document::{explain_proof, summary};
use crate::draw::{Figure, Mark};
use crate::notation::{Scheme, play};
use crate::rules::{Colouring, Goal, Hole, Holes, Puzzle};
use crate::search::Verdict;
use crate::words::say;

const MOST_PUZZLES_SHOWN: usize = 24;

impl Site<'_> {
    pub(super) fn board_page(&self, path: &str, shown: &GuideBoard) -> Result<String, Problem> {
        let (entry, words, root) = (&shown.entry, self.words(), root_of(path));
        let (board, name, setting) = (
            &entry.board,
            self.guide.collection.board_name(entry),
            Setting {
                root: &root,
                level: 2,
            },
        );
        let atlas = self.guide.collection.facts.atlas(board);
        let problem = |(puzzle, verdict): &(Puzzle, Verdict)| {
            let (kind, moves, proof) = match verdict {
                Verdict::Solved(solution) => (
                    "solved",
                    play::moves(board, solution.steps(), Scheme::Coordinates),
                    None,
                ),
                Verdict::Impossible(proof) => (
                    "impossible",
                    vec![],
                    Some(self.html(&explain_proof(proof, Scheme::Coordinates, words), setting)?),
                ),
                Verdict::Unknown(_) => ("unknown", vec![], None),
            };
            Ok(context! { title => words.title(puzzle), verdict => kind, moves, proof })
        };
        let full = Puzzle::derived(
            board.clone(),
            crate::rules::Rules::Jumps,
            crate::rules::Position::new(board.holes()),
            Goal::Leave(1),
        );
        let on_board: Vec<_> = self
            .order()
            .0
            .iter()
            .copied()
            .filter(|puzzle| puzzle.entry.board.id == entry.id)
            .collect();
        let colourings = Colouring::all(board.lattice()).iter().map(|&colouring| {
            self.figure(
                &Figure::bare(board).marked(Mark::Colours(colouring)),
                &say!(words, "proof-class-caption"),
            )
        });
        let (solvable, is_settled) = solved_in(&atlas);
        let content = context! {
            id => entry.id.to_string(),
            folder => paths::encoded(&paths::board(&entry.id, "")),
            description => self.html(&shown.description, setting)?,
            holes => board.size(),
            symmetries => board.symmetries().len(),
            jumps => board.jumps().len(),
            solvable,
            is_settled,
            problems => atlas.iter().map(problem).collect::<Result<Vec<_>, Problem>>()?,
            colourings => colourings.map(Value::from_safe_string).collect::<Vec<_>>(),
            stage => export::stage(&full, &name, "data-at", words),
            data => export::embedded(&self.chooser_data(&full, &atlas)),
            cards => self.cards(on_board.iter().copied().take(MOST_PUZZLES_SHOWN), &root)?,
            has_more => on_board.len() > MOST_PUZZLES_SHOWN,
        };
        let preview = Some(paths::board(&entry.id, "preview.png"));
        self.page(
            "board.html",
            &Head {
                path,
                title: &name,
                description: summary(&shown.description),
                section: "boards",
                preview,
            },
            content,
        )
    }

    /// All that the chooser looks up: the atlas, the symmetries that spread it over the board, and for
    /// every pair that it lacks, the sentences of the proof by position class.
    fn chooser_data(&self, full: &Puzzle, atlas: &[(Puzzle, Verdict)]) -> serde_json::Value {
        let (board, words) = (full.board(), self.words());
        let problem = |(puzzle, verdict): &(Puzzle, Verdict)| {
            let line = if let Verdict::Solved(solution) = verdict {
                Some(export::line(solution))
            } else {
                None
            };
            let (empty, finish) = (
                export::indices(puzzle.empty())[0],
                export::indices(puzzle.goal().stars())[0],
            );
            json!({ "empty": empty, "finish": finish, "line": line, "isKnown": !matches!(verdict, Verdict::Unknown(_)) })
        };
        let colouring = |&colouring: &Colouring| {
            let at = |hole: Hole| {
                let puzzle = Puzzle::single_vacancy(board.clone(), hole, hole);
                json!({
                    "asStart": words.class_start(&puzzle, colouring),
                    "needs": colouring.last_parities(&puzzle).map(|parity| parity.to_string()).concat(),
                    "asFinish": words.class_finish(board, Holes::only(hole), colouring),
                    "has": colouring.tally(board, Holes::only(hole)).map(|count| count.to_string()).concat(),
                })
            };
            board.holes().iter().map(at).collect::<Vec<_>>()
        };
        json!({
            "game": export::game(full, &code_of(full), Vec::new()),
            "captions": board.jumps().iter().map(|&jump| words.step(board, jump, Scheme::Coordinates)).collect::<Vec<_>>(),
            "symmetries": board.symmetries().iter().map(|symmetry| export::permutation(full, symmetry)).collect::<Vec<_>>(),
            "problems": atlas.iter().map(problem).collect::<Vec<_>>(),
            "colourings": Colouring::all(board.lattice()).iter().map(colouring).collect::<Vec<_>>(),
        })
    }
}
