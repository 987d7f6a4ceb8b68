//! From a stream of holes to jumps: where does one move end and the next begin?

use std::ops::Range;

use super::holes::{Meaning, Mention};
use crate::notation::play::{Written, is_joiner};
use crate::rules::{Board, Coord, Hop};

/// How firmly the text between two holes parts them.
fn strength(gap: &str) -> u8 {
    let has_word = |word: &str| {
        gap.split(|c: char| !c.is_alphabetic())
            .any(|found| found.eq_ignore_ascii_case(word))
    };
    let has_joiner = gap.contains(|c| is_joiner(c) || "*×:/_".contains(c))
        || ["to", "over", "x", "into", "onto"]
            .into_iter()
            .any(has_word);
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

/// Jumps, and where any holes stand that belong to none.
pub type Parse = (Vec<Written>, Vec<Range<usize>>);

const MOST_LONE_HOLES: usize = 2;

/// Every likely way to read the items as jumps.
pub fn readings(text: &str, items: &[Mention], board: &Board) -> Vec<Parse> {
    if items
        .iter()
        .any(|item| matches!(item.meaning, Meaning::Direction(_)))
    {
        return directed(items)
            .map(|jumps| (jumps, Vec::new()))
            .into_iter()
            .collect();
    }
    let gap = |left: &Mention, right: &Mention| &text[left.span.end..right.span.start];
    let [first, second, ..] = items else {
        return Vec::new();
    };
    let mut groupings: Vec<Vec<&[Mention]>> = (0..4)
        .map(|most| items.chunk_by(|a, b| strength(gap(a, b)) <= most).collect())
        .collect();
    groupings.push(
        items
            .chunk_by(|a, b| gap(a, b).trim() == gap(first, second).trim())
            .collect(),
    );
    groupings.extend([2, 3].map(|length| items.chunks(length).collect()));
    groupings.push(by_the_rules(items, board));
    let mut readings: Vec<Parse> = Vec::new();
    for (index, groups) in groupings.into_iter().enumerate() {
        let (lone, groups): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| group.len() == 1);
        let lone: Vec<_> = lone.iter().map(|group| group[0].span.clone()).collect();
        let as_moves = groups
            .iter()
            .filter_map(|group| one_move(group, board))
            .flatten()
            .collect();
        // Only what the writer grouped can be a jump that names its middle in some other way.
        let others = if index < WRITTEN_GROUPINGS {
            naming_the_middle(&groups, board)
        } else {
            Vec::new()
        };
        for reading in [as_moves]
            .into_iter()
            .chain(others)
            .map(|jumps| (jumps, lone.clone()))
        {
            if lone.len() <= MOST_LONE_HOLES && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
    }
    readings
}

const WRITTEN_GROUPINGS: usize = 5;

/// Readings of one jump to a group, where nearly all follow one pattern: "d2 over d3 to d4" despite a slip,
/// "over d3 from d2 to d4", "d2 to d4, taking d3", or just "d2 over d3".
fn naming_the_middle(groups: &[&[Mention]], board: &Board) -> Vec<Vec<Written>> {
    let is_next = |one: &Mention, other: &Mention| {
        board
            .lattice()
            .directions()
            .any(|way| point(one).along(way, 1) == point(other))
    };
    let read = |&(size, from, over): &(usize, usize, usize)| {
        let fits = groups.iter().all(|group| group.len() == size)
            && 4 * groups
                .iter()
                .filter(|group| is_next(&group[from], &group[over]))
                .count()
                > 3 * groups.len();
        let jump = |group: &&[Mention]| {
            let beyond =
                point(&group[over]).along(point(&group[over]).along(point(&group[from]), -1), 1);
            (
                Hop {
                    from: point(&group[from]),
                    to: group.get(3 - from - over).map_or(beyond, point),
                },
                group[0].span.start..group[size - 1].span.end,
            )
        };
        fits.then(|| groups.iter().map(jump).collect())
    };
    [(3, 0, 1), (3, 1, 0), (3, 0, 2), (2, 0, 1)]
        .iter()
        .filter_map(read)
        .collect()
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
fn one_move(group: &[Mention], board: &Board) -> Option<Vec<Written>> {
    let mut hops = Vec::new();
    let mut rest = group;
    while let [from, next, after @ ..] = rest {
        let is_over = |to: &&Mention| {
            board.lattice().directions().any(|d| {
                point(from).along(d, 1) == point(next) && point(from).along(d, 2) == point(to)
            })
        };
        let (to, used) = after
            .first()
            .filter(is_over)
            .map_or((next, 1), |to| (to, 2));
        hops.push(hop(from, to));
        rest = &rest[used..];
    }
    (!hops.is_empty()).then_some(hops)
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
            empty.extend(
                [from]
                    .into_iter()
                    .chain(direction.map(|direction| from.along(direction, 1))),
            );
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
        let mut from = Some(*start).filter(|_| !directions.is_empty())?;
        for direction in directions {
            let to = from.along(point(direction), 2);
            hops.push((Hop { from, to }, span.start..direction.span.end));
            from = to;
        }
    }
    Some(hops)
}
