//! `eject`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::json;

use super::Outcome;
use super::terminal::{Force, Status, Terminal, usage};
use crate::collection::{BASIC_PAGES, Collection, Shelf};
use crate::diagnostic::{Problems, counted, printable};
use crate::files::booklet_file::BookletFile;
use crate::files::{
    BoardFile, Changes, DATA, GuideFile, ProofFile, PuzzleFile, SolutionFile, TEMPLATES, ThemeFile,
    embedded_files,
};

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Page templates, styles and scripts
    Templates,
    /// The rules and the tips, in the collection's language
    Pages,
    /// The wording, in the collection's language, or else in English to translate
    Words,
    /// JSON Schemas, for completion in editors
    Schemas,
}

#[derive(Args)]
#[command(
    after_help = "Delete the copies that you leave as they are, so that they keep up with pegsmith.\n\nExample:\n  pegsmith eject templates my-guide"
)]
pub struct Eject {
    /// What to copy
    #[arg(value_enum)]
    part: Part,
    /// The collection [default: the one here]
    dir: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

/// A JSON Schema for each kind of file.
pub fn schemas() -> [(String, Vec<u8>); 7] {
    fn schema<T: JsonSchema>(name: &str) -> (String, Vec<u8>) {
        // Draft 7 is the one that TOML editors read.
        let schema = SchemaSettings::draft07()
            .into_generator()
            .into_root_schema_for::<T>();
        (
            format!("schemas/{name}.json"),
            format!("{:#}\n", schema.to_value()).into_bytes(),
        )
    }
    [
        schema::<GuideFile>("guide"),
        schema::<BoardFile>("board"),
        schema::<PuzzleFile>("puzzle"),
        schema::<SolutionFile>("solution"),
        schema::<ProofFile>("proof"),
        schema::<BookletFile>("booklet"),
        schema::<ThemeFile>("theme"),
    ]
}

impl Eject {
    pub fn run(self, terminal: &Terminal) -> Outcome {
        let root =
            Shelf::root_above(self.dir.as_deref().unwrap_or(Path::new("."))).ok_or_else(|| {
                usage(
                    "there is no collection to copy into",
                    "`pegsmith init DIR` starts one",
                )
            })?;
        let words = Collection::open(
            Shelf::open(&root)?,
            Default::default(),
            &mut Problems::default(),
        )
        .words;
        let language = words.language().language;
        let first_of = |paths: [String; 2]| {
            paths
                .iter()
                .find_map(|path| DATA.get_file(path))
                .map(|file| file.contents().to_vec())
                .unwrap_or_default()
        };
        let files: Vec<(String, Vec<u8>)> = match self.part {
            Part::Templates => {
                let editable = embedded_files(&TEMPLATES).into_iter().filter(|(name, _)| {
                    !name.starts_with("fonts/") && !name.starts_with("starter/")
                });
                editable
                    .map(|(name, bytes)| (format!("templates/{name}"), bytes.to_vec()))
                    .collect()
            }
            Part::Pages => BASIC_PAGES
                .map(|id| {
                    (
                        format!("pages/{id}.md"),
                        first_of([
                            format!("translations/{language}/{id}.md"),
                            format!("pages/{id}.md"),
                        ]),
                    )
                })
                .into(),
            Part::Words => vec![(
                format!("words/{}.ftl", words.language()),
                first_of([format!("words/{language}.ftl"), "words/en.ftl".into()]),
            )],
            Part::Schemas => schemas().into(),
        };
        let mut changes = Changes::within(&root);
        for (name, bytes) in files {
            changes.write(root.join(name), bytes);
        }
        changes.apply(self.force.overwrite())?;
        let names = changes.written();
        terminal.result(
            || json!({ "ok": true, "files": names }),
            || {
                format!(
                    "Wrote {}:\n{}",
                    counted(names.len(), "file"),
                    names
                        .iter()
                        .map(|name| format!("  {}\n", printable(name)))
                        .collect::<String>()
                )
            },
        );
        Ok(Status::Yes)
    }
}
