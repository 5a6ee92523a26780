//! The accessibility tree, as Slint hands it to a screen reader.

use i_slint_core::accessibility::{
    AccessibilityAction, AccessibleStringProperty as Property, accessible_descendents,
};
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::AccessibleRole;
use i_slint_core::window::WindowInner;

use super::Area;

#[derive(Clone)]
pub struct Element(pub(super) ItemRc);

impl Element {
    pub fn root(window: &slint::Window) -> Self {
        Self(ItemRc::new_root(WindowInner::from_pub(window).component()))
    }

    pub fn focused(window: &slint::Window) -> Self {
        let focus = WindowInner::from_pub(window).focus_item.borrow().upgrade();
        let mut item = focus.expect("something has the focus");
        while !item.is_accessible() {
            item = item
                .parent_item(ParentItemTraversalMode::StopAtPopups)
                .unwrap();
        }
        let delegate = item
            .accessible_string_property(Property::DelegateFocus)
            .and_then(|index| accessible_descendents(&item).nth(index.parse().ok()?));
        Self(delegate.unwrap_or(item))
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        accessible_descendents(&self.0).map(Self)
    }

    pub fn descendants(&self) -> Vec<Self> {
        let with_descendants = |child: Self| [vec![child.clone()], child.descendants()].concat();
        self.children().flat_map(with_descendants).collect()
    }

    fn text(&self, property: Property) -> String {
        self.0
            .accessible_string_property(property)
            .unwrap_or_default()
            .into()
    }

    pub fn id(&self) -> String {
        self.text(Property::Id)
    }

    pub fn label(&self) -> String {
        self.text(Property::Label)
    }

    pub fn description(&self) -> String {
        self.text(Property::Description)
    }

    pub fn role(&self) -> AccessibleRole {
        self.0.accessible_role()
    }

    pub fn is_checked(&self) -> bool {
        self.text(Property::Checked).parse().unwrap()
    }

    pub fn is_enabled(&self) -> bool {
        self.text(Property::Enabled).parse().unwrap()
    }

    pub fn is_selected(&self) -> bool {
        self.text(Property::ItemSelected) == "true"
    }

    pub fn is_visible(&self) -> bool {
        self.0.is_visible()
    }

    pub fn area(&self) -> Area {
        Area::of(&self.0)
    }

    pub fn activate(&self) {
        self.0.accessible_action(&AccessibilityAction::Default);
    }
}
