//! Figures into scenes, and scenes into SVG and PNG. Geometry is written once; a theme is applied
//! when painting.
//!
//! ```
//! use pegsmith::draw::{Figure, Labelling, Themes, svg};
//! use pegsmith::notation::layout::board_from_rows;
//! use pegsmith::rules::Lattice;
//! use pegsmith::words::Words;
//!
//! let board = board_from_rows(Lattice::Triangular, &[1, 2, 3, 4, 5]).unwrap();
//! let scene = Figure::bare(&board.into()).scene("Triangle", Labelling::Numbers, Words::english());
//! let file = svg::file(&scene, &Themes::default().colour);
//! assert!(file.contains("A board of 15 holes."));
//! ```

mod animation;
mod cell;
mod description;
mod figure;
pub(crate) mod fonts;
mod inline;
mod jump_diagram;
mod labels;
mod markup;
mod outline;
mod overview;
mod pieces;
mod plan;
mod plate;
mod png;
mod scene;
mod stencils;
mod step_sheet;
pub mod svg;
mod theme;

pub use animation::{SECONDS_PER_STEP, animated_svg};
pub(crate) use description::{describe_purge, stage_name};
pub use figure::{Figure, Mark};
pub use fonts::{FontError, Fonts, MissingCharacter};
pub use jump_diagram::JumpDiagram;
pub use labels::{Labelling, Labels};
pub use plan::block_outline;
pub use plate::PITCH;
pub use png::{MOST_PIXELS, PngError, to_png};
pub use scene::{Geometry, Point, Role, Scene, Segment, Shape};
pub use stencils::Stencils;
pub use step_sheet::{plan_sheet, steps_sheet};
pub use theme::{Colour, Paint, Theme, Themes};
