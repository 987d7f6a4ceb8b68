//! The check page.

mod excerpt;
mod library;
mod offers;
mod report;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use self::library::GuideLibrary;
use self::report::Reporter;
use super::check_index::CheckIndex;
use super::guide::GuideContext;
use super::request::reply;
use crate::contribution::{Quotes, Repairs, Wording, judge};
use crate::diagnostic::{Source, SourceSpan};
use crate::notation::Scheme;
use crate::notation::file_text::Credit;

#[derive(Deserialize)]
struct Request {
    guide: GuideContext,
    index: CheckIndex,
    form: Form,
}

/// The page's fields, which are `import`'s flags. One that is blank is not given.
#[derive(Deserialize)]
struct Form {
    text: String,
    puzzle: String,
    board: String,
    holes: String,
    repair: bool,
    author: String,
    source: String,
}

fn given(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|text| !text.is_empty())
}

/// Says what `import` would say of a text, and gives the file that it would write.
#[wasm_bindgen]
pub fn check_solution(request: &str) -> Result<String, JsError> {
    reply(request, |Request { guide, index, form }| {
        let words = guide.words();
        let library = GuideLibrary::new(&guide, &index)?;
        let reporter = Reporter {
            wording: Wording {
                words: &words,
                quotes: Quotes::Marks,
            },
            library: &library,
        };
        let mut question = match given(&form.puzzle) {
            Some(typed) => match library.question_of_puzzle(typed) {
                Ok(question) => question,
                Err(unknown) => return Ok(reporter.unknown_puzzle(typed, unknown)),
            },
            None => library.question_of_board(&form.board),
        };
        question.scheme = Scheme::ALL
            .into_iter()
            .find(|scheme| scheme.flag() == form.holes);
        if form.repair {
            question.repairs = Repairs::Applied;
        }
        let credit = Credit {
            author: given(&form.author).map(String::from),
            source: given(&form.source).map(String::from),
            licence: None,
        };
        let document = SourceSpan::whole(&Source::given("the page", &form.text));
        Ok(match judge(&document, &question, &library) {
            Ok(accepted) => reporter.accepted(&accepted, &credit),
            Err(refusal) => reporter.refused(&refusal),
        })
    })
}
