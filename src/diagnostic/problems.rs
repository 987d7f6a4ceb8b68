//! All the problems of one run.

use std::fmt;

use super::{Problem, Severity, SourceSpan, counted};

/// One file's problems past this many are counted rather than shown.
pub const MOST_PER_FILE: usize = 20;

/// All the problems of one run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Adds one.
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Whether there is none, not even a note.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each in turn.
    pub fn iter(&self) -> std::slice::Iter<'_, Problem> {
        self.0.iter()
    }

    /// The value of a result, or nothing once its problems have been added.
    pub fn ok_or_record<T>(&mut self, result: Result<T, impl Into<Problems>>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problems) => {
                self.extend(problems.into());
                None
            }
        }
    }

    /// Puts the first few of one file's faults into words and counts the rest, since explaining one can be slow.
    pub fn explain_some<T, P: Into<Problems>>(&mut self, faults: Vec<T>, explain: impl Fn(T) -> P) {
        let unexplained = faults.len().saturating_sub(MOST_PER_FILE);
        for fault in faults.into_iter().take(MOST_PER_FILE) {
            self.extend(explain(fault).into());
        }
        if let Some(last) = self.0.last_mut() {
            last.more_like_it += unexplained;
        }
    }

    /// The value, provided that there is one and there are no problems.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Problems> {
        match value {
            Some(value) if self.is_empty() => Ok(value),
            _ => Err(self),
        }
    }

    /// The same problems, at a place if they have none yet.
    pub fn or_at(mut self, place: &SourceSpan) -> Self {
        for problem in &mut self.0 {
            problem.place.get_or_insert_with(|| place.clone());
        }
        self
    }

    /// The severity of the worst.
    pub fn worst(&self) -> Severity {
        self.iter()
            .map(|problem| problem.severity)
            .max()
            .unwrap_or(Severity::Note)
    }

    /// Whether any is worse than a note.
    pub fn has_errors(&self) -> bool {
        self.worst() > Severity::Note
    }

    /// How many are worse than notes, with those that were only counted.
    pub fn error_count(&self) -> usize {
        let errors = self
            .iter()
            .filter(|problem| problem.severity > Severity::Note);
        errors.map(|problem| 1 + problem.more_like_it).sum()
    }

    /// Puts them in the order of their files and lines, without repeats.
    pub fn tidy(&mut self) {
        fn key(problem: &Problem) -> (Option<&str>, Option<usize>, &str) {
            let offset = problem.place.as_ref().map(|place| place.span.start);
            (problem.file(), offset, &problem.message)
        }
        self.0.sort_by(|a, b| key(a).cmp(&key(b)));
        self.0.dedup_by(|a, b| key(a) == key(b));
    }

    /// The list to show: the first few of each file, and `most` in all. What is cut gives way to a count.
    pub fn shortened(&self, most: usize) -> Self {
        let mut shown = Vec::new();
        for of_file in self
            .0
            .chunk_by(|a, b| a.file().is_some() && a.file() == b.file())
        {
            let (first, rest) = of_file.split_at(of_file.len().min(MOST_PER_FILE));
            shown.extend(first.iter().cloned());
            let only_counted = first.iter().map(|problem| problem.more_like_it).sum();
            if let Some(mut count) = count_of(rest, only_counted, &first[first.len() - 1]) {
                count.place = first[0]
                    .place
                    .as_ref()
                    .map(|place| SourceSpan::whole(&place.source));
                shown.push(count);
            }
        }
        if shown.len() <= most {
            return Self(shown);
        }
        // Errors go ahead of notes, so that notes alone never fill a list that fails.
        let mut rest = shown;
        rest.sort_by_cached_key(|problem| problem.severity == Severity::Note);
        let mut shown: Vec<Problem> = rest.drain(..most).collect();
        shown.extend(count_of(&rest, 0, &rest[0]));
        Self(shown)
    }
}

/// Stands in for some problems, and for so many more that are like an example.
fn count_of(cut: &[Problem], only_counted: usize, example: &Problem) -> Option<Problem> {
    let count = only_counted
        + cut
            .iter()
            .map(|problem| 1 + problem.more_like_it)
            .sum::<usize>();
    if count == 0 {
        return None;
    }
    let severity = cut
        .iter()
        .map(|problem| problem.severity)
        .max()
        .unwrap_or(example.severity);
    let noun = if severity == Severity::Note {
        "more note"
    } else {
        "more problem"
    };
    let mut problem = Problem::error("not-shown", format!("{} not shown", counted(count, noun)))
        .with_severity(severity);
    problem.more_like_it = count - 1;
    Some(problem)
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        self.0.extend(problems);
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<&str> = self
            .iter()
            .map(|problem| problem.message.as_str())
            .collect();
        f.write_str(&messages.join("\n"))
    }
}

impl std::error::Error for Problems {}
