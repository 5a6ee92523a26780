//! A board that the coach shows in place of the player's own, and what it says about it.

use alloc::vec::Vec;
use core::mem;

use shudu_engine::{Candidate, CellSet, Technique};

use super::diagram::{Deduction, Diagram};
use super::explanation::{Drawing, Mark, Page, Role};
use super::mistake::{Mistake, MistakeKind};
use super::practice::{Outcome, Practice};
use super::review::Stall;
use super::view::{CoachView, Offer, Remark, Title};

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Demonstration {
    pub(crate) diagram: Diagram,
    pub(crate) topic: Topic,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Topic {
    WrongMove {
        mistake: Mistake,
        /// It is still on the player's board, so it can be mended.
        stands: bool,
    },
    /// With the steps before the one on show.
    Walkthrough(Vec<Diagram>),
    Lesson,
    Practice(Practice),
    Stall(Stall),
}

impl Demonstration {
    pub(crate) fn technique(&self) -> Option<Technique> {
        Some(self.diagram.deduction.as_ref()?.step.technique())
    }

    /// Whether it tells the player something about the solution of the game in progress.
    pub(crate) fn is_help(&self) -> bool {
        matches!(self.topic, Topic::WrongMove { stands: true, .. })
    }

    /// This and the next move along a walkthrough.
    pub(crate) fn step_to(&mut self, next: Diagram) {
        if let Topic::Walkthrough(earlier) = &mut self.topic {
            earlier.push(mem::replace(&mut self.diagram, next));
        }
    }

    pub(crate) fn step_back(&mut self) {
        if let Topic::Walkthrough(earlier) = &mut self.topic
            && let Some(previous) = earlier.pop()
        {
            self.diagram = previous;
        }
    }

    pub(crate) fn nudge(&mut self) {
        if let Topic::Practice(practice) = &mut self.topic {
            practice.nudge();
        }
    }

    /// The default first.
    pub(crate) fn offers(&self, page: usize) -> &'static [Offer] {
        use Offer::*;
        match &self.topic {
            Topic::WrongMove { stands: true, .. } => &[GoBack, RemoveMistakes],
            Topic::Walkthrough(_) if self.diagram.board.is_solved() => &[Close, PreviousStep],
            Topic::Walkthrough(earlier) if earlier.is_empty() => &[NextStep],
            Topic::Walkthrough(_) => &[NextStep, PreviousStep],
            Topic::Lesson if page == 0 => &[Practise, AnotherExample],
            Topic::Lesson => &[Practise, PlayPuzzle],
            Topic::Practice(practice) if !practice.is_open() => &[NextExercise, Learn],
            Topic::Practice(practice) if practice.is_nudged => &[Check, ShowAnswer],
            Topic::Practice(_) => &[Check, Nudge],
            Topic::Stall(_) if self.diagram.deduction.is_some() => &[Practise, Learn],
            Topic::WrongMove { .. } | Topic::Stall(_) => &[Close],
        }
    }

    pub(crate) fn view(&self, page: usize) -> CoachView {
        CoachView::new(
            self.title(),
            self.remark(),
            self.pages(),
            page,
            self.offers(page),
        )
    }

    fn title(&self) -> Title {
        match (&self.topic, self.technique()) {
            (Topic::WrongMove { .. }, _) => Title::Mistake,
            (Topic::Walkthrough(earlier), technique) => Title::Step(earlier.len() + 1, technique),
            (Topic::Practice(_), Some(technique)) => Title::Practice(technique),
            (_, technique) => technique.map_or(Title::Hint, Title::Technique),
        }
    }

    fn remark(&self) -> Option<Remark> {
        let explained = self.diagram.deduction.is_some();
        Some(match self.topic {
            Topic::WrongMove { mistake, .. } => Remark::WrongMove {
                mistake,
                clash: self.diagram.clash(mistake.candidate),
                explained: explained || mistake.breach(&self.diagram).is_some(),
            },
            Topic::Walkthrough(_) if explained => return None,
            Topic::Walkthrough(_) => {
                (self.diagram.revealed()).map_or(Remark::WalkedThrough, Remark::Revealed)
            }
            Topic::Lesson => Remark::Lesson,
            Topic::Practice(ref practice) => match practice.outcome {
                Outcome::Unchecked if practice.is_nudged => return None,
                Outcome::Unchecked if practice.places() => Remark::MarkPlacement,
                Outcome::Unchecked => Remark::MarkEliminations,
                Outcome::Unmarked => Remark::NothingMarked,
                Outcome::Incomplete => Remark::MarksIncomplete,
                Outcome::Wrong(mark) => (practice.clash(&self.diagram))
                    .map_or(Remark::MarkWrong(mark), |cell| {
                        Remark::MarkClashes(mark, cell)
                    }),
                Outcome::Solved => Remark::MarksRight,
                Outcome::GivenUp => return None,
            },
            Topic::Stall(stall) => Remark::Stall(stall),
        })
    }

    fn pages(&self) -> Vec<Page> {
        let mut pages = Vec::from_iter(self.diagram.deduction.iter().flat_map(Deduction::pages));
        match &self.topic {
            Topic::Practice(practice) if practice.is_open() => {
                pages = [marked(practice, &self.diagram)].into()
            }
            // The lesson's own text stands over the finished drawing.
            Topic::Lesson => {
                let drawing = pages.first().map(|reason| reason.drawing.clone());
                pages.insert(0, wordless(drawing.unwrap_or_default()));
            }
            Topic::WrongMove { mistake, .. } => {
                pages.extend(mistake.breach(&self.diagram));
                pages.resize(pages.len().max(1), Page::default());
                point_out(*mistake, &self.diagram, &mut pages[0]);
            }
            Topic::Walkthrough(_) => {
                let revealed = self.diagram.revealed();
                pages.extend(revealed.map(|digit| marking(&[digit], Role::Placed)));
            }
            Topic::Practice(_) | Topic::Stall(_) => {}
        }
        pages
    }
}

fn marking(candidates: &[Candidate], role: Role) -> Page {
    let marks = candidates.iter().map(|&candidate| Mark { candidate, role });
    wordless(Drawing {
        marks: marks.collect(),
        ..Drawing::default()
    })
}

fn wordless(drawing: Drawing) -> Page {
    Page {
        drawing,
        ..Page::default()
    }
}

fn marked(practice: &Practice, diagram: &Diagram) -> Page {
    let role = match practice.places() {
        true => Role::Placed,
        false => Role::Struck,
    };
    let mut page = marking(&practice.marks, role);
    for mark in &mut page.drawing.marks {
        if practice.outcome == Outcome::Wrong(mark.candidate) {
            mark.role = Role::Wrong;
        }
    }
    if let Some(deduction) = diagram.deduction.as_ref().filter(|_| practice.is_nudged) {
        let marks = page.drawing.marks;
        page = deduction.explanation.look.clone();
        page.drawing.marks = marks;
    }
    page.drawing.cells |= practice.clash(diagram).into_iter().collect::<CellSet>();
    if let Some(breach) = practice.breach(diagram) {
        page.sentences = breach.sentences;
        (page.drawing.area, page.drawing.cells) = (breach.drawing.area, breach.drawing.cells);
    }
    page
}

fn point_out(mistake: Mistake, before: &Diagram, page: &mut Page) {
    let candidate = mistake.candidate;
    let role = match mistake.kind {
        MistakeKind::Note => Role::Pattern,
        _ => Role::Wrong,
    };
    page.result.clear();
    let drawing = &mut page.drawing;
    drawing.cells |= (before.clash(candidate).into_iter())
        .chain([candidate.cell()])
        .collect::<CellSet>();
    drawing.marks.retain(|mark| mark.candidate != candidate);
    drawing.marks.push(Mark { candidate, role });
}
