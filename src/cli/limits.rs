//! Long searches: their limits, their progress, and Ctrl-C.

use std::io::IsTerminal;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::budget::{Budget, Stop, Watch};
use crate::collection::Facts;
use crate::files::ctrl_c;

const TICK: Duration = Duration::from_millis(250);

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// Give up rather than use more memory than this
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(16..))]
    memory_limit: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds")
}

impl Limits {
    /// Runs a search within the limits.
    pub fn run<T>(&self, doing: &str, search: impl FnOnce(&Budget) -> T) -> T {
        let bytes = u64::from(self.memory_limit) << 20;
        let memory = usize::try_from(bytes).unwrap_or(usize::MAX);
        watched(
            doing,
            Budget::of_time(self.time_limit).with_peak_memory(memory),
            search,
        )
    }

    /// Why a search gave up, and what to do about it.
    pub fn reason(&self, stop: Stop) -> String {
        match stop {
            Stop::Time | Stop::Work => {
                format!(
                    "The time limit of {} s ran out. Raise it with --time-limit.",
                    self.time_limit.as_secs_f64()
                )
            }
            Stop::Memory => format!(
                "The search needs more than the memory limit of {} MiB. Raise it with --memory-limit.",
                self.memory_limit
            ),
            Stop::Cancelled => "The search was interrupted.".into(),
        }
    }
}

#[derive(Args)]
pub struct Effort {
    /// Let each search do this many times the usual work
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
}

impl Effort {
    pub fn facts(&self) -> Arc<Facts> {
        Arc::new(Facts::with_effort(self.effort))
    }
}

/// Runs work that Ctrl-C cancels, with its progress on a terminal.
pub fn watched<T>(doing: &str, budget: Budget, work: impl FnOnce(&Budget) -> T) -> T {
    let (result, _) = ctrl_c::catching(|is_pressed| {
        let watch = Arc::new(Watch::cancelled_by(is_pressed));
        let is_seen = std::io::stderr().is_terminal();
        let _progress = is_seen.then(|| Progress::start(doing.to_owned(), watch.clone()));
        work(&budget.watched_by(watch))
    });
    result
}

/// A spinner, which turns until this is dropped.
struct Progress {
    stop: mpsc::Sender<()>,
    spinner: Option<JoinHandle<()>>,
}

impl Progress {
    fn start(doing: String, watch: Arc<Watch>) -> Self {
        let (stop, stopped) = mpsc::channel();
        let spinner = std::thread::spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {elapsed}  {msg}");
            let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
            while stopped.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                let done = match watch.positions() {
                    0 => String::new(),
                    positions => format!(": about {} positions so far", HumanCount(positions)),
                };
                bar.set_message(format!("{doing}{done} (Ctrl-C stops)"));
                bar.tick();
            }
            bar.finish_and_clear();
        });
        Self {
            stop,
            spinner: Some(spinner),
        }
    }
}

impl Drop for Progress {
    /// Waits for the line to be cleared, so that no result is printed over it.
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.spinner.take().map(JoinHandle::join);
    }
}
