use alloc::vec::Vec;
use core::mem;
use core::time::Duration;

use shudu_engine::{Cell, CellSet, Digit, Level, ParseGridError, PuzzleError};

use crate::cursor::Cursor;
use crate::flashes::Flashes;
use crate::{Action, Effect, Game, Language, RequestId, Verdict};

/// What covers the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Dialog {
    Verdict(Verdict),
    BadLine(LineError),
    NewGame,
    Menu,
    About,
}

/// Why a line of text cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Unreadable(#[from] ParseGridError),
    #[error(transparent)]
    Unplayable(#[from] PuzzleError),
}

/// The state of one window.
#[derive(Debug, Default)]
pub struct Session {
    /// `None` until the first puzzle arrives.
    pub(crate) game: Option<Game>,
    pub(crate) cursor: Cursor,
    pub(crate) flashes: Flashes,
    popup_open: bool,
    dialog: Option<Dialog>,
    language: Language,
    latest_request: RequestId,
    now: Duration,
    effects: Vec<Effect>,
}

impl Session {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.cursor.cell
    }

    pub fn is_popup_open(&self) -> bool {
        self.popup_open
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// When the view next changes by itself and needs an [`Action::Tick`].
    pub fn next_wake(&self) -> Option<Duration> {
        self.flashes.next_end()
    }

    /// `now` counts from any fixed moment on a monotonic clock.
    pub fn update(&mut self, action: Action, now: Duration) -> Vec<Effect> {
        self.now = now;
        self.flashes.expire(now);
        match action {
            Action::Tick => {}
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Dismiss => self.show(None),
            Action::Open(dialog) => self.show(Some(dialog)),
            Action::SetLanguage(language) => self.language = language,
            Action::NewPuzzle(level) => self.request_puzzle(level),
            Action::NextPuzzle => self.request_puzzle(self.next_level()),
            Action::Generated(request, game) if request == self.latest_request => self.play(game),
            Action::Generated(..) => {}
            Action::Play(game) => self.play(game),
            Action::MarkWrongEntries => {
                self.show(None);
                self.game.iter_mut().for_each(Game::mark_wrong_entries);
            }
            on_board if self.dialog.is_none() => self.update_board(on_board),
            _ => {}
        }
        mem::take(&mut self.effects)
    }

    fn update_board(&mut self, action: Action) {
        let Some(game) = &mut self.game else { return };
        let popup_was_open = mem::take(&mut self.popup_open);
        match action {
            Action::Tap(cell) => {
                self.cursor.select(cell, game.grid());
                self.popup_open = game.is_editable(cell);
            }
            Action::ClearAt(cell) => {
                self.cursor.select(cell, game.grid());
                self.write(None);
            }
            Action::Move(direction) => self.cursor.step(direction, game.grid()),
            Action::Enter(digit) => self.write(Some(digit)),
            Action::Clear => self.write(None),
            Action::TogglePopup => {
                let editable = self.cursor.cell.is_some_and(|cell| game.is_editable(cell));
                self.popup_open = editable && !popup_was_open;
            }
            Action::Solve => game.show_solution(),
            Action::Verify => self.dialog = Some(Dialog::Verdict(game.check())),
            _ => {}
        }
    }

    fn write(&mut self, digit: Option<Digit>) {
        let (Some(game), Some(cell)) = (&mut self.game, self.cursor.cell) else {
            return;
        };
        if !game.write(cell, digit) {
            return;
        }
        self.cursor.select(cell, game.grid());
        let clashes = game.grid().clashes_with(cell);
        if !clashes.is_empty() {
            self.flashes.start(clashes | CellSet::from(cell), self.now);
        }
        self.dialog = game.check_if_full().map(Dialog::Verdict);
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.popup_open = false;
        self.dialog = dialog;
    }

    fn request_puzzle(&mut self, level: Level) {
        self.show(None);
        self.latest_request = self.latest_request.next();
        self.effects.push(Effect::Generate {
            request: self.latest_request,
            level,
        });
    }

    /// The level just played, or the hardest on offer after a puzzle beyond them.
    fn next_level(&self) -> Level {
        let played = self.game().and_then(Game::level);
        Level::generated()
            .filter(|&level| played.is_none_or(|played| level <= played))
            .max()
            .unwrap_or(Level::EASY)
    }

    fn play(&mut self, game: Game) {
        self.latest_request = self.latest_request.next();
        self.game = Some(game);
        self.cursor = Cursor::default();
        self.flashes = Flashes::default();
        self.popup_open = false;
        self.dialog
            .take_if(|dialog| matches!(dialog, Dialog::Verdict(_)));
    }
}
