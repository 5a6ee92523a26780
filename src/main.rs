// Without this, Windows opens a console window beside the game.
#![windows_subsystem = "windows"]

/// The page and its workers each call what they need of `shudu::web`.
#[cfg(feature = "web")]
fn main() {
    shudu::web::report_panics();
}

#[cfg(not(feature = "web"))]
fn main() -> std::process::ExitCode {
    // Lets `--help` and errors reach a terminal that started the game. Often there is none.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    shudu::native::launch()
}
