//! A guide's booklets as files to download.

use crate::collection::{Booklet, Guide, PuzzleEntry, paths};
use crate::diagnostic::{Problem, Problems, quoted};
use crate::document::{Block, plain_text};
use crate::files::booklet_file::{Answers, Paper, PrintOptions};
use crate::id::Id;
use crate::print::{self, Job, Task};
use crate::site::Download;
use crate::words::say;

/// The most puzzles in the booklet that a collection gets when it describes none.
const MOST_IN_DEFAULT: usize = 120;

/// A booklet on one size of paper.
pub struct Edition {
    pub booklet: Booklet,
    layout: PrintOptions,
    stem: String,
    is_default: bool,
}

fn paper_name(paper: Paper) -> &'static str {
    ["A4", "A5", "Letter"][paper as usize]
}

pub fn editions(guide: &Guide) -> (Vec<Edition>, Vec<Download>) {
    let (settings, words) = (&guide.collection.settings, &guide.collection.words);
    let is_default = guide.booklets.is_empty();
    let default = (is_default && !guide.puzzles.is_empty()).then(|| Booklet {
        id: Id::new(Booklet::DEFAULT_ID),
        title: settings.title.clone(),
        description: settings.description.clone(),
        puzzles: guide
            .puzzles
            .values()
            .take(MOST_IN_DEFAULT)
            .map(|puzzle| puzzle.entry.clone())
            .collect(),
        layouts: [Paper::A4, Paper::Letter]
            .map(|paper| PrintOptions {
                paper,
                cover: true,
                ..PrintOptions::default()
            })
            .into(),
        place: settings.place.clone(),
    });
    let (mut editions, mut downloads) = (Vec::new(), Vec::new());
    for booklet in guide.booklets.iter().chain(&default) {
        let mut files = Vec::new();
        for layout in &booklet.layouts {
            let paper = paper_name(layout.paper);
            let stem = if booklet.layouts.len() == 1 {
                booklet.id.to_string()
            } else {
                format!("{}-{}", booklet.id, paper.to_lowercase())
            };
            let edition = Edition {
                booklet: booklet.clone(),
                layout: layout.clone(),
                stem,
                is_default,
            };
            files.extend(edition.paths().map(|(path, is_key)| {
                (
                    say!(
                        words,
                        if is_key {
                            "download-answers"
                        } else {
                            "download-pdf"
                        },
                        paper = paper
                    ),
                    path,
                )
            }));
            editions.push(edition);
        }
        let puzzles = booklet
            .puzzles
            .iter()
            .map(|entry| entry.id.clone())
            .collect();
        downloads.push(Download {
            title: booklet.title.clone(),
            description: booklet.description.clone(),
            puzzles,
            files,
        });
    }
    (editions, downloads)
}

impl Edition {
    /// Each file's path, and whether it is the separate answers.
    pub fn paths(&self) -> impl Iterator<Item = (String, bool)> {
        let key = (self.layout.answers == Answers::Separate)
            .then(|| (format!("downloads/{}-answers.pdf", self.stem), true));
        [(format!("downloads/{}.pdf", self.stem), false)]
            .into_iter()
            .chain(key)
    }

    pub fn print(&self, guide: &Guide, is_key: bool) -> Result<Vec<u8>, Problem> {
        let (
            collection,
            Booklet {
                title,
                description,
                place,
                ..
            },
        ) = (&guide.collection, self.booklet.clone());
        let mut entries = self.booklet.puzzles.clone();
        if self.is_default {
            collection.facts.sort_rising(&mut entries, |entry| entry);
        }
        let answered = entries
            .into_iter()
            .filter_map(|entry| guide.puzzles.get(&entry.id))
            .map(|puzzle| (puzzle.entry.clone(), puzzle.answer.clone()));
        let url = |entry: &PuzzleEntry| {
            Some(paths::puzzle_url(
                collection.settings.base_url.as_ref()?,
                &entry.id,
            ))
        };
        let sets = vec![Task::all(collection, answered.collect(), url)];
        let pages = guide.basic_pages();
        let job = Job {
            collection,
            title,
            description,
            sets,
            pages,
            seed: None,
            layout: &self.layout,
        };
        let printed = if is_key {
            job.print_answers()
        } else {
            job.print()
        };
        printed.map(|pdf| pdf.bytes).map_err(|problem| {
            if problem.code == "no-room" || problem.place.is_none() {
                problem.at(&place)
            } else {
                problem
            }
        })
    }
}

/// Reports links to downloads that the booklets do not make.
pub fn check_links(guide: &Guide, problems: &mut Problems) {
    let paths: Vec<String> = editions(guide)
        .0
        .iter()
        .flat_map(Edition::paths)
        .map(|(path, _)| path)
        .collect();
    for (path, place) in guide
        .download_links
        .iter()
        .filter(|(path, _)| !paths.contains(path))
    {
        let problem = place.error(
            "broken-link",
            format!("the link to {} leads nowhere", quoted(path)),
        );
        problems.push(problem.hint(format!("the guide's booklets are: {}", paths.join(", "))));
    }
}

/// Reports titles and pages that a booklet could not print.
pub fn check_characters(guide: &Guide, problems: &mut Problems) {
    let (collection, (editions, _)) = (&guide.collection, editions(guide));
    let booklets = editions.iter().map(|edition| &edition.booklet);
    let covers = booklets.clone().map(|booklet| {
        (
            format!(
                "{} {}",
                booklet.title,
                booklet.description.as_deref().unwrap_or("")
            ),
            &booklet.place,
        )
    });
    let titles = booklets
        .flat_map(|booklet| &booklet.puzzles)
        .flat_map(|entry| {
            [
                (
                    collection.puzzle_title(entry).unwrap_or_default(),
                    &entry.place,
                ),
                (collection.board_name(&entry.board), &entry.board.place),
            ]
        });
    let pages = guide
        .basic_pages()
        .iter()
        .filter(|page| !editions.is_empty() && !page.place.source.is_built_in())
        .flat_map(|page| {
            let texts = page.blocks.iter().filter_map(|block| {
                if let Block::Paragraph(runs) | Block::Heading(_, runs, _) = block {
                    Some(plain_text(runs))
                } else {
                    None
                }
            });
            texts
                .chain([page.title.clone()])
                .map(|text| (text, &page.place))
        });
    print::check_characters(
        &collection.settings,
        covers.chain(titles).chain(pages),
        problems,
    );
}
