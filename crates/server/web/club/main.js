// A club's lobby. Games are played on the board's own page, at /game/NUMBER.

/** @import { Lobby, LobbyInput, LobbyUpdate, Update } from "../messages.js" */
import { connect } from "../connection.js";
import { fill, h } from "../dom.js";
import { memberKey } from "../memory.js";
import { Shell } from "../shell.js";
import { button } from "../widgets.js";
import { sentence } from "../words.js";
import { askChallenge, askComputer, joinForm, showAccount, showLink } from "./forms.js";
import { challenges, directory, games, ladder, pastGames } from "./lists.js";

/** What the forms and lists are given. @typedef {{ send: (input: LobbyInput) => void, lobby: Lobby }} Club */

const fragment = location.hash.slice(1);
const invitation = fragment.startsWith("invite=") ? fragment.slice("invite=".length) : null;
/** A personal link's key is kept only once the club has known it. */
let offeredKey = invitation === null && fragment ? fragment : null;

const shell = new Shell();
const [welcome, yours, open, inPlay, ranks, past, players] = Array.from({ length: 7 }, () =>
  h("div"),
);
const heading = h("h2");
const shelves = h(
  "div",
  { class: "shelves" },
  h("div", {}, yours, open, inPlay),
  h("div", {}, ranks, past, players),
);
const page = h("div", { class: "page club" }, heading, welcome, shelves);
shell.add("club", { element: page });
shell.follow("club");

/** @type {Club | null} */
let club = null;
/** What the lists that must be asked for were last asked for at. */
let askedAt = "";
/** The key that this tab last greeted the club with. */
let usedKey = "";

// A link that is pasted into this tab differs only after the #, which loads nothing.
addEventListener("hashchange", () => location.reload());
addEventListener("storage", () => isKeyOutdated() && location.reload());

const connection = connect({
  greet() {
    usedKey = offeredKey ?? memberKey.get();
    return { lobby: true, key: usedKey || undefined };
  },
  onUpdate: hear,
  onStatus(status, reason) {
    shell.showConnection(status, reason);
    if (status === "closed") fill(welcome, button("Enter without that key", forgetKey, "primary"));
  },
});

/** Whether another tab has stored a newer key. */
function isKeyOutdated() {
  return !offeredKey && memberKey.get() !== usedKey;
}

function forgetKey() {
  if (!offeredKey && !isKeyOutdated()) memberKey.set("");
  location.replace("/");
}

/** @param {LobbyUpdate | Extract<Update, { type: "done" | "refused" }>} update */
function hear(update) {
  switch (update.type) {
    case "lobby":
      return showLobby({ send: connection.send, lobby: update.body });
    case "key":
      usedKey = update.body;
      memberKey.set(usedKey);
      return showLink(
        "Your personal link",
        "Keep it safe. It is your only way in from another device, and whoever has it is you.",
        update.body,
      );
    case "invitation":
      return showLink("An invitation", "It lets one person join.", `invite=${update.body}`);
    case "started":
      return location.assign(`/game/${update.body}`);
    case "ladder":
      return club && fill(ranks, ladder(club, update.body));
    case "games":
      return fill(past, pastGames(update.body));
    case "directory":
      return fill(players, directory(update.body));
    case "refused":
      return shell.tell(sentence(update.body), true);
  }
}

/** @param {Club} now */
function showLobby(now) {
  const { lobby, send } = now;
  const wasMember = club && Boolean(club.lobby.you);
  club = now;
  if (lobby.you) {
    memberKey.set(offeredKey ?? memberKey.get());
    offeredKey = null;
    history.replaceState(null, "", "/");
  }
  shell.entitle(`Ponnuki: ${lobby.club}`);
  fill(heading, lobby.you ? `${lobby.you.name}, ${lobby.you.rank}` : `Welcome to ${lobby.club}`);
  // A form that is being filled in is left alone.
  if (wasMember !== Boolean(lobby.you))
    fill(welcome, lobby.you ? invitations() : joinForm(now, invitation));
  shelves.hidden = lobby.invite_only && !lobby.you;
  yours.hidden = !lobby.you;
  fill(yours, games("Your games", lobby.your_games, "Play"));
  fill(open, challenges(now));
  const others = lobby.games.filter(({ id }) => !lobby.your_games.some((own) => own.id === id));
  fill(inPlay, games("Games in play", others, "Watch"));

  const moment = JSON.stringify([lobby.games_in_play, lobby.you, lobby.here]);
  if (shelves.hidden || moment === askedAt) return;
  askedAt = moment;
  send({ type: "ladder" });
  send({ type: "games", member: null, before: null });
  send({ type: "directory" });
}

function invitations() {
  return h(
    "div",
    { class: "chips" },
    button("Offer a game", () => club && askChallenge(club, null), "primary", "plus"),
    button("Play the computer", () => club && askComputer(club)),
    button("Your account", () => club && showAccount(club)),
  );
}
