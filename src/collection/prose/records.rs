//! The `records` embed: the best solutions of a puzzle, or of each of a board's problems.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::Deserialize;

use super::Resolver;
use super::embeds::TABLE_ROW_BYTES;
use crate::collection::entries::named_problem;
use crate::collection::records::{as_in_atlas, listed};
use crate::collection::{BoardEntry, Game, Kind, PuzzleEntry, Record, paths};
use crate::diagnostic::{Problem, Problems, SourceSpan};
use crate::document::{Block, Link, Run};
use crate::files::{At, Text};
use crate::notation::file_text::Credit;
use crate::rules::Puzzle;
use crate::search::shorten;
use crate::words::say;

/// So many of a puzzle's solutions are listed, unless `top` says otherwise.
const USUAL_TOP: usize = 10;
/// The most work for the fewest moves of a puzzle that is not in its board's atlas.
const SHORTEN_WORK: u64 = 5_000_000;
/// The work of ranking one solution, and of passing one problem in a table.
const RANKING_WORK: u64 = 1_000;
const LOOKUP_WORK: u64 = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordsBlock {
    puzzle: Option<At<String>>,
    board: Option<At<String>>,
    /// With `finish`, one of the board's problems.
    empty: Option<At<Text>>,
    finish: Option<At<Text>>,
    /// Keeps only so many rows, those with the fewest moves.
    top: Option<NonZeroUsize>,
    /// Adds the best solution, to step through.
    #[serde(default)]
    replay: bool,
}

type Cell = Vec<Run>;

fn cell(text: String, link: Option<Link>) -> Cell {
    vec![Run {
        link,
        ..Run::plain(text)
    }]
}

/// A line, unless it is empty, and under it others in italics.
fn with_remarks(line: String, remarks: impl IntoIterator<Item = String>) -> Cell {
    let mut runs = Vec::from_iter((!line.is_empty()).then(|| Run::plain(line)));
    for remark in remarks {
        if !runs.is_empty() {
            runs.push(Run::plain("\n"));
        }
        runs.push(Run {
            is_italic: true,
            ..Run::plain(remark)
        });
    }
    runs
}

impl Resolver<'_> {
    pub(super) fn records(
        &mut self,
        block: &RecordsBlock,
        place: &SourceSpan,
    ) -> Result<Vec<Block>, Problems> {
        let names_holes = block.empty.is_some() || block.finish.is_some();
        match (&block.puzzle, &block.board) {
            (Some(id), None) if !names_holes => {
                let entry = self.shelf.puzzle_at(id, &id.place(place))?;
                self.refer_to(&entry)?;
                let (record, games) = self.record_and_rivals(&entry)?;
                self.ranking(&record, &games, &entry.board, block)
            }
            (None, Some(id)) => {
                let entry = self.shelf.find_at::<BoardEntry>(id, &id.place(place))?;
                self.findings.add_board(&entry);
                match named_problem(&block.empty, &block.finish, &entry.board, place)? {
                    Some(problem) => self.problem_ranking(&problem, &entry, block),
                    None => self.board_table(&entry, block),
                }
            }
            _ => {
                let problem = place.error("conflict", "the block must name one thing to list");
                let hint = "give `puzzle`, or `board`, or `board` with `empty` and `finish`";
                Err(problem.hint(hint).into())
            }
        }
    }

    /// The fewest moves that are known for a puzzle, or for any problem on a board.
    pub(super) fn best_moves(&mut self, id: &str) -> Result<usize, Problems> {
        if self.shelf.has(Kind::Board, id) && !self.shelf.has(Kind::Puzzle, id) {
            let entry = self.shelf.find::<BoardEntry>(id)?;
            let records = self.solved_problems(&entry)?;
            return Ok(records.iter().map(Record::moves).min().unwrap_or_default());
        }
        let entry = self.shelf.puzzle(id)?;
        Ok(self.record_and_rivals(&entry)?.0.moves())
    }

    /// The records of a board that has some.
    fn solved_problems(&mut self, entry: &BoardEntry) -> Result<Arc<Vec<Record>>, Problems> {
        let records = self.collection.records(&entry.board);
        self.allowance.spend(records.len() as u64 * LOOKUP_WORK)?;
        if records.is_empty() {
            let id = &entry.id;
            let message = format!("no problem on the board `{id}` has a known solution");
            let hint = format!("`pegsmith atlas --board {id} --shortest --save` looks for some");
            return Err(Problem::error("unsolvable", message).hint(hint).into());
        }
        Ok(records)
    }

    /// The record of one of an atlas's problems, and all its solutions on file.
    fn in_atlas(&mut self, puzzle: &Puzzle) -> Result<Option<(Record, Vec<Game>)>, Problems> {
        let Some(record) = self.collection.record_of(puzzle) else {
            return Ok(None);
        };
        let games = self.collection.shelf.archive().games(record.puzzle());
        let problems = self.collection.atlas(puzzle.board()).len();
        self.allowance
            .spend(problems as u64 * LOOKUP_WORK + games.len() as u64 * RANKING_WORK)?;
        Ok(Some((record, games.to_vec())))
    }

    /// A puzzle's record, and all its solutions on file.
    fn record_and_rivals(
        &mut self,
        entry: &Arc<PuzzleEntry>,
    ) -> Result<(Record, Vec<Game>), Problems> {
        self.allowance.admit(entry)?;
        if let Some(found) = self.in_atlas(&entry.puzzle)? {
            return Ok(found);
        }
        let files = self.collection.shelf.solutions_of(entry);
        let mut games = Vec::from_iter(Game::in_puzzle(entry));
        games.extend(files.iter().map(Game::in_file));
        self.allowance.spend(games.len() as u64 * RANKING_WORK)?;
        let filed = listed(&games).first().map(|first| first.game.clone());
        let known = match &filed {
            Some(game) => game.solution.clone(),
            None => self.solution_of(entry)?,
        };
        let work = self.collection.facts.scaled(SHORTEN_WORK);
        let best = self
            .allowance
            .run(|budget| shorten(known, &budget.part(work)));
        let archive = self.collection.shelf.archive();
        let published = as_in_atlas(&entry.puzzle)
            .map_or_else(Vec::new, |problem| archive.published_on(&problem).to_vec());
        Ok((Record::new(best, filed, published), games))
    }

    fn problem_ranking(
        &mut self,
        problem: &Puzzle,
        board: &Arc<BoardEntry>,
        block: &RecordsBlock,
    ) -> Result<Vec<Block>, Problems> {
        match self.in_atlas(problem)? {
            Some((record, games)) => self.ranking(&record, &games, board, block),
            None if self.collection.is_unsettled(problem) => {
                let problem = Problem::undecided("the board's atlas has not settled this problem");
                let hint = "raise --effort, or keep a solution with `pegsmith solve --save`";
                Err(problem.hint(hint).into())
            }
            None => {
                let problem = Problem::error("unsolvable", "this problem has no solution to list");
                Err(problem.hint("a `proof` block shows why").into())
            }
        }
    }

    /// One puzzle's solutions, best first. Published ones stand among them, and published bounds follow.
    fn ranking(
        &mut self,
        record: &Record,
        games: &[Game],
        board: &Arc<BoardEntry>,
        block: &RecordsBlock,
    ) -> Result<Vec<Block>, Problems> {
        let collection = self.collection;
        let top = block.top.map_or(USUAL_TOP, NonZeroUsize::get);
        let link = self.link_to_record(record, board)?;
        // Where no page has the best solution, the block must show it.
        let has_replay = block.replay || link.is_none();
        let credit = record.credit().cloned().unwrap_or_default();
        let best = [
            cell(collection.standing(record), link),
            self.finder(credit, None),
        ];
        let mut rows = vec![(record.moves(), best)];

        for rival in record.runners_up(games).take(top) {
            let moves = rival.game.solution.moves();
            let length = cell(collection.moves(moves), self.link_to_game(rival.game)?);
            let finder = self.finder(rival.game.credit.clone(), collection.copy_note(&rival));
            rows.push((moves, [length, finder]));
        }
        let mut bounds = Vec::new();
        for citation in &record.published {
            let (None, Some(moves)) = (citation.at_least, citation.moves) else {
                bounds.push(collection.cited(citation));
                continue;
            };
            let length = say!(
                collection.words,
                "record-cited",
                moves = collection.moves(moves)
            );
            rows.push((
                moves,
                [
                    cell(length, None),
                    self.finder(citation.credit.clone(), None),
                ],
            ));
        }
        rows.sort_by_cached_key(|&(moves, _)| moves);
        let rows = rows.into_iter().take(top).map(|(_, row)| row).collect();
        let mut blocks = self.table(["moves-heading", "author-heading"], rows, bounds)?;
        if has_replay {
            blocks.push(self.replay_of(record)?);
        }
        Ok(blocks)
    }

    /// The author and the date, and under them the source and a note.
    fn finder(&self, mut credit: Credit, note: Option<String>) -> Cell {
        let remarks = credit.source.take().into_iter().chain(note);
        with_remarks(self.collection.credit_line(&credit), remarks)
    }

    /// A row for each solvable problem of a board.
    fn board_table(
        &mut self,
        entry: &Arc<BoardEntry>,
        block: &RecordsBlock,
    ) -> Result<Vec<Block>, Problems> {
        let collection = self.collection;
        let all = self.solved_problems(entry)?;
        let mut records = Vec::from_iter(all.iter());
        if let Some(top) = block.top {
            records.sort_by_cached_key(|record| record.moves());
            records.truncate(top.get());
        }
        let mut rows = Vec::new();
        for record in &records {
            let title = collection.words.title(record.puzzle());
            rows.push([
                cell(title, self.link_to_record(record, entry)?),
                with_remarks(collection.standing(record), collection.remarks_on(record)),
            ]);
        }
        let cited = collection.cited_on(&entry.board);
        let mut blocks = self.table(["problem-heading", "moves-heading"], rows, cited)?;
        let shortest = records.iter().min_by_key(|record| record.moves());
        if let Some(record) = shortest.filter(|_| block.replay) {
            blocks.push(self.replay_of(record)?);
        }
        Ok(blocks)
    }

    /// A table, and the published results under it. Two columns are as many as a phone has room for.
    fn table(
        &mut self,
        headings: [&str; 2],
        rows: Vec<[Cell; 2]>,
        cited: Vec<String>,
    ) -> Result<Vec<Block>, Problems> {
        let texts = rows.iter().flatten().flatten().map(|run| &run.text);
        let bytes: usize = texts.chain(&cited).map(String::len).sum();
        self.allowance
            .show(bytes + (rows.len() + cited.len()) * TABLE_ROW_BYTES)?;
        let has_second = rows.iter().any(|[_, second]| !second.is_empty());
        let columns = if has_second { 2 } else { 1 };
        let headings = headings.map(|id| cell(say!(self.collection.words, id), None));
        let all = std::iter::once(headings).chain(rows);
        let mut blocks = vec![Block::Table(
            all.map(|row| row[..columns].to_vec()).collect(),
        )];
        blocks.extend(cited.into_iter().map(Block::text));
        Ok(blocks)
    }

    fn replay_of(&mut self, record: &Record) -> Result<Block, Problems> {
        let title = self.collection.words.title(record.puzzle());
        let caption = format!("{title} · {}", self.collection.standing(record));
        self.replay_block(record.best.solution.clone(), caption)
    }

    /// The page of a record's file, or else its place on its board's page.
    fn link_to_record(
        &mut self,
        record: &Record,
        board: &Arc<BoardEntry>,
    ) -> Result<Option<Link>, Problems> {
        if let Some(game) = &record.filed
            && let Some(link) = self.link_to_game(game)?
        {
            return Ok(Some(link));
        }
        // A built-in puzzle's board has no page where the collection has another of that id.
        let has_page = !board.has_file() || self.collection.shelf.has_filed_board(board);
        if !has_page || self.collection.record_of(record.puzzle()).is_none() {
            return Ok(None);
        }
        let page = paths::board(&board.id, "index.html");
        Ok(Some(Link::Guide(
            page,
            Some(paths::problem_anchor(record.puzzle())),
        )))
    }

    fn link_to_game(&mut self, game: &Game) -> Result<Option<Link>, Problems> {
        let Some((puzzle, page)) = game.page() else {
            return Ok(None);
        };
        // The collection's own are published anyway.
        if puzzle.is_built_in {
            if !self.collection.shelf.has_filed(puzzle) {
                return Ok(None);
            }
            self.refer_to(puzzle)?;
        }
        Ok(Some(Link::Guide(page, None)))
    }
}
