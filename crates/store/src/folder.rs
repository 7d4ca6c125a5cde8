use std::path::PathBuf;
use std::{env, io};

/// Where games and nets are kept: `PONNUKI_HOME`, or else the platform's folder for a user's data.
/// It is not created here.
pub fn data_folder() -> io::Result<PathBuf> {
    let variable = |name: &str| env::var_os(name).filter(|path| !path.is_empty()).map(Into::into);
    choose(env::consts::OS, variable, env::home_dir()).ok_or_else(|| {
        let advice = "there is no home folder; set PONNUKI_HOME to a folder for Ponnuki's data";
        io::Error::new(io::ErrorKind::NotFound, advice)
    })
}

fn choose(
    system: &str,
    variable: impl Fn(&str) -> Option<PathBuf>,
    home: Option<PathBuf>,
) -> Option<PathBuf> {
    let in_home = |path| home.as_ref().map(|home| home.join(path));
    let platform = match system {
        "windows" => variable("LOCALAPPDATA").or_else(|| in_home("AppData/Local")),
        "macos" => in_home("Library/Application Support"),
        _ => variable("XDG_DATA_HOME")
            .filter(|path| path.has_root())
            .or_else(|| in_home(".local/share")),
    };
    variable("PONNUKI_HOME").or_else(|| Some(platform?.join("ponnuki")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_has_its_folder() {
        let cases = [
            ("linux", "", "", "/me/.local/share/ponnuki"),
            ("linux", "XDG_DATA_HOME", "/data", "/data/ponnuki"),
            ("linux", "XDG_DATA_HOME", "relative", "/me/.local/share/ponnuki"),
            ("macos", "XDG_DATA_HOME", "/data", "/me/Library/Application Support/ponnuki"),
            ("windows", "LOCALAPPDATA", "/local", "/local/ponnuki"),
            ("macos", "PONNUKI_HOME", "here", "here"),
        ];
        for (system, name, value, expected) in cases {
            let variable = |asked: &str| (asked == name).then(|| value.into());
            assert_eq!(choose(system, variable, Some("/me".into())), Some(expected.into()));
        }
        assert_eq!(choose("linux", |_| None, None), None);
    }
}
