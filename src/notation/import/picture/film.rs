//! A game that is shown picture by picture.

use super::Picture;
use super::marks::{MOST_MARKS, is_plainly_empty, is_told, owned};
use super::stencil::distinct;
use crate::notation::import::geometry::middle;
use crate::notation::import::{Assumption, Flaw, ImportContext, Unread};
use crate::notation::play::Written;
use crate::rules::{Board, Hole, Holes, Hop, Position, Rules, Step};

/// How many jumps are tried to find the moves between the pictures of a text.
const MOST_TRIES: usize = 10_000;

/// Pictures of which each follows from the one before.
pub struct Film {
    pub start: Position,
    pub jumps: Vec<Written>,
    pub end: Position,
    pub assumptions: Vec<Assumption>,
}

impl Film {
    /// Whether its first picture is one jump from a board with one empty hole.
    pub fn may_lack_the_start(&self, board: &Board) -> bool {
        let is_undone = |&step: &Step| self.start.before(step).is_some();
        self.start.count() + 2 == board.size() && board.jumps().iter().any(is_undone)
    }

    /// Puts first the jump that leads to its first picture from a start, if one does.
    pub fn start_from(&mut self, start: Position, context: &ImportContext) {
        if let Some(hop) = jump_between(context, start, self.start) {
            self.jumps.insert(0, (hop, self.jumps[0].1.clone()));
            self.start = start;
            self.assumptions.push(Assumption::FirstJump);
        }
    }
}

/// The games that some pictures of one board show. There are none if no picture follows from another.
pub fn films(
    pictures: &[&Picture],
    context: &ImportContext,
    told: Option<&str>,
) -> Result<Vec<Film>, Unread> {
    let marks = pictures
        .iter()
        .flat_map(|picture| picture.marks.iter().copied());
    let palette = distinct(marks, 200);
    let mut best: Option<(usize, Vec<&str>, Vec<&Picture>)> = None;
    for pegs in possible_pegs(pictures, &palette, told) {
        let mut ordered = pictures.to_vec();
        let count = |picture: &Picture| picture.position(&pegs).count();
        // Played backwards with the marks exchanged, a game is another game. So only a known peg can turn one round.
        if (told.is_some() || palette.len() > MOST_MARKS)
            && count(ordered[0]) < count(ordered[ordered.len() - 1])
        {
            ordered.reverse();
        }
        let follows = |pair: &&[&Picture]| {
            jump_between(context, pair[0].position(&pegs), pair[1].position(&pegs)).is_some()
        };
        let links = ordered.windows(2).filter(follows).count();
        if best.as_ref().is_none_or(|(most, ..)| links > *most) {
            best = Some((links, pegs, ordered));
        }
    }
    let Some((_, mut pegs, mut ordered)) = best.filter(|&(links, ..)| links > 0) else {
        return Ok(Vec::new());
    };
    if told.is_none() && pegs.iter().all(|mark| is_plainly_empty(mark)) {
        // A program that prints as it unwinds puts the end first. But some pages do draw a dot for a peg.
        pegs = match (&pegs[..], &palette[..]) {
            (["0"], ["0", "1"] | ["1", "0"]) => vec!["1"],
            (["○"], ["○", "●"] | ["●", "○"]) => vec!["●"],
            _ => return Err(Unread::WhichPeg(owned(&palette))),
        };
        ordered.reverse();
    }
    let mut films = cut(&ordered, &pegs, context)?;
    if let [film] = &mut films[..]
        && let Some((step, end)) = marked_step(&ordered, &pegs, context)
    {
        let span = ordered[ordered.len() - 1].span.clone();
        film.jumps.push((Hop::of(&context.board, step), span));
        film.end = end;
    }
    if !std::ptr::eq(ordered[0], pictures[0]) {
        for film in &mut films {
            film.assumptions.push(Assumption::Backwards);
        }
    }
    Ok(films)
}

/// Each choice of the marks that could be pegs. Some pictures mark the peg that has just moved.
fn possible_pegs<'a>(
    pictures: &[&Picture],
    palette: &[&'a str],
    told: Option<&str>,
) -> Vec<Vec<&'a str>> {
    let those = |is_peg: &dyn Fn(usize) -> bool| {
        (0..palette.len())
            .filter(|&index| is_peg(index))
            .map(|index| palette[index])
            .collect()
    };
    if let Some(told) = told {
        return vec![those(&|index| is_told(told, palette[index]))];
    }
    if palette.len() > MOST_MARKS {
        let uses = |&index: &usize| {
            pictures
                .iter()
                .take(40)
                .map(|picture| picture.count(palette[index]))
                .sum::<usize>()
        };
        let empty = (0..palette.len()).max_by_key(uses);
        return vec![those(&|index| Some(index) != empty)];
    }
    (1..(1 << palette.len()) - 1)
        .map(|bits: u32| those(&|index| bits >> index & 1 == 1))
        .collect()
}

/// Cuts the pictures where a new game starts. A picture of the start or of the goal may stand apart.
fn cut(pictures: &[&Picture], pegs: &[&str], context: &ImportContext) -> Result<Vec<Film>, Unread> {
    let mut tries = MOST_TRIES;
    let mut films: Vec<Film> = Vec::new();
    for picture in pictures {
        let position = picture.position(pegs);
        if let Some(film) = films.last_mut() {
            if position == film.end {
                continue;
            }
            if let Some(hops) = move_between(context, film.end, position, &mut tries) {
                if has_loop(&hops) {
                    film.assumptions
                        .push(Assumption::WayRound(picture.span.clone()));
                }
                film.jumps
                    .extend(hops.into_iter().map(|hop| (hop, picture.span.clone())));
                film.end = position;
                continue;
            }
            let is_goal = film.jumps.is_empty() && position.count() == 1;
            let is_new = position.count() > film.end.count() + 1
                && (film.jumps.is_empty() || film.end.count() == 1);
            if !is_goal && !is_new {
                let flaw = if position.count() > film.end.count() {
                    Flaw::PegPutBack
                } else {
                    Flaw::Leap
                };
                return Err(Unread::Picture(flaw, picture.span.clone()));
            }
        }
        films.push(Film {
            start: position,
            jumps: Vec::new(),
            end: position,
            assumptions: Vec::new(),
        });
    }
    films.retain(|film| !film.jumps.is_empty());
    Ok(films)
}

/// The jump that the last picture only marks, and where it leads, if every other marks the jump that comes next.
fn marked_step(
    pictures: &[&Picture],
    pegs: &[&str],
    context: &ImportContext,
) -> Option<(Step, Position)> {
    let board = &context.board;
    let step_between = |pair: &[&Picture]| {
        let hop = jump_between(context, pair[0].position(pegs), pair[1].position(pegs))?;
        hop.step(board, Rules::Jumps).ok()
    };
    let shown: Vec<Step> = pictures
        .windows(2)
        .map(step_between)
        .collect::<Option<_>>()?;
    let last = pictures.last()?;
    let mut options = board.jumps().to_vec();
    let mut is_marked = false;
    let ends: [fn(Step) -> Hole; 2] = [|step| step.from(), |step| step.to()];
    for end in ends {
        let mark = pictures[0].marks[end(*shown.first()?).index()];
        let marks = |picture: &Picture, step: Step| {
            picture.marks[end(step).index()] == mark && picture.count(mark) == 1
        };
        let mut earlier = pictures.iter().zip(&shown);
        if last.count(mark) == 1 && earlier.all(|(picture, &step)| marks(picture, step)) {
            options.retain(|&step| marks(last, step));
            is_marked = true;
        }
    }
    let position = last.position(pegs);
    let mut legal = options
        .into_iter()
        .filter_map(|step| Some((step, position.after(step)?)));
    legal.next().filter(|_| is_marked && legal.next().is_none())
}

/// The jump that makes one position of another, even if it is a diagonal.
fn jump_between(context: &ImportContext, before: Position, after: Position) -> Option<Hop> {
    let board = &context.board;
    let taken = before.pegs() - after.pegs();
    let to = board.coord(
        (after.pegs() - before.pegs())
            .single()
            .filter(|_| taken.len() == 2)?,
    );
    let mut hops = taken.iter().map(|from| Hop {
        from: board.coord(from),
        to,
    });
    hops.find(|&hop| {
        let takes_other = board
            .hole_at(middle(hop))
            .is_some_and(|over| taken.contains(over));
        takes_other && context.is_shapely(hop)
    })
}

/// Jumps by one peg that make one position of another.
fn move_between(
    context: &ImportContext,
    before: Position,
    after: Position,
    tries: &mut usize,
) -> Option<Vec<Hop>> {
    if let Some(hop) = jump_between(context, before, after) {
        return Some(vec![hop]);
    }
    let board = &context.board;
    let taken: Holes = before.pegs() - after.pegs();
    let mut open: Vec<(Position, Option<Hole>, Vec<Hop>)> = vec![(before, None, Vec::new())];
    while let Some((position, peg, hops)) = open.pop() {
        if position == after {
            return Some(hops);
        }
        *tries = tries.checked_sub(1)?;
        for &step in board.jumps() {
            if taken.contains(step.over())
                && peg.is_none_or(|peg| peg == step.from())
                && let Some(next) = position.after(step)
            {
                let hops = [&hops[..], &[Hop::of(board, step)]].concat();
                open.push((next, Some(step.to()), hops));
            }
        }
    }
    None
}

/// Whether a move lands where it has been before.
fn has_loop(hops: &[Hop]) -> bool {
    (0..hops.len()).any(|index| {
        hops[..index]
            .iter()
            .any(|earlier| earlier.from == hops[index].to)
    })
}
