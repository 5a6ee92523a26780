use std::fs;

use shudu_formats::save;

#[test]
fn a_file_is_made_or_replaced_and_nothing_is_left_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    for text in ["the first", "second"] {
        save(&path, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert!(save(folder.path(), b"a folder").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, target, usual] = ["link", "target", "usual"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("target", &link).unwrap();
    save(&link, b"first").unwrap();
    fs::write(&usual, "").unwrap();
    assert_eq!(mode(&target), mode(&usual));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    save(&link, b"second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (fs::read(&target).unwrap(), mode(&target)),
        (b"second".into(), 0o640)
    );
}
