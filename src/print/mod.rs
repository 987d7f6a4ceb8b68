//! Puzzle sheets and booklets as tagged PDF, in three stages: flow into pages, impose, paint.
//!
//! A [`Job`] holds plain values, and printing it touches no file. A puzzle comes only with its
//! checked [`Answer`].
//!
//! ```
//! use pegsmith::budget::Budget;
//! use pegsmith::generate::{Request, generate};
//! use pegsmith::notation::layout::board_from_rows;
//! use pegsmith::print::{Answer, Job, Paper, Task};
//! use pegsmith::rules::Lattice;
//!
//! let board = board_from_rows(Lattice::Triangular, &[1, 2, 3, 4, 5]).unwrap();
//! let request = Request::new(board.into(), 6, 42);
//! let puzzles = generate(&request, &Budget::of_work(u64::MAX)).unwrap().remove(0);
//! let tasks = puzzles.into_iter().map(|made| Task {
//!     level: Some(made.level),
//!     ..Task::new(Answer::Solved(made.solution), "Triangle")
//! });
//!
//! let mut job = Job::new("Monday", tasks.collect());
//! job.options.paper = Paper::Letter;
//! job.options.name_line = true;
//! let pdf = job.print().unwrap();
//! assert!(pdf.bytes.starts_with(b"%PDF"));
//! ```

mod answers;
mod body;
mod cell;
mod chapters;
mod contents;
mod cover;
mod deck;
mod error;
mod flow;
mod gallery;
mod grid;
mod headings;
mod hints;
mod impose;
mod imprint;
mod ink;
mod job;
mod lesson;
mod life_size;
mod line;
mod margins;
mod options;
mod outline;
mod page;
mod paint;
mod paper;
mod paragraph;
mod part;
mod picture;
mod plans;
mod press_limits;
mod preview;
mod primer;
mod printer;
mod prose;
mod qr;
mod recipe;
mod references;
mod running;
mod shapes;
mod sheet_code;
mod sheets;
mod stored_scene;
mod strip;
mod table;
mod tags;
mod text;
mod tiles;
mod typeface;
// Drawing an SVG would double the sheet maker's download.
#[cfg(not(target_family = "wasm"))]
mod vector;
mod work;

pub use self::error::{Culprit, PrintError, PrintFault};
pub use self::imprint::Imprint;
pub use self::job::{Answer, Job, Pdf, ProsePage, Seed, Task};
#[cfg(feature = "cli")]
pub(crate) use self::options::with_layout_options;
pub use self::options::{Answers, CardSize, Chapters, OptionError, PerPage, PrintOptions, Spacing};
pub use self::outline::{Outline, OwnPage, Section};
pub use self::paper::{Paper, PaperSize};
pub use self::part::BookletPart;
pub use self::preview::Preview;
pub use self::primer::PrimerPage;
pub use self::printer::Duplex;
#[cfg(feature = "cli")]
pub(crate) use self::recipe::parse_range;
pub use self::recipe::{Recipe, RecipeError, Subject};
pub use self::sheet_code::{Choice, SheetCode};
pub use self::text::CharacterCheck;
pub use self::work::Work;

/// All lengths here are in points.
const INCH: f64 = 72.0;
const MM: f64 = INCH / 25.4;

/// No text is set smaller.
const LEAST_TYPE: f64 = 7.0;
