//! A [`Link`] to a room on another machine, which reconnects by itself.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use ponnuki_room::{Input, Link, Update};
use ponnuki_table::{Action, Request, View};
use ponnuki_words::{Language, client as words};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until};

use crate::address::Address;
use crate::socket::{JoinError, Socket, lost, runtime};

/// After this much silence we ask for a sign of life, and after as much again we give up.
const QUIET: Duration = Duration::from_secs(10);
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Joins a game. While the connection is down, the view says so and inputs are refused; when it
/// is back, the whole view comes again.
///
/// # Errors
///
/// If the first attempt fails.
pub fn join(address: &Address) -> Result<Link, JoinError> {
    let runtime = runtime()?;
    let (socket, first) = runtime.block_on(Socket::open(address))?;
    let ((send, inputs), (board, updates)) = (unbounded_channel(), mpsc::channel());
    let mut remote = Remote {
        address: address.clone(),
        inputs,
        board,
        view: None,
        unanswered: 0,
        thinking: false,
    };
    remote.hear(first);
    if remote.view.is_none() {
        return Err(JoinError::Refused(words::no_game().text(remote.language())));
    }
    thread::spawn(move || runtime.block_on(remote.run(socket)));
    Ok(Link { send: Box::new(move |input| drop(send.send(input))), updates })
}

struct Remote {
    address: Address,
    inputs: UnboundedReceiver<Input>,
    board: Sender<Update>,
    view: Option<Box<View>>,
    unanswered: usize,
    thinking: bool,
}

impl Remote {
    fn language(&self) -> Language {
        self.address.hello.language
    }

    /// Ends when the board leaves.
    async fn run(mut self, mut socket: Socket) -> Option<()> {
        let language = self.language();
        loop {
            let mut fault = self.talk(&mut socket).await.err()?;
            drop(socket);
            for _ in 0..std::mem::take(&mut self.unanswered) {
                self.tell(Update::Refused(words::lost_before_answer().text(language)));
            }
            let mut wait = FIRST_WAIT;
            socket = loop {
                self.show_fault(&fault);
                let address = self.address.clone();
                let is_final = matches!(fault, JoinError::Refused(_));
                let attempt = async {
                    if is_final {
                        std::future::pending::<()>().await;
                    }
                    // The jitter keeps a whole club from returning in the same instant.
                    sleep(wait.mul_f32(0.5 + fastrand::f32() / 2.0)).await;
                    reopen(&address, self.thinking).await
                };
                let outcome = tokio::select! {
                    outcome = attempt => outcome,
                    () = refuse_all(&mut self.inputs, &self.board, language) => return None,
                };
                match outcome {
                    Ok((socket, updates)) => {
                        updates.into_iter().for_each(|update| self.hear(update));
                        break socket;
                    }
                    Err(JoinError::Unreachable(_)) => fault = lost(language),
                    Err(told) => fault = told,
                }
                wait = LONGEST_WAIT.min(2 * wait);
            };
        }
    }

    /// Carries inputs and updates until the board leaves, or the connection fails.
    async fn talk(&mut self, socket: &mut Socket) -> Result<(), JoinError> {
        let (mut due, mut asked) = (Instant::now() + QUIET, false);
        loop {
            tokio::select! {
                input = self.inputs.recv() => {
                    let Some(input) = input else { return Ok(()) };
                    self.unanswered += 1;
                    socket.send(&json!(self.stamp(input))).await?;
                }
                update = socket.receive() => {
                    self.hear(update?);
                    (due, asked) = (Instant::now() + QUIET, false);
                }
                () = sleep_until(due) => {
                    if asked {
                        return Err(lost(self.language()));
                    }
                    socket.send(&json!("ping")).await?;
                    (due, asked) = (Instant::now() + QUIET, true);
                }
            }
        }
    }

    /// Adds the move number and the result that the player saw, so that the server refuses the
    /// command if it arrives after those have changed.
    fn stamp(&mut self, mut input: Input) -> Input {
        match (&mut input, &self.view) {
            (Input::ShowThinking(wanted), _) => self.thinking = *wanted,
            (Input::Game(request), Some(view)) => {
                let seen = Request::seeing(request.command.clone(), view);
                request.move_number = request.move_number.or(seen.move_number);
                request.result = request.result.take().or(seen.result);
                request.side = request.side.or(seen.side);
            }
            _ => {}
        }
        input
    }

    fn hear(&mut self, mut json: Value) {
        // A newer server may have actions and updates that we have never heard of.
        if let Some(Value::Array(allowed)) = json.pointer_mut("/body/allowed") {
            allowed.retain(|action| Action::deserialize(action).is_ok());
        }
        let Ok(mut update) = Update::deserialize(json) else { return };
        match &mut update {
            Update::Game(view) => {
                // A move that was played while the connection was down comes with no news.
                let has_moved =
                    self.view.as_ref().is_some_and(|it| it.move_number < view.move_number);
                if let Some(last) =
                    view.last_move.as_ref().filter(|_| has_moved && view.news.is_empty())
                {
                    let news = ponnuki_words::terminal::last_move(&last.text);
                    view.news.push(news.text(self.language()));
                }
                self.address.hello.game = view.number;
                self.view = Some(view.clone());
            }
            Update::Clocks(clocks) => {
                let players = self.view.iter_mut().flat_map(|view| &mut view.players);
                players
                    .zip(&*clocks)
                    .for_each(|(player, clock)| player.clock = Some(clock.clone()));
            }
            Update::Done | Update::Refused(_) => {
                self.unanswered = self.unanswered.saturating_sub(1)
            }
            _ => {}
        }
        self.tell(update);
    }

    fn show_fault(&mut self, fault: &JoinError) {
        let trouble = match fault {
            JoinError::Refused(reason) => words::closed_by_server(reason),
            JoinError::NotNow(reason) => words::reconnecting_because(reason),
            JoinError::Unreachable(_) if self.address.hello.meet.is_some() => {
                words::other_player_left()
            }
            JoinError::Unreachable(_) => words::reconnecting(),
        };
        let trouble = Some(trouble.text(self.language()));
        if let Some(view) = self.view.as_mut().filter(|view| view.trouble != trouble) {
            view.trouble = trouble;
            view.news.clear();
            let update = Update::Game(view.clone());
            self.tell(update);
        }
    }

    fn tell(&self, update: Update) {
        // If the board has gone, its inputs end too.
        let _ = self.board.send(update);
    }
}

/// Opens a new socket, asks again for the computer's thinking if that was shown, and returns the
/// updates that came meanwhile.
async fn reopen(address: &Address, thinking: bool) -> Result<(Socket, Vec<Value>), JoinError> {
    let (mut socket, first) = Socket::open(address).await?;
    let mut updates = vec![first];
    if thinking {
        socket.send(&json!(Input::ShowThinking(true))).await?;
        loop {
            let received = tokio::time::timeout(QUIET, socket.receive()).await;
            match received.map_err(|_| lost(address.hello.language))?? {
                answer if answer["type"] == "done" => break,
                update => updates.push(update),
            }
        }
    }
    Ok((socket, updates))
}

async fn refuse_all(
    inputs: &mut UnboundedReceiver<Input>,
    board: &Sender<Update>,
    language: Language,
) {
    while inputs.recv().await.is_some() {
        let _ = board.send(Update::Refused(words::no_connection().text(language)));
    }
}
