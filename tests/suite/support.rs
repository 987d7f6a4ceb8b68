//! Running the binary in a scratch folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Property tests are seeded, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1697),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(path)
}

pub fn key(path: &str) -> toml::Table {
    fs::read_to_string(data(path)).unwrap().parse().unwrap()
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
        .collect()
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.out.contains(text) || self.err.contains(text),
            "no {text:?} in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON:\n{}{}", self.out, self.err))
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A collection with these files, and an empty guide.toml unless one is given.
    pub fn collection(files: &[(&str, &str)]) -> Self {
        let scratch = Self::new();
        [("guide.toml", "")]
            .iter()
            .chain(files)
            .for_each(|(name, text)| scratch.write(name, text));
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Every file under a folder, by its path there.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let (root, mut files) = (self.path(folder), BTreeMap::new());
        let mut open = vec![root.clone()];
        while let Some(folder) = open.pop() {
            for path in fs::read_dir(folder)
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                if path.is_dir() {
                    open.push(path);
                } else {
                    files.insert(
                        path.strip_prefix(&root)
                            .unwrap()
                            .to_string_lossy()
                            .replace('\\', "/"),
                        fs::read(path).unwrap(),
                    );
                }
            }
        }
        files
    }

    /// The binary with these arguments, which are split at blanks.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pegsmith"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.run_with(arguments, "")
    }

    pub fn run_with(&self, arguments: &str, input: &str) -> Run {
        finish(self.command(arguments), input)
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).json()
    }

    /// The codes of the problems that `check` reports.
    pub fn problems(&self, path: &str) -> Vec<String> {
        let report = self.json(&format!("check {path}"));
        report["problems"]
            .as_array()
            .unwrap()
            .iter()
            .map(|problem| problem["code"].as_str().unwrap().to_owned())
            .collect()
    }

    /// The output of another program, which the test command installs.
    pub fn tool(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .output();
        let output = output.unwrap_or_else(|error| {
            panic!("{program} is needed, and .ci/test installs it: {error}")
        });
        assert!(
            output.status.success(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

pub fn finish(mut command: Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    // The program may refuse its input before reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code().expect("it was not killed"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub const SMALL_PUZZLE: &str =
    "board = \"english\"\npegs = [\"b3\", \"c3\", \"d2\"]\nfinish = [\"d4\"]\n";
/// A puzzle that is like no built-in one, and a solution file for it under the id `p`.
pub const OWN_PUZZLE: &str = "board = \"english\"\npegs = \"b3 c3 d2 f5 e5\"\nleave = 2\n";
pub const OWN_SOLUTION: &str = "puzzle = \"p\"\nplay = \"b3-d3 f5-d5 d3-d1\"\n";
pub const TRIANGLE_PLAY: &str =
    "c3-a1 a3-c3 d5-b3 d4-b2 a5-a3 b5-d5 e5-c5 a1-c3 a2-a4 c5-a3 a4-a2 c3-a3-a1";

pub fn triangle_solution(play: &str) -> String {
    format!("puzzle = \"triangle-classic\"\nplay = \"{play}\"\n")
}
