//! Figures into scenes, and scenes into SVG and PNG. Geometry is written once; a theme is applied when painting.

mod animation;
mod figure;
pub mod fonts;
mod markup;
mod pieces;
mod plate;
mod png;
mod scene;
pub mod svg;
mod theme;

pub use animation::{SECONDS_PER_STEP, animated_svg};
pub use figure::{Figure, Labelling, Mark, steps_sheet};
pub use pieces::PlayableBoard;
pub use plate::PITCH;
pub use png::{MOST_PIXELS, to_png};
pub use scene::{Geometry, Point, Role, Scene, Segment, Shape};
pub use theme::{Colour, Paint, Theme, Themes};
