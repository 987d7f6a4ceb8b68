//! What the check page shows, in the guide's words.

use serde::Serialize;

use super::excerpt::{Excerpt, start_of};
use super::library::{GuideLibrary, UnknownPuzzle};
use super::offers::Offer;
use crate::browser::html;
use crate::browser::replay::NewReplay;
use crate::contribution::{Accepted, Advice, Cause, Mistake, Note, Pictured, Refusal, Wording};
use crate::draw::Figure;
use crate::id::Id;
use crate::notation::file_text::Credit;
use crate::words::say;

/// The characters of an author's name that go into a file's name.
const MOST_OF_AUTHOR: usize = 40;

/// Only `figure`, and the replay's `stage`, are markup.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    verdict: Verdict,
    heading: String,
    message: String,
    excerpt: Option<Excerpt>,
    figure: Option<String>,
    advice: Vec<String>,
    offers: Vec<Offer>,
    notes: Vec<String>,
    /// The jumps of a wrong text as they were found in it, which shows up a misreading.
    jumps: Vec<String>,
    /// The notes on what was left out, which may be many.
    omissions: Vec<String>,
    solution: Option<Found>,
    /// Where a drawn position can be played.
    link: Option<Link>,
}

#[derive(Serialize)]
struct Link {
    label: String,
    /// From the top of the guide.
    path: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Right,
    Repaired,
    Wrong,
    Unread,
    Ambiguous,
    Drawing,
    UnknownPuzzle,
}

/// A right solution.
#[derive(Serialize)]
struct Found {
    /// Its puzzle's title.
    title: String,
    /// Its puzzle's page, from the top of the guide.
    path: String,
    /// Its board's name.
    board: String,
    replay: NewReplay,
    file: File,
}

/// The file to send.
#[derive(Serialize)]
struct File {
    name: String,
    /// Where it belongs in the collection.
    folder: &'static str,
    text: String,
}

pub struct Reporter<'a> {
    pub wording: Wording<'a>,
    pub library: &'a GuideLibrary<'a>,
}

impl Reporter<'_> {
    pub fn accepted(&self, accepted: &Accepted, credit: &Credit) -> Report {
        let words = self.wording.words;
        let solution = &accepted.solution;
        let filed_as = accepted.filed_as.as_ref();
        let notes = &accepted.notes;
        let mut verdict = Verdict::Right;
        let mut offers = Vec::new();
        for note in notes {
            if let Note::Repaired(_) = note {
                verdict = Verdict::Repaired;
            }
            offers.extend(Offer::of_note(note, &self.wording));
        }
        let found = Found {
            title: match filed_as {
                Some(name) => name.shown.clone(),
                None => words.title(solution.puzzle()),
            },
            path: self.library.path_of(solution.puzzle(), filed_as),
            board: accepted.board.shown.clone(),
            replay: NewReplay::of(solution, say!(words, "solution"), words),
            file: self.file(accepted, credit),
        };
        Report {
            offers,
            solution: Some(found),
            ..self.report(verdict, words.lengths(solution), notes)
        }
    }

    pub fn drawing(&self, pictured: &Pictured) -> Report {
        let words = self.wording.words;
        let (id, figure) = match &pictured.puzzle {
            Some(puzzle) => ("check-drawing-position", Figure::start(puzzle)),
            None => ("check-drawing-board", Figure::bare(&pictured.board)),
        };
        let link = |puzzle| Link {
            label: say!(words, "check-drawing-open"),
            path: self.library.path_of(puzzle, None),
        };
        Report {
            figure: Some(html::figure(
                &figure,
                &say!(words, "check-drawing-caption"),
                words,
            )),
            link: pictured.puzzle.as_ref().map(link),
            ..self.report(Verdict::Drawing, say!(words, id), &pictured.notes)
        }
    }

    pub fn refused(&self, refusal: &Refusal) -> Report {
        let words = self.wording.words;
        let mistake = &refusal.mistake;
        let verdict = match &mistake.cause {
            cause if cause.is_in_the_game() => Verdict::Wrong,
            cause if cause.is_a_question() => Verdict::Ambiguous,
            Cause::SeveralGames(_) => Verdict::Ambiguous,
            Cause::UnknownBoard | Cause::OtherStart { .. } | Cause::TooFew | Cause::NoFirstJump => {
                Verdict::UnknownPuzzle
            }
            _ => Verdict::Unread,
        };
        let place = refusal.place.as_ref();
        let mut report = Report {
            excerpt: place.and_then(|place| Excerpt::of(place, words)),
            figure: self.figure(mistake),
            offers: Offer::of_mistake(mistake, &self.wording, self.library),
            jumps: refusal
                .jumps
                .iter()
                .map(|jump| start_of(jump.text()))
                .collect(),
            ..self.report(verdict, self.wording.cause(&mistake.cause), &refusal.notes)
        };
        self.add_advice(mistake, &mut report);
        report
    }

    pub fn unknown_puzzle(&self, typed: &str, why: UnknownPuzzle) -> Report {
        let id = match why {
            UnknownPuzzle::NoSuchName => "check-no-such-puzzle",
            UnknownPuzzle::SharedTitle => "check-shared-title",
        };
        let message = say!(self.wording.words, id, name = self.wording.written(typed));
        self.report(Verdict::UnknownPuzzle, message, &[])
    }

    fn report(&self, verdict: Verdict, message: String, all_notes: &[Note]) -> Report {
        let words = self.wording.words;
        let heading = match verdict {
            Verdict::Right => say!(words, "check-right"),
            Verdict::Repaired => say!(words, "check-repaired"),
            Verdict::Wrong => say!(words, "check-wrong"),
            Verdict::Unread => say!(words, "check-unread"),
            Verdict::Ambiguous => say!(words, "check-ambiguous"),
            Verdict::Drawing => say!(words, "check-drawing"),
            Verdict::UnknownPuzzle => say!(words, "check-which-puzzle"),
        };
        let mut notes = Vec::new();
        let mut omissions = Vec::new();
        for note in all_notes {
            match note {
                Note::MoreLeftOut(count) => {
                    omissions.push(say!(words, "check-more-left-out", count = *count))
                }
                _ if note.is_omission() => omissions.push(self.wording.note(note)),
                _ => notes.push(self.wording.note(note)),
            }
        }
        Report {
            verdict,
            heading,
            message,
            excerpt: None,
            figure: None,
            advice: Vec::new(),
            offers: Vec::new(),
            notes,
            jumps: Vec::new(),
            omissions,
            solution: None,
            link: None,
        }
    }

    /// Parts what may help from how the text was read. Where no button will do, it points to the page's fields.
    fn add_advice(&self, mistake: &Mistake, report: &mut Report) {
        let mut has_assumed_start = false;
        for advice in &mistake.advice {
            let sentence = self.wording.advice(advice);
            match advice {
                Advice::AssumedStart { .. } => {
                    has_assumed_start = true;
                    report.notes.push(sentence);
                }
                Advice::AskForRepair | Advice::ReadAs(_) | Advice::AssumedPuzzle(_) => {
                    report.notes.push(sentence)
                }
                _ => report.advice.push(sentence),
            }
        }
        if report.offers.is_empty() {
            let words = self.wording.words;
            if has_assumed_start {
                report.notes.push(say!(words, "check-other-start"));
            }
            report.notes.push(say!(words, "check-if-misread"));
        }
    }

    fn figure(&self, mistake: &Mistake) -> Option<String> {
        let words = self.wording.words;
        if let Some(Advice::CoveredBoard(puzzle) | Advice::ImpliedStart(puzzle)) =
            mistake.advice.first()
        {
            return Some(self.diagram(&Figure::start(puzzle), ""));
        }
        let figure = mistake.figure.as_ref()?;
        let caption = match mistake.cause.jump() {
            Some(number) => say!(words, "check-before-jump", number = number),
            None => say!(words, "check-at-the-end"),
        };
        Some(self.diagram(figure, &caption))
    }

    /// A diagram whose holes have the sender's names.
    fn diagram(&self, figure: &Figure, caption: &str) -> String {
        let Wording {
            words, notation, ..
        } = self.wording;
        if notation.has_coordinates() {
            return html::figure(figure, caption, words);
        }
        let board = &figure.board;
        let names: Vec<String> = board
            .holes()
            .iter()
            .map(|hole| notation.short_name(board, hole))
            .collect();
        html::captioned(figure, caption, words, |title| {
            figure.scene_with_names(title, &names, words)
        })
    }

    /// Its name is never just its puzzle's id, which would make it that puzzle's main solution.
    fn file(&self, accepted: &Accepted, credit: &Credit) -> File {
        let words = self.wording.words;
        let (folder, subject) = match &accepted.filed_as {
            Some(puzzle) => ("solutions", puzzle.id.to_string()),
            None => {
                let title = words.title(accepted.solution.puzzle());
                ("puzzles", format!("{} {title}", accepted.board.id))
            }
        };
        let author = credit.author.as_deref().unwrap_or_default();
        let author: String = author.chars().take(MOST_OF_AUTHOR).collect();
        let moves = say!(words, "moves", count = accepted.solution.moves());
        File {
            name: format!("{}.toml", Id::new(&format!("{subject} {author} {moves}"))),
            folder,
            text: accepted.file_text(credit),
        }
    }
}
