//! Running a program or a call several times, and printing a row of a table.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// A benchmark repeats until it has run this long, and reports its median.
const ENOUGH: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 41;
const GNU_TIME: &str = "/usr/bin/time";

pub struct Bench {
    folder: tempfile::TempDir,
    filters: Vec<String>,
}

impl Bench {
    pub fn new() -> Self {
        println!("| Benchmark | Time | Peak memory |\n|---|---|---|");
        Self {
            folder: tempfile::tempdir().unwrap(),
            filters: std::env::args()
                .skip(1)
                .filter(|word| !word.starts_with('-'))
                .collect(),
        }
    }

    pub fn wants(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|word| name.contains(word))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A program with arguments that are split at blanks. `<FILE` gives its standard input.
    pub fn program(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let (arguments, input) = match arguments.split_once(" <") {
            Some((arguments, file)) => (arguments, fs::File::open(self.path(file)).unwrap().into()),
            None => (arguments, Stdio::null()),
        };
        let mut command = Command::new(program.as_ref());
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path());
        command.stdin(input);
        command
    }

    pub fn pegsmith(&self, arguments: &str) -> Command {
        self.program(
            env!("CARGO_BIN_EXE_pegsmith"),
            &format!("--format json {arguments}"),
        )
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_slice(&self.pegsmith(arguments).output().unwrap().stdout).unwrap()
    }

    /// Times commands that run one after another. `{run}` in them is replaced by a new number each time.
    pub fn commands(
        &self,
        name: &str,
        commands: &[impl AsRef<str>],
        holds: impl Fn(&Value) -> bool,
    ) {
        if !self.wants(name) {
            return;
        }
        let mut runs = 0;
        let mut numbered = |command: &str| {
            runs += 1;
            command.replace("{run}", &runs.to_string())
        };
        let time = median(|| {
            let mut total = Duration::ZERO;
            for command in commands {
                let mut command = self.pegsmith(&numbered(command.as_ref()));
                let (elapsed, output) = timed(|| command.output().unwrap());
                let result = serde_json::from_slice(&output.stdout).unwrap_or_default();
                let errors = String::from_utf8_lossy(&output.stderr);
                assert!(
                    holds(&result),
                    "{name}: {:.300} {errors}",
                    result.to_string()
                );
                total += elapsed;
            }
            total
        });
        // Memory is measured in a run of its own, where GNU time is there to do it.
        let mut peak = None;
        if Path::new(GNU_TIME).exists() && time < 30 * ENOUGH {
            for command in commands {
                peak = peak.max(self.peak_kibibytes(&numbered(command.as_ref())));
            }
        }
        let memory = peak.map_or(String::new(), |peak| format!("{} MiB", peak.div_ceil(1024)));
        println!("| {name} | {time:.3?} | {memory} |");
    }

    fn peak_kibibytes(&self, command: &str) -> Option<u64> {
        let program = env!("CARGO_BIN_EXE_pegsmith");
        let arguments = format!("-f %M {program} --format json {command}");
        let report = self.program(GNU_TIME, &arguments).output().unwrap().stderr;
        String::from_utf8_lossy(&report)
            .lines()
            .last()?
            .parse()
            .ok()
    }

    pub fn command(&self, name: &str, command: &str, holds: impl Fn(&Value) -> bool) {
        self.commands(name, &[command], holds);
    }

    pub fn call(&self, name: &str, mut call: impl FnMut() -> bool) {
        if self.wants(name) {
            println!(
                "| {name} | {:.3?} | |",
                median(|| timed(|| assert!(call(), "{name}")).0)
            );
        }
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

pub fn median(mut run: impl FnMut() -> Duration) -> Duration {
    let mut times = vec![run()];
    while times.len() < MOST_RUNS && times.iter().sum::<Duration>() < ENOUGH {
        times.push(run());
    }
    times.sort_unstable();
    times[times.len() / 2]
}

pub fn has(field: &'static str, value: impl Into<Value>) -> impl Fn(&Value) -> bool {
    let value = value.into();
    move |result| result[field] == value
}

pub fn lists(field: &'static str, count: usize) -> impl Fn(&Value) -> bool {
    move |result| {
        result[field]
            .as_array()
            .is_some_and(|list| list.len() == count)
    }
}
