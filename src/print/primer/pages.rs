//! The pages that teach the game: the sheet on how to play, and a full booklet's rules and tips.

use serde::{Deserialize, Serialize};

use super::panels::{Panels, Space};
use super::{Game, Primer, Topic, TopicKind};
use crate::document::{Block, Run};
use crate::print::flow::Flow;
use crate::print::headings::Opening;
use crate::print::line::height;
use crate::print::page::Anchor;
use crate::print::tags::ROOT;
use crate::print::text::Face;
use crate::print::{Job, PrintFault, prose};
use crate::words::say;

/// With fewer on one page, a booklet's rules run on over several.
const FEWEST_PICTURES: usize = 4;
/// The least height that a topic's pictures are squeezed into, in sizes of type.
const LEAST_SHARE: f64 = 9.0;

/// A built-in page that print draws anew, on the booklet's own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PrimerPage {
    /// The rules.
    Rules,
    /// The tips.
    Tips,
}

/// A job's games, the commonest first.
pub struct Games(Vec<Game>);

impl Games {
    pub fn of(job: &Job) -> Self {
        let mut counts = rustc_hash::FxHashMap::default();
        for (index, task) in job.tasks().enumerate() {
            let puzzle = task.puzzle();
            let (count, _) = counts
                .entry((puzzle.board(), puzzle.rules()))
                .or_insert((0usize, index));
            *count += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_cached_key(|&(_, (count, first))| (std::cmp::Reverse(count), first));
        let games = counts.into_iter().map(|((board, rules), _)| Game {
            board: board.clone(),
            rules,
        });
        Self(games.collect())
    }

    pub fn primer<'a>(&'a self, job: &'a Job) -> Primer<'a> {
        Primer {
            game: &self.0[0],
            scheme: job.labelling().scheme(),
            words: &job.words,
        }
    }

    pub fn rules(&self, job: &Job) -> Vec<Topic> {
        let mut topics = self.primer(job).rules(&self.0[1..]);
        if job.tasks().any(|task| task.puzzle().goal().is_stuck()) {
            for topic in topics
                .iter_mut()
                .filter(|topic| topic.kind == TopicKind::Stuck)
            {
                topic.text = say!(job.words, "primer-stuck-may-win");
            }
        }
        topics
    }
}

/// The rules and the best tips, on one page.
pub fn how_to_play(flow: &mut Flow) -> Result<(), PrintFault> {
    let job = flow.job;
    let games = Games::of(job);
    let title = say!(job.words, "primer-title");
    flow.section(&title, Some(Anchor::HowToPlay), Opening::NewPage)?;
    let topics = [games.rules(job), games.primer(job).tips()].concat();
    put_topics(flow, games.primer(job), &topics, 0)
}

impl PrimerPage {
    /// The page with an id, if it is one of them.
    pub fn with_id(id: &str) -> Option<Self> {
        match id {
            "rules" => Some(Self::Rules),
            "tips" => Some(Self::Tips),
            _ => None,
        }
    }

    /// Puts what is under its heading.
    pub(in crate::print) fn put(self, flow: &mut Flow) -> Result<(), PrintFault> {
        let job = flow.job;
        let games = Games::of(job);
        let primer = games.primer(job);
        match self {
            Self::Rules => put_topics(flow, primer, &games.rules(job), FEWEST_PICTURES),
            Self::Tips => put_sections(flow, primer.tips().iter().chain(&primer.purges())),
        }
    }
}

/// As panels on the rest of the page if they fit there, or else as running prose.
fn put_topics(
    flow: &mut Flow,
    primer: Primer,
    topics: &[Topic],
    fewest_pictures: usize,
) -> Result<(), PrintFault> {
    flow.paragraph(&[Run::plain(primer.introduction())], flow.column, ROOT)?;
    flow.skip(1.2);
    let space = Space {
        column: flow.column,
        height: flow.room_left(),
        size: flow.small(0.95),
    };
    match Panels::fit(flow, topics, space)? {
        Some(panels) if panels.pictures() >= fewest_pictures.min(topics.len()) => {
            panels.put(flow, space.height - panels.height());
            flow.y = flow.bottom;
            Ok(())
        }
        _ => put_sections(flow, topics.iter()),
    }
}

/// Each topic under a heading, with all its pictures.
fn put_sections<'a>(
    flow: &mut Flow,
    topics: impl Iterator<Item = &'a Topic>,
) -> Result<(), PrintFault> {
    let column = flow.column;
    let topics: Vec<&Topic> = topics.collect();
    for (done, topic) in topics.iter().enumerate() {
        let text = flow.set(&topic.text, Face::Text, flow.size, column.width)?;
        let above = height(&text) + 4.0 * flow.size;
        let space = Space {
            column,
            height: flow.room() - above - 5.0 * flow.size,
            size: flow.small(0.8),
        };
        // Somewhat smaller pictures are better than a last page with one topic, or than pages half empty.
        let shares = [
            flow.room_left() / (topics.len() - done) as f64,
            flow.room() / 2.0,
        ];
        let mut strip = None;
        for share in shares {
            let height = share - above - flow.size;
            if strip.is_none() && height >= LEAST_SHARE * flow.size {
                strip = Panels::strip(flow, &topic.examples, Space { height, ..space })?;
            }
        }
        if strip.is_none() {
            strip = Panels::strip(flow, &topic.examples, space)?;
        }
        flow.need(above + strip.as_ref().map_or(0.0, Panels::height));
        flow.heading(2, &topic.title, None)?;
        flow.paragraph(&[Run::plain(&topic.text)], column, ROOT)?;
        flow.skip(0.5);
        match strip {
            Some(strip) => strip.put(flow, 0.0),
            None => {
                let figures = [Block::Figures(topic.examples.clone())];
                prose::blocks(flow, &figures, flow.job.labelling(), column, ROOT)?;
            }
        }
        flow.skip(-1.0);
    }
    Ok(())
}
