//! Choosing a game, and taking puzzles in and out.

use alloc::boxed::Box;
use alloc::string::String;

use shudu_engine::{Cell, DigitSet, Grid, Level, Rules};

use crate::coach::shown_notes;
use crate::library::{Judgement, Order, Reason, RequestId, Settings};
use crate::play::About;
use crate::session::action::{CollectionAction, FileAction, LibraryAction};
use crate::session::dialog::{Dialog, Task};
use crate::session::effect::{Effect, Export, Import, Printout};
use crate::session::mode::Mode;
use crate::session::state::Session;

impl Session {
    pub(super) fn act_in_library(&mut self, action: LibraryAction) {
        let kind = self.mode.kind(&self.context.settings);
        let (loading, mode, context) = (&mut self.loading, &mut self.mode, &mut self.context);
        self.coaching.pending.cancel(&mut context.out);
        match action {
            LibraryAction::NewPuzzle(level) => loading.generate(kind, level, None, mode, context),
            LibraryAction::NewPuzzleOf(kind, level) => {
                loading.generate(kind, level, None, mode, context)
            }
            LibraryAction::SeededPuzzle(kind, level, seed) => {
                loading.generate(kind, level, Some(seed), mode, context)
            }
            LibraryAction::NextPuzzle => {
                match mode.game().map(|it| (it.chosen_at, it.game.level())) {
                    Some((Some(place), _)) => {
                        self.collections
                            .open_at(place.collection, place.next, context)
                    }
                    Some((None, level)) => {
                        let level = level.unwrap_or(Level::EXTREME);
                        loading.generate(kind, level, None, mode, context)
                    }
                    None => {}
                }
            }
            LibraryAction::ResumeLast => loading.resume_last(mode, context),
            LibraryAction::Resume(id) => loading.resume(id, mode, context),
            LibraryAction::Replay(id) => loading.replay(id, mode, context),
            LibraryAction::Linked(puzzle) => loading.play_linked(puzzle, mode, context),
            LibraryAction::PuzzleNeeding(technique) => {
                loading.order(Order::Needing(technique), mode, context)
            }
            LibraryAction::Delete(id) => self.lists.delete(id, mode, &mut context.out),
            LibraryAction::PlayDaily(date) => loading.play_daily(date, mode, context),
            LibraryAction::PlayToday => loading.play_daily(context.date, mode, context),
        }
    }

    pub(super) fn act_in_collection(&mut self, action: CollectionAction) {
        let (collections, context) = (&mut self.collections, &mut self.context);
        match action {
            CollectionAction::Open(id) => collections.open(id, context),
            CollectionAction::Delete(id) => collections.delete(id, &mut context.out),
            CollectionAction::Skip(puzzles) => collections.skip(puzzles, &mut context.out),
            CollectionAction::ToggleRating => collections.toggle_rating(&mut context.out),
            CollectionAction::Play(index) => {
                if let Some(page) = &collections.page {
                    self.loading
                        .play_from_collection(page, index, &mut context.out);
                }
            }
        }
    }

    pub(super) fn act_on_file(&mut self, action: FileAction) {
        let (can, context) = (self.context.capabilities, &mut self.context);
        let export = export(&self.mode, &context.settings).map(Box::new);
        let fault = match &self.mode {
            Mode::Editor(editor, _) => editor.current_judgement().and_then(Judgement::fault),
            _ => None,
        };
        // Any draft that has rules can be written as text.
        let is_refused = match action {
            FileAction::Copy | FileAction::CopyLink | FileAction::Save => {
                matches!(fault, Some(Reason::Text(_)))
            }
            _ => matches!(action, FileAction::PrintBoard) && can.printing,
        };
        if let Some(fault) = fault.filter(|_| is_refused) {
            return context.dialogs.open(Dialog::Refused(fault.into()));
        }
        let effect = match (action, export) {
            (FileAction::Import(import), _) => {
                let request = self.transfers.begin_read(Task::File, context);
                return self.receive_read(request, import);
            }
            (FileAction::Open, _) if can.files => Effect::ChooseFile,
            (FileAction::Paste, _) if can.clipboard => {
                Effect::ReadClipboard(self.transfers.begin_read(Task::Clipboard, context))
            }
            (FileAction::Copy, Some(board)) if can.clipboard => Effect::Copy(board),
            (FileAction::CopyLink, Some(board)) if can.links => {
                Effect::CopyLink(board.rules, board.givens)
            }
            (FileAction::Save, Some(board)) if can.files => {
                Effect::Save(context.out.new_request(), board)
            }
            (FileAction::PrintFresh(kind, level), _) if can.printing => Effect::Print(
                context.out.new_request(),
                Printout::Fresh(kind, level.min(kind.highest_level())),
            ),
            (FileAction::PrintBoard, Some(board)) if can.printing => Effect::Print(
                context.out.new_request(),
                Printout::Board(board.rules, board.givens),
            ),
            _ => return,
        };
        context.out.push(effect);
    }

    pub(super) fn receive_read(&mut self, request: RequestId, import: Import) {
        if let Some(puzzle) = self
            .transfers
            .receive_read(request, import, &mut self.context)
        {
            let order = Order::Imported(puzzle, String::new());
            self.loading.order(order, &mut self.mode, &mut self.context);
        }
    }
}

fn export(mode: &Mode, settings: &Settings) -> Option<Export> {
    let blank = |rules: &Rules, givens: &Grid| Export {
        rules: rules.clone(),
        givens: *givens,
        entries: Grid::default(),
        notes: [DigitSet::EMPTY; Cell::COUNT],
        corner_notes: [DigitSet::EMPTY; Cell::COUNT],
        about: About::default(),
    };
    if let Mode::Editor(editor, _) = mode {
        return Some(blank(&editor.rules, settings.draft()));
    }
    let board = mode.board()?;
    let mut export = blank(board.rules(), board.puzzle().givens());
    export.about = board.about().clone();
    for cell in export.rules.empty_cells(&export.givens) {
        export.entries.set(cell, board.content(cell).digit);
        export.corner_notes[cell.index()] = board.content(cell).corner_notes;
    }
    export.notes = shown_notes(board);
    Some(export)
}
