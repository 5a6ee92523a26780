//! The coach's searches, which a platform runs off the UI thread.

use alloc::boxed::Box;

use shudu_engine::Technique;
use shudu_engine::coach::exercise;

use super::advice::{Advice, Stage};
use super::demonstration::{Demonstration, Topic};
use super::diagram::Diagram;
use super::mistake::{Mistake, MistakeKind};
use super::other_steps::OtherSteps;
use super::practice::Practice;
use super::review::{Review, Stall};
use super::standing::Standing;
use crate::play::Game;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Question(Box<QuestionKind>);

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer(pub(crate) Box<AnswerKind>);

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum QuestionKind {
    Hint(Game),
    OtherSteps(Game),
    FirstMistake(Game),
    Mistake(Game, Mistake),
    Stall(Game, Stall),
    Review(Game),
    /// Of a game that is not on the board.
    WonReview(Game),
    /// The step that a walkthrough takes from here.
    Step(Box<Diagram>),
    Lesson(Technique),
    Practice(Technique),
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum AnswerKind {
    Advice(Advice),
    Demonstration(Demonstration),
    Step(Diagram),
    Review(Review),
    WonReview(Game, Review),
    OtherSteps(OtherSteps),
}

impl From<QuestionKind> for Question {
    fn from(asked: QuestionKind) -> Self {
        Self(Box::new(asked))
    }
}

impl Question {
    /// `None` once `cancelled`.
    pub(crate) fn answer(self, fresh_seed: u64, cancelled: &dyn Fn() -> bool) -> Option<Answer> {
        let found = match *self.0 {
            QuestionKind::Hint(game) => AnswerKind::Advice(hint(&game, cancelled)),
            QuestionKind::OtherSteps(game) => other_steps(&game, cancelled),
            QuestionKind::FirstMistake(game) => match Standing::now(&game).first_mistake() {
                Some(mistake) => wrong_move(&game, mistake),
                None => AnswerKind::Advice(Advice::Faultless),
            },
            QuestionKind::Mistake(game, mistake) => wrong_move(&game, mistake),
            QuestionKind::Stall(game, stall) => {
                demonstration(stall.diagram(&game, cancelled), Topic::Stall(stall))
            }
            QuestionKind::Review(game) => AnswerKind::Review(Review::of(&game, cancelled)),
            QuestionKind::WonReview(game) => {
                let review = Review::of(&game, cancelled);
                AnswerKind::WonReview(game, review)
            }
            QuestionKind::Step(diagram) => AnswerKind::Step(diagram.with_hint(cancelled)),
            QuestionKind::Lesson(technique) => {
                let example = exercise(technique, fresh_seed, cancelled)?;
                demonstration(Diagram::of_exercise(&example), Topic::Lesson)
            }
            QuestionKind::Practice(technique) => {
                let exercise = exercise(technique, fresh_seed, cancelled)?;
                let diagram = Diagram::of_exercise(&exercise);
                demonstration(diagram, Topic::Practice(Practice::new(exercise)))
            }
        };
        (!cancelled()).then(|| Answer(Box::new(found)))
    }
}

/// A step from a position with a mistake in it would only lead further astray.
fn mistakes_first(standing: &Standing) -> Option<Advice> {
    standing.first_mistake()?;
    let is_entry =
        |mistake: &Mistake| matches!(mistake.kind, MistakeKind::Entry | MistakeKind::Imported);
    let wrong_entries = standing.mistakes().filter(is_entry).count();
    Some(Advice::MistakesFirst { wrong_entries })
}

fn other_steps(game: &Game, cancelled: &dyn Fn() -> bool) -> AnswerKind {
    let standing = Standing::now(game);
    if let Some(advice) = mistakes_first(&standing) {
        return AnswerKind::Advice(advice);
    }
    let steps = OtherSteps::of(&Diagram::at(game, &standing), cancelled);
    steps.map_or(
        AnswerKind::Advice(Advice::BeyondLadder),
        AnswerKind::OtherSteps,
    )
}

fn hint(game: &Game, cancelled: &dyn Fn() -> bool) -> Advice {
    let standing = Standing::now(game);
    if let Some(advice) = mistakes_first(&standing) {
        return advice;
    }
    match Diagram::at(game, &standing).with_hint(cancelled).deduction {
        Some(deduction) => Advice::Hint(Box::new(deduction), Stage::Look),
        None => Advice::BeyondLadder,
    }
}

fn wrong_move(game: &Game, mistake: Mistake) -> AnswerKind {
    let stands = !game.is_solved();
    demonstration(mistake.diagram(game), Topic::WrongMove { mistake, stands })
}

fn demonstration(diagram: Diagram, topic: Topic) -> AnswerKind {
    AnswerKind::Demonstration(Demonstration { diagram, topic })
}
