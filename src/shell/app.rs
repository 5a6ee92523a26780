//! The loop of the app: an action updates the session, its effects run, and the view is shown.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use shudu_formats::PuzzleLine;
use shudu_game::library::Request;
use shudu_game::session::view::View;
use shudu_game::session::{Action, Effect, PlatformEvent, Session, SettingsAction};
use slint::{ComponentHandle, Timer, TimerMode};

use super::exchange::{self, OutgoingFile};
use super::platform::Platform;
use super::present::Presenter;
use crate::ui::AppWindow;

pub struct App {
    this: Weak<App>,
    window: AppWindow,
    platform: Rc<dyn Platform>,
    session: RefCell<Session>,
    presenter: RefCell<Presenter>,
    wake_timer: Timer,
}

impl App {
    pub(super) fn new(window: AppWindow, platform: Rc<dyn Platform>) -> Rc<Self> {
        let session = Session::new(platform.capabilities(), platform.idle_timeout());
        platform.store(Request::Settings);
        let app = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            session: RefCell::new(session),
            presenter: RefCell::new(Presenter::new(&window, platform.capabilities())),
            wake_timer: Timer::default(),
            window,
            platform,
        });
        app.dispatch(SettingsAction::SetLanguageForRun(app.platform.language()));
        app
    }

    pub fn window(&self) -> &AppWindow {
        &self.window
    }

    pub fn dispatch(&self, action: impl Into<Action>) {
        self.update(action.into());
    }

    /// Takes in all that the platform has to tell.
    pub fn take_events(&self) {
        while let Some(event) = self.platform.next_event() {
            self.dispatch(event);
        }
    }

    pub(crate) fn read_view<T>(&self, read: impl FnOnce(&View) -> T) -> T {
        read(&self.session.borrow().view())
    }

    fn update(&self, action: Action) {
        let (now, today) = (self.platform.now(), self.platform.today());
        let effects = self.session.borrow_mut().update(action, now, today);
        for effect in effects {
            self.perform(effect);
        }
        let session = self.session.borrow();
        let mut presenter = self.presenter.borrow_mut();
        presenter.show(&session.view(), &self.window, &*self.platform);
        self.wake_at(session.next_wake(), now);
    }

    fn perform(&self, effect: Effect) {
        let (platform, window) = (&self.platform, &self.window);
        let language = || self.read_view(|view| view.settings().language());
        match effect {
            Effect::Search(request, search) => platform.search(request, search),
            Effect::Cancel(request) => platform.cancel(request),
            Effect::Store(request) => platform.store(request),
            Effect::ChooseFile => platform.choose_file(),
            Effect::ReadFile(request, file) => platform.read_file(request, file, language()),
            Effect::ReadClipboard(request) => platform.read_clipboard(request),
            Effect::Copy(board) => {
                let text = exchange::export_text(*board, &window.global());
                platform.copy(text.trim_end().into());
            }
            Effect::CopyLink(rules, givens) => {
                platform.copy_link(PuzzleLine::new(&rules, &givens).to_string());
            }
            Effect::Save(request, board) => {
                platform.write_file(request, OutgoingFile::text(*board, &window.global()));
            }
            #[cfg(feature = "printing")]
            Effect::Print(request, printout) => {
                let file = OutgoingFile::pdf(printout, &window.global(), language());
                platform.write_file(request, file);
            }
            // Such a build's platform does not offer it.
            #[cfg(not(feature = "printing"))]
            Effect::Print(..) => {}
            Effect::ToggleFullscreen => {
                let window = window.window();
                window.set_fullscreen(!window.is_fullscreen());
            }
            Effect::Quit => platform.quit(),
        }
    }

    fn wake_at(&self, time: Option<Duration>, now: Duration) {
        let Some(time) = time else {
            return self.wake_timer.stop();
        };
        let this = self.this.clone();
        self.wake_timer
            .start(TimerMode::SingleShot, time.saturating_sub(now), move || {
                if let Some(app) = this.upgrade() {
                    app.dispatch(PlatformEvent::Tick);
                }
            });
    }
}
