//! Boards and games as programs and pages draw them.

use super::games::{ENGLISH, TRIANGLE, found, import};

/// The board and the empty holes of a drawing.
fn shown(text: &str) -> String {
    let json = found("", text);
    let empty: Vec<&str> = json["empty"]
        .as_array()
        .expect(text)
        .iter()
        .filter_map(|hole| hole.as_str())
        .collect();
    format!("{} {}", json["board"].as_str().unwrap(), empty.join(" "))
}

#[test]
fn a_triangle_may_be_drawn_in_a_square() {
    let walled = |picture: &String| {
        format!(
            "#######\n{}#######\n",
            picture
                .lines()
                .map(|row| format!("#{row}#\n"))
                .collect::<String>()
        )
    };
    let with_walls: Vec<String> = TRIANGLE
        .pictures(["o", ".", "#"], "")
        .iter()
        .map(walled)
        .collect();
    for pictures in [with_walls, TRIANGLE.pictures(["1", "0", "0"], " ")] {
        assert_eq!(shown(&pictures[0]), "triangle a1");
        assert_eq!(found("", &pictures.join("\n"))["play"], TRIANGLE.play);
    }
    assert_eq!(
        found("", "00000\n00000\n01100\n00100\n00000")["board"],
        "square25"
    );
}

#[test]
fn lines_may_join_the_holes() {
    let arm = "        o - o - o\n        |   |   |\n";
    let row = "o - o - o - o - o - o - o\n|   |   |   |   |   |   |\n";
    let middle = "o - o - o - . - o - o - o\n|   |   |   |   |   |   |\n";
    assert_eq!(
        shown(&[arm, arm, row, middle, row, arm, arm].concat()),
        "english d4"
    );
}

#[test]
fn numbers_beside_a_picture_do_not_hide_it() {
    let numbered = |(number, picture)| format!("{number}\n{picture}");
    let text: String = ENGLISH
        .pictures(["1", "0", " "], " ")
        .iter()
        .enumerate()
        .map(numbered)
        .collect();
    assert_eq!(found("", &text)["play"], ENGLISH.play);

    let with_numbers = |picture: &String| {
        let mut numbers = 1..;
        let cell = |mark| match mark {
            'o' => format!("{:3}", numbers.next().unwrap()),
            '.' => numbers.next().map(|_| "  .".into()).unwrap(),
            ' ' => "   ".into(),
            _ => "\n".into(),
        };
        picture.chars().map(cell).collect::<String>() + "\n"
    };
    let text: String = ENGLISH
        .pictures(["o", ".", " "], "")
        .iter()
        .map(with_numbers)
        .collect();
    assert_eq!(found("", &text)["play"], ENGLISH.play);
}

#[test]
fn an_empty_hole_may_be_blank() {
    let table = |picture: &String| -> String {
        let row = |row: &str| {
            let indent = " ".repeat(2 * row.matches('#').count());
            let cells: String = row
                .chars()
                .filter(|&mark| mark != '#')
                .map(|mark| format!(" {mark} |"))
                .collect();
            format!("{indent}+---+---+---+\n{indent}|{cells}\n")
        };
        picture.lines().map(row).collect()
    };
    let tables: Vec<String> = ENGLISH
        .pictures(["*", " ", "#"], "")
        .iter()
        .map(table)
        .collect();
    assert_eq!(shown(&tables[0]), "english d4");
    assert_eq!(found("", &tables.join("\n"))["play"], ENGLISH.play);
    assert_eq!(
        shown(&ENGLISH.pictures(["o", " ", " "], " ")[0]),
        "english d4"
    );
}

#[test]
fn a_board_may_come_from_a_program() {
    let rows = |marks, between, pattern: &str| -> String {
        let start = &ENGLISH.pictures(marks, between)[0];
        start
            .lines()
            .map(|row| pattern.replace("ROW", row))
            .collect()
    };
    for text in [
        format!(
            "const board = [{}];",
            rows(["1", "0", "-1"], ", ", "[ROW]").replace("][", "], [")
        ),
        format!("array([{}])", rows([" 1.", " 0.", "-1."], ", ", "[ROW],\n")),
        rows(
            ["Cell::Peg", "Cell::Empty", "Cell::Invalid"],
            ", ",
            "[ROW],\n",
        ),
        rows(["peg", "hole", "none"], " ", "ROW\n"),
        rows(["x", ".", " "], "", "\"ROW\\n\" +\n"),
        rows(["x", ".", " "], "", "\"ROW\", "),
        format!("\"{}\"", rows(["x", ".", " "], "", "ROW\\n")),
    ] {
        assert_eq!(shown(&text), "english d4", "{text}");
    }
}

#[test]
fn a_position_may_take_one_line() {
    for (game, start) in [(TRIANGLE, "triangle a1"), (ENGLISH, "english d4")] {
        for (marks, between, row_end) in [
            (["1", "0", ""], "", ""),
            (["x", ".", ""], "", "/"),
            (["1", "0", "2"], ", ", ", "),
        ] {
            let on_one_line = |picture: &String| picture.trim_end().replace('\n', row_end);
            let lines: Vec<String> = game
                .pictures(marks, between)
                .iter()
                .map(on_one_line)
                .collect();
            assert_eq!(
                found("", &lines.join("\n"))["play"],
                game.play,
                "{}",
                lines[0]
            );
            assert_eq!(shown(&lines[0]), start);
        }
    }
    assert_eq!(found("", "1101101")["layout"], "o o o o o o o");
}

#[test]
fn a_legend_says_which_mark_is_the_peg() {
    let picture = &ENGLISH.pictures([".", "o", " "], " ")[1];
    for legend in [
        "Let \".\" denote a peg and \"o\" a hole",
        "o = hole with no peg",
        "Here o is empty, as usual.",
    ] {
        assert_eq!(
            shown(&format!("{legend}\n\n{picture}")),
            "english d5 d6",
            "{legend}"
        );
    }
    let picture = &ENGLISH.pictures(["x", "o", " "], " ")[9];
    import("", &format!("x = peg, o = peg\n\n{picture}"))
        .exits(2)
        .says("--peg");
}

#[test]
fn pictures_of_whole_moves_may_have_loops() {
    let pictures = ENGLISH.pictures(["o", ".", " "], " ");
    let mut text = pictures[0].clone();
    let mut jumps = 0;
    for run in ENGLISH.play.split(' ') {
        jumps += run.matches('-').count();
        text += &format!("\n{}", pictures[jumps]);
    }
    import("", &text)
        .exits(0)
        .says("jumps = 31\nmoves = 18")
        .says("line 137 does not show which way round");
}

#[test]
fn pictures_may_run_backwards_or_lack_the_start() {
    let backwards = |marks| {
        let pictures: Vec<String> = ENGLISH.pictures(marks, "").into_iter().rev().collect();
        pictures.join("\n")
    };
    assert_eq!(found("", &backwards(["●", "○", "."]))["play"], ENGLISH.play);
    import("", &backwards(["1", "0", " "])).says("from the last to the first");
    import("", &backwards(["o", ".", " "]))
        .exits(2)
        .says("--peg");

    let after_each_jump = ENGLISH.pictures(["o", ".", " "], " ")[1..].join("\n");
    assert_eq!(
        found("--puzzle english-classic", &after_each_jump)["play"],
        ENGLISH.play
    );
    import("", &after_each_jump)
        .exits(1)
        .says("the first jump may be missing");
    assert_eq!(
        found("--board english --empty d5,d6", &after_each_jump)["jumps"],
        30
    );
}

#[test]
fn different_boards_side_by_side_are_not_one_board() {
    import("", "ooo    oooo\no.o    oo.o\nooo    oooo")
        .exits(1)
        .says("side by side");
}

#[test]
fn a_game_that_the_reader_stops_in_is_not_called_unfinished() {
    let game = ENGLISH.pictures(["o", ".", " "], " ").join("\n") + "\n";
    import("", &game.repeat(40)).exits(1).says("far longer");
}

#[test]
fn the_last_jump_may_only_be_marked() {
    let solution = ENGLISH.solution();
    let board = solution.puzzle().board();
    for [from, to] in [["S", "D"], ["S", "."], ["x", "D"]] {
        let mut pictures = ENGLISH.pictures(["x", ".", " "], " ");
        pictures.pop();
        for (picture, step) in pictures.iter_mut().zip(solution.steps()) {
            for (hole, mark) in [(step.from(), from), (step.to(), to)] {
                let point = board.coord(hole);
                let at = (14 * point.row + 2 * point.column) as usize;
                picture.replace_range(at..=at, mark);
            }
        }
        assert_eq!(found("", &pictures.join("\n"))["play"], ENGLISH.play);
    }
    let unmarked = ENGLISH.pictures(["x", ".", " "], "")[..31].join("\n");
    import("", &unmarked).exits(1).says("2 pegs left");
}

#[test]
fn a_peg_may_be_drawn_as_a_frame_is() {
    for (game, start) in [(TRIANGLE, "triangle a1"), (ENGLISH, "english d4")] {
        for (marks, between) in [
            (["|", ".", " "], " "),
            (["|", ".", " "], ""),
            (["()", "..", "  "], " "),
        ] {
            let pictures = game.pictures(marks, between);
            assert_eq!(shown(&pictures[0]), start);
            assert_eq!(found("", &pictures.join("\n"))["play"], game.play);
        }
    }
    let own_board = found("--peg |", "| | | |\n| . | |\n| | | |");
    assert_eq!(own_board["empty"][0], "b2");
}
