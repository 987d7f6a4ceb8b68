//! From a stream of holes to jumps: where does one move end and the next begin?

use super::holes::{Item, Meaning};
use crate::notation::play::{Written, is_joiner};
use crate::rules::{Board, Coord, Hop};

/// How firmly the text between two holes parts them.
fn strength(gap: &str) -> u8 {
    let has_word = |word: &str| gap.split(|c: char| !c.is_alphabetic()).any(|found| found.eq_ignore_ascii_case(word));
    let has_joiner = gap.contains(|c| is_joiner(c) || "*×:/_".contains(c))
        || ["to", "over", "x", "into", "onto"].into_iter().any(has_word);
    if gap.contains(|c: char| c.is_ascii_digit() || "\n\r;|.".contains(c)) || has_word("then") {
        4
    } else if has_joiner && !gap.contains(',') {
        0
    } else if gap.contains([')', ']', '}']) {
        3
    } else {
        1 + u8::from(gap.contains(','))
    }
}

/// Every likely way to read the items as jumps. Each uses every item.
pub fn readings(text: &str, items: &[Item], board: &Board) -> Vec<Vec<Written>> {
    if items.iter().any(|item| matches!(item.meaning, Meaning::Direction(_))) {
        return directed(items).into_iter().collect();
    }
    let gap = |left: &Item, right: &Item| &text[left.span.end..right.span.start];
    let [first, second, ..] = items else { return Vec::new() };
    let mut groupings: Vec<Vec<&[Item]>> =
        (0..4).map(|most| items.chunk_by(|a, b| strength(gap(a, b)) <= most).collect()).collect();
    groupings.push(items.chunk_by(|a, b| gap(a, b).trim() == gap(first, second).trim()).collect());
    groupings.extend([2, 3].map(|length| items.chunks(length).collect()));
    groupings.push(by_the_rules(items, board));
    let mut readings: Vec<Vec<Written>> = Vec::new();
    for groups in groupings {
        let moves: Option<Vec<Vec<Written>>> = groups.into_iter().map(|group| one_move(group, board)).collect();
        if let Some(reading) = moves.map(|moves| moves.concat()).filter(|reading| !readings.contains(reading)) {
            readings.push(reading);
        }
    }
    readings
}

fn point(item: &Item) -> Coord {
    let (Meaning::Point(point) | Meaning::Direction(point)) = item.meaning;
    point
}

fn hop(from: &Item, to: &Item) -> Written {
    (Hop { from: point(from), to: point(to) }, from.span.start..to.span.end)
}

/// Three holes in a row are one jump if they are neighbours, and a chain if they are two apart.
fn one_move(group: &[Item], board: &Board) -> Option<Vec<Written>> {
    let mut hops = Vec::new();
    let mut rest = group;
    while let [from, next, after @ ..] = rest {
        let is_over = |to: &&Item| {
            board
                .lattice()
                .directions()
                .any(|d| point(from).along(d, 1) == point(next) && point(from).along(d, 2) == point(to))
        };
        let (to, used) = after.first().filter(is_over).map_or((next, 1), |to| (to, 2));
        hops.push(hop(from, to));
        rest = &rest[used..];
    }
    (!hops.is_empty()).then_some(hops)
}

/// With no separators to go by: a peg can only jump on into a hole that is empty, and only start from one that is not.
/// Holes not yet touched are taken to be full, which is right for a start with one vacancy.
fn by_the_rules<'a>(items: &'a [Item], board: &Board) -> Vec<&'a [Item]> {
    let mut empty = Vec::new();
    let (mut groups, mut start) = (Vec::new(), 0);
    for index in 1..items.len() {
        let (from, to) = (point(&items[index - 1]), point(&items[index]));
        let direction = board.lattice().directions().find(|&direction| from.along(direction, 2) == to);
        if index == start + 1 || (direction.is_some() && empty.contains(&to)) {
            empty.retain(|&point| point != to);
            empty.extend([from].into_iter().chain(direction.map(|direction| from.along(direction, 1))));
        } else {
            groups.push(&items[start..index]);
            start = index;
        }
    }
    groups.push(&items[start..]);
    groups
}

fn directed(items: &[Item]) -> Option<Vec<Written>> {
    let mut hops = Vec::new();
    for group in items.chunk_by(|_, next| matches!(next.meaning, Meaning::Direction(_))) {
        let [Item { meaning: Meaning::Point(start), span }, directions @ ..] = group else { return None };
        let mut from = Some(*start).filter(|_| !directions.is_empty())?;
        for direction in directions {
            let to = from.along(point(direction), 2);
            hops.push((Hop { from, to }, span.start..direction.span.end));
            from = to;
        }
    }
    Some(hops)
}
