use crate::coach::{exercise, hint, lessons};

#[test]
fn every_lesson_has_an_exercise_that_accepts_its_own_step() {
    for technique in lessons() {
        let exercise = exercise(technique, 1, &|| false).unwrap();
        let step = exercise.step();
        assert_eq!(step.technique(), technique);
        let marks = [step.placements(), step.eliminations()].concat();
        assert_eq!(exercise.accept(&marks).as_ref(), Some(step));
        assert!(hint(exercise.position(), &|| false).is_some() || step.placements().is_empty());
    }
}
