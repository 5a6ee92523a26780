//! Lets the app run on a system that has no font of its own.

use slint::fontique_011::fontique::GenericFamily;
use slint::fontique_011::shared_collection;

/// Slint panics when no font stands behind the generic families.
/// Call this once the window exists, since creating it registers the bundled fonts.
pub(crate) fn use_bundled_as_last_resort() {
    let mut collection = shared_collection();
    let bundled = collection.family_id("Shudu Sans SC");
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        if collection.generic_families(generic).next().is_none() {
            collection.set_generic_families(generic, bundled.into_iter());
        }
    }
}
