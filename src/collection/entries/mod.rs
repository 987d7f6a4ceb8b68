//! Boards, puzzles and solutions, read from their files and checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::shelf::{Entry, Slot};
use super::{Kind, Shelf, code_of};
use crate::diagnostic::{Problem, Problems, Source, SourceSpan, counted};
use crate::files::{
    At, BoardFile, Credit, PuzzleFile, SolutionFile, Text, board_toml, parse_toml, read_hops,
};
use crate::id::Id;
use crate::notation::explain_fault;
use crate::rules::{Board, Hop, Puzzle, Solution};

/// Markdown that has yet to be parsed.
#[derive(Clone, Debug)]
pub struct Prose {
    /// The text.
    pub text: String,
    /// Where it was typed.
    pub place: SourceSpan,
}

fn prose(text: Option<&At<String>>, document: &SourceSpan) -> Option<Prose> {
    text.map(|text| Prose {
        text: text.to_string(),
        place: text.place(document),
    })
}

/// A name or title on one line, unless it is blank.
pub(super) fn line(text: Option<&str>) -> Option<String> {
    let words: Vec<&str> = text?
        .split(|c: char| c.is_control() || c == ' ')
        .filter(|word| !word.trim().is_empty())
        .collect();
    (!words.is_empty()).then(|| words.join(" "))
}

pub(super) fn line_at(text: &Option<At<String>>) -> Option<String> {
    line(text.as_ref().map(|text| text.as_str()))
}

/// A board with its name.
#[derive(Clone, Debug)]
pub struct BoardEntry {
    /// Its id.
    pub id: Id,
    /// What readers call it.
    pub name: Option<String>,
    /// What they read about it.
    pub description: Option<Prose>,
    /// Its holes.
    pub board: Arc<Board>,
    /// Its file.
    pub place: SourceSpan,
    /// Whether that is built in.
    pub is_built_in: bool,
}

impl BoardEntry {
    /// Whether it comes from a file, rather than from a puzzle's code.
    pub fn has_file(&self) -> bool {
        self.place.source.is_file()
    }

    /// The board as a file: its own, if it has one.
    pub fn toml(&self) -> String {
        if self.has_file() {
            self.place.source.text.clone()
        } else {
            board_toml(&self.board)
        }
    }

    /// A board that is known only by its shape, as from a puzzle's code.
    pub(super) fn nameless(board: Arc<Board>) -> Self {
        Self {
            id: Id::new("own"),
            name: None,
            description: None,
            board,
            place: SourceSpan::whole(&Source::given("a board from a code", "")),
            is_built_in: false,
        }
    }
}

impl Entry for BoardEntry {
    const KIND: Kind = Kind::Board;

    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>> {
        &shelf.boards
    }

    fn read(id: Id, source: &Arc<Source>, _: &Shelf, problems: &mut Problems) -> Option<Self> {
        let (file, place) = (
            parse_toml::<BoardFile>(source, problems)?,
            SourceSpan::whole(source),
        );
        let board = Arc::new(problems.ok_or_record(file.board(&place))?);
        Some(Self {
            id,
            name: line_at(&file.name),
            description: prose(file.description.as_ref(), &place),
            board,
            is_built_in: source.is_built_in(),
            place,
        })
    }
}

/// A puzzle with what its file says about it.
#[derive(Clone, Debug)]
pub struct PuzzleEntry {
    /// Its id.
    pub id: Id,
    /// What readers call it.
    pub title: Option<String>,
    /// What they read about it.
    pub description: Option<Prose>,
    /// Who it is owed to.
    pub credit: Credit,
    /// Words by which it can be picked.
    pub tags: Vec<Id>,
    /// Its board.
    pub board: Arc<BoardEntry>,
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// The answer in its file.
    pub play: Option<Solution>,
    /// Whether its file has a `play` that is wrong.
    pub has_wrong_play: bool,
    /// Where its file claims that it is impossible.
    pub impossible: Option<SourceSpan>,
    /// Where its goal is stated.
    pub place: SourceSpan,
    /// Whether its file is built in.
    pub is_built_in: bool,
}

impl PuzzleEntry {
    /// Whether it comes from a file, rather than from a code or from flags.
    pub fn has_file(&self) -> bool {
        self.place.source.is_file()
    }

    /// A puzzle that has no file. Its code serves as its id.
    pub fn unfiled(board: Arc<BoardEntry>, puzzle: Puzzle) -> Self {
        let code = code_of(&puzzle);
        let (title, description, credit, tags, play, impossible) = Default::default();
        Self {
            id: Id::new(&code),
            title,
            description,
            credit,
            tags,
            board,
            puzzle,
            play,
            has_wrong_play: false,
            impossible,
            place: SourceSpan::whole(&Source::given(code, "")),
            is_built_in: false,
        }
    }
}

impl Entry for PuzzleEntry {
    const KIND: Kind = Kind::Puzzle;

    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>> {
        &shelf.puzzles
    }

    fn read(id: Id, source: &Arc<Source>, shelf: &Shelf, problems: &mut Problems) -> Option<Self> {
        let (file, document) = (
            parse_toml::<PuzzleFile>(source, problems)?,
            SourceSpan::whole(source),
        );
        let board: Arc<BoardEntry> =
            problems.ok_or_record(shelf.find_at(&file.board, &file.board.place(&document)))?;
        let puzzle = problems.ok_or_record(file.setup().puzzle(&board.board, &document))?;
        let place = file.setup().goal_place(&document);
        if puzzle.goal().is_met(puzzle.start()) {
            problems.push(
                place
                    .error("bad-goal", "the start already meets the goal")
                    .hint("a puzzle needs at least one jump"),
            );
            return None;
        }
        let play = file
            .play
            .as_ref()
            .map(|play| problems.ok_or_record(replayed(&puzzle, play, &document, &|_| None)));
        Some(Self {
            id,
            title: line_at(&file.title),
            description: prose(file.description.as_ref(), &document),
            credit: Credit {
                author: line_at(&file.author),
                source: line_at(&file.source),
                licence: line_at(&file.licence),
            },
            tags: file
                .tags
                .iter()
                .flat_map(Text::words)
                .map(|(tag, _)| Id::new(tag))
                .collect(),
            board,
            puzzle,
            has_wrong_play: matches!(play, Some(None)),
            play: play.flatten(),
            impossible: file
                .impossible
                .filter(|claim| **claim)
                .map(|claim| claim.place(&document)),
            place,
            is_built_in: source.is_built_in(),
        })
    }
}

/// Replays a `play`. `advice` may add a hint about jumps that fail.
pub(super) fn replayed(
    puzzle: &Puzzle,
    play: &At<Text>,
    document: &SourceSpan,
    advice: &dyn Fn(&[Hop]) -> Option<String>,
) -> Result<Solution, Problem> {
    let written = read_hops(play, document)?;
    Solution::replay(puzzle, written.iter().map(|jump| jump.0)).map_err(|fault| {
        let culprit = written.get(fault.culprit(puzzle, written.len()));
        let hops: Vec<Hop> = written.iter().map(|jump| jump.0).collect();
        let problem = explain_fault(puzzle, &hops, fault).at(&play
            .place(document)
            .of_part(&play.0, culprit.map_or(0..0, |jump| jump.1.clone())));
        let advice = if problem.repair.is_none() {
            advice(&hops)
        } else {
            None
        };
        problem.hint_if(advice)
    })
}

/// A solution with what its file says about it.
#[derive(Clone, Debug)]
pub struct SolutionEntry {
    /// Its id.
    pub id: Id,
    /// What readers call it.
    pub title: Option<String>,
    /// Who it is owed to.
    pub credit: Credit,
    /// Its puzzle.
    pub puzzle: Arc<PuzzleEntry>,
    /// The jumps.
    pub solution: Solution,
    /// Each stage's first jump from 1, its title and its note.
    pub stages: Vec<(usize, Option<String>, Option<Prose>)>,
    /// Where its `play` starts.
    pub place: SourceSpan,
    /// Whether its file is built in.
    pub is_built_in: bool,
}

impl Entry for SolutionEntry {
    const KIND: Kind = Kind::Solution;

    fn slots(shelf: &Shelf) -> &BTreeMap<Id, Slot<Self>> {
        &shelf.solutions
    }

    fn read(id: Id, source: &Arc<Source>, shelf: &Shelf, problems: &mut Problems) -> Option<Self> {
        let (file, document) = (
            parse_toml::<SolutionFile>(source, problems)?,
            SourceSpan::whole(source),
        );
        let puzzle =
            problems.ok_or_record(shelf.puzzle_at(&file.puzzle, &file.puzzle.place(&document)))?;
        let solution =
            problems.ok_or_record(replayed(&puzzle.puzzle, &file.play, &document, &|hops| {
                shelf.other_puzzle_advice(puzzle.puzzle.board(), hops)
            }));
        problems.0.extend(
            solution
                .iter()
                .flat_map(|solution| wrong_counts(&file, solution, &document)),
        );
        let mut stages: Vec<(usize, _, _)> = Vec::new();
        for stage in &file.stages {
            let (first, earliest) = (
                *stage.from as usize,
                stages.last().map_or(1, |&(previous, ..)| previous + 1),
            );
            if (earliest..=puzzle.puzzle.length()).contains(&first) {
                stages.push((
                    first,
                    line(stage.title.as_deref()),
                    prose(stage.note.as_ref(), &document),
                ));
            } else {
                let hint = format!(
                    "stages go in order, and `from` counts jumps, not moves, from 1 to {}",
                    puzzle.puzzle.length()
                );
                problems.push(
                    stage
                        .from
                        .place(&document)
                        .error(
                            "bad-stage",
                            format!("a stage cannot start at jump {first} here"),
                        )
                        .hint(hint),
                );
            }
        }
        Some(Self {
            id,
            title: line_at(&file.title),
            credit: Credit {
                author: line_at(&file.author),
                source: line_at(&file.source),
                licence: line_at(&file.licence),
            },
            puzzle,
            solution: solution?,
            stages,
            place: file.play.place(&document),
            is_built_in: source.is_built_in(),
        })
    }
}

fn wrong_counts(
    file: &SolutionFile,
    solution: &Solution,
    document: &SourceSpan,
) -> impl Iterator<Item = Problem> {
    let (jumps, moves) = (solution.jumps(), solution.moves());
    [
        (&file.jumps, "jump", jumps, "move", moves),
        (&file.moves, "move", moves, "jump", jumps),
    ]
    .into_iter()
    .filter_map(move |(claim, noun, actual, other, others)| {
        let claim = claim.as_ref().filter(|claim| ***claim as usize != actual)?;
        let message = format!(
            "the file claims {}, but the solution has {actual}",
            counted(**claim as usize, noun)
        );
        let mix_up = (**claim as usize == others).then(|| {
            format!("{others} is its number of {other}s: a move is a run of jumps by one peg")
        });
        Some(
            claim
                .place(document)
                .error("wrong-count", message)
                .hint_if(mix_up)
                .hint(format!("write `jumps = {jumps}` and `moves = {moves}`")),
        )
    })
}
