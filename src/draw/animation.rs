//! A solution that plays itself. SMIL needs no script, so it also runs inside `<img>`.

use svg::Node;

use super::svg::{add_painted, element, file_root};
use super::{Labelling, PlayableBoard, Point, Scene, Theme, steps_sheet};
use crate::rules::Solution;
use crate::words::Words;

/// The usual pace.
pub const SECONDS_PER_STEP: f64 = 1.1;
/// Beats of rest at each end, and the share of a beat that a peg spends in the air.
const REST: f64 = 2.0;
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
    let stage = PlayableBoard::new(puzzle.board(), puzzle.rules(), puzzle.goal().stars());
    let mut root = file_root(
        &Scene {
            size: stage.size,
            ..steps_sheet(solution, title, Labelling::Coordinates, words)
        },
        theme,
    );
    add_painted(&mut root, &stage.base, theme);

    let beats = solution.jumps() as f64 + 2.0 * REST;
    let animate = |name: &str, attribute: &str, frames: Vec<(f64, String)>| {
        let times: Vec<String> = frames
            .iter()
            .map(|(beat, _)| format!("{:.5}", (beat + REST) / beats))
            .collect();
        let values: Vec<String> = frames.into_iter().map(|(_, value)| value).collect();
        let timing = [
            ("dur", format!("{:.2}s", beats * seconds)),
            ("repeatCount", "indefinite".into()),
        ];
        let [duration, repeat] = timing;
        element(
            name,
            [
                ("attributeName", attribute.into()),
                ("keyTimes", times.join(";")),
                ("values", values.join(";")),
                duration,
                repeat,
            ],
        )
    };
    // A piece at a place, shown and hidden at these beats. Viewers that cannot animate show the start.
    let piece = |count: usize, at: Point, frames: Vec<(f64, bool)>| {
        let mut group = element(
            "g",
            [
                ("transform", format!("translate({at})")),
                ("opacity", u8::from(frames[0].1).to_string()),
            ],
        );
        add_painted(&mut group, &stage.pieces[count - 1], theme);
        let mut switch = animate(
            "animate",
            "opacity",
            frames
                .into_iter()
                .map(|(beat, shows)| (beat, u8::from(shows).to_string()))
                .collect(),
        );
        switch.assign("calcMode", "discrete");
        group.append(switch);
        group
    };

    let positions = solution.positions();
    for &(hole, at) in &stage.holes {
        for count in 1..=stage.pieces.len() {
            let shows = |played: usize| positions[played].on(hole) as usize == count;
            let beat = |index: usize| {
                index as f64
                    + if solution.steps()[index].from() == hole {
                        0.0
                    } else {
                        FLIGHT
                    }
            };
            let changes = (0..solution.jumps())
                .filter(|&index| shows(index) != shows(index + 1))
                .map(|index| (beat(index), shows(index + 1)));
            let frames: Vec<_> = [(-REST, shows(0))].into_iter().chain(changes).collect();
            if frames.iter().any(|frame| frame.1) {
                root.append(piece(count, at, frames));
            }
        }
    }
    for (beat, step) in (0..).map(f64::from).zip(solution.steps()) {
        let [from, to] = [step.from(), step.to()].map(|hole| stage.holes[hole.index()].1);
        let mut flier = piece(
            1,
            from,
            vec![(-REST, false), (beat, true), (beat + FLIGHT, false)],
        );
        let route = [
            (-REST, from),
            (beat, from),
            (beat + FLIGHT, to),
            (beats - REST, to),
        ];
        let mut flight = animate(
            "animateTransform",
            "transform",
            route
                .iter()
                .map(|(beat, at)| (*beat, at.to_string()))
                .collect(),
        );
        flight.assign("type", "translate");
        flier.append(flight);
        root.append(flier);
    }
    let stars: Vec<_> = stage
        .stars
        .iter()
        .map(|hole| stage.star.clone().moved(stage.holes[hole.index()].1))
        .collect();
    add_painted(&mut root, &stars, theme);
    format!("{root}\n")
}
