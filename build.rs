#[path = "packaging/windows/resources.rs"]
mod windows_resources;

use std::env;
use std::error::Error;
use std::process::Command;

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), Box<dyn Error>> {
    windows_resources::embed(".", "Shudu")?;
    // Windows gives a main thread 1 MB of stack, and Slint asks for the 8 that it has elsewhere.
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        match env::var("CARGO_CFG_TARGET_ENV")?.as_str() {
            "msvc" => println!("cargo::rustc-link-arg=/STACK:{}", 8 << 20),
            _ => println!("cargo::rustc-link-arg=-Wl,--stack,{}", 8 << 20),
        }
    }
    // For `desktop/windows/refresh_rate.rs`. Microsoft's linker has no such option.
    if env::var("TARGET")? == "x86_64-pc-windows-gnu" {
        println!("cargo::rustc-link-arg=-Wl,--wrap=EnumDisplaySettingsExW");
    }
    // The loader reads the whole table of relocations, which is 0.7 MB unless it is packed.
    if own_glibc_version().is_some_and(|version| version >= (2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    let config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None);
    println!("cargo::rerun-if-changed=ui/lang");
    Ok(slint_build::compile_with_config("ui/app.slint", config)?)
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
