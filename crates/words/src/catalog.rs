//! The Fluent files of every language, each parsed when its first message is shown.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A language's tag, and the name and the text of each of its files that is embedded.
type Source = (&'static str, &'static [(&'static str, &'static str)]);

/// A bundle for each file, so that two files may use the same name.
type Bundles = Vec<(&'static str, FluentBundle<FluentResource>)>;

/// English comes first.
pub(crate) const SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

pub(crate) struct Catalog(Vec<(Source, OnceLock<Bundles>)>);

pub(crate) fn built_in() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(SOURCES));
    &CATALOG
}

impl Catalog {
    fn new(sources: &[Source]) -> Self {
        Self(sources.iter().map(|&source| (source, OnceLock::new())).collect())
    }

    /// The text of a message in the language with that index, or else in English, or else its id.
    pub(crate) fn format<'a>(
        &'a self,
        language: usize,
        id: &'a str,
        arguments: &FluentArgs<'_>,
    ) -> Cow<'a, str> {
        let in_language = |language: usize| {
            let (area, name) = id.split_once('.')?;
            let (source, bundles) = &self.0[language];
            let bundles = bundles.get_or_init(|| parse(*source));
            let (_, bundle) = bundles.iter().find(|(it, _)| *it == area)?;
            let (pattern, mut faults) = (bundle.get_message(name)?.value()?, Vec::new());
            let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
            // A translation that wants a variable which it isn't given counts as missing.
            (faults.is_empty() || language == 0).then_some(text)
        };
        in_language(language).or_else(|| in_language(0)).unwrap_or(id.into())
    }
}

fn parse((tag, embedded): Source) -> Bundles {
    if !embedded.is_empty() {
        return embedded.iter().map(|&(area, text)| (area, bundle(tag, text.into()))).collect();
    }
    let text_of = translation(tag);
    let read = |&(area, _): &(&'static str, &str)| Some((area, bundle(tag, text_of(area)?)));
    SOURCES[0].1.iter().filter_map(read).collect()
}

/// Gives each of a translation's files by its name. A debug build embeds none, and reads them from
/// the checkout that it was built in, or from the one that `PONNUKI_SOURCE` names.
#[cfg(not(target_family = "wasm"))]
fn translation(tag: &str) -> impl Fn(&str) -> Option<String> {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    let checkout = env::var_os("PONNUKI_SOURCE").map(|it| Path::new(&it).join("crates/words"));
    let folder = checkout.unwrap_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR"))).join(tag);
    move |area| fs::read_to_string(folder.join(area).with_extension("ftl")).ok()
}

/// The site has them in one file, parted by form feeds. Each has its name on its first line.
#[cfg(target_family = "wasm")]
fn translation(tag: &str) -> impl Fn(&str) -> Option<String> {
    let all = String::from_utf8(ponnuki_large_files::fetch(&format!("words-{tag}")));
    move |area| {
        let mut files = all.as_ref().ok()?.split('\x0c').filter_map(|file| file.split_once('\n'));
        files.find(|&(name, _)| name == area).map(|(_, text)| text.to_owned())
    }
}

fn bundle(tag: &str, text: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // A terminal would show the marks that isolate right-to-left text as stray characters.
    bundle.set_use_isolating(false);
    // A message with a syntax error is left out.
    let resource = FluentResource::try_new(text).unwrap_or_else(|(part, _)| part);
    bundle.add_resource_overriding(resource);
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_has_its_own_plurals_and_english_fills_its_gaps() {
        const POLISH: &str =
            "stones = { $count ->\n [one] kamień\n [few] kamienie\n *[many] kamieni\n }";
        let catalog = Catalog::new(&[SOURCES[0], ("pl", &[("common", POLISH)])]);
        let polish = |id, count: u32| {
            catalog.format(1, id, &FluentArgs::from_iter([("count", count)])).into_owned()
        };
        let stones = [1, 3, 5, 22].map(|count| polish("common.stones", count));
        assert_eq!(stones, ["kamień", "kamienie", "kamieni", "kamienie"]);
        assert_eq!(polish("common.black", 0), "Black");
        assert_eq!(polish("io.disk-full", 0), "the disk is full");
    }

    #[test]
    fn english_stands_in_for_a_translation_with_a_wrong_variable() {
        let catalog = Catalog::new(&[SOURCES[0], ("es", &[("common", "stones = { $n } piedras")])]);
        let arguments = FluentArgs::from_iter([("count", 2)]);
        assert_eq!(catalog.format(1, "common.stones", &arguments), "2 stones");
    }
}
