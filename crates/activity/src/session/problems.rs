//! Opens the page of lessons and problems, and hands it the files that come in and go out.

use ponnuki_wire::File;
use ponnuki_words::{self as words, Language, Message};

use super::activities::Activities;
use super::audience::PageOwner;
use super::pages::{self, Page};
use crate::learn::LearnInput;
use crate::storage::LearnStorage;

pub(super) fn open_lessons(open: &mut Activities) -> Result<(), Message> {
    let lessons = pages::lessons(open.storage()?);
    open.open_page(PageOwner::Everyone, Page::Lessons(lessons), Vec::new())
}

/// Opens the lessons, and gives them an import to store or problems to begin with.
pub(super) fn open(open: &mut Activities, input: LearnInput) -> Result<(), Message> {
    open_lessons(open)?;
    // Even if nothing could be added, the page says what was left out.
    open.run_page(PageOwner::Everyone, input).map(drop).inspect_err(|_| open.show_all())
}

/// A PDF of `count` problems of the entry with this `number`, from its `first` on.
pub(super) fn sheet(
    open: &mut Activities,
    owner: PageOwner,
    [number, first, count]: [usize; 3],
    language: Language,
) -> Result<File, Message> {
    let Some(Page::Lessons(lessons)) = open.pages.get_mut(&owner) else {
        return Err(words::learn::does_not_fit());
    };
    let order = lessons.order_sheet(open.audience.platform.date(), number, first, count)?;
    let storage: Option<&mut dyn LearnStorage> = match (&mut open.storage, owner) {
        (Some(storage), _) => Some(storage.as_mut()),
        (None, PageOwner::Only(board)) => open.learners.get_mut(&board).map(|it| it.as_mut() as _),
        (None, PageOwner::Everyone) => None,
    };
    order.file(storage.ok_or_else(words::learn::does_not_fit)?, language)
}
