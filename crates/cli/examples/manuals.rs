//! Writes the man pages and shell completions, for packagers:
//! `cargo run -p shudu-cli --example manuals -- FOLDER`.
//!
//! The files go where they belong under `/usr/share`.

#[expect(dead_code, reason = "only the definitions are wanted")]
#[path = "../src/args.rs"]
mod args;

use std::path::Path;
use std::{env, fs, io};

use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> io::Result<()> {
    let folder = env::args_os().nth(1);
    let folder = folder.ok_or_else(|| io::Error::other("name the folder to write to"))?;
    write_all(Path::new(&folder))
}

fn write_all(share: &Path) -> io::Result<()> {
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    clap_mangen::generate_to(args::Cli::command(), folder("man/man1")?)?;
    for (shell, place, file) in [
        (Shell::Bash, "bash-completion/completions", "shudu-cli"),
        (Shell::Zsh, "zsh/vendor-completions", "_shudu-cli"),
        (Shell::Fish, "fish/vendor_completions.d", "shudu-cli.fish"),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut args::Cli::command(), "shudu-cli", &mut script);
        fs::write(folder(place)?.join(file), script)?;
    }
    Ok(())
}

#[test]
fn the_files_know_the_commands_and_their_values() {
    let share = tempfile::tempdir().unwrap();
    write_all(share.path()).unwrap();
    for file in [
        "man/man1/shudu-cli-convert.1",
        "bash-completion/completions/shudu-cli",
        "zsh/vendor-completions/_shudu-cli",
        "fish/vendor_completions.d/shudu-cli.fish",
    ] {
        let text = fs::read_to_string(share.path().join(file)).unwrap();
        assert!(text.contains("opensudoku"), "{file}");
    }
    assert!(share.path().join("man/man1/shudu-cli.1").is_file());
}
