//! The game crate and the `.slint` files meet by ids, which no compiler checks.

use shudu::ui::{Gaps, Sentences, Techniques};
use shudu_engine::Technique;
use shudu_game::{Language, Sentence};
use slint::{ComponentHandle, SharedString};

use crate::driver::Player;

#[test]
fn every_sentence_is_worded_with_each_of_its_terms() {
    let player = Player::new();
    let wording = player.app.window().global::<Sentences>();
    let gaps = ["<a>", "<b>", "<c>", "<d>", "<e>"];
    for language in Language::ALL {
        player.speak(language);
        for &(id, terms) in Sentence::IDS {
            let [a, b, c, d, e] = gaps.map(SharedString::from);
            let text = wording.invoke_say(id.into(), Gaps { a, b, c, d, e });
            assert!(text.ends_with(['.', '?', '。', '？']), "{id}: {text}");
            let used = Vec::from_iter(gaps.into_iter().filter(|gap| text.contains(gap)));
            assert_eq!(used, gaps[..terms], "{id}: {text}");
        }
    }
}

#[test]
fn every_technique_has_a_name_of_its_own_and_all_but_the_direct_ones_a_lesson() {
    let player = Player::new();
    let wording = player.app.window().global::<Techniques>();
    for language in Language::ALL {
        player.speak(language);
        let mut names = vec![SharedString::new()];
        for id in Technique::all().map(Technique::id) {
            let name = wording.invoke_name(id.into());
            assert!(!names.contains(&name), "{id}: {name}");
            names.push(name);
            let lesson = wording.invoke_lesson(id.into());
            assert_eq!(lesson.is_empty(), id.starts_with("direct-"), "{id}");
        }
    }
}
