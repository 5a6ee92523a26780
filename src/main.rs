// Without this, Windows opens a console window beside the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    shudu::launch()
}
