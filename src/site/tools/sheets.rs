//! The sheet maker's page, and the files that only it loads.

use std::sync::Arc;

use minijinja::{Value, context};
use serde_json::json;

use super::built_in_boards;
use crate::browser::sheets::{SentImprint, Supply, SupplyName};
use crate::collection::{BoardEntry, Page};
use crate::generate::{Idea, LEVELS};
use crate::parallel::kept;
use crate::print::{PerPage, Recipe};
use crate::site::{Site, export, modules};

impl Site<'_> {
    pub(super) fn sheets_content(&self) -> Value {
        let guide = self.guide_context();
        let collection = &self.guide.collection;
        let boards: Vec<Value> = self
            .sheet_boards()
            .iter()
            .map(|entry| context! { id => entry.id.as_str(), name => collection.board_name(entry) })
            .collect();
        let ideas: Vec<Value> = Idea::ALL
            .iter()
            .map(|idea| context! { id => idea.name(), is_purge => idea.purge().is_some() })
            .collect();
        let mut supplies = serde_json::Map::new();
        for name in self.supplies() {
            let script = self.supply_script(name);
            let address = modules::versioned(&name.file_name(), script.as_bytes());
            supplies.insert(name.id().into(), address.into());
        }
        let imprint = SentImprint::of(collection.imprint());
        let mut puzzles = self.guide.puzzles.values();
        context! {
            boards,
            ideas,
            levels => LEVELS.collect::<Vec<_>>(),
            usual_count => Recipe::USUAL_COUNT,
            per_page_choices => PerPage::CHOICES.to_vec(),
            has_other_rules => puzzles.any(|puzzle| puzzle.entry.puzzle.rules().stacks_counters()),
            data => export::embedded(&json!({ "guide": guide, "imprint": imprint, "supplies": supplies })),
        }
    }

    /// The boards to choose from. The page opens on the first.
    fn sheet_boards(&self) -> Vec<Arc<BoardEntry>> {
        if self.guide.boards.is_empty() {
            return built_in_boards();
        }
        let boards = self.boards_by_use().into_iter();
        boards.map(|board| board.entry.clone()).collect()
    }

    /// What this guide's sheet maker may ask for.
    pub(in crate::site) fn supplies(&self) -> Vec<SupplyName> {
        let mut supplies = vec![SupplyName::Pages];
        if self.guide.collection.settings.fonts.has_added() {
            supplies.push(SupplyName::Fonts);
        }
        supplies
    }

    pub(in crate::site) fn supply_script(&self, name: SupplyName) -> &str {
        match name {
            SupplyName::Fonts => kept(&self.fonts_supply, || {
                modules::announcement(&Supply::of_fonts(&self.guide.collection.settings.fonts))
            }),
            SupplyName::Pages => kept(&self.pages_supply, || {
                let pages = self.guide.basic_pages().iter().map(Page::for_print);
                modules::announcement(&Supply::of_pages(&pages.collect::<Vec<_>>()))
            }),
        }
        .as_str()
    }
}
