//! Diagrams that draw their board and their pegs by reference, so that a page holds each only once.
//!
//! A step is `<svg>…<use href="#_5f0c…"/><use href="#_1" x="60" y="100"/>…</svg>`, and only its arrow
//! and the pegs that it moves are spelled out. When the page is complete, [`Stencils::definitions`]
//! reads which ones it uses. They stay in the page, since `file://` allows no `<use>` of another file.

use std::collections::BTreeSet;
use std::sync::{Arc, RwLock};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::markup::Markup;
use super::plate::{LABEL_SIZE, Plate};
use super::{Figure, Geometry, Labelling, Point, Role, Shape, pieces};
use crate::notation::Scheme;
use crate::rules::{Board, Puzzle};
use crate::words::Words;

/// No heading's id begins with an underscore.
const REFERENCE: &str = "<use href=\"#_";
/// The names of the stencils for one counter and for two.
const PIECES: [&str; 2] = ["1", "2"];
const STAR: &str = "star";

/// A bare board, and the name of its stencil.
struct NamedPlate {
    name: String,
    plate: Plate,
}

type Plates = FxHashMap<(Arc<Board>, Labelling), Arc<NamedPlate>>;

/// The parts that diagrams have in common, each drawn when it is first needed.
pub struct Stencils {
    plates: RwLock<Plates>,
    /// The markup of each, by its name.
    drawn: RwLock<FxHashMap<String, String>>,
}

fn drawn(shapes: &[Shape]) -> String {
    let mut markup = Markup::default();
    markup.classed(shapes, Some(LABEL_SIZE));
    markup.0
}

/// Holes are most of a board's markup, so a row that is like an earlier one refers to that.
fn drawn_plate(shapes: &[Shape], name: &str) -> String {
    let mut markup = Markup::default();
    for run in shapes.chunk_by(|a, b| a.role == b.role) {
        if run[0].role != Role::Hole {
            markup.text(&drawn(run));
            continue;
        }
        let mut rows: Vec<(Vec<f64>, f64)> = Vec::new();
        markup.text("<g class=\"hole\">");
        for holes in run.chunk_by(|a, b| centre(a).y == centre(b).y) {
            let columns: Vec<f64> = holes.iter().map(|hole| centre(hole).x).collect();
            let y = centre(&holes[0]).y;
            if let Some(like) = rows.iter().position(|(known, _)| *known == columns) {
                markup.stencil(&format!("{name}-{like}"));
                markup.attribute("y", y - rows[like].1).text("/>");
            } else {
                markup.text(&format!("<path id=\"_{name}-{}\" d=\"", rows.len()));
                for hole in holes {
                    markup.path(&hole.geometry);
                }
                markup.text("\"/>");
                rows.push((columns, y));
            }
        }
        markup.text("</g>");
    }
    markup.0
}

fn centre(hole: &Shape) -> Point {
    match hole.geometry {
        Geometry::Disc(at, _) => at,
        Geometry::Outline(_) | Geometry::Text(..) => unreachable!("a hole is a disc"),
    }
}

impl Markup {
    /// Begins a `<use>` element, whose tag stays open.
    fn stencil(&mut self, name: &str) -> &mut Self {
        self.text(REFERENCE).text(name).text("\"")
    }

    /// The coordinates inherit their size, so that a style sheet can change it for one diagram.
    fn plate(&mut self, plate: &NamedPlate) -> &mut Self {
        self.stencil(&plate.name);
        self.attribute("font-size", LABEL_SIZE).text("/>")
    }
}

impl Default for Stencils {
    fn default() -> Self {
        let mut known = FxHashMap::default();
        for (count, name) in (1..).zip(PIECES) {
            known.insert(name.into(), drawn(&pieces::loose_pegs(count)));
        }
        known.insert(STAR.into(), drawn(&[pieces::loose_star()]));
        Self {
            plates: RwLock::default(),
            drawn: RwLock::new(known),
        }
    }
}

impl Stencils {
    fn plate(&self, board: &Arc<Board>, labelling: Labelling) -> Arc<NamedPlate> {
        let key = (board.clone(), labelling);
        if let Some(known) = self.plates.read().expect("workers do not panic").get(&key) {
            return known.clone();
        }
        let plate = Plate::new(board, labelling);
        // A name that follows from the content does not depend on which thread came first.
        let name = format!("{:x}", xxh3_64(drawn(&plate.shapes).as_bytes()));
        let markup = drawn_plate(&plate.shapes, &name);
        let mut drawn = self.drawn.write().expect("workers do not panic");
        drawn.insert(name.clone(), markup);
        let mut plates = self.plates.write().expect("workers do not panic");
        let named = Arc::new(NamedPlate { name, plate });
        plates.insert(key, named.clone());
        named
    }

    /// An `<svg>` element that shows a figure.
    pub fn diagram(
        &self,
        figure: &Figure,
        title: &str,
        labelling: Labelling,
        words: &Words,
    ) -> String {
        let named = self.plate(&figure.board, labelling);
        let plate = &named.plate;
        let resting = figure.resting_pegs(labelling);
        let mut markup = Markup::diagram("diagram", plate.size);
        markup.described(title, &figure.describe(labelling.scheme(), words));
        markup.plate(&named).classed(&figure.ground(plate), None);
        for hole in resting.iter() {
            let at = plate.centre(hole);
            markup.stencil(PIECES[figure.position.on(hole) as usize - 1]);
            markup.attribute("x", at.x).attribute("y", at.y).text("/>");
        }
        let rest = figure.pieces(plate, labelling, resting);
        markup.classed(&rest, None).text("</svg>");
        markup.0
    }

    /// A puzzle's start, on a board that a script can bring to life. A hole with a peg or a star has
    /// its name in `attribute`. The others are only listed, in `data-vacant`, for the script to add.
    pub fn stage(&self, puzzle: &Puzzle, title: &str, attribute: &str, words: &Words) -> String {
        let board = puzzle.board();
        let vacant = board.holes() - puzzle.start().pegs() - puzzle.goal().stars();
        let named = self.plate(board, Labelling::Coordinates);
        let plate = &named.plate;
        let mut markup = Markup::diagram("diagram stage", plate.size);
        if !vacant.is_empty() {
            markup.text(" data-vacant=\"");
            for (index, hole) in vacant.iter().enumerate() {
                markup.text(if index == 0 { "" } else { "," });
                markup.text(&board.coord(hole).to_string());
                markup.point(" ", plate.centre(hole));
            }
            markup.text("\"");
        }
        let description = Figure::start(puzzle).describe(Scheme::Coordinates, words);
        markup.described(title, &description).plate(&named);
        for hole in (board.holes() - vacant).iter() {
            markup.spot(puzzle, hole, plate.centre(hole), attribute);
            if let count @ 1.. = puzzle.start().on(hole) {
                let name = PIECES[count as usize - 1];
                markup.stencil(name).text(" class=\"piece piece-");
                markup.text(name).text("\"/>");
            }
            if puzzle.goal().stars().contains(hole) {
                markup.stencil(STAR).text(" class=\"finish\"/>");
            }
            markup.text("</g>");
        }
        markup.text("</svg>");
        markup.0
    }

    /// An unseen element with all that the diagrams in some HTML refer to, or nothing if it has none.
    pub fn definitions(&self, html: &str) -> String {
        // Looking for one character is several times as fast as looking for a text.
        let references = html
            .split('<')
            .filter_map(|tag| tag.strip_prefix(&REFERENCE[1..]));
        let names: BTreeSet<&str> = references
            .filter_map(|rest| Some(rest.split_once('"')?.0))
            .collect();
        let drawn = self.drawn.read().expect("workers do not panic");
        let mut groups = String::new();
        for name in names {
            if let Some(markup) = drawn.get(name) {
                // Firefox matches a style rule within the copy, where it must find this class.
                groups += &format!("<g id=\"_{name}\" class=\"diagram\">{markup}</g>");
            }
        }
        if groups.is_empty() {
            return groups;
        }
        format!("<svg display=\"none\" aria-hidden=\"true\">{groups}</svg>\n")
    }
}
