//! `import`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::Outcome;
use super::puzzle_args::{self, BoardArgs, Chosen, SetupArgs, shelf_here};
use super::results::{merged, solution_json};
use super::terminal::{Force, Format, Status, Terminal, usage};
use crate::collection::{BoardEntry, PuzzleEntry, Shelf};
use crate::diagnostic::{Problems, SourceSpan, quoted};
use crate::files::{
    Credit, MOST_BYTES, is_standard_output, puzzle_toml, read_source, read_stdin, shown,
    solution_toml,
};
use crate::notation::import::{ImportContext, Reading, read};
use crate::notation::{Repair, Scheme, explain_fault};
use crate::rules::{Goal, Rules, Solution};

#[derive(Args)]
#[command(
    after_help = "If no known puzzle matches, the result is a puzzle file with its `play`.\n\nExample:\n  pegsmith import sent.txt --puzzle triangle-classic --out solutions/sent.toml"
)]
pub struct Import {
    /// The text, or - for standard input
    #[arg(value_name = "FILE|-")]
    file: PathBuf,
    /// How the text names holes [default: whichever way replays]
    #[arg(long, value_enum, value_name = "SCHEME")]
    holes: Option<Scheme>,
    /// Apply the repair that is suggested for a solution with one slip
    #[arg(long)]
    repair: bool,
    /// Who found the solution
    #[arg(long, value_name = "A")]
    author: Option<String>,
    /// Where it was published
    #[arg(long, value_name = "S")]
    source: Option<String>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "F")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The puzzle's id, code or file; or use the flags below
    #[arg(
        long,
        value_name = "ID",
        conflicts_with = "board",
        help_heading = "Puzzle"
    )]
    puzzle: Option<String>,
    #[command(flatten, next_help_heading = "Puzzle")]
    board: BoardArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// What the flags say about the puzzle.
struct Question {
    shelf: Arc<Shelf>,
    named: Option<Arc<PuzzleEntry>>,
    boards: Vec<Arc<BoardEntry>>,
    stated: Vec<ImportContext>,
}

impl Import {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let source = if self.file.as_os_str() == "-" {
            read_stdin(MOST_BYTES)
        } else {
            read_source(&self.file)
        }?;
        let (document, question) = (SourceSpan::whole(&source), self.question()?);
        let readings = read(&source.text, &question.stated, self.holes).map_err(|misread| {
            document
                .error("bad-notation", misread.message)
                .hint(misread.hint)
        })?;
        let mut notes = Vec::new();
        let (reading, solution) = self.pick(&readings, &question, &document, &mut notes)?;
        let puzzle = solution.puzzle();
        let board = question
            .boards
            .iter()
            .find(|entry| entry.board == *puzzle.board())
            .unwrap_or(&question.boards[0]);

        notes.insert(
            0,
            format!("Read the holes as {}.", reading.scheme.description()),
        );
        notes.extend(
            reading
                .skipped
                .iter()
                .chain(&reading.strays)
                .take(10)
                .map(|span| {
                    format!(
                        "Left out {} on line {}, as no part of a jump.",
                        quoted(source.text[span.clone()].trim()),
                        document.inner(span.clone()).line_and_column().0
                    )
                }),
        );
        notes.extend(
            (question.stated.len() > 1)
                .then(|| format!("No board was given; it fits `{}`.", board.id)),
        );
        notes.extend(question.stated[0].start.is_none().then(|| {
            format!(
                "No start was given, so assumed a full board with {} empty, where the first jump lands.",
                puzzle.board().names(puzzle.empty()).concat()
            )
        }));
        notes.extend(question.stated[0].goal.is_none().then(|| {
            format!(
                "No finish was given; it ends on {}.",
                puzzle.board().names(puzzle.goal().stars()).concat()
            )
        }));

        let matches =
            |entry: &Arc<PuzzleEntry>| entry.puzzle == *puzzle && question.shelf.has_filed(entry);
        let known = question
            .named
            .clone()
            .filter(matches)
            .or_else(|| question.shelf.visible().into_iter().find(matches));
        let credit = Credit {
            author: self.author.clone(),
            source: self.source.clone(),
            licence: None,
        };
        let toml = match &known {
            Some(entry) => solution_toml(entry.id.as_str(), &solution, &credit),
            None => puzzle_toml(board.id.as_str(), puzzle, Some(&solution), &credit),
        };
        notes.extend(known.is_none().then(|| {
            "No known puzzle matches, so this is a puzzle file with its `play`; it belongs in puzzles/.".into()
        }));
        if known.is_none()
            && self
                .out
                .as_ref()
                .and_then(|out| out.parent())
                .is_some_and(|folder| folder.ends_with("solutions"))
        {
            return Err(usage(
                "no known puzzle matches, so this makes a puzzle file, which cannot go in solutions/",
                "write it to puzzles/",
            ));
        }
        notes.iter().for_each(|note| terminal.remark(note));
        self.out
            .iter()
            .try_for_each(|out| self.force.write(out, toml.clone()))?;
        if terminal.format == Format::Json {
            let end = solution.positions()[solution.jumps()].pegs();
            let about = json!({
                "empty": puzzle.board().names(puzzle.empty()),
                "finish": puzzle.board().names(end),
                "board": board.id,
                "puzzle": known.map(|entry| entry.id.clone()),
            });
            terminal.print_json(&merged(
                merged(about, solution_json(&solution)),
                json!({ "holes": reading.scheme.flag(), "notes": notes }),
            ));
        } else {
            match &self.out {
                None => terminal.print(&toml),
                Some(out) if is_standard_output(out) => {}
                Some(out) => terminal.print(&crate::diagnostic::printable(&format!(
                    "Wrote {}",
                    shown(out)
                ))),
            }
        }
        Ok(Status::Yes)
    }

    fn question(&self) -> Result<Question, Problems> {
        if let Some(name) = &self.puzzle {
            let Chosen { shelf, entry, .. } = Chosen::named(name, &shelf_here()?)?;
            let puzzle = entry.puzzle.clone();
            return Ok(Question {
                shelf,
                boards: vec![entry.board.clone()],
                named: Some(entry),
                stated: vec![ImportContext {
                    board: puzzle.board().clone(),
                    rules: puzzle.rules(),
                    start: Some(puzzle.start()),
                    goal: Some(puzzle.goal()),
                }],
            });
        }
        let (shelf, boards) = match &self.board.board {
            Some(name) => puzzle_args::board(name).map(|(shelf, board)| (shelf, vec![board]))?,
            None => shelf_here().map(|shelf| (shelf.clone(), shelf.visible::<BoardEntry>()))?,
        };
        let stated = |entry: &Arc<BoardEntry>| {
            self.board
                .parts(Some(&self.setup), &entry.board)
                .map(|(rules, start, goal)| ImportContext {
                    board: entry.board.clone(),
                    rules,
                    start,
                    goal,
                })
        };
        let stated: Vec<ImportContext> = boards.iter().map(stated).collect::<Result<_, _>>()?;
        if stated[0].rules != Rules::Jumps && stated[0].start.is_none() {
            return Err(usage(
                "a Port-and-Sweep solution does not show where it starts",
                "add --pegs",
            ));
        }
        Ok(Question {
            shelf,
            named: None,
            boards,
            stated,
        })
    }

    /// Chooses among equally likely readings. The solution's puzzle has a definite finish, unless another was stated.
    fn pick<'a>(
        &self,
        readings: &'a [Reading],
        question: &Question,
        document: &SourceSpan,
        notes: &mut Vec<String>,
    ) -> Result<(&'a Reading, Solution), Problems> {
        let first = &readings[0];
        let repair_of = |reading: &Reading| {
            Repair::find(&reading.puzzle, &reading.hops())
                .filter(|_| self.repair && reading.strays.is_empty())
        };
        let solution_of = |reading: &Reading| {
            let solution = reading
                .outcome
                .clone()
                .ok()
                .or_else(|| Some(repair_of(reading)?.solution))?;
            let goal = question.stated[0]
                .goal
                .unwrap_or(Goal::Holes(solution.positions()[solution.jumps()].pegs()));
            Some(Solution::found(
                &reading.puzzle.with_goal(goal),
                solution.steps().iter().copied(),
            ))
        };
        let Some(solution) = solution_of(first) else {
            return Err(self.explain(first, question, document));
        };
        let rivals: Vec<_> = readings
            .iter()
            .filter_map(|reading| {
                Some((
                    reading,
                    solution_of(reading).filter(|other| *other != solution)?,
                ))
            })
            .collect();
        if let Some((rival, other)) = rivals
            .iter()
            .find(|(_, other)| other.puzzle() != solution.puzzle())
        {
            let words = crate::words::Words::english();
            let both = format!(
                "as {} it solves {}, and as {} it solves {}",
                first.scheme.description(),
                words.title(solution.puzzle()),
                rival.scheme.description(),
                words.title(other.puzzle())
            );
            let hint = if other.puzzle().board() == solution.puzzle().board() {
                format!(
                    "choose with --holes {} or --holes {}, or state the puzzle",
                    first.scheme.flag(),
                    rival.scheme.flag()
                )
            } else {
                "name the --board".into()
            };
            return Err(usage(
                format!("the text can be read in two ways: {both}"),
                hint,
            ));
        }
        notes.extend(rivals.first().map(|(rival, _)| {
            format!(
                "It also solves the puzzle as {}; use --holes {} if that was meant.",
                rival.scheme.description(),
                rival.scheme.flag()
            )
        }));
        notes.extend(
            repair_of(first)
                .filter(|_| first.outcome.is_err())
                .map(|repair| format!("Repaired: {}.", repair.advice())),
        );
        Ok((first, solution))
    }

    fn explain(&self, reading: &Reading, question: &Question, document: &SourceSpan) -> Problems {
        let Err(fault) = reading.outcome else {
            return Problems::default();
        };
        if let Some(stray) = reading.strays.iter().min_by_key(|span| span.start) {
            let problem = document.inner(stray.clone()).error(
                "bad-notation",
                format!(
                    "{} is not part of a jump",
                    quoted(&document.source.text[stray.clone()])
                ),
            );
            return problem
                .hint(format!(
                    "the rest was read as {}, and is not a solution; correct this, or remove it",
                    reading.scheme.description()
                ))
                .into();
        }
        let (puzzle, hops) = (&reading.puzzle, reading.hops());
        let span = reading.jumps[fault.culprit(puzzle, hops.len())].1.clone();
        let mut problem = explain_fault(puzzle, &hops, fault).at(&document.inner(span.clone()));
        if let Some(jump) = problem
            .jump
            .filter(|_| problem.code == "no-such-hole" && reading.scheme != Scheme::Coordinates)
        {
            problem.message = format!(
                "jump {jump}, {}, is illegal: it names a hole that the board does not have",
                quoted(&document.source.text[span])
            );
            problem.hints.remove(0);
        }
        let advice = match Repair::find(puzzle, &hops) {
            Some(repair) => {
                let step = repair
                    .new_step()
                    .filter(|_| reading.scheme != Scheme::Coordinates);
                problem = problem.hint_if(step.map(|step| {
                    let [usual, own] = [Scheme::Coordinates, reading.scheme]
                        .map(|scheme| scheme.write_move(puzzle.board(), &[step]));
                    format!("in this text's notation, `{usual}` is `{own}`")
                }));
                Some("add --repair to apply this".into())
            }
            None => (question.shelf.other_puzzle_advice(puzzle.board(), &hops))
                .or_else(|| self.other_reading(question, document)),
        };
        let board = question
            .boards
            .iter()
            .find(|entry| entry.board == *puzzle.board())
            .map_or("", |entry| entry.id.as_str());
        let assumed = question.stated[0].start.is_none().then(|| {
            format!(
                "no start was given, so a full `{board}` board with {} empty was assumed",
                hops[0].to
            )
        });
        problem
            .hint_if(advice)
            .hint(format!(
                "the holes were read as {}",
                reading.scheme.description()
            ))
            .hint_if(assumed)
            .into()
    }

    /// A hint, if the text solves some other puzzle on a known board.
    fn other_reading(&self, question: &Question, document: &SourceSpan) -> Option<String> {
        let boards = question.shelf.visible::<BoardEntry>();
        let anywhere: Vec<ImportContext> = boards
            .iter()
            .map(|entry| ImportContext {
                board: entry.board.clone(),
                rules: Rules::Jumps,
                start: None,
                goal: None,
            })
            .collect();
        let other = read(&document.source.text, &anywhere, self.holes)
            .ok()?
            .into_iter()
            .find(|reading| reading.outcome.is_ok())?;
        question
            .shelf
            .other_puzzle_advice(&question.boards[0].board, &other.hops())
    }
}
