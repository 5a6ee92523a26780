//! Everything that can happen to a session, by subject.

use alloc::boxed::Box;

use jiff::civil::Date;
use shudu_common::Language;
use shudu_engine::{Kind, Level, Technique};

use super::dialog::{DeviceFault, Dialog};
use super::effect::{FileHandle, Import};
use super::input::Input;
use super::mode::CageChoice;
use super::popup::PopupSpan;
use super::search::SearchResult;
use crate::coach::Offer;
use crate::library::{
    CollectionId, Flag, GameId, ImportedPuzzle, Reason, Refusal, Report, RequestId, Setting,
};

macro_rules! actions {
    ($($subject:ident($action:ident),)*) => {
        #[derive(Debug, Clone)]
        pub enum Action {
            $($subject($action),)*
        }

        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$subject(action)
            }
        })*
    };
}

actions! {
    Input(Input),
    Game(GameAction),
    Editor(EditorAction),
    Tutorial(TutorialAction),
    Coach(CoachAction),
    Library(LibraryAction),
    Collection(CollectionAction),
    File(FileAction),
    Settings(SettingsAction),
    Window(WindowAction),
    Platform(PlatformEvent),
}

/// On the whole of the player's game; ignored while that is hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameAction {
    /// Asks first where there is something to lose.
    Solve,
    ConfirmSolve,
    Restart,
    FillNotes,
    FillSingles,
    /// Takes away every colour and link.
    Unmark,
    /// Sets one, or goes back to the one that is set.
    Checkpoint,
    KeepGuess,
    MarkWrongEntries,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditorAction {
    /// With the last draft.
    Open,
    /// Asks first where some of the draft would go.
    OpenAs(Kind),
    ConfirmOpenAs(Kind),
    Cage(CageChoice),
    ClearAll,
    Play,
    /// Starts the game with its solution shown.
    Solve,
    Close,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TutorialAction {
    Start,
    /// Ends the tutorial, or turns down the first run's offer of it.
    Close,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CoachAction {
    /// Asks for a hint, or takes what the coach offers first.
    Hint,
    FindMistake,
    /// Lists every technique that applies on the player's board.
    OtherSteps,
    /// Counts along that list.
    ShowStep(usize),
    /// Opens the review of a won game, and leaves the board as it is.
    ReviewWon(GameId),
    Learn(Technique),
    /// These two count along the lists of the review.
    ShowStall(usize),
    ShowMistake(usize),
    /// Does nothing unless the coach is making that offer.
    Accept(Offer),
}

/// Which game is played.
#[derive(Debug, Clone)]
pub enum LibraryAction {
    /// Of the kind on the board. It and the next two take the nearest level that the kind has.
    NewPuzzle(Level),
    NewPuzzleOf(Kind, Level),
    /// The puzzle that the generator makes from this seed.
    SeededPuzzle(Kind, Level, u64),
    NextPuzzle,
    /// Goes back to the game saved last, or starts an easy one.
    ResumeLast,
    Resume(GameId),
    /// The puzzle of a won game, afresh.
    Replay(GameId),
    /// A link's puzzle. A link is often tapped again, so its unfinished game is taken up.
    Linked(Box<ImportedPuzzle>),
    /// A puzzle that needs this lesson's technique.
    PuzzleNeeding(Technique),
    Delete(GameId),
    PlayDaily(Date),
    PlayToday,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CollectionAction {
    Open(CollectionId),
    Delete(CollectionId),
    /// Moves along the open collection by that many puzzles.
    Skip(isize),
    /// An index into the page on show.
    Play(usize),
    /// Starts or stops rating the open collection.
    ToggleRating,
}

/// Puzzles in and out. The platform must be capable of it.
#[derive(Debug, Clone)]
pub enum FileAction {
    Open,
    Paste,
    Copy,
    CopyLink,
    Save,
    PrintBoard,
    PrintFresh(Kind, Level),
    /// What the command line named, read before the window opened.
    Import(Import),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SettingsAction {
    Set(Setting),
    Toggle(Flag),
    /// Does not store the choice.
    SetLanguageForRun(Language),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WindowAction {
    Open(Dialog),
    /// Closes what lies on top: a dialog, the popup, the editor or the coach. With none, it lets
    /// go of a picked digit and of several cells.
    Dismiss,
    /// Goes to a later or an earlier month of the calendar, or page of a list or of the coach.
    TurnPage {
        forward: bool,
    },
    ToggleFullscreen,
    /// Where the program may not end, this shows the start screen.
    /// Asks first if moves would be lost.
    Quit,
    ConfirmQuit,
}

/// What the platform has to tell. A result carries the id of its request.
#[derive(Debug, Clone)]
pub enum PlatformEvent {
    Found(RequestId, SearchResult),
    Stored(Report),
    /// The player has chosen a file to open, or dropped one on the window.
    FileChosen(FileHandle),
    Read(RequestId, Import),
    /// The player has chosen the file to write.
    WriteBegan(RequestId),
    /// That many per cent of a print are made.
    Printing(RequestId, u8),
    Written(RequestId, Result<(), Refusal>),
    Copied,
    /// A file dialog or the clipboard does not work.
    Unavailable(Reason),
    Fault(DeviceFault),
    FaultMended(DeviceFault),
    /// Whether the window can be seen; it cannot while minimised.
    Visible(bool),
    /// Whether the layout has room for the digit pad.
    PadShown(bool),
    PopupSpan(PopupSpan),
    /// Lets time pass; due at the session's `next_wake`.
    Tick,
    /// Saves the clock and the selection too, which are not worth a write by themselves.
    Save,
    /// The system demands that the program end.
    Terminate,
}
