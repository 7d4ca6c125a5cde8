//! The commands of a study that reach the library, the openings or guessing.

use ponnuki_coach::ProblemImport;
use ponnuki_library::openings::{Scope, sequences_to_practise};
use ponnuki_records::Record;
use ponnuki_rules::Size;
use ponnuki_table::{Side, Spot};
use ponnuki_wire::{Edit, StudyCommand};
use ponnuki_words::{self as words, Language, Message, library as text};

use super::activities::Activities;
use super::own_board;
use crate::learn::LearnInput;
use crate::library::scope_of;
use crate::study::{Editor, Study, StudyInput};

/// Carries a command out, or gives `None` if it is an ordinary one of the study's.
pub(super) fn obey(
    open: &mut Activities,
    command: &StudyCommand,
    language: Language,
) -> Option<Result<(), Message>> {
    let study = &open.study.as_ref()?.machine;
    let exploration = &mut open.library.exploration;
    Some(match *command {
        StudyCommand::Explore { source } => {
            exploration.switch_to(
                Some(source).filter(|&it| exploration.source() != Some(it)),
                &mut open.audience,
            );
            open.show_all();
            // The explorer's short jobs must not wait behind a long analysis.
            open.run_study(StudyInput::RestartAnalysis)
        }
        StudyCommand::ListFound { page } => {
            let Some(explorer) = &mut exploration.explorer else {
                return Some(Err(text::nothing_is_listed()));
            };
            explorer.turn_to(page, open.storage.as_mut()?.games());
            open.show_all();
            Ok(())
        }
        StudyCommand::OpenFound { id } => open_found(open, id),
        StudyCommand::Select { at } => {
            let mover = exploration.explorer.as_ref()?.mover_at(at)?;
            let is_other_side = mover != Side::from(study.editor().position().to_move());
            let edits = is_other_side.then_some(Edit::Pass).into_iter().chain([Edit::Play { at }]);
            edits.into_iter().try_for_each(|edit| open.run_study(StudyInput::Edit(edit)))
        }
        StudyCommand::Practise => {
            let problems = problems_from(study, language);
            match problems.is_empty() {
                true => Err(text::nothing_to_practise()),
                false => {
                    let import =
                        ProblemImport::addition(&text::practice_title().text(language), problems);
                    super::problems::open(open, LearnInput::Import(Box::new(import)))
                }
            }
        }
        StudyCommand::Guess => {
            let (record, moves) =
                (study.editor().chosen_line(), study.editor().position().turns().len());
            own_board::open_guessing(open, record, moves)
        }
        _ => return None,
    })
}

fn problems_from(study: &Study, language: Language) -> Vec<Record> {
    let position = study.editor().position();
    // From an empty board, the corner sequences are what there is to learn.
    let is_empty_19 =
        position.board().occupied().is_empty() && Size::square(19) == Ok(position.size());
    let scope = if is_empty_19 { Scope::Corner(0) } else { scope_of(position, study.region()) };
    sequences_to_practise(position.board(), scope, position.to_move(), language)
}

/// Opens a game at the move where it was found. The search goes on there, with the same shape.
fn open_found(open: &mut Activities, id: u32) -> Result<(), Message> {
    let (source, explorer) =
        (open.library.exploration.source(), open.library.exploration.explorer.as_ref());
    let found =
        explorer.and_then(|explorer| explorer.match_in(id)).ok_or_else(text::not_found_here)?;
    let has_region =
        open.study.as_ref().ok_or_else(words::room::no_study)?.machine.region().is_some();
    let record = open.storage()?.games().record(id)?;
    let mut editor = Editor::of_record(record);
    editor.go_to_move(found.move_number);
    own_board::begin_study(open, Study::new(editor, None))?;
    open.library.exploration.switch_to(source, &mut open.audience);
    let corners = has_region.then(|| found.region.corners().map(Spot::from));
    open.run_study(StudyInput::Command(StudyCommand::Region { corners }))
}
