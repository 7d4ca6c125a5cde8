//! Every command, and the few that need no file of their own.

use ponnuki_records::safe_line;

use super::form::Dialect;
use super::inbox::Trigger;
use super::request::{Reply, Request, Words, refusal, syntax_error};
use super::{Session, analyse, board, clocks, params, playing, raw, record};
use crate::lines::MOST_LINE_BYTES;

type Command = fn(&mut Session, Words) -> Reply;

/// Plain `analyze` and `genmove_analyze` are left out on purpose: Sabaki would prefer them, and
/// misread their win rates. So is `kgs-chat`, which crashes some versions of kgsGtp.
const COMMANDS: &[(&str, Command)] = &[
    // GTP version 2
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |session, _| Ok(safe_line(&session.options.name))),
    ("version", |session, _| Ok(safe_line(&session.options.version))),
    ("known_command", |_, mut words| Ok(find(words.word("a command")?).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|(name, _)| format!("{name}\n")).collect())),
    ("quit", quit),
    ("boardsize", board::resize),
    ("clear_board", board::clear),
    ("komi", board::set_komi),
    ("fixed_handicap", board::fixed_handicap),
    ("place_free_handicap", board::place_free_handicap),
    ("set_free_handicap", board::set_free_handicap),
    ("play", board::play),
    ("genmove", playing::genmove),
    ("undo", |session, words| words.end().and_then(|()| board::undo(session, words))),
    ("time_settings", clocks::time_settings),
    ("time_left", clocks::time_left),
    ("final_score", playing::final_score),
    ("final_status_list", playing::final_status_list),
    ("loadsgf", record::load),
    ("reg_genmove", playing::suggest),
    ("showboard", board::show),
    // Leela Zero's and KataGo's
    ("lz-analyze", |session, words| analyse::stream(session, words, Dialect::Leela)),
    ("kata-analyze", |session, words| analyse::stream(session, words, Dialect::Kata)),
    ("lz-genmove_analyze", |session, words| analyse::genmove(session, words, Dialect::Leela)),
    ("kata-genmove_analyze", |session, words| analyse::genmove(session, words, Dialect::Kata)),
    ("kata-search", playing::suggest),
    ("kata-search_cancellable", playing::suggest_unless_cancelled),
    ("kata-search_analyze", |session, words| analyse::suggest(session, words, Trigger::Interrupt)),
    ("kata-search_analyze_cancellable", |session, words| {
        analyse::suggest(session, words, Trigger::AnyLine)
    }),
    ("genmove_debug", playing::genmove),
    ("kata-search_debug", playing::suggest),
    ("gomill-cpu_time", cpu_time),
    ("stop", stop),
    ("set_position", board::set_position),
    ("printsgf", record::print),
    ("rectangular_boardsize", board::resize),
    ("get_komi", |session, _| Ok(session.position.komi().to_string())),
    ("clear_cache", clear_cache),
    ("kata-get-rules", board::get_rules),
    ("kata-set-rules", board::set_rules),
    ("kata-set-rule", board::set_rule),
    ("kata-list-params", params::list),
    ("kata-get-param", params::get),
    ("kata-get-params", params::get_all),
    ("kata-set-param", params::set),
    ("kata-set-params", params::set_all),
    ("kata-get-models", params::models),
    ("kata-raw-nn", raw::raw_nn),
    ("kata-raw-human-nn", raw::raw_human_nn),
    ("kata-time_settings", clocks::named_time_settings),
    ("kata-list_time_settings", |_, _| Ok(clocks::SYSTEMS.into())),
    // KGS's
    ("kgs-rules", board::set_kgs_rules),
    ("kgs-time_settings", clocks::named_time_settings),
    ("kgs-genmove_cleanup", playing::genmove_cleanup),
    ("kgs-game_over", stop),
    // GoGui's
    ("gg-undo", board::undo),
    ("cputime", cpu_time),
    ("gogui-interrupt", |_, _| Ok(String::new())),
    ("gogui-play_sequence", board::play_sequence),
    ("gogui-setup", board::set_up),
    ("gogui-setup_player", board::set_player),
    ("gogui-analyze_commands", |_, _| Ok(GOGUI_MENU.into())),
];

const GOGUI_MENU: &str = "\
plist/Dead Stones/final_status_list dead
plist/Stones in Seki/final_status_list seki
string/Final Score/final_score
var/Suggested Move/reg_genmove %m
hstring/Net Output/kata-raw-nn 0
string/Rules/kata-get-rules";

pub(super) fn run(session: &mut Session, request: &Request) -> Reply {
    if request.too_long {
        return Err(syntax_error(format_args!("a line has at most {MOST_LINE_BYTES} bytes")));
    }
    let command = find(&request.name).ok_or_else(|| refusal("unknown command"))?;
    command(session, Words(&request.arguments))
}

fn find(name: &str) -> Option<Command> {
    COMMANDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, command)| command)
}

fn quit(session: &mut Session, _: Words) -> Reply {
    session.has_quit = true;
    Ok(String::new())
}

/// Ends pondering. The board stays, since a game on KGS may only be adjourned.
fn stop(session: &mut Session, _: Words) -> Reply {
    session.awaits_reply = false;
    Ok(String::new())
}

fn clear_cache(session: &mut Session, words: Words) -> Reply {
    session.engine.clear();
    session.verdict = None;
    stop(session, words)
}

fn cpu_time(session: &mut Session, _: Words) -> Reply {
    Ok(format!("{:.3}", session.thought.as_secs_f64()))
}
