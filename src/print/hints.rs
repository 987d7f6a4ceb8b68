//! Hints: first how to start each puzzle, and apart from those, a picture of each half solved.

use super::answers::set_heading;
use super::chapters::{Chapter, Numbered};
use super::flow::Flow;
use super::headings::Opening;
use super::page::Anchor;
use super::strip::Strip;
use super::tiles::{Row, Tile};
use super::{Answers, Job, MM, PrintError};
use crate::document::Run;
use crate::draw::{Figure, PITCH, Scene};
use crate::generate::{Idea, leading_ideas};
use crate::rules::Solution;
use crate::words::{Argument, say};

/// The least and the most distance between holes in a halfway picture.
const HINT_PITCHES: [f64; 2] = [3.3 * MM, 4.6 * MM];
/// A halfway hint's height without its picture, in sizes of running text.
const ABOVE_PICTURE: f64 = 5.0;

/// A puzzle that has a solution.
struct Hinted<'a> {
    numbered: Numbered<'a>,
    solution: &'a Solution,
    /// What it turns on. That is then its first hint, and the first jump waits for the second.
    idea: Option<Idea>,
}

pub fn all(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), PrintError> {
    let words = &flow.job.words;
    let hinted = hinted(chapters);
    let title = say!(words, "print-hints-first");
    flow.section(&title, Some(Anchor::FirstHints), Opening::Chapter)?;
    put(flow, chapters, &hinted, Hinted::first)?;
    let title = say!(words, "print-hints-halfway");
    flow.section(&title, Some(Anchor::HalfwayHints), Opening::RunOn)?;
    put(flow, chapters, &hinted, Hinted::halfway)
}

/// A list for each chapter.
fn hinted<'a>(chapters: &[Chapter<'a>]) -> Vec<Vec<Hinted<'a>>> {
    let tasks = chapters.iter().flat_map(|chapter| &chapter.tasks);
    let solutions: Vec<_> = tasks
        .filter_map(|one| one.task.solution_to_hint())
        .collect();
    let mut ideas = leading_ideas(&solutions).into_iter();
    let mut hint = |&numbered: &Numbered<'a>| {
        Some(Hinted {
            numbered,
            solution: numbered.task.solution_to_hint()?,
            idea: ideas.next()?,
        })
    };
    let of_chapter = |chapter: &Chapter<'a>| chapter.tasks.iter().filter_map(&mut hint).collect();
    chapters.iter().map(of_chapter).collect()
}

fn put<'a>(
    flow: &mut Flow,
    chapters: &[Chapter],
    hinted: &[Vec<Hinted<'a>>],
    tile: impl Fn(&Hinted<'a>, &Flow) -> Tile,
) -> Result<(), PrintError> {
    let mut row = Row::default();
    for (chapter, hints) in chapters.iter().zip(hinted) {
        if flow.job.has_class_sets() {
            row.finish(flow)?;
            set_heading(flow, chapter)?;
        }
        for hint in hints {
            row.push(flow, tile(hint, flow))?;
        }
    }
    row.finish(flow)
}

impl Hinted<'_> {
    fn tile(&self, anchor: Anchor, text: String) -> Tile {
        let index = self.numbered.index;
        Tile {
            heading: self.numbered.number.to_string(),
            level: None,
            anchor,
            references: Vec::new(),
            text: vec![Run::plain(text)],
            most_lines: 4,
            strip: Strip::default(),
            task: index,
        }
    }

    fn first(&self, flow: &Flow) -> Tile {
        let index = self.numbered.index;
        let text = match self.idea {
            Some(idea) => flow.job.words.idea_hint(idea),
            None => first_jump(flow.job, self.solution),
        };
        let mut tile = self.tile(Anchor::FirstHint(index), text);
        tile.references = vec![
            ("print-puzzle-on", Anchor::Puzzle(index)),
            ("print-halfway-on", Anchor::HalfwayHint(index)),
        ];
        tile
    }

    fn halfway(&self, flow: &Flow) -> Tile {
        let job = flow.job;
        let Numbered { number, index, .. } = self.numbered;
        let count = self.solution.jumps() / 2;
        let figure = Figure {
            position: self.solution.positions()[count],
            ..Figure::start(self.solution.puzzle())
        };
        let title = say!(job.words, "print-halfway", number = number, count = count);
        let scene = figure.scene(title, job.labelling(), &job.words);

        let mut text = say!(job.words, "print-after-jumps", count = count);
        if self.idea.is_some() {
            text = format!("{}\n{text}", first_jump(job, self.solution));
        }
        let mut tile = self.tile(Anchor::HalfwayHint(index), text);
        let pitch = filling_pitch(flow, &scene);
        tile.strip = Strip::shrunk_to_fit(flow, scene, pitch);
        if job.options.answers == Answers::Back {
            tile.references
                .push(("print-answer-on", Anchor::Answer(index)));
        }
        tile
    }
}

/// "Start with d2-d4."
pub fn first_jump(job: &Job, solution: &Solution) -> String {
    let scheme = job.labelling().scheme();
    let jump = scheme.write_move(solution.puzzle().board(), &solution.steps()[..1]);
    say!(
        job.words,
        "print-start-with",
        jump = Argument::Notation(jump)
    )
}

/// The distance between holes at which whole rows of such pictures fill a page.
fn filling_pitch(flow: &Flow, scene: &Scene) -> f64 {
    let [least, most] = HINT_PITCHES;
    let words = ABOVE_PICTURE * flow.size;
    let height_per_pitch = flow.enlarged(scene.size.y / PITCH);
    let rows = (flow.room() / (words + most * height_per_pitch)).ceil();
    ((flow.room() / rows - words) / height_per_pitch).max(least)
}
