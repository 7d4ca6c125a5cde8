//! The commands that read and change KataGo's settings.

use serde_json::Value;

use super::request::{Reply, Words, refusal};
use super::{Session, board};
use crate::{SettingError, Settings, figures, kata_rules};

pub(super) fn list(session: &mut Session, _: Words) -> Reply {
    let params = session.options.settings.readable();
    Ok(params.as_object().into_iter().flatten().map(|(name, _)| format!("{name} ")).collect())
}

pub(super) fn get(session: &mut Session, mut words: Words) -> Reply {
    let params = session.options.settings.readable();
    let found = params.get(words.word("a parameter")?);
    found.map(kata_rules::text_of).ok_or_else(|| refusal("unknown parameter"))
}

pub(super) fn get_all(session: &mut Session, _: Words) -> Reply {
    Ok(session.options.settings.readable().to_string())
}

pub(super) fn set(session: &mut Session, mut words: Words) -> Reply {
    match words.word("a parameter")? {
        "rules" => board::set_rules(session, words),
        key => change(session, |settings| settings.set_all([(key, words.rest().to_owned())])),
    }
}

pub(super) fn set_all(session: &mut Session, words: Words) -> Reply {
    let fields = serde_json::from_str(words.rest());
    let fields = fields.map_err(|error| refusal(format_args!("bad JSON: {error}")))?;
    change(session, |settings| settings.set_fields(&fields))
}

/// Makes all of the changes, or none. GTP has no warnings, so one that isn't heeded is refused.
fn change(
    session: &mut Session,
    apply: impl FnOnce(&mut Settings) -> Result<Option<String>, SettingError>,
) -> Reply {
    let (before, mut settings) = (&session.options.settings, session.options.settings.clone());
    if let Some(warning) = apply(&mut settings).map_err(refusal)? {
        return Err(refusal(format_args!("unknown parameter: {warning}")));
    }
    let start = |it: &Settings| (it.rules, it.size, it.forced_komi);
    if start(&settings) != start(before) {
        return Err(refusal("the rules, the size and the komi have commands of their own"));
    }
    if settings.profile != before.profile
        && let Some(warning) = settings.lacks_human_net(session.human.is_some())
    {
        return Err(refusal(warning));
    }
    session.options.settings = settings;
    Ok(String::new())
}

pub(super) fn models(session: &mut Session, _: Words) -> Reply {
    let nets = [session.engine.net()].into_iter().chain(&session.human_net);
    Ok(nets.map(figures::of_net).collect::<Value>().to_string())
}
