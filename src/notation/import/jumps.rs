//! From a stream of holes to jumps: where does one move end and the next begin?

use std::ops::Range;

use super::holes::{Meaning, Mention};
use crate::notation::play::{Written, is_joiner};
use crate::rules::{Board, Coord, Hop};

/// How firmly the text between two holes parts them, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Joiner,
    Blank,
    Comma,
    Bracket,
    Stop,
}

impl Separator {
    fn of(gap: &str) -> Self {
        let has_word = |word: &str| {
            gap.split(|c: char| !c.is_alphabetic())
                .any(|found| found.eq_ignore_ascii_case(word))
        };
        let has_joiner = gap.contains(|c| is_joiner(c) || "*×:/_".contains(c))
            || ["to", "over", "x", "into", "onto"]
                .into_iter()
                .any(has_word);
        if gap.contains(|c: char| c.is_ascii_digit() || "\n\r;|.".contains(c)) || has_word("then") {
            Self::Stop
        } else if has_joiner && !gap.contains(',') {
            Self::Joiner
        } else if gap.contains([')', ']', '}']) {
            Self::Bracket
        } else if gap.contains(',') {
            Self::Comma
        } else {
            Self::Blank
        }
    }
}

/// One way to read some holes as jumps.
#[derive(PartialEq)]
pub struct Parse {
    pub jumps: Vec<Written>,
    /// Where the holes stand that belong to no jump.
    pub strays: Vec<Range<usize>>,
}

const MOST_LONE_HOLES: usize = 2;

/// Every likely way to read the items as jumps.
pub fn readings(text: &str, items: &[Mention], board: &Board) -> Vec<Parse> {
    if items
        .iter()
        .any(|item| matches!(item.meaning, Meaning::Direction(_)))
    {
        return match directed(items) {
            Some(jumps) => vec![Parse {
                jumps,
                strays: Vec::new(),
            }],
            None => Vec::new(),
        };
    }
    if items.len() < 2 {
        return Vec::new();
    }
    let written = written_groupings(text, items)
        .into_iter()
        .map(|groups| (groups, true));
    let guessed = [
        items.chunks(2).collect(),
        items.chunks(3).collect(),
        by_the_rules(items, board),
    ];
    let mut readings: Vec<Parse> = Vec::new();
    for (groups, is_written) in written.chain(guessed.map(|groups| (groups, false))) {
        let (lone, groups): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| group.len() == 1);
        if lone.len() > MOST_LONE_HOLES {
            continue;
        }
        let mut lists = vec![
            groups
                .iter()
                .flat_map(|group| one_move(group, board))
                .collect(),
        ];
        // Only what the writer grouped can be a jump that names its middle in some other way.
        if is_written {
            lists.extend(
                WORD_ORDERS
                    .iter()
                    .filter_map(|order| order.read(&groups, board)),
            );
        }
        for jumps in lists {
            let strays = lone.iter().map(|group| group[0].span.clone()).collect();
            let reading = Parse { jumps, strays };
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
    }
    readings
}

/// The ways in which the separators group two or more holes.
fn written_groupings<'a>(text: &str, items: &'a [Mention]) -> Vec<Vec<&'a [Mention]>> {
    let gap = |left: &Mention, right: &Mention| &text[left.span.end..right.span.start];
    let mut groupings = Vec::new();
    for most in [
        Separator::Joiner,
        Separator::Blank,
        Separator::Comma,
        Separator::Bracket,
    ] {
        groupings.push(
            items
                .chunk_by(|a, b| Separator::of(gap(a, b)) <= most)
                .collect(),
        );
    }
    let first_gap = gap(&items[0], &items[1]).trim();
    groupings.push(
        items
            .chunk_by(|a, b| gap(a, b).trim() == first_gap)
            .collect(),
    );
    groupings
}

/// Where, among the holes written for one jump, its start and its middle are.
struct WordOrder {
    holes: usize,
    from: usize,
    over: usize,
}

/// "d2 over d3 to d4" despite a slip, "over d3 from d2 to d4", "d2 to d4, taking d3", and just "d2 over d3".
const WORD_ORDERS: [WordOrder; 4] = [
    WordOrder {
        holes: 3,
        from: 0,
        over: 1,
    },
    WordOrder {
        holes: 3,
        from: 1,
        over: 0,
    },
    WordOrder {
        holes: 3,
        from: 0,
        over: 2,
    },
    WordOrder {
        holes: 2,
        from: 0,
        over: 1,
    },
];

impl WordOrder {
    /// One jump for each group, if nearly all follow this order.
    fn read(&self, groups: &[&[Mention]], board: &Board) -> Option<Vec<Written>> {
        if groups.iter().any(|group| group.len() != self.holes) {
            return None;
        }
        let way = |group: &[Mention]| point(&group[self.over]).along(point(&group[self.from]), -1);
        let fits = |group: &&&[Mention]| {
            board
                .lattice()
                .directions()
                .any(|allowed| allowed == way(group))
        };
        if 4 * groups.iter().filter(fits).count() <= 3 * groups.len() {
            return None;
        }
        let jump = |group: &&[Mention]| {
            let from = point(&group[self.from]);
            let to = match group.get(3 - self.from - self.over) {
                Some(landing) => point(landing),
                None => from.along(way(group), 2),
            };
            (
                Hop { from, to },
                group[0].span.start..group[self.holes - 1].span.end,
            )
        };
        Some(groups.iter().map(jump).collect())
    }
}

fn point(item: &Mention) -> Coord {
    let (Meaning::Point(point) | Meaning::Direction(point)) = item.meaning;
    point
}

fn hop(from: &Mention, to: &Mention) -> Written {
    (
        Hop {
            from: point(from),
            to: point(to),
        },
        from.span.start..to.span.end,
    )
}

/// Three holes in a row are one jump if they are neighbours, and a chain if they are two apart.
fn one_move(group: &[Mention], board: &Board) -> Vec<Written> {
    let mut hops = Vec::new();
    let mut rest = group;
    while let [from, next, after @ ..] = rest {
        let is_over = |to: &Mention| {
            board.lattice().directions().any(|d| {
                point(from).along(d, 1) == point(next) && point(from).along(d, 2) == point(to)
            })
        };
        let landing = if after.first().is_some_and(is_over) {
            2
        } else {
            1
        };
        hops.push(hop(from, &rest[landing]));
        rest = &rest[landing..];
    }
    hops
}

/// With no separators to go by: a peg can only jump on into a hole that is empty, and only start from one that is not.
/// Holes not yet touched are taken to be full, which is right for a start with one vacancy.
fn by_the_rules<'a>(items: &'a [Mention], board: &Board) -> Vec<&'a [Mention]> {
    let mut empty = Vec::new();
    let mut groups = Vec::new();
    let mut start = 0;
    for index in 1..items.len() {
        let from = point(&items[index - 1]);
        let to = point(&items[index]);
        let direction = board
            .lattice()
            .directions()
            .find(|&direction| from.along(direction, 2) == to);
        if index == start + 1 || (direction.is_some() && empty.contains(&to)) {
            empty.retain(|&point| point != to);
            empty.push(from);
            if let Some(direction) = direction {
                empty.push(from.along(direction, 1));
            }
        } else {
            groups.push(&items[start..index]);
            start = index;
        }
    }
    groups.push(&items[start..]);
    groups
}

fn directed(items: &[Mention]) -> Option<Vec<Written>> {
    let mut hops = Vec::new();
    for group in items.chunk_by(|_, next| matches!(next.meaning, Meaning::Direction(_))) {
        let [
            Mention {
                meaning: Meaning::Point(start),
                span,
            },
            directions @ ..,
        ] = group
        else {
            return None;
        };
        if directions.is_empty() {
            return None;
        }
        let mut from = *start;
        for direction in directions {
            let to = from.along(point(direction), 2);
            hops.push((Hop { from, to }, span.start..direction.span.end));
            from = to;
        }
    }
    Some(hops)
}
