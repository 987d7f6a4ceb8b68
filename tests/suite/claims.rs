//! Nothing is said of a file that is not so: no false error, and no unproved claim.

use crate::support::{SMALL_PUZZLE, Scratch};

#[test]
fn a_folders_name_does_not_make_its_files_built_in() {
    let scratch = Scratch::new();
    scratch.write("(built in)/guide.toml", "");
    scratch.write("(built in)/puzzles/cross.toml", SMALL_PUZZLE);
    scratch.write(
        "(built in)/pages/about.md",
        "# About\n\nIt takes {{jumps cross}} jumps.",
    );
    let mut build = scratch.command("build --out public");
    build.arg("(built in)");
    crate::support::finish(build, "").exits(0);
    assert!(
        scratch
            .read("public/about/index.html")
            .contains("It takes 2 jumps.")
    );
}

/// The starter's page, booklet and solution all depend on its first puzzle, and that on its board.
#[test]
fn a_broken_file_gives_its_own_errors_only() {
    let slips = [
        ("puzzles/first.toml", "\nfinish =", "\nfinsh ="),
        ("puzzles/first.toml", "\"hexagon\"", "\"hexagn\""),
        ("puzzles/first.toml", "\"hexagon\"", "hexagon"),
        ("puzzles/first.toml", "\"d4\"]", "\"z9\"]"),
        ("puzzles/first.toml", "\"c2\", \"c3\", \"d4\"", "\"e5\""),
        ("boards/hexagon.toml", "\nlattice =", "\nlatice ="),
    ];
    for (file, right, wrong) in slips {
        let scratch = Scratch::new();
        scratch.run("init .").exits(0);
        scratch.write(
            "pages/more.md",
            "{{moves first}} {{level first}} [a](puzzle:first)\n```puzzles\nlevel = 1\n```",
        );
        let text = scratch.read(file);
        assert!(text.contains(right), "{right}");
        scratch.write(file, text.replace(right, wrong));
        assert_eq!(files_blamed(&scratch), [file], "{wrong}");
    }
}

fn files_blamed(scratch: &Scratch) -> Vec<String> {
    let report = scratch.json("check");
    let problems = report["problems"].as_array().unwrap();
    problems
        .iter()
        .map(|problem| problem["file"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_misnamed_file_gives_its_own_error_only() {
    for name in ["puzzles/first.toml.txt", "puzzle/first.toml", "first.toml"] {
        let scratch = Scratch::new();
        scratch.run("init .").exits(0);
        scratch.write(name, scratch.read("puzzles/first.toml"));
        std::fs::remove_file(scratch.path("puzzles/first.toml")).unwrap();
        assert_eq!(files_blamed(&scratch), [name]);
    }
}

#[test]
fn list_calls_a_puzzle_impossible_only_with_a_proof() {
    let scratch = Scratch::collection(&[
        (
            "puzzles/false.toml",
            &format!("{SMALL_PUZZLE}impossible = true"),
        ),
        (
            "puzzles/true.toml",
            &format!("{}impossible = true", SMALL_PUZZLE.replace("d4", "d5")),
        ),
    ]);
    let text = scratch.run("list").exits(0).out;
    let row = |id: &str| {
        text.lines()
            .find(|line| line.trim_start().starts_with(id))
            .unwrap()
    };
    assert!(row("false ").contains("unproved claim") && !row("false ").contains("impossible"));
    assert!(row("true ").contains("impossible"));

    let listed = scratch.json("list");
    assert_eq!(listed["puzzles"][0]["impossible"], false);
    assert_eq!(listed["puzzles"][0]["unproved_claim"], true);
    assert_eq!(listed["puzzles"][1]["impossible"], true);
}

#[test]
fn solve_and_count_draw_the_position_that_they_read() {
    let scratch = Scratch::new();
    scratch.write("a.toml", SMALL_PUZZLE);
    for command in ["solve a.toml", "count a.toml"] {
        scratch
            .run(command)
            .exits(0)
            .says("3  . o o . . . .")
            .says("3 pegs (o) on 33 holes.");
        assert!(scratch.json(command).is_object());
    }
}

#[test]
fn a_code_never_leads_to_another_boards_page() {
    use pegsmith::rules::{Board, Coord, Goal, Holes, Lattice, Position, Puzzle, Rules};
    let link = |length: i32| {
        let row = (0..length).map(|column| Coord::new(column, 0));
        let board = std::sync::Arc::new(Board::new(Lattice::Square, row).unwrap());
        let hole = board.hole(1).unwrap();
        let pegs = Holes::only(board.hole(0).unwrap()) | Holes::only(hole);
        let puzzle = Puzzle::new(board, Rules::Jumps, Position::new(pegs), Goal::Leave(1)).unwrap();
        format!(
            "[a](puzzle:{}) ",
            pegsmith::notation::code::write(&puzzle, None)
        )
    };
    let scratch = Scratch::collection(&[("pages/a.md", &link(4))]);
    scratch.run("check").exits(0);
    scratch.write("pages/a.md", link(4) + &link(6));
    scratch.run("check").exits(1).says("give its board a file");
    scratch.write("boards/six.toml", "layout = \"o o o o o o\"");
    scratch.run("check").exits(0);
}
