//! What a diagram shows, and the scene that shows it.

use std::sync::Arc;

use super::pieces::{self, PEG};
use super::plate::Plate;
use super::{Geometry, Point, Role, Scene, Shape};
use crate::files::booklet_file::Labels;
use crate::notation::{Scheme, play};
use crate::rules::{Board, Colouring, Hole, Holes, Position, Puzzle, Rules, Solution, Step};
use crate::words::{Words, say};

/// How a diagram names its holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labelling {
    /// Letters and numbers along the edges.
    Coordinates,
    /// A number on each hole.
    Numbers,
    /// Not at all, for a thumbnail.
    None,
}

impl From<Labels> for Labelling {
    fn from(labels: Labels) -> Self {
        if labels == Labels::Numbers {
            Self::Numbers
        } else {
            Self::Coordinates
        }
    }
}

impl Labelling {
    /// The notation that goes with these labels.
    pub fn scheme(self) -> Scheme {
        if self == Self::Numbers {
            Scheme::Numbers
        } else {
            Scheme::Coordinates
        }
    }
}

/// What a diagram points out.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Only the position.
    Nothing,
    /// A step that is legal in the position.
    Step(Step),
    /// Rings around some holes.
    Rings(Holes),
    /// The three colours of a position class, in place of the pegs.
    Colours(Colouring),
    /// Each hole's name, in place of the pegs.
    Names(Scheme),
    /// A weight on each hole, in place of the pegs.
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

    /// The same figure with another mark.
    pub fn marked(self, mark: Mark) -> Self {
        Self { mark, ..self }
    }

    /// The size of the scene for any figure on a board.
    pub fn size(board: &Board, labelling: Labelling) -> Point {
        Plate::new(board, labelling == Labelling::Coordinates).size
    }

    /// Lays the figure out.
    pub fn scene(&self, title: impl Into<String>, labelling: Labelling, words: &Words) -> Scene {
        let mut plate = Plate::new(&self.board, labelling == Labelling::Coordinates);
        let (mut fixed, mut shapes) = (std::mem::take(&mut plate.shapes), Vec::new());
        let mut stars_beneath = Vec::new();
        for hole in self.board.holes().iter() {
            let at = plate.centre(hole);
            let tile = self.tile(hole, labelling);
            if self.stars.contains(hole) {
                // Text needs the middle of its hole, so there the star's points show from behind.
                if tile.is_some() {
                    stars_beneath.push(pieces::star(at, 23.5))
                } else {
                    shapes.push(pieces::star_over(at, self.position.on(hole)))
                }
            }
            match tile {
                Some((role, text)) => shapes.extend(self.labelled(hole, at, role, text)),
                None => shapes.extend(pieces::pegs(at, self.position.on(hole), self.role_on(hole))),
            }
        }
        match self.mark {
            Mark::Step(step) => shapes.extend(pieces::arrow(
                plate.centre(step.from()),
                plate.centre(step.to()),
            )),
            Mark::Rings(holes) => shapes.extend(holes.iter().map(|hole| {
                Shape::new(Role::Arrow, Geometry::Disc(plate.centre(hole), PEG + 3.2))
            })),
            _ => {}
        }
        shapes.sort_by_key(|shape| shape.role.layer());
        let shared = fixed.len();
        fixed.extend(stars_beneath.into_iter().chain(shapes));
        Scene {
            size: plate.size,
            title: title.into(),
            description: self.describe(labelling.scheme(), words),
            shapes: fixed,
            shared,
        }
    }

    fn role_on(&self, hole: Hole) -> Role {
        match self.mark {
            Mark::Step(step) if step.from() == hole => Role::Mover,
            Mark::Step(step)
                if self.position.on(hole) == 1
                    && step.changes().any(|change| change == (hole, -1)) =>
            {
                Role::Taken
            }
            _ => Role::Peg,
        }
    }

    /// The disc and the text that stand for a hole, if it carries text.
    fn tile(&self, hole: Hole, labelling: Labelling) -> Option<(Role, String)> {
        match &self.mark {
            Mark::Colours(colouring) => {
                let (role, letter) = [(Role::Tile, "A"), (Role::MidTile, "B"), (Role::Peg, "C")]
                    [colouring.colour(self.board.coord(hole))];
                Some((role, letter.into()))
            }
            Mark::Names(scheme) => Some((Role::Tile, scheme.name(&self.board, hole))),
            Mark::Weights(weights) => Some(match weights[hole.index()] {
                0 => (Role::Tile, "0".into()),
                weight @ 1.. => (Role::Peg, weight.to_string()),
                weight => (Role::MidTile, format!("−{}", weight.unsigned_abs())),
            }),
            _ if labelling == Labelling::Numbers => {
                let role = if self.position.on(hole) == 0 {
                    Role::Tile
                } else {
                    self.role_on(hole)
                };
                Some((
                    if role == Role::Taken {
                        Role::MidTile
                    } else {
                        role
                    },
                    Scheme::Numbers.name(&self.board, hole),
                ))
            }
            _ => None,
        }
    }

    /// Whether every hole carries a proof's letter or number, which needs a larger diagram.
    pub fn is_dense(&self) -> bool {
        matches!(self.mark, Mark::Weights(_) | Mark::Colours(_))
    }

    /// The letter or number that the mark puts on a hole.
    pub fn text_on(&self, hole: Hole) -> Option<String> {
        self.tile(hole, Labelling::None).map(|(_, text)| text)
    }

    fn describe(&self, scheme: Scheme, words: &Words) -> String {
        let board = &self.board;
        let pegs = || words.position(board, self.rules, self.position, scheme);
        let by_text = || {
            let texts: Vec<String> = board
                .holes()
                .iter()
                .filter_map(|hole| {
                    Some(format!(
                        "{} {}",
                        scheme.name(board, hole),
                        self.text_on(hole)?
                    ))
                })
                .collect();
            say!(words, "figure-values", values = texts.join(", "))
        };
        let body = match &self.mark {
            Mark::Nothing | Mark::Names(_) => pegs(),
            Mark::Step(step) => format!("{} {}", pegs(), words.step(board, *step, scheme)),
            Mark::Rings(holes) => {
                format!(
                    "{} {}",
                    pegs(),
                    say!(
                        words,
                        "figure-rings",
                        holes = words.holes(board, *holes, scheme)
                    )
                )
            }
            Mark::Colours(_) | Mark::Weights(_) => by_text(),
        };
        match self.stars.len() {
            0 => body,
            count => format!(
                "{body} {}",
                say!(
                    words,
                    "figure-stars",
                    count = count,
                    holes = words.holes(board, self.stars, scheme)
                )
            ),
        }
    }

    fn labelled(
        &self,
        hole: Hole,
        at: Point,
        role: Role,
        text: String,
    ) -> impl Iterator<Item = Shape> {
        let size = [17.0, 17.0, 15.5, 11.5]
            .get(text.chars().count())
            .copied()
            .unwrap_or(9.0);
        let size = if let Mark::Names(_) = self.mark {
            9.0
        } else {
            size
        };
        let ink = if matches!(role, Role::Peg | Role::Mover) {
            Role::PegLabel
        } else {
            Role::Label
        };
        let is_double = self.position.on(hole) == 2 && !matches!(self.mark, Mark::Weights(_));
        let ring = is_double.then(|| Shape::new(Role::Arrow, Geometry::Disc(at, PEG + 3.2)));
        [
            Shape::new(role, Geometry::Disc(at, PEG)),
            Shape::new(ink, Geometry::Text(at, size, text)),
        ]
        .into_iter()
        .chain(ring)
    }
}

/// Every step of a solution, and its finish, in rows.
pub fn steps_sheet(solution: &Solution, title: &str, labelling: Labelling, words: &Words) -> Scene {
    const GAP: f64 = 24.0;
    const CAPTION: f64 = 22.0;
    let (board, figures) = (solution.puzzle().board(), Figure::steps(solution));
    let size = Figure::size(board, labelling);
    let cell = Point::new(
        size.x.max(9.0 * CAPTION) + GAP,
        size.y + 1.6 * CAPTION + GAP,
    );
    let fitting = (figures.len() as f64 * cell.y / cell.x).sqrt().ceil() as usize;
    let rows = figures.len().div_ceil(fitting.max(1));
    let columns = figures.len().div_ceil(rows);
    let mut shapes = Vec::new();
    for (index, figure) in figures.iter().enumerate() {
        let corner = Point::new(
            GAP / 2.0 + (index % columns) as f64 * cell.x,
            GAP + (index / columns) as f64 * cell.y,
        );
        let caption = match figure.mark {
            Mark::Step(step) => format!(
                "{}. {}",
                index + 1,
                labelling.scheme().write_move(board, &[step])
            ),
            _ => say!(words, "solved"),
        };
        shapes.extend(
            figure
                .scene("", labelling, words)
                .shapes
                .into_iter()
                .map(|shape| shape.moved(corner.plus(Point::new(cell.x - size.x, 0.0), 0.5))),
        );
        shapes.push(Shape::new(
            Role::Label,
            Geometry::Text(
                corner.plus(Point::new(cell.x / 2.0, size.y + 0.8 * CAPTION), 1.0),
                CAPTION,
                caption,
            ),
        ));
    }
    let start = figures[0]
        .clone()
        .marked(Mark::Nothing)
        .describe(labelling.scheme(), words);
    let play = play::moves(board, solution.steps(), labelling.scheme()).join(", ");
    let description = format!(
        "{start} {}",
        say!(
            words,
            "figure-solution",
            lengths = words.lengths(solution),
            play = play
        )
    );
    Scene {
        size: Point::new(columns as f64 * cell.x + GAP, rows as f64 * cell.y + GAP),
        title: title.into(),
        description,
        shapes,
        shared: 0,
    }
}
