//! Reading a list of jumps out of running text.
//!
//! | Step | Module | Gives |
//! |---|---|---|
//! | Cut the tokens in each script | `mentions`, `stream` | Names, and the gaps between them |
//! | Look the names up on each board, in each scheme | `placed`, `guesses` | Points |
//! | Say which gaps are inside a move | `links` | Phrases |
//! | Read each phrase | `jumps`, `pegs` | Jumps |
//! | Tell the list from the remarks | `runs`, `select` | Drafts |
//! | Let the rules choose | `draft`, `shortlist` | Candidates |
//! | Say what is left out, and what is in doubt | `account`, `doubt` | Readings |

mod account;
mod doubt;
mod draft;
mod guesses;
mod jumps;
mod links;
mod mentions;
mod pegs;
mod placed;
mod runs;
mod select;
mod shortlist;
mod stream;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use self::draft::Draft;
use self::jumps::{Jump, phrases};
use self::pegs::Sequel;
use self::placed::{Placed, promise};
use self::runs::Run;
use self::shortlist::{Candidate, Shortlist};
use self::stream::Stream;
use super::notation::Names;
use super::omissions::omissions;
use super::picture::Key;
use super::tokens::{Kind, Token, clauses};
use super::{Doubt, Hints, ImportContext, Naming, Origin, Reading, Work};
use crate::notation::Scheme;
use crate::rules::Puzzle;

/// More tokens than the longest solution has, with a sentence for each jump.
const MOST_TOKENS: usize = 6000;
const MOST_READINGS: usize = 8;
/// Every scheme on every board ranks before this.
const FIRST_RANK_OF_GUESSES: usize = usize::MAX / 2;
/// A named peg's first jump reads just as a hole's does, so only a longer list can show that pegs are named.
const LEAST_PHRASES_OF_PEGS: usize = 3;

/// A context, and where its start comes from.
pub(super) struct Setting {
    pub context: ImportContext,
    pub origin: Origin,
}

/// What some tokens hold.
#[derive(Default)]
pub(super) struct Listed {
    /// The likeliest readings, which are none if there is no list.
    pub readings: Vec<Reading>,
    /// Where the earliest game ends that has more jumps after it.
    pub end_of_opening: Option<usize>,
    pub is_too_long: bool,
}

impl Listed {
    pub fn solved(&self) -> Option<&Reading> {
        self.readings
            .first()
            .filter(|reading| reading.outcome.is_ok())
    }
}

pub(super) struct ListReader<'a> {
    pub text: &'a str,
    /// In order of preference.
    pub settings: &'a [Setting],
    pub keys: &'a [Key],
    pub hints: Hints<'a>,
    pub work: &'a Work,
    /// Guesses have their own allowance, as the schemes may have used most of theirs in failing.
    pub guesswork: Work,
    pub puzzles: OnceCell<Vec<Puzzle>>,
}

impl ListReader<'_> {
    pub fn read(&self, tokens: &[Token]) -> Listed {
        let too_long = Listed {
            is_too_long: true,
            ..Listed::default()
        };
        let Some(kept) = within_limit(tokens).filter(|_| !self.work.is_spent()) else {
            return too_long;
        };
        let streams = Stream::all(self.text, &kept);
        self.work.spend(streams.len() * kept.len());
        let placings = self.placings(&streams);
        let guesses: Vec<Placed>;
        let mut shortlist = Shortlist::default();
        self.draft_the_likeliest(&placings, &mut shortlist);
        let is_cut_short = self.work.is_spent();
        if !shortlist.has_game() && self.hints.scheme.is_none() {
            guesses = streams
                .iter()
                .flat_map(|stream| self.guesses(stream))
                .collect();
            self.draft_until_solved(&guesses, &mut shortlist);
        }

        let end_of_opening = shortlist.end_of_opening;
        if !shortlist.has_game() && is_cut_short && 2 * kept.len() > MOST_TOKENS {
            return too_long;
        }
        let candidates = shortlist
            .likeliest(|| self.puzzles())
            .into_iter()
            .take(MOST_READINGS);
        let mut readings: Vec<Reading> = candidates
            .map(|candidate| self.reading(candidate, tokens))
            .collect();
        if is_cut_short
            && let Some(failed) = readings
                .first_mut()
                .filter(|reading| reading.outcome.is_err())
        {
            // A better reading may be among those that were not tried.
            failed.doubt = Some(Doubt::Naming);
        }
        Listed {
            readings,
            end_of_opening,
            is_too_long: false,
        }
    }

    /// Each stream under each naming that suits it, after its promise and its rank, with the most promise first.
    fn placings<'s>(&'s self, streams: &'s [Stream<'s>]) -> Vec<(usize, usize, Placed<'s>)> {
        let mut placings = Vec::new();
        for (rank, (setting, naming)) in self.namings().into_iter().enumerate() {
            for stream in streams.iter().filter(|stream| serves(stream, &naming)) {
                let placed = Placed::new(stream, setting, &naming);
                self.work.spend(placed.points.len() / 8);
                placings.push((
                    promise(stream, placed.context, &placed.points),
                    rank,
                    placed,
                ));
            }
        }
        placings.sort_by_cached_key(|&(promise, ..)| Reverse(promise));
        placings
    }

    fn draft_the_likeliest<'s>(
        &self,
        placings: &'s [(usize, usize, Placed<'s>)],
        shortlist: &mut Shortlist<'s>,
    ) {
        // Once a game is found, only placings with nearly as much promise can rival it.
        let mut least_promise = 1;
        for (promise, rank, placed) in placings {
            if *promise < least_promise || self.work.is_spent() {
                break;
            }
            self.draft(placed, *rank, shortlist);
            if shortlist.has_game() {
                least_promise = least_promise.max(promise * 3 / 4);
            }
        }
        shortlist.recognise(|| self.puzzles());
    }

    fn draft_until_solved<'s>(&self, guesses: &'s [Placed<'s>], shortlist: &mut Shortlist<'s>) {
        for (rank, placed) in (FIRST_RANK_OF_GUESSES..).zip(guesses) {
            self.draft(placed, rank, shortlist);
            if shortlist.has_solution() {
                break;
            }
        }
        shortlist.recognise(|| self.puzzles());
    }

    fn puzzles(&self) -> &[Puzzle] {
        let load = || {
            self.hints
                .puzzles
                .map(|puzzles| puzzles())
                .unwrap_or_default()
        };
        self.puzzles.get_or_init(load)
    }

    /// Each setting with each way to name its holes, in order of preference.
    fn namings(&self) -> Vec<(&Setting, Naming)> {
        // Directions can follow a hole of any scheme, so they are not a way to name one.
        let only = self
            .hints
            .scheme
            .filter(|&scheme| scheme != Scheme::Directions);
        let mut namings = Vec::new();
        for setting in self.settings {
            let board = &setting.context.board;
            let keys = self
                .keys
                .iter()
                .filter(|key| key.board == *board && only.is_none());
            let keyed: Vec<Naming> = keys.map(Key::naming).collect();
            let is_wanted = |&scheme: &Scheme| {
                let is_allowed = only.map_or(scheme != Scheme::Directions, |only| scheme == only);
                is_allowed && scheme.fits(board) && !keyed.contains(&Naming::Scheme(scheme))
            };
            let schemes: Vec<Scheme> = Scheme::ALL.into_iter().filter(is_wanted).collect();
            let all = keyed
                .into_iter()
                .chain(schemes.into_iter().map(Naming::Scheme));
            namings.extend(all.map(|naming| (setting, naming)));
        }
        namings
    }

    fn draft<'a>(&self, placed: &'a Placed<'a>, rank: usize, shortlist: &mut Shortlist<'a>) {
        let on_board = |jumps: &[Jump]| {
            let fits = |jump: &&Jump| placed.context.has_step(jump.hop);
            jumps.iter().filter(fits).count()
        };
        for links in links::all(placed) {
            self.work.spend(links.len());
            let phrases = phrases(&links);
            let jumps = placed.jumps(&phrases);
            self.offer(placed, rank, Names::Holes, &jumps, shortlist);

            let may_name_pegs =
                phrases.len() >= LEAST_PHRASES_OF_PEGS && placed.could_name_pegs(&jumps);
            let lists_victims = |phrase: &Range<usize>| {
                phrase.len() > 2
                    && placed.stream.gaps[phrase.start + 1].says_over
                    && !placed.stream.gaps[phrase.start + 2].says_to
            };
            let other_ways = [
                (
                    Names::Holes,
                    Sequel::Victims,
                    phrases.iter().any(lists_victims),
                ),
                (Names::Pegs, Sequel::Victims, may_name_pegs),
                (Names::Pegs, Sequel::Places, may_name_pegs),
            ];
            for (names, sequel, _) in other_ways.into_iter().filter(|&(.., is_likely)| is_likely) {
                self.work.spend(links.len());
                let jumps = placed.jumps_of_pegs(&phrases, names, sequel);
                if 4 * on_board(&jumps) >= 3 * jumps.len() {
                    self.offer(placed, rank, names, &jumps, shortlist);
                }
            }
        }
    }

    fn offer<'a>(
        &self,
        placed: &'a Placed<'a>,
        rank: usize,
        names: Names,
        jumps: &[Jump],
        shortlist: &mut Shortlist<'a>,
    ) {
        let runs: Rc<[Run]> = placed
            .numbered_runs(jumps)
            .unwrap_or_else(|| placed.runs(jumps))
            .into();
        let selection = select::solving(&runs, placed.context, self.work);
        if let Some(selection) = selection.filter(|selection| !selection.runs.is_empty()) {
            let mut draft = Draft::new(placed, rank, names, &runs, selection.runs);
            draft.rival = selection.rival;
            if draft.accounts_for_the_list() {
                shortlist.add_solved(draft);
            }
            return;
        }
        if !jumps.iter().any(|jump| placed.context.is_shapely(jump.hop)) {
            return;
        }
        for chosen in select::as_written(placed, &runs) {
            shortlist.add_failed(Draft::new(placed, rank, names, &runs, chosen));
        }
    }

    fn reading(&self, candidate: Candidate, tokens: &[Token]) -> Reading {
        let outcome = candidate.replay();
        let Candidate {
            draft,
            puzzle,
            is_recognised,
        } = candidate;
        Reading {
            notation: draft.notation(),
            jumps: draft
                .jumps()
                .map(|jump| (jump.hop, draft.span(jump)))
                .collect(),
            origin: if is_recognised {
                Origin::Recognised
            } else {
                draft.placed.origin
            },
            omissions: omissions(self.text, tokens, &draft.account()),
            assumptions: Vec::new(),
            doubt: draft.doubt(&puzzle, outcome.as_ref().err().copied()),
            puzzle,
            outcome,
        }
    }
}

fn serves(stream: &Stream, naming: &Naming) -> bool {
    naming
        .scheme()
        .is_none_or(|scheme| stream.script.serves(scheme.spelling()))
}

/// The tokens, or in a long text those of the clauses that could hold jumps, unless even they are too many.
fn within_limit<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let has_names = |clause: &[Token]| {
        clause
            .iter()
            .filter(|token| token.number().is_some())
            .count()
            >= 2
    };
    let is_plain = |clause: &[Token]| clause.iter().all(|token| token.kind != Kind::Prose);
    let keep = |is_kept: &dyn Fn(&[Token]) -> bool| {
        let kept = clauses(tokens).filter(|clause| is_kept(clause)).flatten();
        let kept: Vec<Token> = kept.take(MOST_TOKENS + 1).copied().collect();
        (kept.len() <= MOST_TOKENS).then_some(kept)
    };
    keep(&|_| true).or_else(|| {
        let fewer =
            keep(&|clause| is_plain(clause) || has_names(clause)).or_else(|| keep(&is_plain));
        fewer.filter(|kept| !kept.is_empty())
    })
}
