use std::env;
use std::process::Command;

use slint_build::{CompileError, CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), CompileError> {
    // The loader reads the whole table of relocations, which is 0.7 MB unless it is packed.
    if own_glibc_version().is_some_and(|version| version >= (2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    let config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None);
    println!("cargo::rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/app.slint", config)
}

/// `None` unless the program is for this machine, and that has glibc.
fn own_glibc_version() -> Option<(u32, u32)> {
    let target = env::var("TARGET").ok()?;
    if target != env::var("HOST").ok()? || !target.ends_with("linux-gnu") {
        return None;
    }
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let answer = String::from_utf8(answer.ok()?.stdout).ok()?;
    let (major, minor) = answer.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}
