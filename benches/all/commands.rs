//! Each command, as a whole process. Boards are given as files, so that no stored answer helps.

use serde_json::Value;

use crate::harness::{Bench, has, lists};

/// A board's id, its first empty hole and its finish.
#[derive(Clone, Copy)]
struct Game {
    board: &'static str,
    empty: &'static str,
    finish: &'static str,
}

const fn game(board: &'static str, empty: &'static str, finish: &'static str) -> Game {
    Game {
        board,
        empty,
        finish,
    }
}

impl Game {
    fn flags(self) -> String {
        puzzle(self.board, self.empty, self.finish)
    }
}

const ENGLISH: Game = game("english", "d4", "d4");
const EUROPEAN: Game = game("european", "c1", "e1");
const TRIANGLE: Game = game("triangle", "a1", "a1");
const DIAMOND: Game = game("diamond", "d2", "f2");
const WIEGLEB: Game = game("wiegleb", "e5", "e5");
const SQUARE: Game = game("square", "c3", "c3");
const CLASSICS: [Game; 6] = [ENGLISH, EUROPEAN, TRIANGLE, DIAMOND, WIEGLEB, SQUARE];
const OTHER_BOARDS: [&str; 3] = ["diamond32", "triangle10", "triangle21"];
const RAGGED: &str =
    "layout = \"\"\"\n-oooo\nooooo--o\noooooooo\noo-ooooo\noooooooo\n--ooooo\n--ooo\n\"\"\"";
const NOTCHED: &str = "layout = \"\"\"\n-oooo\nooooo\nooooooo\n-oooooo\n-ooooo\n--ooo\n\"\"\"";

pub fn puzzle(board: &str, empty: &str, finish: &str) -> String {
    format!("--board {board}.toml --empty {empty} --finish {finish}")
}

pub fn run(bench: &Bench) {
    for id in CLASSICS
        .iter()
        .map(|classic| classic.board)
        .chain(OTHER_BOARDS)
    {
        bench.write(
            &format!("{id}.toml"),
            &std::fs::read_to_string(format!(
                "{}/data/boards/{id}.toml",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap(),
        );
    }
    bench.write("nine.toml", &format!("rows = {:?}", [9; 9]));
    bench.write("long.toml", &format!("rows = {:?}", [16; 8]));
    for side in [8, 9, 11] {
        let rows: Vec<u32> = (1..=side).collect();
        let file = format!("lattice = \"triangular\"\nrows = {rows:?}");
        bench.write(&format!("side{side}.toml"), &file);
    }
    bench.write("wide.toml", &format!("rows = {:?}", [12; 10]));
    bench.write(
        "hexagon.toml",
        "lattice = \"triangular\"\nrows = [7, 8, 9, 10, 11, 12, 13, 12, 11, 10, 9, 8, 7]",
    );
    bench.write("ragged.toml", RAGGED);
    bench.write("notched.toml", NOTCHED);
    solving(bench);
    counting(bench);
    shortening(bench);
    planning(bench);
    port_and_sweep(bench);
    generating(bench);
    printing(bench);
    publishing(bench);
    rows(bench);
}

fn solving(bench: &Bench) {
    let solved = || has("verdict", "solved");
    let others = [
        game("nine", "e5", "e5"),
        game("wide", "f5", "f5"),
        game("hexagon", "g6", "any"),
        game("ragged", "d3", "any"),
        game("english", "d4", "c3,d3,e3,c4,e4,c5,d5,e5"),
    ];
    for game in CLASSICS.into_iter().chain(others) {
        let finish = if game.finish.len() > 3 {
            "a pattern"
        } else {
            game.finish
        };
        let name = format!("solve {}, {} to {finish}", game.board, game.empty);
        bench.command(&name, &format!("solve {}", game.flags()), solved());
    }
    let impossible = [
        game("european", "d4", "any"),
        game("triangle", "b3", "b3"),
        game("triangle", "a1", "b3"),
        game("diamond", "e5", "e5"),
        game("wiegleb", "e1", "e1"),
    ];
    bench.commands(
        "solve: the five proofs",
        &impossible.map(|game| format!("solve {}", game.flags())),
        has("verdict", "impossible"),
    );
    let is_settled = |atlas: &Value| {
        atlas["problems"]
            .as_array()
            .is_some_and(|all| all.iter().all(|problem| problem["verdict"] != "unknown"))
    };
    let atlases: Vec<String> = CLASSICS
        .iter()
        .map(|classic| classic.board)
        .chain(OTHER_BOARDS)
        .map(|id| format!("atlas --board {id}.toml"))
        .collect();
    bench.commands("atlas of all nine boards", &atlases, is_settled);
    bench.command(
        "atlas of nine by nine",
        "atlas --board nine.toml",
        is_settled,
    );
    bench.command(
        "atlas of eight by sixteen",
        "atlas --board long.toml",
        is_settled,
    );
    bench.command(
        "solve: a game on Wiegleb's board that is narrowly lost",
        &format!(
            "solve {}",
            puzzle("wiegleb", "e3,g4,h4,a5,b5,f5,h5,i5,h6,i6", "e5")
        ),
        has("verdict", "impossible"),
    );
}

fn counting(bench: &Bench) {
    let central = ENGLISH.flags();
    bench.command(
        "count english, d4 to d4",
        &format!("count {central}"),
        has("solutions", "40861647040079968"),
    );
    bench.command(
        "count english, d4 to d1",
        &format!("count {}", puzzle("english", "d4", "d1")),
        has("solutions", "10215411760019992"),
    );
    bench.command(
        "count english, d4 to any",
        &format!("count {}", puzzle("english", "d4", "any")),
        has("solutions", "81723294080159936"),
    );
    bench.command(
        "count english, d4 to d4, with --reachable",
        &format!("count {central} --reachable"),
        has("reachable_positions", 23_475_688),
    );
    bench.command(
        "count english, c3 to c3, past 64 bits",
        &format!("count {}", puzzle("english", "c3", "c3")),
        |counts| {
            counts["solutions"]
                .as_str()
                .is_some_and(|number| number.len() > 20)
        },
    );
    bench.command(
        "count european, c1 to e1, within the default limits",
        &format!("count {}", EUROPEAN.flags()),
        has("winning_positions", 195_942_790),
    );
    bench.command(
        "count a ragged board of 30 holes, to any, with --reachable",
        &format!("count {} --reachable", puzzle("notched", "d3", "any")),
        |counts| counts["reachable_positions"].as_u64() > counts["winning_positions"].as_u64(),
    );
}

fn shortening(bench: &Bench) {
    let proved = [
        (ENGLISH, 18),
        (EUROPEAN, 20),
        (SQUARE, 15),
        (DIAMOND, 26),
        (game("side8", "a7", "a7"), 13),
    ];
    for (game, moves) in proved {
        let board = game.board;
        let command = format!("solve {} --shortest", game.flags());
        bench.command(
            &format!("shortest {board}, {moves} moves proved"),
            &command,
            |found| found["moves"] == moves && found["shortest"] == true,
        );
    }
    for (board, problems) in [("english", 21), ("european", 10)] {
        bench.command(
            &format!("shortest of the {board} board's {problems} problems, proved"),
            &format!("atlas --board {board}.toml --shortest --time-limit 200"),
            |found| {
                let all = found["problems"].as_array().into_iter().flatten();
                all.filter(|problem| problem["shortest"] == true).count() == problems
            },
        );
    }
    let found = [
        (game("nine", "e5", "e5"), 30),
        (WIEGLEB, 23),
        (game("side9", "a2", "i9"), 17),
        (game("side11", "a3", "any"), 22),
    ];
    for (game, most) in found {
        let board = game.board;
        let command = format!("solve {} --shortest --time-limit 60", game.flags());
        bench.command(
            &format!("shortest {board}, {most} moves or fewer within 60 s"),
            &command,
            |found| found["moves"].as_u64().is_some_and(|moves| moves <= most),
        );
    }
}

fn planning(bench: &Bench) {
    let goals = [
        (ENGLISH, 9),
        (EUROPEAN, 12),
        (SQUARE, 7),
        (WIEGLEB, 14),
        (DIAMOND, 23),
    ];
    for (game, most) in goals {
        bench.command(
            &format!("plan {}, {most} stages or fewer", game.board),
            &format!("solve {} --plan", game.flags()),
            |found| {
                found["stages"]
                    .as_array()
                    .is_some_and(|all| all.len() <= most)
            },
        );
    }
}

fn port_and_sweep(bench: &Bench) {
    let counters = [
        "b2,b2,c2,d2,d2,b3,c3,c3,d3,b4,b4,c4,d4,d4",
        "a1,a1,c1,c1,e1,e1,a3,a3,c3,c3,e3,e3,c5,c5",
        "a3,b3,c3,d3,e3,c1,c2,c4,c5,b2,d2,b4,d4,c3",
    ];
    let commands = counters.map(|pegs| {
        format!("count --board square25 --rules port-and-sweep --pegs {pegs} --finish any")
    });
    bench.commands(
        "count three Port-and-Sweep puzzles of 14 counters",
        &commands,
        |counts| counts["solutions"].is_string(),
    );
}

fn generating(bench: &Bench) {
    let batch = |name: &str, flags: &str, count: usize| {
        let command = format!("generate --seed 1 --count {count} --board {flags}");
        bench.command(
            &format!("generate {name}"),
            &command,
            lists("puzzles", count),
        );
    };
    batch("10,000 of ten pegs", "english --peg-count 10", 10_000);
    batch("100 unique of level 5", "english --level 5 --unique", 100);
    batch("100 of twenty pegs", "english --peg-count 20", 100);
    batch("1,000 on a ragged board", "ragged.toml --level 1..4", 1000);
    batch("1,000 on 127 holes", "hexagon.toml", 1000);
    batch("100 of level 5 on 127 holes", "hexagon.toml --level 5", 100);
    bench.command(
        "generate until the triangle runs dry",
        "generate --seed 1 --count 50 --board triangle --level 5",
        has("ok", false),
    );
}

fn printing(bench: &Bench) {
    for pages in [100, 1000] {
        let command = format!(
            "booklet --board english --seed 1 --peg-count 8..9 --count {} --per-page 12 --answers none --out {pages}-{{run}}.pdf",
            12 * pages
        );
        bench.command(
            &format!("booklet of {pages} pages, with generating its puzzles"),
            &command,
            has("pages", pages),
        );
    }
    bench.command(
        "render a PNG",
        "render english-classic --out {run}.png",
        has("ok", true),
    );
    bench.command(
        "render all steps",
        "render wiegleb-classic --steps --out {run}.svg",
        has("ok", true),
    );
}

fn publishing(bench: &Bench) {
    bench.command(
        "build the built-in guide",
        "build --out guide-{run}",
        has("ok", true),
    );
    bench.command("init", "init new-{run}", has("ok", true));
    bench.command("list", "list", |found| found["boards"].is_array());
    bench.command(
        "export",
        "export english-bergholt --holes letters",
        has("moves", 18),
    );
    let play = bench.json("export wiegleb-classic --holes pairs")["play"]
        .as_str()
        .unwrap()
        .to_owned();
    bench.write(
        "paste.txt",
        &("Here is a line of the letter that came with it.\n".repeat(21_000) + &play),
    );
    bench.command(
        "import a paste of 1 MiB, on an unstated board",
        "import paste.txt",
        has("jumps", 43),
    );
    let hostile = [
        ("numbers", "6-1 4 6, 1 x 4\n"),
        ("remarks", "Then 6 to 1 or 4 to 6 leaves 7.\n"),
        ("pictures", "o o . o o\n"),
        ("letters", "a b\n"),
    ];
    for (name, line) in hostile {
        bench.write("paste.txt", &line.repeat((1 << 20) / line.len()));
        bench.command(
            &format!("import a paste of 1 MiB of {name}"),
            "import paste.txt",
            |found| found["ok"] == false || found["board"].is_string(),
        );
    }
}

fn rows(bench: &Bench) {
    bench.write("row.txt", &"1101101110".repeat(100_000));
    bench.command("line of a million holes", "line - <row.txt", |found| {
        found["fewest"].is_u64()
    });
    let rows = [
        "110110110110110110110111",
        "111011101110111011101111",
        "101101011011010110110111",
    ];
    bench.commands(
        "duotaire, three multihop rows of 24 holes",
        &rows.map(|row| format!("duotaire {row} --multihop")),
        |found| found["nim_value"].is_u64(),
    );
}
