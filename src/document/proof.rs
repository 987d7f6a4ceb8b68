//! A checked proof, told in plain language and pictures.

use super::Block;
use crate::draw::{Figure, Mark};
use crate::notation::Scheme;
use crate::proof::{Case, Certificate, Impossibility, Proof, Signs};
use crate::rules::{Colouring, Goal, Hole, Holes, Position, Puzzle, Step};
use crate::words::{Words, say};

/// More cases than this are summed up rather than shown.
const MOST_SHOWN: usize = 6;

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
        Proof::TooFewPegs => teller.say(say!(
            words,
            "proof-too-few",
            start = puzzle.start().count(),
            goal = puzzle.goal().count()
        )),
        Proof::Class => teller.class(puzzle),
        Proof::ModuloThree => teller.modulo_three(puzzle),
        Proof::Exhaustion(pagodas) => {
            teller.say(say!(words, "proof-exhaustion"));
            teller.say(say!(
                words,
                "proof-exhaustion-size",
                positions = words.number(impossibility.positions())
            ));
            teller.blocks.extend(
                (!pagodas.is_empty()).then(|| Block::text(say!(words, "proof-exhaustion-pagodas"))),
            );
        }
        Proof::Cases(case) => teller.cases(puzzle, case),
    }
    teller.blocks
}

struct Teller<'a> {
    words: &'a Words,
    scheme: Scheme,
    blocks: Vec<Block>,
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
        let (words, board) = (self.words, puzzle.board());
        self.say(say!(words, "proof-class"));
        self.say(say!(words, "proof-class-method"));
        let parities = |colouring: Colouring| colouring.last_parities(puzzle);
        let is_telling = |&colouring: &Colouring| match puzzle.goal() {
            Goal::Holes(finish) => {
                colouring.tally(board, finish).map(|count| count % 2) != parities(colouring)
            }
            Goal::Leave(count) => parities(colouring).iter().sum::<usize>() > count,
        };
        let all = Colouring::all(board.lattice());
        let telling = all.iter().copied().find(is_telling);
        let colourings = telling.as_ref().map_or(all, std::slice::from_ref);
        colourings
            .iter()
            .for_each(|&colouring| self.say(words.class_start(puzzle, colouring)));
        self.say(match (telling, puzzle.goal()) {
            (Some(colouring), Goal::Holes(finish)) => words.class_finish(board, finish, colouring),
            (Some(_), Goal::Leave(count)) => say!(words, "proof-class-too-few", count = count),
            (None, goal) => say!(words, "proof-class-nowhere", count = goal.count()),
        });
        colourings.iter().for_each(|&colouring| {
            self.show(
                Figure::start(puzzle).marked(Mark::Colours(colouring)),
                say!(words, "proof-class-caption"),
            )
        });
    }

    fn modulo_three(&mut self, puzzle: &Puzzle) {
        let (words, board) = (self.words, puzzle.board());
        self.say(say!(words, "proof-modulo"));
        self.say(say!(words, "proof-modulo-method"));
        let start = |signs: Signs| signs.remainder(board, puzzle.start());
        let finish = |signs: Signs| signs.remainder(board, Position::new(puzzle.goal().stars()));
        let is_fixed = matches!(puzzle.goal(), Goal::Holes(_));
        if !is_fixed {
            self.say(say!(
                words,
                "proof-modulo-anywhere",
                count = puzzle.goal().count()
            ));
        }
        for signs in Signs::ALL
            .into_iter()
            .filter(|&signs| start(signs) != finish(signs))
            .take(if is_fixed { 1 } else { 4 })
        {
            let caption = if is_fixed {
                say!(
                    words,
                    "proof-modulo-differs",
                    start = start(signs),
                    finish = finish(signs)
                )
            } else {
                say!(words, "proof-modulo-start", start = start(signs))
            };
            self.show(
                Figure::start(puzzle).marked(Mark::Weights(
                    board
                        .coords()
                        .iter()
                        .map(|&square| signs.weight(square))
                        .collect(),
                )),
                caption,
            );
        }
    }

    fn cases(&mut self, puzzle: &Puzzle, root: &Case) {
        let (words, all) = (self.words, root.walk());
        let leaves: Vec<&Certificate> = all
            .iter()
            .filter_map(|case| {
                if let Case::Weights(leaf) = case {
                    Some(leaf)
                } else {
                    None
                }
            })
            .collect();
        if leaves.is_empty() {
            return self.say(say!(words, "proof-dead-end"));
        }
        let counts_times = all.iter().any(|case| matches!(case, Case::Times { .. }));
        let region = leaves
            .iter()
            .flat_map(|leaf| &leaf.exits)
            .map(|exit| exit.region)
            .max_by_key(|region| region.len().min(6));
        let is_plain = !counts_times && region.is_none();
        self.say(say!(
            words,
            if is_plain {
                "proof-weights"
            } else {
                "proof-counting"
            },
            cases = leaves.len()
        ));
        self.say(say!(
            words,
            if is_plain {
                "proof-weights-method"
            } else {
                "proof-counting-method"
            }
        ));
        self.blocks.extend(
            (!matches!(root, Case::Weights(_) | Case::Times { .. }))
                .then(|| Block::text(say!(words, "proof-split"))),
        );
        self.walk(puzzle, root, &[]);
        if let Some(region) = region {
            self.say(say!(words, "proof-exits"));
            self.show(
                Figure::start(puzzle).marked(Mark::Rings(region)),
                say!(words, "proof-exits-caption"),
            );
        }
        self.blocks
            .extend(counts_times.then(|| Block::text(say!(words, "proof-times"))));
        if self.shown < leaves.len() {
            self.say(say!(words, "proof-rest", cases = leaves.len() - self.shown));
        }
    }

    /// Shows the cases that end in weights small enough to add up by eye. `given` lists what each case assumes.
    fn walk(&mut self, puzzle: &Puzzle, case: &Case, given: &[String]) {
        let (words, board, scheme) = (self.words, puzzle.board(), self.scheme);
        let jump = |id: &'static str| {
            move |step: Step| say!(words, id, jump = scheme.write_move(board, &[step]))
        };
        match case {
            Case::LastHole(cases) => {
                self.split(cases, Case::last_holes(puzzle), given, |hole: Hole| {
                    say!(words, "proof-given-hole", hole = scheme.name(board, hole))
                })
            }
            Case::FirstJump(cases) => self.split(
                cases,
                Case::first_jumps(puzzle),
                given,
                jump("proof-given-first"),
            ),
            Case::LastJump(cases) => self.split(
                cases,
                Case::last_jumps(puzzle),
                given,
                jump("proof-given-last"),
            ),
            Case::Weights(Certificate { weights, exits })
                if exits.is_empty()
                    && weights.is_pagoda(board)
                    && self.shown < MOST_SHOWN
                    && weights.0.iter().all(|w| w.abs() < 1000) =>
            {
                let signed = |total: i64| total.to_string().replace('-', "−");
                let totals = say!(
                    words,
                    "proof-totals",
                    start = signed(weights.total(puzzle.start().pegs())),
                    finish = signed(weights.needed_for(puzzle.goal()))
                );
                let caption = if given.is_empty() {
                    totals
                } else {
                    format!(
                        "{} {totals}",
                        say!(words, "proof-case", given = words.list(given))
                    )
                };
                let stars = if puzzle.goal().count() > 6 {
                    Holes::NONE
                } else {
                    puzzle.goal().stars()
                };
                self.shown += 1;
                self.show(
                    Figure {
                        stars,
                        ..Figure::start(puzzle)
                    }
                    .marked(Mark::Weights(weights.0.clone())),
                    caption,
                );
            }
            _ => {}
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
            for (_, rest) in options.iter().filter(|option| option.0 == *key) {
                self.walk(rest, case, &[given, &[name(*key)]].concat());
            }
        }
    }
}
