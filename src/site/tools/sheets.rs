//! The sheet maker's page, and the files that only it loads.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde_json::json;

use crate::browser::guide::{GuideContext, NamedBoard};
use crate::browser::sheets::{SentImprint, Supply, SupplyName};
use crate::collection::Page;
use crate::diagnostic::Problem;
use crate::generate::LEVELS;
use crate::print::{PerPage, Recipe};
use crate::site::{Site, export, modules};

impl Site<'_> {
    pub(super) fn sheets_content(&self) -> Result<Value, Problem> {
        let guide = self.guide_context();
        let boards = self.boards_by_use(&guide);
        let boards: Vec<Value> = boards
            .iter()
            .map(|board| context! { id => board.id.as_str(), name => board.name.as_str() })
            .collect();
        let mut supplies = serde_json::Map::new();
        for name in self.supplies() {
            let script = self.supply_script(name);
            let address = modules::versioned(&name.file_name(), script.as_bytes());
            supplies.insert(name.id().into(), address.into());
        }
        let imprint = SentImprint::of(self.guide.collection.imprint());
        let mut puzzles = self.guide.puzzles.values();
        Ok(context! {
            boards,
            levels => LEVELS.collect::<Vec<_>>(),
            usual_count => Recipe::USUAL_COUNT,
            per_page_choices => PerPage::CHOICES.to_vec(),
            has_other_rules => puzzles.any(|puzzle| puzzle.entry.puzzle.rules().stacks_counters()),
            data => export::embedded(&json!({ "guide": guide, "imprint": imprint, "supplies": supplies })),
        })
    }

    /// The boards to offer, the one with the most puzzles first. A guide that has none offers the built-in ones.
    fn boards_by_use<'a>(&self, guide: &'a GuideContext) -> Vec<&'a NamedBoard> {
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for puzzle in self.guide.puzzles.values() {
            *uses.entry(puzzle.entry.board.id.as_str()).or_default() += 1;
        }
        let mut boards: Vec<_> = guide.boards.iter().collect();
        if boards.is_empty() {
            boards.extend(&guide.built_in_boards);
            boards.sort_by_key(|board| board.id != super::FIRST_BUILT_IN);
        }
        boards.sort_by_key(|board| Reverse(uses.get(board.id.as_str())));
        boards
    }

    /// What this guide's sheet maker may ask for.
    pub(in crate::site) fn supplies(&self) -> Vec<SupplyName> {
        let mut supplies = vec![SupplyName::Pages];
        if self.guide.collection.settings.fonts.has_added() {
            supplies.push(SupplyName::Fonts);
        }
        supplies
    }

    pub(in crate::site) fn supply_script(&self, name: SupplyName) -> String {
        let supply = match name {
            SupplyName::Fonts => Supply::of_fonts(&self.guide.collection.settings.fonts),
            SupplyName::Pages => {
                let pages = self.guide.basic_pages().iter().map(Page::for_print);
                Supply::of_pages(&pages.collect::<Vec<_>>())
            }
        };
        modules::announcement(&export::embedded(&json!(supply)).to_string())
    }
}
