//! Turns a request to terminate into an orderly exit, which saves the game.

use std::{io, thread};

use shudu_game::Action;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::mailbox::Address;

pub(crate) fn quit_on_request(app: Address) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    thread::Builder::new()
        .name("signals".into())
        .spawn(move || {
            let mut received = signals.forever();
            received.next();
            app.post(Action::Quit);
            // A second signal means that the first did not work.
            received.try_for_each(emulate_default_handler)
        })?;
    Ok(())
}
