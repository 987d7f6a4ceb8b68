//! Checking one file of a collection on its own.

use std::sync::Arc;

use crate::collection::findings::Findings;
use crate::collection::{
    Answer, BoardEntry, Collection, Entry, Kind, PuzzleEntry, RecordsEntry, SolutionEntry,
};
use crate::diagnostic::{Problems, Source, SourceSpan};
use crate::id::Id;

impl Collection {
    /// Checks one file on its own, and gives its solution if it is one.
    pub fn check_file(
        &self,
        kind: Kind,
        id: Id,
        source: &Arc<Source>,
        problems: &mut Problems,
    ) -> Option<SolutionEntry> {
        let shelf = &self.shelf;
        let mut findings = Findings::default();
        let mut solution = None;
        match kind {
            Kind::Board => {
                let entry = BoardEntry::read(id, source, shelf, problems)?;
                self.publish_board(&Arc::new(entry), &mut findings);
            }
            Kind::Puzzle => {
                let entry = PuzzleEntry::read(id, source, shelf, problems)?;
                self.describe_and_answer(&entry, &mut findings);
            }
            Kind::Solution => {
                let entry = SolutionEntry::read(id, source, shelf, problems)?;
                self.publish_solution(&entry, &mut findings);
                if let Some(claim) = &entry.puzzle.impossible {
                    problems.push(Answer::false_claim(claim, &entry.solution));
                }
                solution = Some(entry);
            }
            Kind::Proof => {
                problems.ok_or_record(self.check_proof_file(&id, source));
            }
            Kind::Records => {
                let entry = RecordsEntry::read(id, source, shelf, problems)?;
                self.check_citations(&entry, problems);
            }
            Kind::Booklet => {
                self.booklet(&id, source, problems);
            }
            Kind::Page => {
                self.read_page(&id, source, None, &mut findings);
            }
        }
        problems.extend(findings.problems);
        solution
    }

    fn check_proof_file(&self, id: &Id, source: &Arc<Source>) -> Result<(), Problems> {
        self.facts.proof(source)?;
        // A stored proof must also be about the puzzle whose name it bears.
        if let Some(file) = self.shelf.files(Kind::Proof).get(id)
            && self
                .shelf
                .source(file)
                .is_ok_and(|stored| stored.text == source.text)
        {
            let entry = self
                .shelf
                .puzzle_at(id.as_str(), &SourceSpan::whole(source))?;
            self.shelf.answer(&entry, &self.facts)?;
        }
        Ok(())
    }
}
