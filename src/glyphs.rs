//! Asks Slint's fonts what they can show, which its public interface does not tell.

use i_slint_core::textlayout::sharedparley::parley::style::{FontFamily, FontFamilyName};
use i_slint_core::textlayout::sharedparley::parley::{LayoutContext, StyleProperty, fontique};
use i_slint_core::window::WindowInner;
use slint::Window;

/// Shapes the text with the families that Slint would try.
pub(crate) fn has_glyphs(text: &str, font: &str, window: &Window) -> bool {
    let families = [
        FontFamilyName::named(font),
        FontFamilyName::Generic(fontique::GenericFamily::SansSerif),
        FontFamilyName::Generic(fontique::GenericFamily::SystemUi),
    ];
    let context = WindowInner::from_pub(window).context();
    let mut fonts = context.font_context().borrow_mut();
    let mut shaper = LayoutContext::<[u8; 4]>::new();
    let mut builder = shaper.ranged_builder(&mut fonts, text, 1.0, false);
    builder.push_default(StyleProperty::FontFamily(FontFamily::List(
        families[..].into(),
    )));
    let mut layout = builder.build(text);
    layout.break_all_lines(None);
    let mut shown = 0;
    for run in layout.lines().flat_map(|line| line.runs()) {
        for cluster in run.clusters() {
            if cluster.glyphs().all(|glyph| glyph.id != 0) {
                shown += cluster.text_range().len();
            }
        }
    }
    shown == text.len()
}
