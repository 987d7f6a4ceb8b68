//! A solution that plays itself. SMIL needs no script, so it also runs inside `<img>`.

use svg::Node;
use svg::node::element::Element;

use super::description::describe_solution;
use super::plate::Plate;
use super::svg::{add_painted, element, file_root};
use super::{Labelling, Point, Scene, Theme, pieces};
use crate::notation::Scheme;
use crate::rules::{Hole, Position, Solution, Step};
use crate::words::Words;

/// The usual pace.
pub const SECONDS_PER_STEP: f64 = 1.1;
/// Beats of rest at each end. Step `n` begins on beat `n`.
const REST: f64 = 2.0;
/// The share of a beat that a peg spends in the air.
const FLIGHT: f64 = 0.55;

/// An SVG file that plays a solution over and over, a step every `seconds`.
pub fn animated_svg(
    solution: &Solution,
    title: &str,
    seconds: f64,
    theme: &Theme,
    words: &Words,
) -> String {
    let puzzle = solution.puzzle();
    let plate = Plate::new(puzzle.board(), Labelling::Coordinates);
    let frame = Scene {
        size: plate.size,
        title: title.into(),
        description: describe_solution(solution, Scheme::Coordinates, words),
        ..Scene::default()
    };
    let animator = Animator {
        plate: &plate,
        theme,
        beats: solution.jumps() as f64 + 2.0 * REST,
        seconds,
    };
    let mut root = file_root(&frame, theme);
    add_painted(&mut root, &plate.shapes, theme);

    let positions = solution.positions();
    for hole in puzzle.board().holes().iter() {
        for count in 1..=puzzle.rules().room() {
            let frames = appearances(solution.steps(), &positions, hole, count);
            if frames.iter().any(|&(_, shows)| shows) {
                root.append(animator.piece(count, plate.centre(hole), &frames));
            }
        }
    }
    for (index, &step) in solution.steps().iter().enumerate() {
        root.append(animator.flier(step, index as f64));
    }
    let star_on = |hole| pieces::loose_star().moved(plate.centre(hole));
    let stars: Vec<_> = puzzle.goal().stars().iter().map(star_on).collect();
    add_painted(&mut root, &stars, theme);
    format!("{root}\n")
}

/// The beats on which a hole comes to hold `count` counters, or ceases to.
fn appearances(steps: &[Step], positions: &[Position], hole: Hole, count: i8) -> Vec<(f64, bool)> {
    let shows = |played: usize| positions[played].on(hole) == count;
    let mut frames = vec![(-REST, shows(0))];
    for (index, step) in steps.iter().enumerate() {
        if shows(index) != shows(index + 1) {
            let delay = if step.from() == hole { 0.0 } else { FLIGHT };
            frames.push((index as f64 + delay, shows(index + 1)));
        }
    }
    frames
}

struct Animator<'a> {
    plate: &'a Plate,
    theme: &'a Theme,
    /// The length of one round.
    beats: f64,
    /// The length of one beat.
    seconds: f64,
}

impl Animator<'_> {
    /// An element that gives an attribute each value on its beat.
    fn animate(&self, name: &str, attribute: &str, frames: Vec<(f64, String)>) -> Element {
        let time = |beat: f64| format!("{:.5}", (beat + REST) / self.beats);
        let times: Vec<String> = frames.iter().map(|&(beat, _)| time(beat)).collect();
        let values: Vec<String> = frames.into_iter().map(|(_, value)| value).collect();
        let attributes = [
            ("attributeName", attribute.into()),
            ("keyTimes", times.join(";")),
            ("values", values.join(";")),
            ("dur", format!("{:.2}s", self.beats * self.seconds)),
            ("repeatCount", "indefinite".into()),
        ];
        element(name, attributes)
    }

    /// A piece at a place, shown and hidden on these beats. Viewers that cannot animate show the
    /// start.
    fn piece(&self, count: i8, at: Point, frames: &[(f64, bool)]) -> Element {
        let opacity = |shows: bool| u8::from(shows).to_string();
        let attributes = [
            ("transform", format!("translate({at})")),
            ("opacity", opacity(frames[0].1)),
        ];
        let mut group = element("g", attributes);
        add_painted(&mut group, &pieces::loose_pegs(count), self.theme);
        let frames = frames.iter().map(|&(beat, shows)| (beat, opacity(shows)));
        let mut switch = self.animate("animate", "opacity", frames.collect());
        switch.assign("calcMode", "discrete");
        group.append(switch);
        group
    }

    /// The peg in the air during a step.
    fn flier(&self, step: Step, beat: f64) -> Element {
        let from = self.plate.centre(step.from());
        let to = self.plate.centre(step.to());
        let shown = [(-REST, false), (beat, true), (beat + FLIGHT, false)];
        let route = vec![
            (-REST, from.to_string()),
            (beat, from.to_string()),
            (beat + FLIGHT, to.to_string()),
            (self.beats - REST, to.to_string()),
        ];
        let mut flight = self.animate("animateTransform", "transform", route);
        flight.assign("type", "translate");
        let mut flier = self.piece(1, from, &shown);
        flier.append(flight);
        flier
    }
}
