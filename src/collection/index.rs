//! Which file is what, and which files were meant to be read but would not be.

use std::collections::BTreeMap;

use crate::diagnostic::{Problem, Problems, Source, SourceSpan};
use crate::files::{Folder, parse_toml, top_level_keys};
use crate::id::Id;

/// The limit on a collection, and on one run of the generator.
pub const MOST_PUZZLES: usize = 100_000;

/// A kind of file that has an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// `boards/ID.toml`
    Board,
    /// `puzzles/ID.toml`
    Puzzle,
    /// `solutions/ID.toml`
    Solution,
    /// `proofs/ID.toml`, for the puzzle with that id.
    Proof,
    /// `booklets/ID.toml`
    Booklet,
    /// `pages/ID.md`
    Page,
}

const OTHER_FOLDERS: [&str; 3] = ["static", "templates", "words"];

impl Kind {
    /// All of them.
    pub const ALL: [Self; 6] = [
        Self::Board,
        Self::Puzzle,
        Self::Solution,
        Self::Proof,
        Self::Booklet,
        Self::Page,
    ];

    /// The folder that holds this kind.
    pub fn folder(self) -> &'static str {
        [
            "boards",
            "puzzles",
            "solutions",
            "proofs",
            "booklets",
            "pages",
        ][self as usize]
    }

    /// What one is called.
    pub fn noun(self) -> &'static str {
        self.folder().trim_end_matches('s')
    }

    fn extension(self) -> &'static str {
        if self == Self::Page { "md" } else { "toml" }
    }

    /// What a file is: what its folder holds, or else what its keys suggest.
    pub fn of_file(
        path: &std::path::Path,
        source: &std::sync::Arc<Source>,
    ) -> Result<Self, Problem> {
        let place = SourceSpan::whole(source);
        let has_extension = |wanted: &str| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
        };
        if has_extension("md") {
            return Ok(Self::Page);
        } else if !has_extension("toml") {
            let problem = place.error(
                "misplaced",
                format!(
                    "{} would not be read: its name does not end in .toml",
                    source.name
                ),
            );
            return Err(
                problem.hint("rename it; `pegsmith import` converts solutions in other notations")
            );
        }
        let by_folder = Self::ALL.into_iter().find(|kind| {
            path.parent()
                .is_some_and(|folder| folder.ends_with(kind.folder()))
        });
        by_folder.or_else(|| Self::guess(source)).ok_or_else(|| {
            let mut problems = Problems::default();
            parse_toml::<serde::de::IgnoredAny>(source, &mut problems);
            let unknown = || {
                place
                    .error("unknown-kind", "this is not a board, a puzzle, a solution, a proof or a booklet")
                    .hint("a board has `rows` or `layout`, a puzzle has `board`, and a solution has `puzzle`")
            };
            problems.0.pop().unwrap_or_else(unknown)
        })
    }

    /// What a TOML file is, going by its keys.
    pub fn guess(source: &Source) -> Option<Self> {
        let keys = top_level_keys(source);
        let has = |any: &[&str]| {
            keys.iter()
                .any(|key| any.contains(&key.to_lowercase().as_str()))
        };
        let signs: [(&[&str], Self); 7] = [
            (&["method"], Self::Proof),
            (&["puzzle"], Self::Solution),
            (&["rows", "layout", "lattice"], Self::Board),
            (&["empty", "pegs", "start", "finish", "leave"], Self::Puzzle),
            (
                &["puzzles", "paper", "per_page", "cover", "level"],
                Self::Booklet,
            ),
            (&["board"], Self::Puzzle),
            (&["play", "jumps", "moves"], Self::Solution),
        ];
        signs
            .iter()
            .find(|(keys, _)| has(keys))
            .map(|&(_, kind)| kind)
    }
}

/// The folder of a collection that a name is, or is a slip for.
pub fn meant_folder(name: &str) -> Option<&'static str> {
    let known = Kind::ALL.map(Kind::folder).into_iter().chain(OTHER_FOLDERS);
    let is_slip =
        |known: &&str| strsim::damerau_levenshtein(known, &name.trim().to_lowercase()) <= 1;
    known
        .clone()
        .find(|&known| known == name)
        .or_else(|| { known }.find(is_slip))
}

/// For each kind, its files by id.
#[derive(Default)]
pub struct Index(pub [BTreeMap<Id, String>; 6]);

impl Index {
    /// Files the paths that are where they should be.
    pub fn of(
        files: impl Iterator<Item = impl AsRef<str>>,
        mut reject: impl FnMut(&str, String, String),
    ) -> Self {
        let mut index = Self::default();
        for file in files {
            let file = file.as_ref();
            let Some((folder, name)) = file.split_once('/') else {
                continue;
            };
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let is_aside = ["readme", "license", "licence"].contains(&stem.to_lowercase().as_str());
            let Some(meant) = meant_folder(folder).filter(|_| !is_aside) else {
                continue;
            };
            if meant != folder {
                reject(
                    file,
                    format!("`{folder}` is not one of a collection's folders"),
                    format!("rename it to `{meant}`"),
                );
            } else if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.folder() == folder) {
                let id = Id::new(stem);
                if name.contains('/') {
                    reject(
                        file,
                        format!("files in folders under {folder}/ are not read"),
                        format!("move it to {folder}/"),
                    );
                } else if !extension.eq_ignore_ascii_case(kind.extension()) {
                    let hint = if kind == Kind::Page {
                        "; pictures belong in static/"
                    } else {
                        "; `pegsmith import` converts other notations"
                    };
                    reject(
                        file,
                        format!("only .{} files are read in {folder}/", kind.extension()),
                        format!("rename it{hint}"),
                    );
                } else if id.as_str().is_empty() {
                    reject(
                        file,
                        "its name has no letter or digit to serve as an id".into(),
                        "rename it".into(),
                    );
                } else if let Some(other) =
                    index.0[kind as usize].insert(id.clone(), file.to_owned())
                {
                    reject(
                        file,
                        format!("it has the same id, `{id}`, as {other}"),
                        "rename one of them; capitals and punctuation do not tell ids apart".into(),
                    );
                }
            } else if folder == "words" && extension != "ftl" {
                reject(
                    file,
                    "only .ftl files are read in words/".into(),
                    "name it after its language, as in words/de.ftl".into(),
                );
            }
        }
        index
    }

    /// Indexes a user's folder, and reports each file that was plainly meant to be read but will not be.
    pub fn of_folder(folder: &Folder, problems: &mut Problems) -> Result<Self, Problem> {
        let mut reject = |file: &str, why: String, hint: String| {
            problems.push(
                SourceSpan::unread(folder.name_of(file))
                    .error("misplaced", format!("{file} would not be read: {why}"))
                    .hint(hint),
            );
        };
        let index = Self::of(folder.files().iter(), &mut reject);
        for file in folder
            .files()
            .iter()
            .filter(|file| !file.contains('/') && file.contains(".toml") && *file != "guide.toml")
        {
            if let Some(kind) = folder
                .source(file)
                .ok()
                .and_then(|source| Kind::guess(&source))
                .filter(|&kind| kind != Kind::Proof)
            {
                reject(
                    file,
                    format!(
                        "it looks like a {}, but is not in their folder",
                        kind.noun()
                    ),
                    format!("move it to {}/", kind.folder()),
                );
            }
        }
        if index.0[Kind::Puzzle as usize].len() > MOST_PUZZLES {
            return Err(Problem::error(
                "too-many",
                "the collection is past the limit of 100,000 puzzles",
            )
            .hint("split it into several"));
        }
        Ok(index)
    }
}
