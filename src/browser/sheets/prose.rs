//! Pages of prose as data. The program has resolved and checked them, so the browser only lays them out.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::browser::game::{Setting, Shape, indices, line};
use crate::document::{Block, Picture, Run};
use crate::draw::{Figure, Mark};
use crate::id::Id;
use crate::notation::Scheme;
use crate::print::{PrimerPage, ProsePage};
use crate::rules::{Board, Colouring, Holes, Position, Rules};
use crate::search::Plan;

/// Some [`ProsePage`]s.
#[derive(Debug, Serialize, Deserialize)]
pub struct SentPages {
    /// Each with its title. One that is drawn anew needs no blocks.
    pages: Vec<(String, Option<PrimerPage>, Vec<SentBlock>)>,
    /// In base64, by their paths, so that each is sent once.
    pictures: BTreeMap<String, String>,
}

/// A [`Block`], with as much of it as shows on paper.
#[derive(Debug, Serialize, Deserialize)]
enum SentBlock {
    Heading(usize, Vec<Run>),
    Paragraph(Vec<Run>),
    List(Option<u64>, Vec<Vec<SentBlock>>),
    Quote(Vec<SentBlock>),
    Code(String),
    Table(Vec<Vec<Vec<Run>>>),
    Rule,
    Picture {
        path: String,
        description: String,
    },
    Figures(Vec<(SentFigure, String)>),
    Replay {
        game: Setting,
        line: Vec<usize>,
        caption: String,
    },
    Plan {
        game: Setting,
        line: Vec<usize>,
        /// Each stage's first jump.
        starts: Vec<usize>,
        caption: String,
    },
    /// Something to click on.
    Unprinted,
}

/// A [`Figure`], with holes by their indices.
#[derive(Debug, Serialize, Deserialize)]
struct SentFigure {
    board: Shape,
    rules: Rules,
    pegs: Vec<usize>,
    doubles: Vec<usize>,
    stars: Vec<usize>,
    mark: SentMark,
}

/// A [`Mark`]. A step, a colouring or a scheme goes by its place in the list of them all.
#[derive(Debug, Serialize, Deserialize)]
enum SentMark {
    Nothing,
    Step(usize),
    Rings(Vec<usize>),
    Purge {
        block: Vec<usize>,
        helpers: Vec<usize>,
    },
    Stages(Vec<Vec<usize>>),
    Colours(usize),
    Names(usize),
    Weights(Vec<i32>),
}

type PictureFiles = BTreeMap<String, Arc<Vec<u8>>>;

impl SentPages {
    /// Some pages, to go into a file.
    pub fn of(pages: &[ProsePage]) -> Self {
        let mut files = PictureFiles::new();
        let mut sent = Vec::new();
        for page in pages {
            let blocks = match page.primer {
                Some(_) => Vec::new(),
                None => send_all(&page.blocks, &mut files),
            };
            sent.push((page.title.clone(), page.primer, blocks));
        }
        let encode = |(path, file): (String, Arc<Vec<u8>>)| (path, BASE64_STANDARD.encode(&*file));
        Self {
            pages: sent,
            pictures: files.into_iter().map(encode).collect(),
        }
    }

    /// The pages, unless the data is damaged.
    pub(super) fn pages(self) -> Option<Vec<ProsePage>> {
        let mut files = PictureFiles::new();
        for (path, text) in self.pictures {
            files.insert(path, BASE64_STANDARD.decode(text).ok()?.into());
        }
        let mut pages = Vec::new();
        for (title, primer, blocks) in self.pages {
            let blocks = receive_all(blocks, &files)?;
            pages.push(ProsePage {
                title,
                blocks,
                primer,
            });
        }
        Some(pages)
    }
}

fn send_all(blocks: &[Block], files: &mut PictureFiles) -> Vec<SentBlock> {
    blocks.iter().map(|block| send(block, files)).collect()
}

fn send(block: &Block, files: &mut PictureFiles) -> SentBlock {
    match block {
        Block::Heading(level, runs, _) => SentBlock::Heading(*level, runs.clone()),
        Block::Paragraph(runs) => SentBlock::Paragraph(runs.clone()),
        Block::List(first, items) => {
            let items = items.iter().map(|item| send_all(item, files));
            SentBlock::List(*first, items.collect())
        }
        Block::Quote(inner) => SentBlock::Quote(send_all(inner, files)),
        Block::Code(text) => SentBlock::Code(text.clone()),
        Block::Table(rows) => SentBlock::Table(rows.clone()),
        Block::Rule => SentBlock::Rule,
        Block::Picture(picture) => {
            files.insert(picture.path.clone(), picture.bytes.clone());
            SentBlock::Picture {
                path: picture.path.clone(),
                description: picture.description.clone(),
            }
        }
        Block::Figures(row) => {
            let row = row
                .iter()
                .map(|(figure, caption)| (SentFigure::of(figure), caption.clone()));
            SentBlock::Figures(row.collect())
        }
        Block::Replay(solution, caption) => SentBlock::Replay {
            game: Setting::of(solution.puzzle()),
            line: line(solution),
            caption: caption.clone(),
        },
        Block::Plan(plan, caption) => SentBlock::Plan {
            game: Setting::of(plan.solution().puzzle()),
            line: line(plan.solution()),
            starts: plan
                .stages()
                .iter()
                .map(|stage| stage.jumps.start)
                .collect(),
            caption: caption.clone(),
        },
        Block::Puzzles(_) | Block::Duotaire(..) => SentBlock::Unprinted,
    }
}

fn receive_all(blocks: Vec<SentBlock>, files: &PictureFiles) -> Option<Vec<Block>> {
    blocks
        .into_iter()
        .map(|block| receive(block, files))
        .collect()
}

fn receive(block: SentBlock, files: &PictureFiles) -> Option<Block> {
    Some(match block {
        SentBlock::Heading(level, runs) => Block::Heading(level, runs, Id::new("")),
        SentBlock::Paragraph(runs) => Block::Paragraph(runs),
        SentBlock::List(first, items) => {
            let items = items.into_iter().map(|item| receive_all(item, files));
            Block::List(first, items.collect::<Option<_>>()?)
        }
        SentBlock::Quote(inner) => Block::Quote(receive_all(inner, files)?),
        SentBlock::Code(text) => Block::Code(text),
        SentBlock::Table(rows) => Block::Table(rows),
        SentBlock::Rule => Block::Rule,
        SentBlock::Picture { path, description } => {
            let bytes = files.get(&path)?.clone();
            Block::Picture(Picture::new(path, description, bytes))
        }
        SentBlock::Figures(row) => {
            let row = row
                .into_iter()
                .map(|(sent, caption)| Some((sent.figure()?, caption)));
            Block::Figures(row.collect::<Option<_>>()?)
        }
        SentBlock::Replay {
            game,
            line,
            caption,
        } => Block::Replay(game.solution(&line)?, caption),
        SentBlock::Plan {
            game,
            line,
            starts,
            caption,
        } => Block::Plan(Plan::cut(&game.solution(&line)?, &starts)?, caption),
        SentBlock::Unprinted => Block::Puzzles(Vec::new()),
    })
}

fn place_in<T: PartialEq>(all: &[T], one: &T) -> usize {
    all.iter()
        .position(|known| known == one)
        .expect("the list has them all")
}

fn holes(board: &Board, indices: &[usize]) -> Option<Holes> {
    indices.iter().map(|&index| board.hole(index)).collect()
}

impl SentFigure {
    fn of(figure: &Figure) -> Self {
        let board = &figure.board;
        let mark = match &figure.mark {
            Mark::Nothing => SentMark::Nothing,
            Mark::Step(step) => SentMark::Step(place_in(board.steps(figure.rules), step)),
            Mark::Rings(holes) => SentMark::Rings(indices(*holes)),
            Mark::Purge { block, helpers } => SentMark::Purge {
                block: indices(*block),
                helpers: indices(*helpers),
            },
            Mark::Stages(stages) => {
                let place = |step| place_in(board.jumps(), step);
                let sent = stages.iter().map(|steps| steps.iter().map(place).collect());
                SentMark::Stages(sent.collect())
            }
            Mark::Colours(colouring) => {
                SentMark::Colours(place_in(Colouring::all(board.lattice()), colouring))
            }
            Mark::Names(scheme) => SentMark::Names(place_in(&Scheme::ALL, scheme)),
            Mark::Weights(weights) => SentMark::Weights(weights.clone()),
        };
        Self {
            board: Shape::of(board),
            rules: figure.rules,
            pegs: indices(figure.position.pegs()),
            doubles: indices(figure.position.doubles()),
            stars: indices(figure.stars),
            mark,
        }
    }

    fn figure(self) -> Option<Figure> {
        let board = self.board.board().ok()?;
        let mark = match self.mark {
            SentMark::Nothing => Mark::Nothing,
            SentMark::Step(index) => Mark::Step(*board.steps(self.rules).get(index)?),
            SentMark::Rings(ringed) => Mark::Rings(holes(&board, &ringed)?),
            SentMark::Purge { block, helpers } => Mark::Purge {
                block: holes(&board, &block)?,
                helpers: holes(&board, &helpers)?,
            },
            SentMark::Stages(stages) => {
                let step = |&index: &usize| board.jumps().get(index).copied();
                let steps = stages.iter().map(|line| line.iter().map(step).collect());
                Mark::Stages(steps.collect::<Option<_>>()?)
            }
            SentMark::Colours(index) => Mark::Colours(*Colouring::all(board.lattice()).get(index)?),
            SentMark::Names(index) => Mark::Names(*Scheme::ALL.get(index)?),
            SentMark::Weights(weights) => Mark::Weights(weights),
        };
        let pegs = holes(&board, &self.pegs)?;
        let doubles = holes(&board, &self.doubles)?;
        Some(Figure {
            rules: self.rules,
            position: Position::with_doubles(pegs, doubles),
            stars: holes(&board, &self.stars)?,
            mark,
            board,
        })
    }
}
