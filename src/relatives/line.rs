//! Solitaire on one row, in time linear in its length.
//!
//! The pegs that merge into one last peg form a piece of the row. Cristopher Moore and David Eppstein
//! list the pieces: a lone peg, a pair, and a regular language of longer ones that need no hole outside
//! themselves. A pair does need one, which may be empty from the start or emptied by the piece beside it.
//! The fewest pegs is then a shortest path through an automaton.

/// The best that can be done with a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    /// The fewest pegs that can be left.
    pub fewest: usize,
    /// Jumps that leave so few, as holes counted from 0. They have been replayed.
    pub play: Vec<[u32; 2]>,
}

/// Where the automaton is. The first three lie between pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The hole before is not to be had.
    Blocked,
    /// The hole before is empty, or will be.
    Free,
    /// A pair is waiting to jump into the next hole.
    Waiting,
    /// In `11(01)*`.
    Head,
    /// In `(11)+` after the head.
    Run,
    /// After the head and one `11`, where `01` may follow.
    Short,
    /// After the `10` of `1011`.
    Gap,
    /// In `(11)*` before the tail.
    Rest,
    /// In `(10)*`, before the closing `11`.
    Tail,
}
use State::{Blocked, Free, Gap, Head, Rest, Run, Short, Tail, Waiting};

const STATES: usize = Tail as usize + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Pass,
    Lone,
    PairLeft,
    PairRight,
    Open,
    Close,
}
use Act::{Close, Lone, Open, PairLeft, PairRight, Pass};

/// From a state, over these holes, to a state.
type Edge = (State, &'static [u8], State, Act);

#[rustfmt::skip]
const EDGES: [Edge; 32] = [
    (Blocked, b"0", Free, Pass), (Free, b"0", Free, Pass), (Waiting, b"0", Blocked, Pass),
    (Blocked, b"1", Blocked, Lone), (Free, b"1", Blocked, Lone),
    (Free, b"11", Free, PairLeft),
    (Blocked, b"11", Waiting, PairRight), (Free, b"11", Waiting, PairRight), (Waiting, b"11", Waiting, PairRight),
    (Blocked, b"11", Head, Open), (Free, b"11", Head, Open), (Waiting, b"11", Head, Open),
    (Blocked, b"10", Rest, Open), (Free, b"10", Rest, Open), (Waiting, b"10", Rest, Open),
    (Head, b"01", Head, Pass), (Head, b"00", Rest, Pass), (Head, b"10", Gap, Pass), (Head, b"01", Free, Close),
    (Head, b"11", Run, Pass), (Head, b"11", Short, Pass), (Short, b"01", Rest, Pass),
    (Run, b"11", Run, Pass), (Run, b"00", Tail, Pass), (Run, b"10", Gap, Pass), (Run, b"01", Free, Close),
    (Gap, b"11", Tail, Pass),
    (Rest, b"11", Rest, Pass), (Rest, b"10", Tail, Pass), (Rest, b"11", Free, Close),
    (Tail, b"10", Tail, Pass), (Tail, b"11", Free, Close),
];

/// Leaves as few pegs as can be left, on a row with no holes beyond its ends.
pub fn reduce(row: &[bool]) -> Reduction {
    let mut pieces = Vec::new();
    let mut end = 0;
    for (start, act) in shortest_path(row) {
        match act {
            Close => end = start + 2,
            Open => pieces.push((act, start, end)),
            PairLeft | PairRight => pieces.push((act, start, start + 2)),
            Pass | Lone => {}
        }
    }
    // The pieces are listed from the right. A pair jumps only once its neighbour has made room.
    let mut game = Game {
        pegs: row.to_vec(),
        play: Vec::new(),
    };
    let of = |act| pieces.iter().filter(move |piece| piece.0 == act);
    of(Open)
        .rev()
        .for_each(|&(_, start, end)| game.merge(start, end - 1));
    of(PairLeft)
        .rev()
        .for_each(|&(_, start, _)| game.jump(start + 1, start - 1));
    of(PairRight).for_each(|&(_, start, _)| game.jump(start, start + 2));
    Reduction {
        fewest: game.pegs.iter().filter(|&&peg| peg).count(),
        play: game.play,
    }
}

/// The acts along the path with the fewest pieces, last first, each with the hole at which its edge starts.
fn shortest_path(row: &[bool]) -> impl Iterator<Item = (usize, Act)> {
    const FAR: u32 = u32::MAX / 2;
    let fitting = |pair: &[u8]| {
        (0u8..)
            .zip(EDGES)
            .filter(|(_, edge)| pair.ends_with(edge.1))
            .collect::<Vec<_>>()
    };
    let edges_over = [b"00", b"01", b"10", b"11"].map(|pair| fitting(pair));
    let mut taken = vec![[0u8; STATES]; row.len() + 1];
    // The pieces needed one and two holes back.
    let mut pieces = [[FAR; STATES]; 2];
    pieces[0][Blocked as usize] = 0;
    for (index, &peg) in row.iter().enumerate() {
        let mut here = [FAR; STATES];
        for &(id, (from, holes, to, act)) in
            &edges_over[2 * usize::from(index > 0 && row[index - 1]) + usize::from(peg)]
        {
            let count =
                pieces[holes.len() - 1][from as usize] + u32::from(!matches!(act, Pass | Close));
            if count < here[to as usize] {
                (here[to as usize], taken[index + 1][to as usize]) = (count, id);
            }
        }
        pieces = [here, pieces[0]];
    }
    let mut index = row.len();
    let mut state = if pieces[0][Free as usize] < pieces[0][Blocked as usize] {
        Free
    } else {
        Blocked
    };
    std::iter::from_fn(move || {
        let (from, holes, _, act) = EDGES[usize::from(taken[index][state as usize])];
        (index, state) = (index.checked_sub(holes.len())?, from);
        Some((index, act))
    })
}

struct Game {
    pegs: Vec<bool>,
    play: Vec<[u32; 2]>,
}

impl Game {
    fn jump(&mut self, from: usize, to: usize) {
        let over = from.midpoint(to);
        assert!(
            self.pegs[from] && self.pegs[over] && !self.pegs[to],
            "the automaton allows only legal jumps"
        );
        (self.pegs[from], self.pegs[over], self.pegs[to]) = (false, false, true);
        self.play.push([from as u32, to as u32]);
    }

    /// Merges a long piece into one peg that stands on neither of its end holes.
    fn merge(&mut self, first: usize, last: usize) {
        let mut left = first;
        let mut right = last;
        while right > left + 1 {
            if self.pegs[left + 1] && !self.pegs[left + 2] {
                self.jump(left, left + 2);
                left += 2;
            } else if self.pegs[right - 1] && !self.pegs[right - 2] {
                self.jump(right, right - 2);
                right -= 2;
            } else {
                // One gap is left, between an odd run and an even one. The even run fills it.
                let gap = (1..)
                    .find_map(|n| {
                        [left + n, right - n]
                            .into_iter()
                            .find(|&hole| !self.pegs[hole])
                    })
                    .unwrap_or(left);
                self.jump(
                    if (gap - left) % 2 == 1 {
                        gap + 2
                    } else {
                        gap - 2
                    },
                    gap,
                );
            }
            left += self.pegs[left..].iter().take_while(|&&peg| !peg).count();
            right -= self.pegs[..=right]
                .iter()
                .rev()
                .take_while(|&&peg| !peg)
                .count();
        }
        if right + 1 < last {
            self.jump(left, right + 1)
        } else {
            self.jump(right, left - 1)
        }
    }
}
