//! The loop of the app: an action updates the session, its effects run, and the view is shown.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use shudu_game::{Action, Effect, Session};
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use crate::callbacks;
use crate::generator::Generator;
use crate::mailbox::Mailbox;
use crate::present::Presenter;
use crate::ui::AppWindow;

/// What the app takes from the world outside, so that a test can supply its own.
pub struct Host {
    /// Time on a monotonic clock.
    pub now: Box<dyn Fn() -> Duration>,
    pub next_seed: Box<dyn FnMut() -> u64>,
    pub quit: Box<dyn Fn()>,
}

pub struct App {
    this: Weak<App>,
    window: AppWindow,
    host: RefCell<Host>,
    session: RefCell<Session>,
    presenter: RefCell<Presenter>,
    mailbox: Mailbox,
    generator: Generator,
    wake_timer: Timer,
}

impl App {
    pub fn new(host: Host) -> Result<Rc<Self>, PlatformError> {
        let window = AppWindow::new()?;
        let mailbox = Mailbox::new(window.as_weak());
        let app = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            host: RefCell::new(host),
            session: RefCell::default(),
            presenter: RefCell::new(Presenter::new(&window)),
            generator: Generator::new(mailbox.address()),
            mailbox,
            wake_timer: Timer::default(),
            window,
        });
        callbacks::connect(&app);
        Ok(app)
    }

    pub fn window(&self) -> &AppWindow {
        &self.window
    }

    pub fn dispatch(&self, action: Action) {
        let now = (self.host.borrow().now)();
        let effects = self.session.borrow_mut().update(action, now);
        for effect in effects {
            self.perform(effect);
        }
        let session = self.session.borrow();
        self.presenter.borrow_mut().show(&session, &self.window);
        self.wake_at(session.next_wake(), now);
    }

    /// Blocks until all background work has ended and its results are applied.
    pub fn finish_background_work(&self) {
        self.generator.wait();
        self.read_mail();
    }

    pub(crate) fn read_mail(&self) {
        while let Some(action) = self.mailbox.take() {
            self.dispatch(action);
        }
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.session.borrow().dialog().is_some()
    }

    fn perform(&self, effect: Effect) {
        let mut host = self.host.borrow_mut();
        match effect {
            Effect::Generate { request, level } => {
                self.generator.request(request, level, (host.next_seed)());
            }
            Effect::Quit => (host.quit)(),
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
                    app.dispatch(Action::Tick);
                }
            });
    }
}
