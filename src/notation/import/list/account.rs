//! What a draft uses of its text, and how the text writes it.

use super::draft::Draft;
use super::jumps::{Jump, Order};
use super::mentions::Value;
use super::placed::Placed;
use crate::notation::import::Notation;
use crate::notation::import::geometry::middle;
use crate::notation::import::notation::{Names, Piece};
use crate::notation::import::omissions::Account;
use crate::notation::play::is_joiner;

impl Draft<'_> {
    /// What it uses of the text.
    pub fn account(&self) -> Account {
        let Placed { stream, points, .. } = self.placed;
        let is_used = self.explained_mentions();
        let mut is_in_run = vec![false; points.len()];
        for run in self.runs.iter().filter(|run| {
            run.jumps
                .iter()
                .any(|jump| self.placed.context.is_shapely(jump.hop))
        }) {
            is_in_run[run.first_mention()..run.end()].fill(true);
        }
        let mut account = Account::default();
        for (index, mention) in stream.mentions.iter().enumerate() {
            let is_hole = self.placed.context.board.hole_at(points[index]).is_some();
            if is_used[index] {
                account.used.push(mention.span.clone());
            } else if is_in_run[index] || (is_hole && stream.prose[index] == 0) {
                account.unused_names.push(mention.span.clone());
            }
        }
        account
    }

    /// For each mention, whether it is part of a jump, or only repeats what the jumps say.
    fn explained_mentions(&self) -> Vec<bool> {
        let Placed { stream, points, .. } = self.placed;
        let mut is_used = self.used_mentions();
        for jump in self.jumps() {
            // "d2 to d4, taking d3" names a hole that adds nothing.
            let next = jump.mentions.end;
            let is_on_line = stream.gaps[next].column > 0 && stream.gaps[next].has_words;
            if is_on_line && [middle(jump.hop), jump.hop.to].contains(&points[next]) {
                is_used[next] = true;
            }
            // But a slip in such a hole must not pass in silence.
            let over = jump
                .order
                .pieces()
                .iter()
                .position(|piece| *piece == Piece::Over);
            if let Some(over) =
                over.filter(|_| self.names == Names::Holes && jump.mentions.len() == 3)
            {
                let mention = jump.mentions.start + over;
                is_used[mention] = points[mention] == middle(jump.hop)
                    || !self.placed.context.is_shapely(jump.hop);
            }
        }
        // Nor does the empty hole, at the head of a bare list.
        if let Some(first) = self
            .jumps()
            .next()
            .filter(|first| first.mentions.start == 1)
        {
            let counts_on = self
                .jumps()
                .nth(1)
                .is_some_and(|second| second.mentions.start > first.mentions.end);
            let stands_alone = stream.prose[0] == 0 && !stream.before(1).contains(is_joiner);
            is_used[0] = points[0] == first.hop.to && stands_alone && !counts_on;
        }
        is_used
    }

    /// How the sender writes, going by the first jump that stands alone on one line.
    pub fn notation(&self) -> Notation {
        let stream = self.placed.stream;
        let mut notation = Notation::plain(self.placed.naming.clone());
        notation.names = self.names;
        for jump in self.jumps() {
            let last = jump.mentions.end - 1;
            if let Value::Direction(heading) = stream.mentions[last].value
                && jump.mentions.len() == 2
                && notation.headings.iter().all(|(known, _)| *known != heading)
            {
                notation
                    .headings
                    .push((heading, stream.written(last).into()));
            }
        }
        let is_model = |jump: &&Jump| {
            let mut gaps = jump
                .mentions
                .clone()
                .skip(1)
                .map(|mention| stream.before(mention));
            gaps.all(|gap| {
                gap.len() < 40 && !gap.contains(|c: char| c == '\n' || c.is_ascii_digit())
            })
        };
        let Some(model) = self.jumps().find(is_model) else {
            return notation;
        };
        let hole = model
            .mentions
            .clone()
            .find(|&mention| !self.placed.is_direction(mention));
        notation.sample = hole
            .map(|mention| stream.written(mention).into())
            .unwrap_or_default();
        notation.form = self.form(model);
        notation
    }

    fn form(&self, model: &Jump) -> Vec<Piece> {
        let mut form = Vec::new();
        for (place, piece) in model.order.pieces().iter().enumerate() {
            if place > 0 {
                let mention = match model.order {
                    Order::DirectionFrom => model.mentions.end - 1,
                    _ => model.mentions.start + place,
                };
                form.push(Piece::Text(
                    self.placed.stream.before(mention).replace('\t', " "),
                ));
            }
            form.push(piece.clone());
        }
        form
    }
}
