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
#[derive(Clone, Copy)]
struct Edge {
    from: State,
    holes: &'static [u8],
    to: State,
    act: Act,
}

const fn edge(from: State, holes: &'static [u8], to: State, act: Act) -> Edge {
    Edge {
        from,
        holes,
        to,
        act,
    }
}

const EDGES: [Edge; 32] = [
    edge(Blocked, b"0", Free, Pass),
    edge(Free, b"0", Free, Pass),
    edge(Waiting, b"0", Blocked, Pass),
    edge(Blocked, b"1", Blocked, Lone),
    edge(Free, b"1", Blocked, Lone),
    edge(Free, b"11", Free, PairLeft),
    edge(Blocked, b"11", Waiting, PairRight),
    edge(Free, b"11", Waiting, PairRight),
    edge(Waiting, b"11", Waiting, PairRight),
    edge(Blocked, b"11", Head, Open),
    edge(Free, b"11", Head, Open),
    edge(Waiting, b"11", Head, Open),
    edge(Blocked, b"10", Rest, Open),
    edge(Free, b"10", Rest, Open),
    edge(Waiting, b"10", Rest, Open),
    edge(Head, b"01", Head, Pass),
    edge(Head, b"00", Rest, Pass),
    edge(Head, b"10", Gap, Pass),
    edge(Head, b"01", Free, Close),
    edge(Head, b"11", Run, Pass),
    edge(Head, b"11", Short, Pass),
    edge(Short, b"01", Rest, Pass),
    edge(Run, b"11", Run, Pass),
    edge(Run, b"00", Tail, Pass),
    edge(Run, b"10", Gap, Pass),
    edge(Run, b"01", Free, Close),
    edge(Gap, b"11", Tail, Pass),
    edge(Rest, b"11", Rest, Pass),
    edge(Rest, b"10", Tail, Pass),
    edge(Rest, b"11", Free, Close),
    edge(Tail, b"10", Tail, Pass),
    edge(Tail, b"11", Free, Close),
];

/// Leaves as few pegs as can be left, on a row with no holes beyond its ends.
pub fn reduce(row: &[bool]) -> Reduction {
    // The pieces are listed from the right.
    let mut long = Vec::new();
    let mut leftward = Vec::new();
    let mut rightward = Vec::new();
    let mut last = 0;
    for (start, act) in shortest_path(row) {
        match act {
            Close => last = start + 1,
            Open => long.push((start, last)),
            PairLeft => leftward.push(start),
            PairRight => rightward.push(start),
            Pass | Lone => {}
        }
    }
    // A pair jumps only once its neighbour has made room.
    let mut game = Game {
        pegs: row.to_vec(),
        play: Vec::new(),
    };
    for (first, last) in long.into_iter().rev() {
        game.merge(first, last);
    }
    for start in leftward.into_iter().rev() {
        game.jump(start + 1, start - 1);
    }
    for start in rightward {
        game.jump(start, start + 2);
    }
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
            .filter(|(_, edge)| pair.ends_with(edge.holes))
            .collect::<Vec<_>>()
    };
    let edges_over = [b"00", b"01", b"10", b"11"].map(|pair| fitting(pair));
    let mut taken = vec![[0u8; STATES]; row.len() + 1];
    // The pieces needed one and two holes back.
    let mut pieces = [[FAR; STATES]; 2];
    pieces[0][Blocked as usize] = 0;
    for (index, &peg) in row.iter().enumerate() {
        let mut here = [FAR; STATES];
        let follows_a_peg = index > 0 && row[index - 1];
        for &(id, edge) in &edges_over[2 * usize::from(follows_a_peg) + usize::from(peg)] {
            let starts_a_piece = !matches!(edge.act, Pass | Close);
            let count =
                pieces[edge.holes.len() - 1][edge.from as usize] + u32::from(starts_a_piece);
            if count < here[edge.to as usize] {
                here[edge.to as usize] = count;
                taken[index + 1][edge.to as usize] = id;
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
        let edge = EDGES[usize::from(taken[index][state as usize])];
        index = index.checked_sub(edge.holes.len())?;
        state = edge.from;
        Some((index, edge.act))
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
        self.pegs[from] = false;
        self.pegs[over] = false;
        self.pegs[to] = true;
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
                let from = if (gap - left) % 2 == 1 {
                    gap + 2
                } else {
                    gap - 2
                };
                self.jump(from, gap);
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
