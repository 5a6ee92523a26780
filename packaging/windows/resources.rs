//! Part of both programs' build scripts: what Windows reads from an executable.

use std::env;
use std::io;
use std::path::Path;

use winresource::WindowsResource;

/// Gives the package's program its icon, version and manifest, if it is built for Windows.
/// `root` is the way from the package to the repository's root.
pub fn embed(root: &str, description: &str) -> io::Result<()> {
    let variable = |name| env::var(name).map_err(io::Error::other);
    let folder = Path::new(root).join("packaging/windows");
    let [icon, manifest] = ["shudu.ico", "manifest.xml"].map(|name| {
        let path = folder.join(name).display().to_string();
        println!("cargo::rerun-if-changed={path}");
        path
    });
    if variable("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    let program = variable("CARGO_PKG_NAME")?;
    WindowsResource::new()
        .set_icon(&icon)
        .set_manifest_file(&manifest)
        .set("ProductName", "Shudu")
        .set("FileDescription", description)
        .set("OriginalFilename", &format!("{program}.exe"))
        .compile_for(&program)
}
