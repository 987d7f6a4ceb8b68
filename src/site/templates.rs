//! The template environment: built-in files, overridden one by one.

use minijinja::value::{Kwargs, Value};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, context};

use crate::collection::Collection;
use crate::diagnostic::{Problem, SourceSpan, did_you_mean};
use crate::files::TEMPLATES;
use crate::words::{Argument, Direction, Words};

/// Enough for the largest page, and an end to a template that loops for ever.
const FUEL: u64 = 20_000_000;

/// A file of `templates/`: the collection's own if it has one, or else the built-in one.
pub fn file(collection: &Collection, name: &str) -> Result<Vec<u8>, Problem> {
    let path = format!("templates/{name}");
    match collection.shelf.folder().filter(|folder| folder.has(&path)) {
        Some(folder) => folder.bytes(&path),
        None => Ok(TEMPLATES
            .get_file(name)
            .map(|file| file.contents().to_vec())
            .unwrap_or_default()),
    }
}

pub fn environment(collection: &Collection) -> Result<Environment<'static>, Problem> {
    let mut environment = Environment::new();
    environment.set_fuel(Some(FUEL));
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    let is_template = |name: &str| name.ends_with(".html");
    for file in TEMPLATES.files() {
        if let Some((name, text)) = file
            .path()
            .to_str()
            .filter(|name| is_template(name))
            .zip(file.contents_utf8())
        {
            environment
                .add_template(name, text)
                .map_err(|error| explain(&error, collection))?;
        }
    }
    for (path, name) in collection.shelf.files_under("templates/") {
        let is_slip = || {
            TEMPLATES
                .files()
                .filter_map(|file| file.path().to_str())
                .any(|known| strsim::damerau_levenshtein(known, name) == 1)
        };
        if is_template(name) && (TEMPLATES.contains(name) || !is_slip()) {
            let text = collection.shelf.source(path)?.text.clone();
            environment
                .add_template_owned(name.to_owned(), text)
                .map_err(|error| explain(&error, collection))?;
        } else if !TEMPLATES.contains(name) {
            let problem = SourceSpan::unread(path).error(
                "misplaced",
                format!("{path} would not be read: no built-in file has that name"),
            );
            let known = crate::files::embedded_files(&TEMPLATES)
                .into_iter()
                .map(|(name, _)| name);
            return Err(problem.hint_if(did_you_mean(name, known)).hint(
                "`pegsmith eject templates` writes them all; other files belong in static/",
            ));
        }
    }

    let (words, settings) = (collection.words.clone(), &collection.settings);
    let direction = match words.direction() {
        Direction::LeftToRight => "ltr",
        Direction::RightToLeft => "rtl",
    };
    let guide = context! {
        title => settings.title.clone(),
        description => settings.description.clone(),
        author => settings.author.clone(),
        licence => settings.licence.clone(),
        language => words.language().to_string(),
        direction,
    };
    environment.add_global("guide", guide);
    environment.add_function("t", move |id: &str, named: Kwargs| {
        translate(&words, id, &named)
    });
    Ok(environment)
}

fn translate(words: &Words, id: &str, named: &Kwargs) -> Result<String, Error> {
    if !Words::knows(id) {
        return Err(Error::new(
            ErrorKind::InvalidOperation,
            format!("there is no message `{id}`"),
        ));
    }
    let mut arguments = Vec::new();
    for name in named.args() {
        let value: Value = named.get(name)?;
        let argument = match value.as_i64() {
            Some(number) => Argument::from(number),
            None => Argument::from(value.to_string()),
        };
        arguments.push((name, argument));
    }
    Ok(words.format(id, &arguments))
}

pub fn explain(error: &Error, collection: &Collection) -> Problem {
    let name = format!("templates/{}", error.name().unwrap_or(""));
    let document = collection.shelf.source(&name).map_or_else(
        |_| SourceSpan::unread(name),
        |source| SourceSpan::whole(&source),
    );
    let detail = error
        .detail()
        .map_or_else(String::new, |detail| format!(": {detail}"));
    let problem = document
        .inner(error.range().unwrap_or(0..0))
        .error("bad-template", format!("{}{detail}", error.kind()));
    problem.hint("`pegsmith eject templates` writes the built-in templates to compare with")
}
