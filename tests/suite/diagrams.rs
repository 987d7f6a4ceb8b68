//! Diagrams that must be read without doubt: numbered jumps, numbered holes and column letters.

use pegsmith::budget::Budget;
use pegsmith::draw::{
    Figure, Geometry, JumpDiagram, Labelling, PITCH, Point, Role, Scene, Segment,
};
use pegsmith::generate::{Request, generate};
use pegsmith::notation::Scheme;
use pegsmith::notation::layout::board_from_rows;
use pegsmith::rules::{Lattice, Solution};
use pegsmith::words::Words;

fn solutions(board: &str, count: usize) -> Vec<Solution> {
    let request = Request {
        levels: Some(1..=4),
        ..Request::new(pegsmith::built_in_board(board).unwrap(), count, 7)
    };
    let mut sets = generate(&request, &Budget::of_work(u64::MAX)).unwrap();
    sets.remove(0)
        .into_iter()
        .map(|made| made.solution)
        .collect()
}

fn distance(a: Point, b: Point) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn texts(scene: &Scene) -> Vec<(Point, &str)> {
    let mut texts = Vec::new();
    for shape in &scene.shapes {
        if let Geometry::Text(at, _, text) = &shape.geometry {
            texts.push((*at, text.as_str()));
        }
    }
    texts
}

/// Points along each line of a role.
fn lines(scene: &Scene, role: Role) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    for shape in scene.shapes.iter().filter(|shape| shape.role == role) {
        let Geometry::Outline(segments) = &shape.geometry else {
            continue;
        };
        let corners = match segments[..] {
            [Segment::Move(from), Segment::Line(to), ..] => vec![from, to],
            [Segment::Move(from), Segment::Curve([a, b, to])] => vec![from, a, b, to],
            _ => panic!("not a line: {segments:?}"),
        };
        let shares = (0..=40).map(|n| f64::from(n) / 40.0);
        lines.push(shares.map(|share| on_curve(&corners, share)).collect());
    }
    lines
}

fn on_curve(corners: &[Point], share: f64) -> Point {
    let between = |pair: &[Point]| pair[0].plus(pair[1].plus(pair[0], -1.0), share);
    match corners {
        [only] => *only,
        _ => on_curve(&corners.windows(2).map(between).collect::<Vec<_>>(), share),
    }
}

fn gap(a: &[Point], b: &[Point]) -> f64 {
    let each = a
        .iter()
        .flat_map(|&a| b.iter().map(move |&b| distance(a, b)));
    each.fold(f64::MAX, f64::min)
}

#[test]
fn numbered_jumps_keep_their_order_and_never_touch() {
    for board in ["english", "triangle"] {
        let mut jumps = 0;
        let mut pictures = 0;
        for solution in solutions(board, 40) {
            let diagrams = JumpDiagram::all(&solution);
            let steps: Vec<_> = diagrams
                .iter()
                .flat_map(JumpDiagram::steps)
                .copied()
                .collect();
            assert_eq!(steps, solution.steps());
            jumps += steps.len();
            pictures += diagrams.len();
            let height = |diagram: &JumpDiagram| {
                diagram
                    .scene("", Scheme::Coordinates, Words::english())
                    .size
                    .y
            };
            for diagram in &diagrams {
                assert_eq!(height(diagram), height(&diagrams[0]));
                assert_is_plain(diagram);
            }
        }
        assert!(
            jumps > 2 * pictures,
            "{jumps} jumps took {pictures} diagrams"
        );
    }
}

fn assert_is_plain(diagram: &JumpDiagram) {
    let scene = diagram.scene("", Scheme::Coordinates, Words::english());
    let arrows = lines(&scene, Role::Arrow);
    let numbers = texts(&scene);
    assert_eq!(numbers.len(), diagram.steps().len());
    for (index, arrow) in arrows.iter().enumerate() {
        let at_tail = numbers
            .iter()
            .filter(|(at, _)| distance(*at, arrow[0]) < PITCH / 2.0);
        let at_tail: Vec<&str> = at_tail.map(|(_, text)| *text).collect();
        assert_eq!(at_tail, [(diagram.first_number() + index).to_string()]);
        assert!(numbers.iter().all(|(at, _)| gap(arrow, &[*at]) > 15.0));
        assert!(arrows[..index].iter().all(|other| gap(arrow, other) > 8.0));
    }
}

#[test]
fn no_arrow_crosses_the_number_of_a_hole() {
    for solution in [solutions("english", 8), solutions("triangle", 8)].concat() {
        for figure in Figure::steps(&solution) {
            let scene = figure.scene("", Labelling::Numbers, Words::english());
            for arrow in lines(&scene, Role::Arrow) {
                assert!(
                    texts(&scene)
                        .iter()
                        .all(|(at, _)| gap(&arrow, &[*at]) > 14.0)
                );
            }
        }
    }
}

#[test]
fn each_slanting_column_has_a_pointer_from_its_letter_to_its_first_hole() {
    for rows in [&[1, 2, 3, 4, 5][..], &[3, 4, 5, 4, 3], &[5, 4, 3, 2, 1]] {
        let board = board_from_rows(Lattice::Triangular, rows).unwrap().into();
        let scene = Figure::bare(&board).scene("", Labelling::Coordinates, Words::english());
        let holes = scene
            .shapes
            .iter()
            .filter_map(|shape| match shape.geometry {
                Geometry::Disc(at, _) => Some(at),
                _ => None,
            });
        let holes: Vec<_> = holes.zip(board.coords()).collect();
        let pointers = lines(&scene, Role::Pointer);
        assert_eq!(pointers.len() as i32, board.span().0);
        for pointer in pointers {
            let letters = texts(&scene);
            let (_, letter) = letters
                .iter()
                .find(|(at, _)| distance(*at, pointer[0]) < 14.0)
                .unwrap();
            let (_, hole) = holes
                .iter()
                .find(|(at, _)| distance(*at, pointer[40]) < 19.0)
                .unwrap();
            assert_eq!(hole.letter().to_string(), *letter);
        }
    }
}

#[test]
fn jumps_have_letters_where_holes_have_numbers() {
    let diagram = JumpDiagram::all(&solutions("triangle", 1)[0]).remove(0);
    let scene = diagram.scene("", Scheme::Numbers, Words::english());
    let mut marks: Vec<&str> = texts(&scene).into_iter().map(|(_, text)| text).collect();
    marks.sort();
    assert_eq!(marks.concat(), "ABCDEFG"[..diagram.steps().len()]);
}
