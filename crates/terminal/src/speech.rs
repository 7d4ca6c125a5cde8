//! Describes views in sentences, for line mode. Each function returns the lines to print.

use ponnuki_table::{
    Action, BoardView, CountView, Phase, PlayerView, QuestionKind, Spot, View, bindings,
    bindings_in,
};
use ponnuki_wire::{LearnView, Page, Shape, Shown, StudyView};
use ponnuki_words::{
    Language, Message, coach, editing, line as words, list, refusal, sentences, terminal, verbatim,
};

use crate::editing::TOOLS;
use crate::explorer;
use crate::text::cheer;
use crate::views::{has_use_for, other_rules};

/// What has changed since the view before.
pub(crate) fn tell_game(view: &View, before: Option<&View>) -> Vec<Message> {
    let mut lines = Vec::new();
    if before.is_none() {
        lines.push(words::heading(view.edition.heading(), &view.terms));
        lines.push(sentences(view.players.each_ref().map(introduce)));
        lines.push(words::greeting());
        lines.extend(view.offer.iter().map(words::type_resume));
    } else if view.news.is_empty() && before.is_some_and(|before| before.terms != view.terms) {
        lines.push(words::terms(&view.terms));
    }
    lines.extend(view.news.iter().map(verbatim));
    if before.is_none_or(|before| before.trouble != view.trouble) {
        lines.extend(view.trouble.iter().map(verbatim));
    }
    if view.computer_busy {
        return lines;
    }
    // The rest of a view is only told once the computer has finished.
    let told = before.filter(|before| !before.computer_busy);
    if let Some(count) = &view.count
        && told.is_none_or(|told| told.count != view.count)
    {
        lines.extend(tell_count(count, &view.board));
    }
    let is_new = |advice: &&String| told.is_none_or(|told| !told.advice.contains(advice));
    lines.extend(view.advice.iter().filter(is_new).map(verbatim));
    let clock = |it: &PlayerView| Some(words::clock(it.side, &it.clock.as_ref()?.face));
    let clocks = view.players.iter().filter_map(clock);
    lines.push(sentences([verbatim(&view.status)].into_iter().chain(clocks)));
    if let Some(outcome) = &view.outcome {
        lines.extend(view.allowed.contains(&Action::Review).then(words::type_review));
        lines.push(words::result(&outcome.result));
    } else if view.phase == Phase::Counting && told.is_none_or(|it| it.phase != Phase::Counting) {
        lines.push(words::type_marks());
    }
    let is_new = told.is_none_or(|told| told.question != view.question);
    if let Some(question) = view.question.filter(|it| it.yours_to_answer && is_new) {
        lines.push(match question.kind {
            QuestionKind::Rematch => words::type_rematch(),
            QuestionKind::TakeBack => words::type_undo(),
            _ => words::type_yes_or_no(),
        });
    }
    lines
}

fn introduce(player: &PlayerView) -> Message {
    let name = match player.name.as_str() {
        "" if player.you => terminal::you(),
        "" => words::other_player(),
        name => verbatim(name),
    };
    words::player(player.side, list([name].into_iter().chain(player.rank.iter().map(verbatim))))
}

fn tell_count(count: &CountView, board: &BoardView) -> Vec<Message> {
    let scores = count.sides.iter().map(|side| {
        let items = side.items.iter().filter(|item| item.points != 0.0);
        let items = items.map(|item| words::item(item.label.to_lowercase(), item.points));
        words::score(side.side, list(items.chain([words::total(side.total)])))
    });
    let open = if count.shared.is_empty() { &count.open } else { &count.shared };
    let dead = names(&count.dead, board).map(words::dead);
    scores.chain(dead).chain(names(open, board).map(words::open)).collect()
}

/// The names of the first of these points, if there are any. Hearing a whole open board would help
/// nobody.
fn names(points: &[Spot], board: &BoardView) -> Option<Message> {
    const MOST_NAMED: usize = 30;
    let names: Vec<String> = points.iter().take(MOST_NAMED).map(|&at| board.name(at)).collect();
    (!points.is_empty()).then(|| match points.len() - names.len() {
        0 => verbatim(names.join(" ")),
        more => words::and_more(names.join(" "), more),
    })
}

pub(crate) fn tell_study(view: &StudyView) -> Vec<Message> {
    let mut lines = Vec::new();
    if view.at_start {
        lines.push(words::study_heading(view.game, view.games, &view.terms));
        let named = view.players.iter().filter(|player| !player.name.is_empty());
        lines.extend(named.map(|player| words::player(player.side, &player.name)));
        lines.extend(view.facts.iter().map(verbatim));
        lines.extend(view.warnings.iter().map(terminal::warning));
        lines.push(words::study_greeting());
    }
    lines.push(verbatim(&view.status));
    lines.extend((!view.comment.is_empty()).then(|| verbatim(&view.comment)));
    if view.variations.len() > 1 {
        let variations = view.variations.iter().map(|variation| match variation.chosen {
            true => words::chosen_variation(&variation.text),
            false => verbatim(&variation.text),
        });
        lines.push(words::variations(list(variations)));
    }
    lines.extend(explorer::region(view));
    if let Some(found) = &view.explorer {
        lines.push(verbatim(&found.summary));
        lines.extend(
            explorer::next_moves(view, found).into_iter().chain(explorer::games(view, found)),
        );
    }
    lines
}

/// A new page is told whole, and after that only what has changed.
pub(crate) fn tell_lesson(view: &LearnView, before: Option<&LearnView>) -> Vec<Message> {
    if view.progress.is_some() {
        return before.is_none().then(words::reviewing).into_iter().collect();
    }
    if let Some(offer) = view.net_offer.as_ref().filter(|offer| offer.progress.is_some()) {
        let tenth = |view: &LearnView| Some((view.net_offer.as_ref()?.progress? * 10.0) as u8);
        let is_news = before.and_then(tenth) != tenth(view);
        if is_news || before.is_some_and(|before| before.net_offer != view.net_offer) {
            return is_news.then(|| verbatim(&offer.text)).into_iter().collect();
        }
    }
    let mut lines: Vec<Message> = view.trouble.iter().map(verbatim).collect();
    let is_new =
        before.is_none_or(|before| (&before.place, &before.text) != (&view.place, &view.text));
    if before.is_none_or(|before| before.progress.is_some()) {
        lines.extend(view.analyst.iter().map(coach::reviewed_with));
    }
    if is_new {
        let place = (!view.place.is_empty()).then(|| verbatim(&view.place));
        lines.push(sentences([words::title(&view.title)].into_iter().chain(place)));
        lines.extend(view.text.iter().map(verbatim));
    }
    if view.page == Page::Exercise
        && (is_new || before.is_some_and(|before| before.board != view.board))
    {
        let board = view.crop.map_or_else(|| view.board.clone(), |it| part(&view.board, it));
        lines.extend(diagram(&board, &board.stones));
        let marked = view.marks.iter().filter(|mark| is_new && mark.shape == Shape::Triangle);
        let marked: Vec<Spot> = marked.map(|mark| mark.at).collect();
        lines.extend(names(&marked, &view.board).map(words::marked));
    }
    lines.extend((!view.answer.is_empty()).then(|| verbatim(&view.answer)));
    // Stepping through a game doesn't repeat its list.
    if view.page != Page::Review || before.is_none_or(|before| before.entries != view.entries) {
        for (number, entry) in (1..).zip(&view.entries) {
            let is_first = number == 1 || view.entries[number - 2].group != entry.group;
            lines.extend(is_first.then(|| words::title(&entry.group)));
            lines.push(match entry.note.is_empty() {
                true => words::bare_entry(number, &entry.label),
                false => words::entry(number, &entry.label, &entry.note),
            });
            lines.extend(entry.reason.iter().map(verbatim));
        }
    }
    // Stepping through the game doesn't repeat the offer.
    let is_told = before.is_some_and(|it| it.progress.is_none() && it.net_offer == view.net_offer);
    if let Some(offer) = view.net_offer.as_ref().filter(|it| !is_told && !it.buttons.is_empty()) {
        lines.push(words::type_download(&offer.text));
    }
    lines.push(lesson_words(view));
    lines
}

/// What can be typed on a lesson's page.
fn lesson_words(view: &LearnView) -> Message {
    let bindings = bindings(view.edition);
    let word = |action| bindings.iter().find(|it| it.action == action).map(|it| verbatim(&it.word));
    let point =
        (view.allowed.contains(&Action::Select) || view.ghost.is_some()).then(words::a_point);
    let number = (!view.entries.is_empty()).then(words::a_number);
    let buttons = view.buttons.iter().filter_map(|it| word(it.action));
    words::type_one_of(list(point.into_iter().chain(number).chain(buttons)))
}

/// The board in letters, with the prisoners and the status.
pub(crate) fn tell_board(shown: &Shown) -> Vec<Message> {
    let mut lines = diagram(shown.board(), &shown.board().stones);
    let ([black, white], status) = match shown {
        Shown::Game(view) => (view.players.each_ref().map(|it| it.prisoners), &view.status),
        Shown::Study(view) => (view.players.each_ref().map(|it| it.prisoners), &view.status),
        Shown::Learn(_) => return lines,
    };
    lines.extend([words::prisoners(black, white), verbatim(status)]);
    lines
}

/// The labels and the stones of the rectangle with these corners.
fn part(board: &BoardView, [first, last]: [Spot; 2]) -> BoardView {
    fn within<T>(
        lines: impl IntoIterator<Item = T>,
        first: u8,
        last: u8,
    ) -> impl Iterator<Item = T> {
        lines.into_iter().take(usize::from(last) + 1).skip(first.into())
    }
    let mut part = board.clone();
    part.columns = within(part.columns, first.x, last.x).collect();
    part.rows = within(part.rows, first.y, last.y).collect();
    let rows = within(&board.stones, first.y, last.y);
    part.stones = rows.map(|row| within(row.chars(), first.x, last.x).collect()).collect();
    part
}

fn diagram(board: &BoardView, stones: &[String]) -> Vec<Message> {
    let spaced = |marks: &mut dyn Iterator<Item = char>| {
        marks.flat_map(|mark| [' ', mark]).collect::<String>()
    };
    let letters = format!("  {}", spaced(&mut board.columns.iter().copied()));
    let rows = board.rows.iter().zip(stones);
    let rows = rows.map(|(number, row)| format!("{number:>2}{}", spaced(&mut row.chars())));
    [letters].into_iter().chain(rows).map(verbatim).collect()
}

/// What line mode says to an action that sends nothing. The error is a clause for the player.
pub(crate) fn answer(
    action: Action,
    shown: &Shown,
    language: Language,
) -> Result<Vec<Message>, Message> {
    let view = || shown.game().ok_or_else(words::only_in_a_game);
    Ok(match action {
        Action::Help => help(shown, language),
        Action::Awesome => {
            vec![verbatim("  X"), sentences([verbatim("X * X "), cheer(0)]), verbatim("  X")]
        }
        Action::Last => {
            let last = view()?.last_move.as_ref().ok_or_else(refusal::no_move_yet)?;
            vec![terminal::last_move(&last.text)]
        }
        Action::RunningCount => {
            let count = view()?.count.as_ref().or(view()?.running_count.as_ref());
            tell_count(count.ok_or_else(words::no_count)?, shown.board())
        }
        Action::WatchCount => {
            let count = view()?.count.as_ref().ok_or_else(refusal::not_counting)?;
            let steps = count.steps.iter().map(|step| {
                [vec![verbatim(&step.caption)], diagram(shown.board(), &step.stones)].concat()
            });
            steps.flatten().collect()
        }
        Action::Bowls => {
            view()?.players.iter().map(|it| words::bowl(it.side, it.bowl, it.lid)).collect()
        }
        Action::Handicap => return Err(words::name_a_number()),
        Action::Say => return Err(words::give_a_message()),
        _ => return Err(ponnuki_words::typed::name_a_point()),
    })
}

fn help(shown: &Shown, language: Language) -> Vec<Message> {
    let mut lines = match shown {
        Shown::Study(_) => vec![words::help_variation(), words::help_move()],
        Shown::Game(_) => vec![words::help_point(), words::help_level()],
        Shown::Learn(_) => vec![words::help_play(), words::help_entry(), words::help_goto()],
    };
    lines.splice(..0, other_rules(shown));
    lines.push(words::help_board());
    if shown.is_study() {
        let tools = TOOLS.iter().filter(|(_, usage, _)| !["back", "next"].contains(usage));
        lines.extend(tools.map(|(_, usage, help)| words::help_line(*usage, help())));
        lines.push(words::help_line(words::with_text("label D4"), editing::label()));
        lines.push(words::help_line("analyse", editing::analyse_once()));
    }
    let bindings = bindings_in(shown.edition(), language).into_iter();
    let typed = bindings.filter(|it| !it.word.is_empty() && has_use_for(shown, it.action));
    let typed = typed.filter(|it| !shown.is_study() || it.action != Action::Demonstrate);
    lines.extend(typed.map(|binding| {
        let usage = match binding.action {
            Action::SetBlack | Action::SetWhite => verbatim(format!("{} D4", binding.word)),
            Action::Handicap => verbatim(format!("{} 4", binding.word)),
            Action::Say => words::with_text(binding.word),
            Action::Save | Action::Load => words::with_file(binding.word),
            _ => verbatim(binding.word),
        };
        words::help_line(usage, binding.help)
    }));
    lines
}
