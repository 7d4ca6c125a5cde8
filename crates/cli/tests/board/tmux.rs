//! A whole game in a terminal that we didn't write.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::{Home, PATIENCE, PONNUKI};

struct Tmux(Home);

impl Tmux {
    fn run(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.env_clear().envs(self.0.environment()).current_dir(self.0.folder());
        tmux.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    /// Presses keys, and returns the screen once it has changed and shows one of these texts.
    fn press(&self, keys: &[&str], awaited: &[&str]) -> String {
        let (before, began) = (self.run(&["capture-pane", "-p"]), Instant::now());
        self.run(&[&["send-keys"], keys].concat());
        loop {
            let screen = self.run(&["capture-pane", "-p"]);
            if screen != before && awaited.iter().any(|text| screen.contains(text)) {
                return screen;
            }
            assert!(began.elapsed() < PATIENCE, "waited for {awaited:?}, but saw:\n{screen}");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux; suites/terminal runs it"]
fn a_game_on_9x9_is_played_to_its_count_in_tmux() {
    const TURNS: [&str; 3] = ["your move", "then accept", "by resignation"];
    let tmux = Tmux(Home::new());
    tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", "sh"]);
    let command = format!("'{PONNUKI}' -s 9 --visits 8 --threads 1 --seed 1 --pace 0");
    tmux.press(&[&command, "Enter"], &TURNS);
    tmux.press(&["Up", "Left", "Enter"], &["Move 2"]);
    let mut screen = tmux.run(&["capture-pane", "-p"]);
    assert!(screen.contains("Move 1: Black D6"), "{screen}");

    for _ in 0..300 {
        screen = match TURNS.iter().position(|turn| screen.contains(turn)) {
            Some(0) => tmux.press(&["I"], &TURNS),
            Some(1) => break,
            _ => tmux.press(&["N"], &TURNS),
        };
    }
    let screen = tmux.press(&["Y"], &["wins by"]);
    let totals = screen.lines().find_map(|line| line.split_once("Total")).unwrap().1;
    let totals: Vec<f32> = totals.split_whitespace().map(|total| total.parse().unwrap()).collect();
    let margin = (totals[0] - totals[1]).abs();
    assert!(screen.contains(&format!("wins by {margin} points")), "{screen}");
    assert!(totals[0] + totals[1] > 70.0, "the game was left unfinished:\n{screen}");
    tmux.press(&["Q"], &[&format!("+{margin};")]);
}
