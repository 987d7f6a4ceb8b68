//! What makes sheets a booklet: the cover, the contents and the life-size boards.

use super::flow::{Align, Anchor, Column, Flow, Ink, ROOT, Reference, Tag, Target};
use super::text::{Face, height};
use super::{Chapter, MM, Task};
use crate::diagnostic::Problem;
use crate::document::Run;
use crate::draw::{Figure, Labelling, Mark, PITCH, Point};
use crate::files::booklet_file::Answers;
use crate::words::say;

const USUAL_SPACING: f64 = 25.0;
const SCALE_BAR: usize = 50;

pub fn cover(flow: &mut Flow) -> Result<(), Problem> {
    let (job, column, unit) = (flow.job, flow.column, flow.page_size.x / 60.0);
    let (words, settings) = (job.words(), &job.collection.settings);
    flow.new_page();
    flow.mark(1, &job.title, Some(Anchor::Section("cover".into())));
    let title_size = unit
        * [4.8, 3.4, 2.2][[28, 80]
            .into_iter()
            .filter(|&length| job.title.chars().count() > length)
            .count()];
    let title = flow
        .typesetter
        .plain(&job.title, Face::Heading, title_size, column.width)?;
    let element = flow.heading_element(1, &job.title, ROOT);
    flow.y += 5.0 * unit;
    flow.flow_lines(&title, column, Align::Centre, element);
    flow.y += 1.6 * unit;
    if let Some(description) = &job.description {
        let narrow = Column {
            left: column.left + 0.1 * column.width,
            width: 0.8 * column.width,
        };
        let (lines, element) = (
            flow.typesetter
                .plain(description, Face::Text, (1.3 * unit).max(8.0), narrow.width)?,
            flow.element(Tag::Paragraph, ROOT),
        );
        flow.flow_lines(&lines, narrow, Align::Centre, element);
    }

    let seed = job
        .seed
        .as_ref()
        .map(|(seed, _)| say!(words, "print-seed", seed = seed.to_string()));
    let notes = [
        Some(say!(words, "puzzle-count", count = job.tasks().count())),
        settings.author.clone(),
        settings
            .licence
            .clone()
            .filter(|_| !job.collection.shelf.is_built_in()),
        seed,
    ];
    let notes = flow.typesetter.plain(
        &notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        Face::Text,
        (1.1 * unit).max(7.0),
        column.width,
    )?;
    flow.need(height(&notes) + 2.0 * unit);
    let (top, end) = (flow.y + 3.0 * unit, flow.bottom - height(&notes));
    let fullest = job
        .tasks()
        .filter(|task| task.answer.solution().is_some())
        .max_by_key(|task| task.puzzle.start().count())
        .unwrap_or(&job.sets[0][0]);
    let scene = Figure::start(&fullest.puzzle).scene(&fullest.board_name, Labelling::None, words);
    let room = end - 4.0 * unit - top;
    let scale = (0.78 * column.width / scene.size.x).min(room / scene.size.y);
    if room > 20.0 * MM {
        let y = top + 0.45 * (room - scene.size.y * scale);
        flow.put_scene(scene, scale, column, y, ROOT);
    }
    flow.rule(column, end - unit, 0.8);
    flow.put_paragraph(&notes, column, end, Align::Centre, ROOT);
    Ok(())
}

fn boards<'a>(flow: &Flow<'a>) -> Vec<&'a Task> {
    let mut seen = rustc_hash::FxHashSet::default();
    flow.job
        .tasks()
        .filter(|task| seen.insert(task.puzzle.board()))
        .collect()
}

pub fn contents(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), Problem> {
    let (job, words) = (flow.job, flow.job.words());
    let section = |title: &str, anchor: &str| (say!(words, title), Anchor::Section(anchor.into()));
    let mut entries: Vec<_> = job
        .pages
        .iter()
        .map(|page| {
            (
                page.title.clone(),
                Anchor::Section(format!("page {}", page.id)),
            )
        })
        .collect();
    entries.extend(chapters.iter().enumerate().map(|(index, chapter)| {
        let (first, last) = (
            chapter.tasks[0].number,
            chapter.tasks[chapter.tasks.len() - 1].number,
        );
        let range = if first == last {
            say!(words, "puzzle-number", number = first)
        } else {
            say!(words, "print-puzzle-range", first = first, last = last)
        };
        (
            chapter
                .title
                .iter()
                .cloned()
                .chain([range])
                .collect::<Vec<_>>()
                .join(" · "),
            Anchor::Chapter(index),
        )
    }));
    entries.push((
        say!(words, "print-life-size", count = boards(flow).len()),
        Anchor::Section("life-size".into()),
    ));
    entries.extend(
        [
            section("print-hints-first", "hints"),
            section("print-hints-halfway", "halfway"),
        ]
        .into_iter()
        .filter(|_| job.has_hints()),
    );
    entries
        .extend((job.layout.answers == Answers::Back).then(|| section("print-answers", "answers")));

    flow.heading(1, &say!(words, "print-contents"), None)?;
    let (list, size, column) = (
        flow.element(Tag::Contents, ROOT),
        1.1 * flow.size,
        flow.column,
    );
    for (title, anchor) in entries {
        let lines = flow
            .typesetter
            .plain(&title, Face::Text, size, column.width - 3.0 * size)?;
        flow.need(height(&lines) + size);
        let item = flow.element(Tag::ContentsItem, list);
        let (top, link) = (flow.y, flow.element(Tag::Link, item));
        flow.y = flow.put_lines(&lines, column, top, Align::Start, Some(link));
        let area = Point::new(column.width - 3.0 * size, flow.y - top);
        flow.put(
            Point::new(column.left, top),
            Ink::Link(area, Target::Here(anchor.clone()), title),
            Some(link),
        );
        flow.refer(Reference {
            parts: vec![("print-page", anchor)],
            column,
            top,
            size,
            align: Align::End,
            element: item,
        });
        flow.rule(column, flow.y + 0.5 * size, 0.25);
        flow.y += size;
    }
    Ok(())
}

/// A board to lay coins on, for each that the puzzles use, with a bar to check the printer's scale against.
pub fn life_size_boards(flow: &mut Flow) -> Result<(), Problem> {
    let (job, words, column) = (flow.job, flow.job.words(), flow.column);
    for (index, task) in boards(flow).into_iter().enumerate() {
        let title = say!(words, "print-life-size-title", board = &task.board_name);
        flow.heading(
            1,
            &title,
            (index == 0).then(|| Anchor::Section("life-size".into())),
        )?;
        let scene = Figure::bare(task.puzzle.board())
            .marked(Mark::Names(job.labelling().scheme()))
            .scene(&task.board_name, Labelling::None, words);
        let note = |spacing: f64| {
            [Run::plain(say!(
                words,
                "print-life-size-note",
                spacing = spacing,
                bar = SCALE_BAR
            ))]
        };
        let foot = height(&flow.typesetter.set(
            &note(88.5),
            Face::Text,
            flow.size,
            column.width,
        )?) + 4.0 * flow.size;
        // The board alone may run out to 10 mm from the edge, since every millimetre helps a coin fit.
        let (wide, room) = (
            Column {
                left: 10.0 * MM,
                width: flow.page_size.x - 20.0 * MM,
            },
            flow.bottom - foot - flow.y,
        );
        let most = ((wide.width / scene.size.x).min(room / scene.size.y) * PITCH / MM).floor();
        let spacing = job.layout.spacing.unwrap_or(USUAL_SPACING.min(most));
        if spacing > most || most < 1.0 {
            let message = format!(
                "the board `{}` does not fit on the page with its holes {spacing} mm apart",
                task.board_name
            );
            return Err(Problem::failure("no-room", message).hint(format!(
                "{most} mm is the most that fits; use that, or larger paper"
            )));
        }
        flow.least_spacing = flow.least_spacing.min(spacing);
        let scale = spacing * MM / PITCH;
        let y = flow.y + 0.4 * (room - scene.size.y * scale);
        flow.put_scene(scene, scale, wide, y, ROOT);

        flow.y = flow.bottom - foot + flow.size;
        for tick in (0..SCALE_BAR).step_by(10) {
            flow.put(
                Point::new(column.left + tick as f64 * MM, flow.y),
                Ink::Frame(Point::new(10.0 * MM, 2.0 * MM), 0.5),
                None,
            );
        }
        let label =
            flow.typesetter
                .plain(&format!("{SCALE_BAR} mm"), Face::Bold, 0.8 * flow.size, 1e6)?;
        flow.put_paragraph(
            &label,
            Column {
                left: column.left + (SCALE_BAR + 2) as f64 * MM,
                ..column
            },
            flow.y + MM - height(&label) / 2.0,
            Align::Start,
            ROOT,
        );
        flow.y += 1.6 * flow.size;
        flow.paragraph(&note(spacing), column, ROOT)?;
    }
    Ok(())
}
