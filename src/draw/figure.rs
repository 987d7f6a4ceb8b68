//! What a diagram shows, and the scene that shows it.

use std::sync::Arc;

use super::cell::cell;
use super::pieces::{self, PEG};
use super::plate::Plate;
use super::{Geometry, Labelling, Point, Role, Scene, Shape, overview, plan};
use crate::notation::Scheme;
use crate::rules::{Board, Colouring, Hole, Holes, Position, Puzzle, Rules, Solution, Step};
use crate::words::{Words, say};

/// The cell and the letter for each of a colouring's three colours.
const COLOURS: [(Role, &str); 3] = [
    (Role::Tile, "A"),
    (Role::Block, "B"),
    (Role::OtherBlock, "C"),
];

/// What a diagram points out.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Only the position.
    Nothing,
    /// A step that is legal in the position.
    Step(Step),
    /// Rings around some holes.
    Rings(Holes),
    /// A purge that is about to be played.
    Purge {
        /// The pegs that it clears.
        block: Holes,
        /// The pegs that it borrows.
        helpers: Holes,
    },
    /// The jumps of each stage of a plan, in place of the pegs.
    Stages(Vec<Vec<Step>>),
    /// The three colours of a position class, with their letters on the pegs and the empty holes.
    Colours(Colouring),
    /// Each hole's name, on its peg if it has one.
    Names(Scheme),
    /// A weight on each peg and each empty hole.
    Weights(Vec<i32>),
}

/// A diagram's content.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The board.
    pub board: Arc<Board>,
    /// The game.
    pub rules: Rules,
    /// The pegs.
    pub position: Position,
    /// The finishing holes.
    pub stars: Holes,
    /// What is pointed out.
    pub mark: Mark,
}

impl Figure {
    /// A board without pegs.
    pub fn bare(board: &Arc<Board>) -> Self {
        Self {
            board: board.clone(),
            rules: Rules::Jumps,
            position: Position::default(),
            stars: Holes::NONE,
            mark: Mark::Nothing,
        }
    }

    /// A puzzle's start.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self {
            rules: puzzle.rules(),
            position: puzzle.start(),
            stars: puzzle.goal().stars(),
            ..Self::bare(puzzle.board())
        }
    }

    /// One figure for each step of a solution, and then its finish.
    pub fn steps(solution: &Solution) -> Vec<Self> {
        let start = Self::start(solution.puzzle());
        let marks = solution
            .steps()
            .iter()
            .map(|&step| Mark::Step(step))
            .chain([Mark::Nothing]);
        solution
            .positions()
            .into_iter()
            .zip(marks)
            .map(|(position, mark)| Self {
                position,
                mark,
                ..start.clone()
            })
            .collect()
    }

    /// The same, each with its number and its notation. The finish has the `last` caption.
    pub fn captioned_steps(solution: &Solution, scheme: Scheme, last: &str) -> Vec<(Self, String)> {
        let mut figures = Vec::new();
        for (number, figure) in (1..).zip(Self::steps(solution)) {
            let caption = match figure.mark {
                Mark::Step(step) => {
                    format!("{number}. {}", scheme.write_move(&figure.board, &[step]))
                }
                _ => last.into(),
            };
            figures.push((figure, caption));
        }
        figures
    }

    /// The same figure with another mark.
    pub fn marked(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    /// The size of the scene for any figure on a board.
    pub fn size(board: &Board, labelling: Labelling) -> Point {
        Plate::new(board, labelling).size
    }

    /// Lays the figure out.
    pub fn scene(&self, title: impl Into<String>, labelling: Labelling, words: &Words) -> Scene {
        let description = self.describe(labelling.scheme(), words);
        self.laid_out(title.into(), description, labelling, &[])
    }

    /// Lays the figure out with a name of the caller's on each hole, in reading order.
    pub fn scene_with_names(
        &self,
        title: impl Into<String>,
        names: &[String],
        words: &Words,
    ) -> Scene {
        let list = |holes: Holes| {
            let named: Vec<String> = holes
                .iter()
                .map(|hole| names[hole.index()].clone())
                .collect();
            words.list(&named)
        };
        let pegs = self.position.pegs();
        let mut sentences = vec![say!(
            words,
            "position-pegs",
            count = pegs.len(),
            holes = list(pegs)
        )];
        if let Mark::Rings(holes) = self.mark {
            sentences.push(say!(words, "figure-rings", holes = list(holes)));
        }
        self.laid_out(title.into(), sentences.join(" "), Labelling::Numbers, names)
    }

    fn laid_out(
        &self,
        title: String,
        description: String,
        labelling: Labelling,
        names: &[String],
    ) -> Scene {
        let mut plate = Plate::new(&self.board, labelling);
        plate.names = names.to_vec();
        let mut shapes = std::mem::take(&mut plate.shapes);
        let shared = shapes.len();
        shapes.extend(self.ground(&plate));
        shapes.extend(self.pieces(&plate, labelling, Holes::NONE));
        Scene {
            size: plate.size,
            title,
            description,
            shapes,
            shared,
        }
    }

    /// The pegs that look as they do in any figure.
    pub(super) fn resting_pegs(&self, labelling: Labelling) -> Holes {
        if let Mark::Stages(_) = self.mark {
            return Holes::NONE;
        }
        let is_plain =
            |&hole: &Hole| self.role_on(hole) == Role::Peg && self.tile(hole, labelling).is_none();
        self.position.pegs().iter().filter(is_plain).collect()
    }

    /// All that lies on the ground, from the bottom up, but for the pegs that are `drawn` already.
    pub(super) fn pieces(&self, plate: &Plate, labelling: Labelling, drawn: Holes) -> Vec<Shape> {
        if let Mark::Stages(stages) = &self.mark {
            return overview::shapes(&self.board, plate, stages, self.stars);
        }
        let mut shapes = Vec::new();
        let mut on_top = Vec::new();
        for hole in self.board.holes().iter() {
            let at = plate.centre(hole);
            let count = self.position.on(hole);
            let has_star = self.stars.contains(hole);
            if let Some((role, text)) = self.tile(hole, labelling) {
                // Text needs the middle of its hole, so here the star goes around it.
                if has_star {
                    shapes.push(self.star_around(at));
                }
                let text = plate.names.get(hole.index()).cloned().unwrap_or(text);
                self.add_tile(hole, at, role, text, &mut on_top);
            } else {
                if has_star {
                    on_top.push(pieces::star_over(at, count));
                }
                if count > 0 && !drawn.contains(hole) {
                    on_top.extend(self.pegs_on(hole, at));
                }
            }
        }
        match self.mark {
            Mark::Step(step) => {
                let from = plate.centre(step.from());
                let to = plate.centre(step.to());
                on_top.extend(match labelling {
                    Labelling::Numbers => pieces::arrow_between_rows(from, to),
                    Labelling::Coordinates | Labelling::None => pieces::arrow(from, to),
                });
            }
            Mark::Rings(holes) | Mark::Purge { helpers: holes, .. } => {
                on_top.extend(holes.iter().map(|hole| pieces::ring(plate.centre(hole))));
            }
            Mark::Nothing
            | Mark::Stages(_)
            | Mark::Colours(_)
            | Mark::Names(_)
            | Mark::Weights(_) => {}
        }
        on_top.sort_by_cached_key(|shape| shape.role.layer());
        shapes.extend(on_top);
        shapes
    }

    fn pegs_on(&self, hole: Hole, at: Point) -> Vec<Shape> {
        match (&self.mark, self.role_on(hole)) {
            // A helper is smaller than the others, so that its ring stands clear in black and white too.
            (Mark::Purge { .. }, Role::Mover) => {
                vec![Shape::new(Role::Mover, Geometry::Disc(at, 11.0))]
            }
            (_, role) => pieces::pegs(at, self.position.on(hole), role),
        }
    }

    /// What the mark paints on the board, under the pegs.
    pub(super) fn ground(&self, plate: &Plate) -> Vec<Shape> {
        let board = &self.board;
        match self.mark {
            Mark::Purge { block, .. } => {
                let outline = plan::outline(board, plate, block, plan::AROUND_PEGS);
                [Role::OtherBlock, Role::Arrow]
                    .map(|role| Shape::new(role, outline.clone()))
                    .into()
            }
            Mark::Colours(colouring) => {
                let tinted = |hole| {
                    let (role, _) = COLOURS[colouring.colour(board.coord(hole))];
                    cell(plate.centre(hole), board.lattice(), role)
                };
                let mut cells: Vec<Shape> = board.holes().iter().map(tinted).collect();
                cells.sort_by_cached_key(|cell| cell.role.layer());
                cells
            }
            _ => Vec::new(),
        }
    }

    fn role_on(&self, hole: Hole) -> Role {
        let step = match self.mark {
            Mark::Step(step) => step,
            Mark::Purge { helpers, .. } if helpers.contains(hole) => return Role::Mover,
            _ => return Role::Peg,
        };
        let loses_one = step.changes().any(|change| change == (hole, -1));
        if step.from() == hole {
            Role::Mover
        } else if loses_one && self.position.on(hole) == 1 {
            Role::Taken
        } else {
            Role::Peg
        }
    }

    /// The disc and the text that stand for a hole, if it carries text.
    fn tile(&self, hole: Hole, labelling: Labelling) -> Option<(Role, String)> {
        // In a proof, only a peg may look like one.
        let peg_or_blank = match self.position.on(hole) {
            0 => Role::Blank,
            _ => Role::Peg,
        };
        match &self.mark {
            Mark::Colours(colouring) => {
                let (_, letter) = COLOURS[colouring.colour(self.board.coord(hole))];
                Some((peg_or_blank, letter.into()))
            }
            Mark::Names(scheme) => Some(self.named_tile(hole, *scheme)),
            Mark::Weights(weights) => {
                let weight = weights[hole.index()].to_string();
                Some((peg_or_blank, weight.replace('-', "−")))
            }
            Mark::Stages(_) => None,
            Mark::Nothing | Mark::Step(_) | Mark::Rings(_) | Mark::Purge { .. } => {
                match labelling {
                    Labelling::Numbers => Some(self.named_tile(hole, Scheme::Numbers)),
                    Labelling::Coordinates | Labelling::None => None,
                }
            }
        }
    }

    fn named_tile(&self, hole: Hole, scheme: Scheme) -> (Role, String) {
        let role = match self.role_on(hole) {
            _ if self.position.on(hole) == 0 => Role::Tile,
            Role::Taken => Role::MidTile,
            role => role,
        };
        (role, scheme.name(&self.board, hole))
    }

    /// Whether it is full of a proof's or a plan's letters or numbers, which need a larger diagram.
    pub fn is_dense(&self) -> bool {
        matches!(
            self.mark,
            Mark::Weights(_) | Mark::Colours(_) | Mark::Stages(_)
        )
    }

    /// The letter or number that the mark puts on a hole.
    pub fn text_on(&self, hole: Hole) -> Option<String> {
        self.tile(hole, Labelling::None).map(|(_, text)| text)
    }

    fn star_around(&self, at: Point) -> Shape {
        let radius = match self.mark {
            Mark::Names(_) => 20.0,
            _ => 23.0,
        };
        pieces::plump_star(at, radius)
    }

    fn add_tile(&self, hole: Hole, at: Point, role: Role, text: String, shapes: &mut Vec<Shape>) {
        let size = match text.chars().count() {
            _ if matches!(self.mark, Mark::Names(_)) => 9.0,
            0..=2 => 17.0,
            3 => 11.5,
            _ => 9.0,
        };
        let ink = match role {
            Role::Peg | Role::Mover => Role::PegLabel,
            _ => Role::Label,
        };
        let has_cell = matches!(self.mark, Mark::Colours(_));
        let has_star = self.stars.contains(hole);
        let disc = |radius| Shape::new(role, Geometry::Disc(at, radius));
        match role {
            Role::Blank | Role::Tile if has_star => {}
            // A disc would hide most of the star, so this peg takes the star's shape.
            _ if has_star && !self.is_dense() => shapes.push(Shape {
                role,
                ..self.star_around(at)
            }),
            Role::Blank if has_cell => {}
            Role::Blank => shapes.push(disc(12.0)),
            _ if has_cell || has_star => shapes.push(disc(12.5)),
            _ => shapes.push(disc(PEG)),
        }
        shapes.push(Shape::new(ink, Geometry::Text(at, size, text)));
        if self.position.on(hole) == 2 {
            shapes.push(pieces::ring(at));
        }
    }
}
