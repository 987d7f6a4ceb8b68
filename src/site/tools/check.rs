//! The check page.

use minijinja::{Value, context};
use serde_json::json;

use crate::diagnostic::Problem;
use crate::site::{Site, export};

impl Site<'_> {
    pub(super) fn check_content(&self) -> Result<Value, Problem> {
        Ok(context! { data => export::embedded(&json!({ "guide": self.guide_context() })) })
    }
}
