//! The player's game on the board, with its cursor and what the coach has said about it.

use alloc::boxed::Box;
use core::time::Duration;

use shudu_engine::{Candidate, Cell, Level};

use super::cursor::Cursor;
use super::flashes::Flashes;
use super::tutorial::Tutorial;
use crate::coach::{Advice, Review, Standing, cell_to_reveal, keep_undone_mistakes};
use crate::library::{CollectionPlace, Flag, GameKey, Request};
use crate::play::{Game, MoveKind, clock};
use crate::session::action::GameAction;
use crate::session::announcement::Announcement;
use crate::session::context::Context;
use crate::session::dialog::Dialog;
use crate::session::outbox::Outbox;

#[derive(Debug)]
pub(crate) struct PlayerGame {
    pub(crate) key: GameKey,
    pub(crate) game: Game,
    pub(crate) cursor: Cursor,
    /// New clashes.
    pub(crate) flashes: Flashes,
    /// What the last entry has finished.
    pub(crate) glow: Flashes,
    pub(crate) advice: Option<Advice>,
    /// Of the advice.
    pub(crate) page: usize,
    pub(crate) review: Option<Review>,
    /// It is won, and in the best time of its level.
    pub(crate) is_best: bool,
    pub(crate) chosen_at: Option<CollectionPlace>,
    pub(super) tutorial: Option<Tutorial>,
}

impl PlayerGame {
    pub(crate) fn new(key: GameKey, game: Game, chosen_at: Option<CollectionPlace>) -> Self {
        let mut cursor = Cursor::default();
        if let Some(cell) = game.progress.selected {
            cursor.select(cell, game.grid());
        }
        Self {
            key,
            game,
            cursor,
            flashes: Flashes::default(),
            glow: Flashes::default(),
            advice: None,
            page: 0,
            review: None,
            is_best: false,
            chosen_at,
            tutorial: None,
        }
    }

    pub(crate) fn save(&mut self, out: &mut Outbox) {
        if self.tutorial.is_some() {
            return;
        }
        self.game.progress.selected = self.cursor.cell;
        out.store(Request::Save(self.key, Box::new(self.game.clone())));
    }

    pub(crate) fn is_in_play(&self) -> bool {
        !self.game.is_paused() && !self.game.is_solved()
    }

    pub(crate) fn add_time(&mut self, from: Duration, to: Duration) {
        let played = clock::played_between(from, to);
        self.game.progress.elapsed = self.game.elapsed().saturating_add(played);
    }

    pub(crate) fn pause(&mut self, paused: bool, out: &mut Outbox) {
        if self.game.is_paused() != paused && !(paused && self.game.is_solved()) {
            self.game.progress.paused = paused;
            self.advice.take_if(|_| paused);
            out.announce(Announcement::Paused(paused));
            self.save(out);
        }
    }

    /// Whether showing the solution would cost a day's puzzle or the player's work.
    fn has_something_to_lose(&self) -> bool {
        let moves = self.game.record().moves;
        let is_own = |kind| !matches!(kind, MoveKind::Solve | MoveKind::Import);
        let is_begun = moves.iter().any(|step| is_own(step.kind));
        !self.game.is_solved() && (is_begun || self.game.daily().is_some())
    }

    /// The last move was a hint's, so the next hint may be wanted.
    pub(crate) fn follows_hint(&self) -> bool {
        let last = self.game.applied_moves().last();
        last.is_some_and(|step| step.kind == MoveKind::Hint) && self.is_in_play()
    }

    pub(crate) fn act(&mut self, action: GameAction, context: &mut Context) {
        let out = &mut context.out;
        self.cursor.popup = None;
        let (change, done): (fn(&mut Game) -> bool, _) = match action {
            GameAction::Solve if self.has_something_to_lose() => {
                return context.dialogs.open(Dialog::ConfirmSolve);
            }
            GameAction::Solve | GameAction::ConfirmSolve => {
                (Game::show_solution, Announcement::SolutionShown)
            }
            GameAction::Restart => (Game::restart, Announcement::Restarted),
            GameAction::FillNotes if self.game.has_automatic_candidates => {
                return out.announce(Announcement::Unchanged);
            }
            GameAction::FillNotes => (
                |game| game.fill_notes(&Standing::now(game).full_notes()),
                Announcement::NotesFilled,
            ),
            GameAction::FillSingles => return self.fill_singles(context),
            GameAction::Unmark => (
                |game| game.unmark(game.rules().cells(), true),
                Announcement::Unmarked,
            ),
            GameAction::Checkpoint if self.game.is_guessing() => {
                (Game::drop_guess, Announcement::GuessDropped)
            }
            GameAction::Checkpoint => (Game::set_checkpoint, Announcement::CheckpointSet),
            GameAction::KeepGuess => (Game::keep_guess, Announcement::GuessKept),
            GameAction::MarkWrongEntries => {
                self.game.mark_wrong_entries();
                return self.save(out);
            }
        };
        self.pause(false, out);
        self.make_move(change, done, out);
    }

    /// A harder puzzle has been brought so far that singles finish it.
    pub(crate) fn has_only_singles_left(&self) -> bool {
        let (game, empty) = (&self.game, self.game.empty_cells().len());
        game.level().is_none_or(|level| level >= Level::HARD)
            && self.is_in_play()
            && !game.is_guessing()
            && empty > 0
            && Standing::now(game).do_singles_finish()
    }

    fn fill_singles(&mut self, context: &mut Context) {
        let singles = Standing::now(&self.game).singles();
        self.pause(false, &mut context.out);
        // That there are none tells something too.
        self.game.progress.helped |= !self.game.is_solved();
        if !(self.game).enter_singles(&singles, context.settings.is_on(Flag::TidyNotes)) {
            return self.finish_move(Announcement::NoSingles, &mut context.out);
        }
        if let Some(verdict) = self.game.check_if_full() {
            context.dialogs.open(Dialog::Verdict(verdict));
        }
        self.finish_move(Announcement::SinglesFilled(singles.len()), &mut context.out);
    }

    /// Saves and announces the move, if it changed anything.
    pub(super) fn make_move(
        &mut self,
        change: impl FnOnce(&mut Game) -> bool,
        done: Announcement,
        out: &mut Outbox,
    ) {
        if change(&mut self.game) {
            self.finish_move(done, out);
        } else {
            out.announce(Announcement::Unchanged);
        }
    }

    pub(super) fn finish_move(&mut self, done: Announcement, out: &mut Outbox) {
        // All that the coach said was about a board that is no more.
        (self.advice, self.review) = (None, None);
        keep_undone_mistakes(&mut self.game);
        out.announce(done);
        self.save(out);
    }

    pub(super) fn select(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.cursor.select(cell, self.game.grid());
        }
    }

    pub(crate) fn advise(&mut self, advice: Advice, out: &mut Outbox) {
        // The coach takes the place of the pad.
        (self.cursor.pick, self.cursor.popup) = (None, None);
        self.pause(false, out);
        if advice.is_help() {
            self.count_as_helped(out);
        }
        (self.advice, self.page) = (Some(advice), 0);
    }

    pub(crate) fn count_as_helped(&mut self, out: &mut Outbox) {
        self.game.progress.helped = true;
        self.save(out);
    }

    pub(crate) fn apply_hint(&mut self, context: &mut Context) {
        let advice = self.advice.take();
        let Some(step) = advice.as_ref().and_then(Advice::step) else {
            return;
        };
        if let Some(&placed) = step.placements().first() {
            return self.enter_hinted(placed, context);
        }
        let (struck, position) = (step.eliminations(), Standing::now(&self.game).position());
        self.select(struck.first().map(|candidate| candidate.cell()));
        self.make_move(
            |game| game.strike(struck, &position),
            Announcement::HintApplied,
            &mut context.out,
        );
    }

    /// The selected cell if that is empty.
    pub(crate) fn reveal_cell(&mut self, context: &mut Context) {
        let game = &self.game;
        let chosen = self.cursor.cell.filter(|&it| game.grid().get(it).is_none());
        let cell = chosen.or_else(|| cell_to_reveal(&Standing::now(game).position()));
        if let Some((cell, Some(digit))) = cell.map(|it| (it, game.puzzle().solution().get(it))) {
            self.enter_hinted(Candidate::new(cell, digit), context);
        }
    }

    fn enter_hinted(&mut self, placed: Candidate, context: &mut Context) {
        if (self.game).enter_hinted(placed, context.settings.is_on(Flag::TidyNotes)) {
            self.finish_entry(placed.cell(), placed.digit(), context);
        }
    }

    /// Returns to the board after that many moves, less any mistake that stood then.
    pub(crate) fn mend(&mut self, moves: usize, mistake: Candidate, out: &mut Outbox) {
        self.select(Some(mistake.cell()));
        self.make_move(
            |game| game.mend(&Standing::after(game, moves).mended()),
            Announcement::Mended,
            out,
        );
    }
}
