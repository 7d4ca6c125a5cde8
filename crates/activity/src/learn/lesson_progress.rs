//! Which steps of a lesson have been solved.
//!
//! The streak of a lesson's card counts the steps that are solved in a row from its first. A step
//! that is solved after a skipped one gets a card of its own.

use ponnuki_coach::{Card, Lesson};

use super::progress::Progress;

fn lesson_name(lesson: &Lesson) -> String {
    format!("lesson {}", lesson.name)
}

fn step_name(lesson: &Lesson, place: usize) -> String {
    format!("lesson {} step {}", lesson.name, place + 1)
}

impl Progress {
    /// The places of the steps that have not been solved, in order.
    pub(super) fn steps_left(&self, lesson: &Lesson) -> impl Iterator<Item = usize> {
        let in_a_row = self.card(&lesson_name(lesson)).streak as usize;
        (in_a_row..lesson.steps.len())
            .filter(|&place| self.card(&step_name(lesson, place)).streak == 0)
    }

    pub(super) fn steps_done(&self, lesson: &Lesson) -> usize {
        lesson.steps.len() - self.steps_left(lesson).count()
    }

    /// The card to store, with its name, once the step at this place is solved.
    pub(super) fn card_for_step(&self, lesson: &Lesson, place: usize) -> (String, Card) {
        let (name, streak) = match self.steps_left(lesson).find(|&left| left != place) {
            Some(skipped) if skipped < place => (step_name(lesson, place), 1),
            first_left => (lesson_name(lesson), first_left.unwrap_or(lesson.steps.len())),
        };
        (name, Card { streak: streak as u32, due: None })
    }
}

#[cfg(test)]
mod tests {
    use ponnuki_coach::lessons;

    use super::*;

    #[test]
    fn the_steps_that_are_done_are_those_that_were_solved_in_whatever_order() {
        let mut random = fastrand::Rng::with_seed(1);
        for lesson in lessons() {
            let mut progress = Progress::default();
            let mut left: Vec<usize> = (0..lesson.steps.len()).collect();
            while !left.is_empty() {
                let place = random.usize(..lesson.steps.len());
                progress.cards.extend([progress.card_for_step(lesson, place)]);
                left.retain(|&it| it != place);
                assert_eq!(progress.steps_left(lesson).collect::<Vec<_>>(), left);
            }
            // Release 0.1 stored a finished lesson in the same way.
            assert_eq!(progress.card(&lesson_name(lesson)).streak as usize, lesson.steps.len());
        }
    }
}
