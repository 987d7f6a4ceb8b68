//! A checked proof, told in plain language and pictures.

use super::Block;
use crate::draw::{Figure, Mark};
use crate::notation::Scheme;
use crate::proof::{Case, Exit, FarkasCertificate, Impossibility, Proof, Signs};
use crate::rules::{Colouring, Goal, Holes, Position, Puzzle, Rules, Step};
use crate::words::{Argument, Words, say};

/// More cases than this are summed up rather than shown.
const MOST_SHOWN: usize = 6;
/// Weights from here on are too large to add up by eye.
const LARGE_WEIGHT: i32 = 1000;
/// More stars than this would hide the weights.
const MOST_STARS: usize = 6;
/// A region of this many holes shows the exit rule as well as any larger one.
const CLEAR_REGION: usize = 6;

/// Why a puzzle is impossible. The first block is a paragraph that gives the reason in short.
pub fn explain_proof(impossibility: &Impossibility, scheme: Scheme, words: &Words) -> Vec<Block> {
    let puzzle = impossibility.puzzle();
    let mut teller = Teller {
        words,
        scheme,
        blocks: Vec::new(),
        shown: 0,
    };
    match impossibility.proof() {
        Proof::TooFewPegs if puzzle.goal() == Goal::Stuck(puzzle.start().count()) => {
            teller.say(say!(
                words,
                "proof-not-stuck",
                count = puzzle.goal().count()
            ));
        }
        Proof::TooFewPegs => {
            let start = puzzle.start().count();
            let goal = puzzle.goal().count();
            teller.say(say!(words, "proof-too-few", start = start, goal = goal));
        }
        Proof::Class => teller.class(puzzle),
        Proof::ModuloThree => teller.modulo_three(puzzle),
        Proof::Exhaustion(pagodas) => {
            let positions = Argument::Grouped(impossibility.positions() as f64);
            teller.say(match puzzle.goal() {
                Goal::Holes(_) | Goal::Leave(_) => say!(words, "proof-exhaustion"),
                Goal::Stuck(count) => say!(words, "proof-exhaustion-stuck", count = count),
            });
            teller.say(say!(words, "proof-exhaustion-size", positions = positions));
            // Port-and-Sweep's checker makes no use of symmetry.
            if puzzle.rules() == Rules::Jumps && puzzle.symmetries().len() > 1 {
                teller.say(say!(words, "proof-exhaustion-mirrors"));
            }
            if !pagodas.is_empty() {
                teller.say(say!(words, "proof-exhaustion-pagodas"));
            }
        }
        Proof::Cases(case) => teller.cases(puzzle, case),
    }
    teller.blocks
}

/// Whether one colouring alone rules a puzzle out.
fn is_telling(colouring: Colouring, puzzle: &Puzzle) -> bool {
    let parities = colouring.last_parities(puzzle);
    match puzzle.goal() {
        Goal::Holes(finish) => {
            let counts = colouring.tally(puzzle.board(), finish);
            counts.map(|count| count % 2) != parities
        }
        Goal::Leave(count) | Goal::Stuck(count) => parities.iter().sum::<usize>() > count,
    }
}

struct Teller<'a> {
    words: &'a Words,
    scheme: Scheme,
    blocks: Vec<Block>,
    /// How many cases have a picture so far.
    shown: usize,
}

impl Teller<'_> {
    fn say(&mut self, text: String) {
        self.blocks.push(Block::text(text));
    }

    fn show(&mut self, figure: Figure, caption: String) {
        match self.blocks.last_mut() {
            Some(Block::Figures(row)) => row.push((figure, caption)),
            _ => self.blocks.push(Block::Figures(vec![(figure, caption)])),
        }
    }

    fn class(&mut self, puzzle: &Puzzle) {
        let words = self.words;
        let board = puzzle.board();
        self.say(say!(words, "proof-class"));
        self.say(say!(words, "proof-class-method"));
        let all = Colouring::all(board.lattice());
        let telling = all.iter().find(|&&one| is_telling(one, puzzle));
        let colourings = telling.map_or(all, std::slice::from_ref);
        for &colouring in colourings {
            self.say(words.class_start(puzzle, colouring));
        }
        self.say(match (telling, puzzle.goal()) {
            (Some(&colouring), Goal::Holes(finish)) => words.class_finish(board, finish, colouring),
            (Some(_), Goal::Leave(count) | Goal::Stuck(count)) => {
                say!(words, "proof-class-too-few", count = count)
            }
            (None, goal) => say!(words, "proof-class-nowhere", count = goal.count()),
        });
        for &colouring in colourings {
            let figure = Figure::start(puzzle).marked(Mark::Colours(colouring));
            self.show(figure, say!(words, "proof-class-caption"));
        }
    }

    fn modulo_three(&mut self, puzzle: &Puzzle) {
        let words = self.words;
        let board = puzzle.board();
        self.say(say!(words, "proof-modulo"));
        self.say(say!(words, "proof-modulo-method"));
        self.say(say!(words, "proof-modulo-key"));
        let start = |signs: Signs| signs.remainder(board, puzzle.start());
        let figure = |signs: Signs| {
            let weights = board.coords().iter().map(|&square| signs.weight(square));
            Figure::start(puzzle).marked(Mark::Weights(weights.collect()))
        };
        match puzzle.goal() {
            Goal::Holes(holes) => {
                let finish = |signs: Signs| signs.remainder(board, Position::new(holes));
                let differs = |&signs: &Signs| start(signs) != finish(signs);
                if let Some(signs) = Signs::ALL.into_iter().find(differs) {
                    let caption = say!(
                        words,
                        "proof-modulo-differs",
                        start = start(signs),
                        finish = finish(signs)
                    );
                    self.show(figure(signs), caption);
                }
            }
            Goal::Leave(count) | Goal::Stuck(count) => {
                self.say(say!(words, "proof-modulo-anywhere", count = count));
                for signs in Signs::ALL {
                    if start(signs) != 0 {
                        let caption = say!(words, "proof-modulo-start", start = start(signs));
                        self.show(figure(signs), caption);
                    }
                }
            }
        }
    }

    fn cases(&mut self, puzzle: &Puzzle, root: &Case) {
        let words = self.words;
        let mut leaves: Vec<&FarkasCertificate> = Vec::new();
        let mut counts_times = false;
        for case in root.walk() {
            match case {
                Case::Weights(leaf) => leaves.push(leaf),
                Case::Times { .. } => counts_times = true,
                Case::LastHole(_) | Case::FirstJump(_) | Case::LastJump(_) => {}
            }
        }
        if leaves.is_empty() {
            self.say(match puzzle.goal() {
                Goal::Holes(_) | Goal::Leave(_) => say!(words, "proof-dead-end"),
                Goal::Stuck(count) => say!(words, "proof-stuck-too-soon", count = count),
            });
            return;
        }
        let exits: Vec<&Exit> = leaves.iter().flat_map(|leaf| &leaf.exits).collect();
        if counts_times || !exits.is_empty() {
            self.say(say!(words, "proof-counting", cases = leaves.len()));
            self.say(say!(words, "proof-counting-method"));
        } else {
            self.say(say!(words, "proof-weights", cases = leaves.len()));
            self.say(say!(words, "proof-weights-method"));
        }
        if !matches!(root, Case::Weights(_) | Case::Times { .. }) {
            self.say(say!(words, "proof-split"));
        }
        self.walk(puzzle, root, &[]);
        if !exits.is_empty() {
            self.exit_rule(puzzle, &exits);
        }
        if counts_times {
            self.say(say!(words, "proof-times"));
        }
        if self.shown < leaves.len() {
            self.say(say!(words, "proof-rest", cases = leaves.len() - self.shown));
        }
    }

    /// Shows the cases under this one. `given` lists what it assumes.
    fn walk(&mut self, puzzle: &Puzzle, case: &Case, given: &[String]) {
        let words = self.words;
        let scheme = self.scheme;
        let board = puzzle.board();
        let jump = |step: Step| Argument::Notation(scheme.write_move(board, &[step]));
        match case {
            Case::LastHole(cases) => self.split(cases, Case::last_holes(puzzle), given, |hole| {
                say!(words, "proof-given-hole", hole = scheme.name(board, hole))
            }),
            Case::FirstJump(cases) => self.split(cases, Case::first_jumps(puzzle), given, |step| {
                say!(words, "proof-given-first", jump = jump(step))
            }),
            Case::LastJump(cases) => self.split(cases, Case::last_jumps(puzzle), given, |step| {
                say!(words, "proof-given-last", jump = jump(step))
            }),
            Case::Weights(certificate) => self.leaf(puzzle, certificate, given),
            Case::Times { .. } => {}
        }
    }

    fn split<K: Copy + PartialEq>(
        &mut self,
        cases: &[(K, Case)],
        options: Vec<(K, Puzzle)>,
        given: &[String],
        name: impl Fn(K) -> String,
    ) {
        for (key, case) in cases {
            for (_, rest) in options.iter().filter(|(option, _)| option == key) {
                self.walk(rest, case, &[given, &[name(*key)]].concat());
            }
        }
    }

    fn exit_rule(&mut self, puzzle: &Puzzle, exits: &[&Exit]) {
        let words = self.words;
        self.say(say!(words, "proof-exits"));
        // Under a split, the start or the finish differs, but the picture is of the whole puzzle.
        let needing_two = exits.iter().filter(|exit| exit.needed(puzzle) == 2);
        let regions = needing_two.map(|exit| exit.region);
        if let Some(region) = regions.max_by_key(|region| region.len().min(CLEAR_REGION)) {
            let figure = Figure::start(puzzle).marked(Mark::Rings(region));
            self.show(figure, say!(words, "proof-exits-caption"));
        }
        if exits.iter().any(|exit| exit.needed(puzzle) < 2) {
            self.say(say!(words, "proof-one-exit"));
        }
    }

    /// Shows a case, if its weights can be added up by eye.
    fn leaf(&mut self, puzzle: &Puzzle, certificate: &FarkasCertificate, given: &[String]) {
        let words = self.words;
        let weights = &certificate.weights;
        let is_plain = certificate.exits.is_empty()
            && weights.is_pagoda(puzzle.board())
            && weights.0.iter().all(|weight| weight.abs() < LARGE_WEIGHT);
        if !is_plain || self.shown == MOST_SHOWN {
            return;
        }
        let start = weights.total(puzzle.start().pegs());
        let finish = weights.needed_for(puzzle.goal());
        let mut caption = say!(words, "proof-totals", start = start, finish = finish);
        if !given.is_empty() {
            let case = say!(words, "proof-case", given = words.list(given));
            caption = format!("{case} {caption}");
        }
        let mut figure = Figure::start(puzzle).marked(Mark::Weights(weights.0.clone()));
        if puzzle.goal().count() > MOST_STARS {
            figure.stars = Holes::NONE;
        }
        self.shown += 1;
        self.show(figure, caption);
    }
}
