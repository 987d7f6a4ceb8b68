//! Fenced blocks that become diagrams, lists and games. They are checked like any file.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Resolver, code};
use crate::collection::{BoardEntry, paths};
use crate::diagnostic::{Problem, Problems, Severity, SourceSpan, quoted};
use crate::document::{Block, Link, Run};
use crate::files::{At, Text, parse_toml_in};
use crate::parallel;
use crate::relatives::duotaire::{Duotaire, Node};
use crate::relatives::parse_row;
use crate::words::say;

#[derive(Clone, Copy)]
enum Embed {
    Diagram,
    Replay,
    Plan,
    Proof,
    Puzzles,
    Boards,
    Duotaire,
    Records,
}

const EMBEDS: [(&str, Embed); 7] = [
    ("diagram", Embed::Diagram),
    ("replay", Embed::Replay),
    ("plan", Embed::Plan),
    ("proof", Embed::Proof),
    ("puzzles", Embed::Puzzles),
    ("boards", Embed::Boards),
    ("duotaire", Embed::Duotaire),
];

/// Stored pages may have code that is marked so, or nearly so. It is an embed only if it names a subject.
const RECORDS: &str = "records";

const LONGEST_DUOTAIRE_ROW: usize = 16;
const MOST_DUOTAIRE_ROWS: usize = 24;
/// About how much a row of a table, and a position or a turn of Duotaire, come to in memory and in a page.
pub(super) const TABLE_ROW_BYTES: usize = 1000;
const DUOTAIRE_POSITION_BYTES: usize = 250;
const DUOTAIRE_TURN_BYTES: usize = 30;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardsBlock {
    boards: Option<At<Text>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DuotaireBlock {
    rows: At<Text>,
    #[serde(default)]
    multihop: bool,
}

fn parsed<T: DeserializeOwned>(body: &str, place: &SourceSpan) -> Result<T, Problems> {
    let mut problems = Problems::default();
    let value = parse_toml_in(body, place, &mut problems);
    problems.finish(value)
}

fn is_near(typed: &str, meant: &str) -> bool {
    strsim::damerau_levenshtein(typed, meant) <= 1
}

/// Whether a block has the key `puzzle` or `board`, or a slip for one.
fn names_subject(body: &str) -> bool {
    let mut keys = body.lines().filter_map(|line| line.split_once('='));
    keys.any(|(key, _)| {
        let key = key.trim().trim_matches(['"', '\'']).to_lowercase();
        is_near(&key, "puzzle") || is_near(&key, "board")
    })
}

fn shown_as_code(place: &SourceSpan) -> Problem {
    place
        .error(
            "unchecked-block",
            "this block is shown as code, and is not checked",
        )
        .with_severity(Severity::Note)
        .hint("to list best solutions, mark it `records`, and give `puzzle` or `board`")
}

/// The embed that a fence's word names, or nothing for a block of code.
fn embed_named(word: &str, body: &str) -> Result<Option<Embed>, Problem> {
    let word = word.to_lowercase();
    // Stored pages may have text or code that is marked `plan`, `plain` or `play`.
    let has_keys = body.contains('=');
    if ["plain", "play"].contains(&word.as_str()) || (word == "plan" && !has_keys) {
        return Ok(None);
    }
    if word == RECORDS && names_subject(body) {
        return Ok(Some(Embed::Records));
    }
    if let Some(&(_, embed)) = EMBEDS.iter().find(|(name, _)| *name == word) {
        return Ok(Some(embed));
    }
    // A slip in the name would publish the block's text unchecked.
    match EMBEDS.iter().find(|(name, _)| is_near(&word, name)) {
        Some((meant, _)) => Err(Problem::error(
            "unknown-key",
            format!("there is no embed {}", quoted(&word)),
        )
        .hint(format!("did you mean `{meant}`?"))),
        None => Ok(None),
    }
}

impl Resolver<'_> {
    /// The blocks for a fenced block. `place` is where its body starts.
    pub(super) fn embed(
        &mut self,
        kind: &str,
        body: &str,
        place: &SourceSpan,
    ) -> Result<Vec<Block>, Problems> {
        let block = match embed_named(kind, body)? {
            None if is_near(&kind.to_lowercase(), RECORDS) => {
                if body.contains('=') {
                    self.findings.problems.push(shown_as_code(place));
                }
                code(body)
            }
            None => code(body),
            Some(Embed::Diagram) => self.diagram(&parsed(body, place)?, place)?,
            Some(Embed::Replay) => self.replay(&parsed(body, place)?, place)?,
            Some(Embed::Plan) => self.plan(&parsed(body, place)?, place)?,
            Some(Embed::Proof) => return self.proof(&parsed(body, place)?, place),
            Some(Embed::Puzzles) => self.puzzles(parsed(body, place)?, place)?,
            Some(Embed::Boards) => self.boards(&parsed(body, place)?, place)?,
            Some(Embed::Records) => return self.records(&parsed(body, place)?, place),
            Some(Embed::Duotaire) => self.duotaire(&parsed(body, place)?, place)?,
        };
        Ok(vec![block])
    }

    fn boards(&mut self, block: &BoardsBlock, place: &SourceSpan) -> Result<Block, Problems> {
        let mut boards = Vec::new();
        match &block.boards {
            Some(ids) => {
                for (id, place) in ids.located_words(place) {
                    boards.push(self.shelf.find_at::<BoardEntry>(id, &place)?);
                }
            }
            None => boards = self.shelf.all(&mut Problems::default()),
        }
        self.allowance.show(boards.len() * TABLE_ROW_BYTES)?;
        for board in &boards {
            self.findings.add_board(board);
        }
        let words = &self.collection.words;
        let headings = [
            "board",
            "holes-heading",
            "possible-jumps",
            "symmetries",
            "class-allows",
            "solvable-problems",
        ];
        let mut rows = vec![
            headings
                .map(|id| vec![Run::plain(say!(words, id))])
                .to_vec(),
        ];
        rows.extend(parallel::map(&boards, |entry| self.board_row(entry)));
        Ok(Block::Table(rows))
    }

    fn board_row(&self, entry: &BoardEntry) -> Vec<Vec<Run>> {
        let collection = self.collection;
        let board = &entry.board;
        let link = Link::Guide(paths::board(&entry.id, "index.html"), None);
        let name = Run {
            link: Some(link),
            ..Run::plain(collection.board_name(entry))
        };
        let solvable = match self.solvable(board) {
            Some(count) => count.to_string(),
            None => say!(collection.words, "not-known"),
        };
        let problems = collection.atlas(board).len();
        let mut cells = vec![vec![name]];
        for figure in [
            board.size(),
            board.jumps().len(),
            board.symmetries().len(),
            problems,
        ] {
            cells.push(vec![Run::plain(figure.to_string())]);
        }
        cells.push(vec![Run::plain(solvable)]);
        cells
    }

    fn duotaire(&mut self, block: &DuotaireBlock, place: &SourceSpan) -> Result<Block, Problems> {
        let rows = block.rows.located_words(place);
        let list = block.rows.place(place);
        if rows.is_empty() {
            return Err(list
                .error("bad-row", "there is no row to play")
                .hint("list rows such as \"110111\"")
                .into());
        }
        if rows.len() > MOST_DUOTAIRE_ROWS {
            let problem = list.error(
                "too-many",
                format!("a block is limited to {MOST_DUOTAIRE_ROWS} rows"),
            );
            return Err(problem.hint("put the others in another block").into());
        }
        let mut graphs = Vec::new();
        for (text, place) in rows {
            graphs.push(Arc::new(self.duotaire_game(
                text,
                block.multihop,
                &place,
            )?));
        }
        let title = if block.multihop {
            "duotaire-multihop"
        } else {
            "duotaire-single"
        };
        Ok(Block::Duotaire(graphs, say!(self.collection.words, title)))
    }

    fn duotaire_game(
        &mut self,
        text: &str,
        is_multihop: bool,
        place: &SourceSpan,
    ) -> Result<Vec<Node>, Problem> {
        let row =
            parse_row(text).map_err(|misread| misread.into_problem("bad-row", text, place))?;
        if row.len() > LONGEST_DUOTAIRE_ROW {
            return Err(place.error(
                "too-large",
                format!("a row to play in the guide is limited to {LONGEST_DUOTAIRE_ROW} holes"),
            ));
        }
        let graph = self
            .allowance
            .run(|budget| Duotaire::new(is_multihop, budget).game_graph(&row));
        let nodes = graph.map_err(|_| self.allowance.refuse())?;
        let turns: usize = nodes.iter().map(|node| node.turns.len()).sum();
        self.allowance
            .show(nodes.len() * DUOTAIRE_POSITION_BYTES + turns * DUOTAIRE_TURN_BYTES)?;
        Ok(nodes)
    }
}
