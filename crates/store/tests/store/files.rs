use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use ponnuki_store::{Nets, replace_file};
use tempfile::TempDir;

#[test]
fn a_reader_never_sees_half_a_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.sgf");
    let versions = [vec![b'a'; 200_000], vec![b'b'; 100_000]];
    replace_file(&path, &versions[0]).unwrap();
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                assert!(versions.contains(&fs::read(&path).unwrap()));
            }
        });
        let written = (0..20).try_for_each(|turn| replace_file(&path, &versions[turn % 2]));
        done.store(true, Ordering::Relaxed);
        written.unwrap();
    });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    replace_file(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(replace_file(&file, b"newer").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"new");
}

#[test]
fn a_fetched_net_stays_in_its_folder_and_moves_with_it() {
    let folder = TempDir::new().unwrap();
    let [data, moved] = ["data", "moved"].map(|name| folder.path().join(name));
    let nets = Nets::in_data_folder(&data);
    for name in ["../../up.bin.gz", "", "..", "chosen", r"C:\net"] {
        let draft = nets.draft(name).unwrap();
        fs::write(&draft, name).unwrap();
        let net = nets.install(&draft).unwrap();
        assert_eq!(nets.find(&Nets::name_of(&net)).as_ref(), Some(&net), "{name}");
        nets.choose(Some(&net)).unwrap();
    }
    fs::rename(&data, &moved).unwrap();
    let chosen = Nets::in_data_folder(&moved).chosen().unwrap().unwrap();
    assert_eq!(fs::read_to_string(chosen).unwrap(), r"C:\net");
}
