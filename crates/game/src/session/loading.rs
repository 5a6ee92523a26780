//! Bringing a game to the board: a new one, or one from storage.

use alloc::boxed::Box;
use alloc::string::String;

use jiff::civil::Date;
use shudu_engine::{Kind, Level};

use super::announcement::Announcement;
use super::context::Context;
use super::dialog::Dialog;
use super::mode::Mode;
use super::outbox::{Outbox, Pending};
use super::search::Search;
use crate::library::{
    Collection, CollectionPage, CollectionPlace, GameId, GameKey, ImportedPuzzle, Order, Refusal,
    Request, RequestId, daily,
};
use crate::play::Game;
use crate::session::mode::PlayerGame;

#[derive(Debug, Default)]
pub(super) struct Loading {
    pending: Pending,
    /// The game to make if storage has none for the pending request.
    fallback: Option<Order>,
    /// Where the pending game was chosen. Its list stays open until the game is there.
    chosen_at: Option<CollectionPlace>,
    games_started: u32,
    /// The last search for someone else's puzzle or a lesson's, which can take seconds.
    import: Option<RequestId>,
}

impl Loading {
    /// At the nearest level that the kind has.
    pub(super) fn generate(
        &mut self,
        kind: Kind,
        level: Level,
        seed: Option<u64>,
        mode: &mut Mode,
        context: &mut Context,
    ) {
        self.order(generated(kind, level, seed), mode, context);
    }

    pub(super) fn order(&mut self, order: Order, mode: &mut Mode, context: &mut Context) {
        self.clear_for_next_game(mode, context);
        self.search(order, &mut context.out);
    }

    fn search(&mut self, order: Order, out: &mut Outbox) {
        let is_import = matches!(order, Order::Imported(..) | Order::Needing(_));
        let request = self.pending.search(Search::Game(order), out);
        self.import = is_import.then_some(request);
    }

    pub(super) fn awaited_import(&self) -> Option<RequestId> {
        self.import.filter(|&it| self.pending.awaits(it))
    }

    /// The player has closed its dialog.
    pub(super) fn give_up(&mut self, request: RequestId, mode: &mut Mode, context: &mut Context) {
        if self.pending.finish(request) {
            self.fill_empty_board(mode, context);
        }
    }

    fn fill_empty_board(&mut self, mode: &mut Mode, context: &mut Context) {
        if matches!(mode, Mode::Empty) {
            self.resume_last(mode, context);
        }
    }

    pub(super) fn resume_last(&mut self, mode: &mut Mode, context: &mut Context) {
        self.clear_for_next_game(mode, context);
        let fallback = Some(generated(Kind::Classic, Level::EASY, None));
        self.load(Request::LoadLast, fallback, &mut context.out);
    }

    pub(super) fn resume(&mut self, id: GameId, mode: &mut Mode, context: &mut Context) {
        self.clear_for_next_game(mode, context);
        self.load(|request| Request::Load(request, id), None, &mut context.out);
    }

    pub(super) fn replay(&mut self, id: GameId, mode: &mut Mode, context: &mut Context) {
        self.clear_for_next_game(mode, context);
        self.load(
            |request| Request::LoadWon(request, id),
            None,
            &mut context.out,
        );
    }

    pub(super) fn receive_won(
        &mut self,
        request: RequestId,
        won: Option<&Game>,
        mode: &mut Mode,
        context: &mut Context,
    ) {
        if self.pending.finish(request)
            && let Some(won) = won
        {
            self.start(won.replay(), mode, context);
        }
    }

    pub(super) fn play_daily(&mut self, date: Date, mode: &mut Mode, context: &mut Context) {
        match context.today() {
            None => return context.dialogs.open(Dialog::DateUnknown),
            Some(today) if date > today => return,
            Some(_) => self.clear_for_next_game(mode, context),
        }
        if mode.game().and_then(|player| player.game.daily()) != Some(date) {
            let stored = |request| Request::LoadDaily(request, date);
            self.load(stored, Some(daily::order(date)), &mut context.out);
        }
    }

    pub(super) fn play_linked(
        &mut self,
        puzzle: Box<ImportedPuzzle>,
        mode: &mut Mode,
        context: &mut Context,
    ) {
        self.clear_for_next_game(mode, context);
        self.resume_or_import(puzzle, String::new(), &mut context.out);
    }

    pub(super) fn play_from_collection(
        &mut self,
        page: &CollectionPage,
        index: usize,
        out: &mut Outbox,
    ) {
        let Some((puzzle, ..)) = page.puzzles.get(index) else {
            return;
        };
        let Collection { id, name, size, .. } = &page.collection;
        // The last puzzle has no next one, so it leads back to its own page.
        let next = (page.from + index + 1).min(size.saturating_sub(1));
        self.chosen_at = Some(CollectionPlace {
            collection: *id,
            next,
        });
        self.resume_or_import(Box::new(puzzle.clone()), name.clone(), out);
    }

    /// An unfinished game of the same puzzle is taken up where it was left, unless the puzzle
    /// comes with other entries or notes than that game began with.
    fn resume_or_import(&mut self, puzzle: Box<ImportedPuzzle>, source: String, out: &mut Outbox) {
        let (rules, givens) = (puzzle.rules.unpack(), puzzle.givens);
        self.load(
            |request| Request::LoadUnfinished(request, rules, givens),
            Some(Order::Imported(puzzle, source)),
            out,
        );
    }

    pub(super) fn receive_stored(
        &mut self,
        request: RequestId,
        found: Option<(GameKey, Box<Game>)>,
        mode: &mut Mode,
        context: &mut Context,
    ) {
        if !self.pending.finish(request) {
            return;
        }
        let found = found.filter(|(_, game)| match &self.fallback {
            Some(Order::Imported(puzzle, _)) => {
                game.began_with(&puzzle.entries, [&puzzle.notes, &puzzle.corner_notes])
            }
            _ => true,
        });
        match (found, self.fallback.take()) {
            (Some((key, game)), _) => self.play(key, *game, mode, context),
            (None, Some(order)) => self.search(order, &mut context.out),
            (None, None) => {}
        }
    }

    pub(super) fn receive_made(
        &mut self,
        request: RequestId,
        made: Result<Box<Game>, Refusal>,
        mode: &mut Mode,
        context: &mut Context,
    ) {
        match made {
            _ if !self.pending.finish(request) => {}
            Ok(game) => {
                // The setter's words may say more than the board does.
                if !game.about().ruleset.is_empty() {
                    context.dialogs.open(Dialog::HowToPlay);
                }
                let key = self.new_key();
                self.play(key, *game, mode, context);
            }
            Err(refusal) => {
                self.fill_empty_board(mode, context);
                context.dialogs.push(Dialog::Refused(refusal));
            }
        }
    }

    /// For a game that needs no search.
    pub(super) fn start(&mut self, game: Game, mode: &mut Mode, context: &mut Context) {
        self.clear_for_next_game(mode, context);
        let key = self.new_key();
        self.play(key, game, mode, context);
    }

    fn new_key(&mut self) -> GameKey {
        self.games_started += 1;
        GameKey::New(self.games_started)
    }

    fn clear_for_next_game(&mut self, mode: &mut Mode, context: &mut Context) {
        self.pending.cancel(&mut context.out);
        self.chosen_at = None;
        context.dialogs.close_ordinary();
        if let Some(player) = mode.show_own_game(&mut context.out) {
            player.advice = None;
        }
    }

    fn load(
        &mut self,
        stored: impl FnOnce(RequestId) -> Request,
        fallback: Option<Order>,
        out: &mut Outbox,
    ) {
        self.fallback = fallback;
        let request = self.pending.renew(out);
        out.store(stored(request));
    }

    fn play(&mut self, key: GameKey, game: Game, mode: &mut Mode, context: &mut Context) {
        let (chosen_at, out) = (self.chosen_at.take(), &mut context.out);
        let mut last_is_kept = false;
        if let Some(last) = mode.show_own_game(out) {
            last.save(out);
            last_is_kept = !last.game.is_solved() && last.game.record().was_played();
        }
        *mode = Mode::Game(Box::new(PlayerGame::new(key, game, chosen_at)));
        mode.save(out);
        out.announce(Announcement::GameReady { last_is_kept });
        context.dialogs.close_where(|dialog| match dialog {
            Dialog::Verdict(_) | Dialog::ConfirmSolve | Dialog::Review => true,
            Dialog::OtherSteps => true,
            Dialog::Collection => chosen_at.is_some(),
            _ => false,
        });
    }
}

fn generated(kind: Kind, level: Level, seed: Option<u64>) -> Order {
    Order::Generated {
        kind,
        level: level.min(kind.highest_level()),
        seed,
        daily: None,
    }
}
