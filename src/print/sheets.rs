//! Pages of puzzles, in a grid.

use qrcodegen::{QrCode, QrCodeEcc};

use super::flow::{Align, Anchor, Column, Flow, Ink, ROOT, Reference, Tag, Target};
use super::text::{Face, Lines, height};
use super::{Chapter, MM, Numbered};
use crate::collection::Answer;
use crate::diagnostic::{Problem, counted};
use crate::draw::{Figure, Labelling, PITCH, Point};
use crate::files::booklet_file::Answers;
use crate::rules::Board;
use crate::words::say;

/// The least width of a QR code's module that phones read from a photocopy.
const MODULE: f64 = 0.42 * MM;

/// How a page is divided.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

/// One puzzle's texts, set to the width of a cell.
struct Card<'a> {
    numbered: Numbered<'a>,
    name: String,
    number: Lines,
    heading: Lines,
    level: Lines,
    goal: Lines,
    code: Lines,
    qr: Option<QrCode>,
    /// The boxes for the jumps: how many, and how many to a row.
    boxes: (usize, usize),
    /// The heights above and below the diagram.
    head: f64,
    foot: f64,
}

/// A chapter's cards in a grid, with the scale of each board's diagrams.
struct Sheets<'a> {
    grid: Grid,
    size: f64,
    cell_height: f64,
    cards: Vec<Card<'a>>,
    scales: Vec<(&'a Board, Point, f64)>,
}

impl Sheets<'_> {
    /// A grid that fills an upright page is worth somewhat smaller diagrams.
    fn merit(&self) -> f64 {
        self.least_scale()
            * match self.grid {
                Grid {
                    columns: 1,
                    rows: 2,
                } => 1.7,
                Grid { columns, rows } if rows >= columns => 1.35,
                _ => 1.0,
            }
    }

    fn least_scale(&self) -> f64 {
        self.scales
            .iter()
            .map(|scale| scale.2)
            .fold(f64::MAX, f64::min)
    }
}

pub fn all(flow: &mut Flow, chapters: &[Chapter]) -> Result<(), Problem> {
    let has_several_boards = flow.job.has_several_boards();
    for (index, chapter) in chapters.iter().enumerate() {
        let title = match (&chapter.title, flow.job.is_booklet()) {
            (Some(title), true) => title.clone(),
            (Some(title), false) => format!("{} · {title}", flow.job.title),
            (None, true) => say!(flow.job.words(), "puzzles"),
            (None, false) => flow.job.title.clone(),
        };
        let heading =
            flow.typesetter
                .plain(&title, Face::Heading, 1.9 * flow.size, flow.column.width)?;
        let band = height(&heading) + flow.size * if flow.job.layout.name_line { 4.6 } else { 1.4 };
        let names_board = has_several_boards
            && chapter
                .tasks
                .iter()
                .any(|numbered| chapter.title.as_ref() != Some(&numbered.task.board_name));
        let plan = choose_plan(flow, chapter, flow.bottom - flow.top - band, names_board)?;
        for (page, cards) in plan
            .cards
            .chunks(plan.grid.columns * plan.grid.rows)
            .enumerate()
        {
            flow.new_page();
            let element = (page == 0).then(|| {
                flow.mark(1, &title, Some(Anchor::Chapter(index)));
                flow.heading_element(1, &title, ROOT)
            });
            let y = flow.put_lines(&heading, flow.column, flow.top, Align::Start, element);
            if flow.job.layout.name_line {
                name_line(flow, y + 1.4 * flow.size)?;
            }
            for (place, card) in cards.iter().enumerate() {
                let column =
                    flow.column
                        .part(place % plan.grid.columns, plan.grid.columns, gap(plan.size));
                put_card(
                    flow,
                    card,
                    &plan,
                    column,
                    flow.top
                        + band
                        + (place / plan.grid.columns) as f64 * (plan.cell_height + gap(plan.size)),
                )?;
            }
        }
    }
    Ok(())
}

fn gap(size: f64) -> f64 {
    1.7 * size
}

fn name_line(flow: &mut Flow, y: f64) -> Result<(), Problem> {
    let split = 0.64 * flow.column.width;
    let columns = [
        Column {
            width: split - flow.size,
            ..flow.column
        },
        Column {
            left: flow.column.left + split,
            width: flow.column.width - split,
        },
    ];
    for (message, column) in ["print-name", "print-date"].into_iter().zip(columns) {
        let label = flow.typesetter.plain(
            &say!(flow.job.words(), message),
            Face::Text,
            flow.size,
            column.width,
        )?;
        let (end, indent) = (
            flow.put_paragraph(&label, column, y, Align::Start, ROOT),
            label.first().map_or(0.0, |line| line.width + 4.0),
        );
        flow.rule(
            Column {
                left: column.left + indent,
                width: column.width - indent,
            },
            end - 2.0,
            0.5,
        );
    }
    Ok(())
}

/// The plan for as many to a page as were asked for, or by default for as many up to six as are comfortable.
fn choose_plan<'a>(
    flow: &mut Flow,
    chapter: &Chapter<'a>,
    room: f64,
    names_board: bool,
) -> Result<Sheets<'a>, Problem> {
    let layout = flow.job.layout;
    let least_pitch = MM
        * match (layout.large_print, flow.job.labelling()) {
            (true, _) => 7.0,
            (_, Labelling::Numbers) => 4.0,
            _ => 2.2,
        };
    let comfortable_pitch = MM * if layout.large_print { 10.0 } else { 4.6 };
    let mut plan_for = |per_page: usize| {
        let grids = (1..=per_page.min(4))
            .filter(|columns| per_page.is_multiple_of(*columns))
            .map(|columns| Grid {
                columns,
                rows: per_page / columns,
            });
        // The grid is chosen on a few cards, since setting them all for each would be slow.
        let sample = &chapter.tasks[chapter.tasks.len().saturating_sub(12)..];
        let trials: Vec<Sheets> = grids
            .map(|grid| plan(flow, sample, grid, room, names_board))
            .collect::<Result<_, _>>()?;
        let best = trials
            .iter()
            .max_by(|a, b| a.merit().total_cmp(&b.merit()))
            .map_or(
                Grid {
                    columns: 1,
                    rows: 1,
                },
                |plan| plan.grid,
            );
        plan(flow, &chapter.tasks, best, room, names_board)
    };
    let most = layout.per_page.map_or(6, |count| count as usize);
    let fewest_useful = [1, 2, 4, 6]
        .into_iter()
        .find(|&count| count >= chapter.tasks.len())
        .filter(|_| layout.per_page.is_none())
        .unwrap_or(most);
    for per_page in [12, 9, 6, 4, 2, 1]
        .into_iter()
        .filter(|&count| count <= fewest_useful)
    {
        let plan = plan_for(per_page)?;
        let wanted = if layout.per_page.is_none() && per_page > 1 {
            least_pitch.max(comfortable_pitch)
        } else {
            least_pitch
        };
        match (plan.least_scale() * PITCH >= wanted, layout.per_page) {
            (true, Some(asked)) if asked as usize != per_page => {
                return Err(too_crowded(
                    asked,
                    format!("use --per-page {per_page}, or larger paper"),
                ));
            }
            (true, _) => return Ok(plan),
            (false, _) => {}
        }
    }
    Err(too_crowded(
        layout.per_page.unwrap_or(1),
        "use larger paper or shorter titles, or leave out large print or the boxes".into(),
    ))
}

fn too_crowded(per_page: u32, hint: String) -> Problem {
    let message = format!(
        "with {} to a page, the diagrams would be too small to read in this layout",
        counted(per_page as usize, "puzzle")
    );
    Problem::failure("no-room", message).hint(hint)
}

fn plan<'a>(
    flow: &mut Flow,
    tasks: &[Numbered<'a>],
    grid: Grid,
    room: f64,
    names_board: bool,
) -> Result<Sheets<'a>, Problem> {
    let share = (flow.column.width / grid.columns as f64).min(room / grid.rows as f64);
    let size = if flow.job.layout.large_print {
        flow.size - 1.0
    } else {
        (share / 24.0).clamp(6.0, 11.0).round()
    };
    let (width, cell_height) = (
        flow.column.part(0, grid.columns, gap(size)).width,
        (room + gap(size)) / grid.rows as f64 - gap(size),
    );
    let card = |&numbered: &Numbered<'a>| {
        card(flow, numbered, width, size, names_board)
            .map_err(|problem| problem.at(&numbered.task.place))
    };
    let cards: Vec<Card> = tasks.iter().map(card).collect::<Result<_, _>>()?;
    // Row numbers must stand nearer to their own board than to the one beside it.
    let clearance = if grid.columns > 1 { 0.07 * width } else { 0.0 };
    let mut scales: Vec<(&Board, Point, f64)> = Vec::new();
    for card in &cards {
        let board = &**card.numbered.task.puzzle.board();
        if !scales.iter().any(|known| known.0 == board) {
            scales.push((
                board,
                Figure::size(board, flow.job.labelling()),
                22.0 * MM / PITCH,
            ));
        }
        for (_, extent, scale) in scales.iter_mut().filter(|known| known.0 == board) {
            let is_too_narrow =
                width < 13.0 * size + card.qr.as_ref().map_or(0.0, |qr| 0.6 * qr_width(qr));
            *scale = scale
                .min(if is_too_narrow {
                    0.0
                } else {
                    (width - clearance) / extent.x
                })
                .min((cell_height - card.head - card.foot) / extent.y);
        }
    }
    Ok(Sheets {
        grid,
        size,
        cell_height,
        cards,
        scales,
    })
}

fn qr_width(qr: &QrCode) -> f64 {
    f64::from(qr.size()) * MODULE
}

fn has_references(flow: &Flow) -> bool {
    flow.job.is_booklet() && (flow.job.layout.hints || flow.job.layout.answers == Answers::Back)
}

const BOX_HEIGHT: f64 = 2.1;
const BOX_WIDTH: f64 = 4.6;

/// The size of type that the boxes are measured in. Handwriting does not shrink, unless a crowded page was asked for.
fn box_size(flow: &Flow, size: f64) -> f64 {
    if flow.job.layout.per_page.is_some_and(|count| count > 6) {
        size
    } else {
        size.max(10.0)
    }
}

fn card<'a>(
    flow: &mut Flow,
    numbered: Numbered<'a>,
    width: f64,
    size: f64,
    names_board: bool,
) -> Result<Card<'a>, Problem> {
    let (job, task) = (flow.job, numbered.task);
    let (words, is_solvable) = (job.words(), matches!(task.answer, Answer::Solved(_)));
    let (has_references, box_size) = (has_references(flow), box_size(flow, size));
    let mut set = |text: &str, face, size, width: f64| {
        flow.typesetter.plain(text, face, size, width.max(size))
    };
    let first_width = |lines: &Lines| lines.first().map_or(0.0, |line| line.width);

    let number = set(&numbered.number.to_string(), Face::Bold, 1.25 * size, 1e6)?;
    let facts = task
        .level
        .map(|level| say!(words, "level", level = level))
        .into_iter()
        .chain([words.length(&task.puzzle)]);
    let level = set(
        &if is_solvable {
            facts.collect::<Vec<_>>().join(" · ")
        } else {
            say!(words, "impossible")
        },
        Face::Text,
        0.92 * size,
        width - first_width(&number) - size,
    )?;
    let name: Vec<&str> = task
        .title
        .as_deref()
        .into_iter()
        .chain(names_board.then_some(task.board_name.as_str()))
        .collect();
    let name = name.join(" · ");
    let heading = if name.is_empty() {
        Lines::default()
    } else {
        set(&name, Face::Bold, size, width)?
    };

    let qr = task
        .url
        .as_ref()
        .and_then(|url| QrCode::encode_text(url, QrCodeEcc::Low).ok());
    let beside = width - qr.as_ref().map_or(0.0, |qr| qr_width(qr) + 4.0 * MODULE);
    let goal = words.goal(&task.puzzle, job.labelling().scheme());
    let goal = set(
        &if is_solvable {
            goal
        } else {
            say!(words, "print-why-not", goal = goal)
        },
        Face::Text,
        size,
        beside,
    )?;
    let code = set(&task.code, Face::Text, 0.8 * size, beside)?;

    let boxes = (
        if job.layout.boxes && is_solvable {
            task.puzzle.length()
        } else {
            0
        },
        ((width / (BOX_WIDTH * box_size)) as usize).max(1),
    );
    let notes = height(&goal) + height(&code) + if has_references { 1.1 * size } else { 0.0 };
    let boxes_height = if boxes.0 > 0 {
        (boxes.0.div_ceil(boxes.1) as f64 * BOX_HEIGHT + 0.5) * box_size
    } else {
        0.0
    };
    let foot = 0.5 * size
        + notes.max(qr.as_ref().map_or(0.0, |qr| qr_width(qr) + 2.0 * MODULE))
        + boxes_height;
    let head = 0.7 * size + height(&number).max(height(&level) + 0.3 * size) + height(&heading);
    Ok(Card {
        numbered,
        name,
        number,
        heading,
        level,
        goal,
        code,
        qr,
        boxes,
        head,
        foot,
    })
}

fn put_card(
    flow: &mut Flow,
    card: &Card,
    plan: &Sheets,
    column: Column,
    top: f64,
) -> Result<(), Problem> {
    let (Numbered { task, number, key }, size, words) =
        (card.numbered, plan.size, flow.job.words());
    // Tags are stored uncompressed and make up most of a file, so a card has few.
    let title = say!(words, "puzzle-number", number = number);
    flow.anchor(Anchor::Puzzle(key), top);
    flow.rule(column, top, 0.8);
    let element = flow.heading_element(2, format!("{title} {}", card.name).trim_end(), ROOT);
    flow.put_lines(
        &card.number,
        column,
        top + 0.2 * size,
        Align::Start,
        Some(element),
    );
    flow.put_lines(
        &card.heading,
        column,
        top + card.head - 0.6 * size - height(&card.heading),
        Align::Start,
        Some(element),
    );
    flow.put_lines(
        &card.level,
        column,
        top + 0.52 * size,
        Align::End,
        Some(element),
    );

    let scene = Figure::start(&task.puzzle).scene(title, flow.job.labelling(), words);
    let scale = plan
        .scales
        .iter()
        .find(|known| *known.0 == **task.puzzle.board())
        .map_or(0.0, |known| known.2);
    let slack = plan.cell_height - card.head - card.foot - scene.size.y * scale;
    let y = top + card.head + (slack / 2.0).min(2.0 * size);
    let notes_top = y + scene.size.y * scale + 0.5 * size + (slack / 2.0).min(size);
    flow.put_scene(scene, scale, column, y, ROOT);

    let align = if card.qr.is_some() {
        Align::Start
    } else {
        Align::Centre
    };
    let mut y = flow.put_paragraph(
        &[&card.goal[..], &card.code[..]].concat(),
        column,
        notes_top,
        align,
        ROOT,
    );
    if has_references(flow) {
        let parts = vec![
            ("print-hint-on", Anchor::Hint(key)),
            ("print-answer-on", Anchor::Answer(key)),
        ];
        let element = flow.element(Tag::Paragraph, ROOT);
        flow.refer(Reference {
            parts,
            column,
            top: y,
            size: 0.8 * size,
            align,
            element,
        });
        y += 1.1 * size;
    }
    if let (Some(qr), Some(url)) = (&card.qr, &task.url) {
        y = y.max(put_qr(flow, qr, url, column, notes_top));
    }
    put_boxes(
        flow,
        card.boxes,
        column,
        y + 0.5 * size,
        box_size(flow, size),
    )
}

fn put_qr(flow: &mut Flow, qr: &QrCode, url: &str, column: Column, top: f64) -> f64 {
    let (width, purpose) = (qr_width(qr), say!(flow.job.words(), "print-qr", url = url));
    let (at, link) = (
        Point::new(column.x(width, Align::End), top + MODULE),
        flow.element(Tag::Link, ROOT),
    );
    let figure = flow.element(Tag::Figure(purpose.clone()), link);
    flow.put(at, Ink::Code(qr.clone(), width), Some(figure));
    flow.put(
        at,
        Ink::Link(Point::new(width, width), Target::Web(url.into()), purpose),
        Some(link),
    );
    at.y + width + MODULE
}

fn put_boxes(
    flow: &mut Flow,
    (count, per_row): (usize, usize),
    column: Column,
    top: f64,
    size: f64,
) -> Result<(), Problem> {
    for index in 0..count {
        let (cell, y) = (
            column.part(index % per_row, per_row, 0.3 * size),
            top + (index / per_row) as f64 * BOX_HEIGHT * size,
        );
        flow.put(
            Point::new(cell.left, y),
            Ink::Frame(Point::new(cell.width, (BOX_HEIGHT - 0.3) * size), 0.4),
            None,
        );
        let label = flow
            .typesetter
            .plain(&(index + 1).to_string(), Face::Text, 0.6 * size, 1e6)?;
        flow.put_lines(
            &label,
            Column {
                left: cell.left + 0.2 * size,
                ..cell
            },
            y + 0.05 * size,
            Align::Start,
            None,
        );
    }
    Ok(())
}
