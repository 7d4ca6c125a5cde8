// A club's page. Games are played on the board's own page, at /game/NUMBER.

/** @import { Lobby, LobbyChanges, LobbyInput, LobbyUpdate, Update } from "../messages.js" */
/** @import { Club } from "../club.js" */
import { connect } from "../connection.js";
import { fill, h } from "../dom.js";
import { language } from "../language.js";
import { memberKey } from "../memory.js";
import { Shell } from "../shell.js";
import { button } from "../widgets.js";
import { say, sentence } from "../words.js";
import { joinForm, mayReplaceKey, signIn } from "./account.js";
import { showLink } from "./forms.js";
import { countDown } from "./lists.js";
import { Tabs } from "./tabs.js";

const fragment = location.hash.slice(1);
const named = new URLSearchParams(fragment);
const invitations = { invitation: named.get("invite"), organiser: named.get("organiser") };
/** A personal link's key is kept only once the club has recognised it. */
let offeredKey = fragment.includes("=") ? null : fragment || null;

const shell = new Shell();
const [heading, welcome] = [h("h2"), h("div", { class: "welcome" })];
const page = h("div", { class: "page club" }, heading, welcome);
shell.add("club", { element: page });
shell.follow("club");

/** Both are made with the first view of the lobby. @type {{ club: Club, tabs: Tabs } | null} */
let shown = null;
/** The key that this tab last greeted the club with. */
let usedKey = "";
/** The club's time, less this page's. */
let timeOffset = 0;
/** Whether the visitor is being asked about the key of their link. */
let isAsking = false;
/** The club answers in order. @type {((isDone: boolean, last: LobbyUpdate | null) => void)[]} */
const awaiting = [];
/** The last update since the last answer, apart from the lobby's own. @type {LobbyUpdate | null} */
let lastUpdate = null;

// A link that is pasted into this tab differs only after the #, which loads nothing.
addEventListener("hashchange", () => location.reload());
addEventListener("storage", () => isKeyOutdated() && location.reload());

const connection = connect({
  greet() {
    usedKey = offeredKey ?? memberKey.get();
    return { lobby: true, changes: true, key: usedKey || undefined, language };
  },
  onUpdate: hear,
  onStatus(status, reason) {
    shell.showConnection(status, reason);
    if (status === "lost") shown?.tabs.loseConnection();
    if (status !== "closed") return;
    fill(welcome, button(say.enterWithoutThatKey(), forgetKey, "primary"));
    shown?.tabs.element.remove();
  },
});

/** Whether another tab has stored a newer key. */
function isKeyOutdated() {
  return !offeredKey && memberKey.get() !== usedKey;
}

function forgetKey() {
  if (!offeredKey && !isKeyOutdated()) signIn("", "");
  location.replace("/");
}

/** @param {LobbyInput} input @returns {Promise<{ isDone: boolean, last: LobbyUpdate | null }>} */
function request(input) {
  return new Promise((resolve) => {
    awaiting.push((isDone, last) => resolve({ isDone, last }));
    connection.send(input);
  });
}

/** @param {LobbyUpdate | Extract<Update, { type: "done" | "refused" }>} update */
function hear(update) {
  if (update.type === "lobby") return showLobby(update.body);
  if (update.type === "lobby_changes")
    return shown && showLobby(changed(shown.club.lobby, update.body));
  // Each list knows from its rows whether it goes on.
  if (update.type === "more") return;
  if (update.type === "done" || update.type === "refused") {
    if (update.type === "refused") complain(sentence(update.body));
    awaiting.shift()?.(update.type === "done", update.type === "done" ? lastUpdate : null);
    lastUpdate = null;
    return;
  }
  // These two go to every lobby, so they may come between a request's own update and its answer.
  if (update.type !== "tournament_changed" && update.type !== "class_changed") lastUpdate = update;
  switch (update.type) {
    case "key":
      // Joining has used up any organiser's key that the link had.
      [usedKey, invitations.organiser] = [update.body, null];
      memberKey.set(usedKey);
      return showLink(say.yourPersonalLink(), say.personalLinkHint(), `#${update.body}`);
    case "invitation":
      return showLink(say.anInvitation(), say.invitationHint(), `#invite=${update.body}`);
    case "started":
      return location.assign(`/game/${update.body}`);
    default:
      return shown?.tabs.hear(update);
  }
}

/** A dialog covers the page, so a refusal of what was sent from one is shown in it. @param {string} text */
function complain(text) {
  const sent = document.querySelector("dialog[open] form");
  if (!sent) return shell.tell(text, true);
  sent.querySelector(".fault")?.remove();
  sent.lastElementChild?.before(h("p", { class: "fault", role: "alert" }, text));
}

/** @param {Lobby} lobby @param {LobbyChanges} changes @returns {Lobby} */
function changed(lobby, changes) {
  /** A number stands for the row that had that index. @template Item @param {Item[]} before @param {(Item | number)[]} [rows] */
  const list = (before, rows = before) =>
    rows.map((row) => (typeof row === "number" ? before[row] : row));
  return {
    ...lobby,
    ...changes,
    here: list(lobby.here, changes.here),
    challenges: list(lobby.challenges, changes.challenges),
    your_games: list(lobby.your_games, changes.your_games),
    games: list(lobby.games, changes.games),
  };
}

/** @param {Lobby} lobby */
function makeTabs(lobby) {
  /** @type {Club} */
  const club = {
    lobby,
    send: async (input) => (await request(input)).isDone,
    ask: async (input) => (await request(input)).last,
    tell: (text) => shell.tell(text),
    time: () => performance.now() + timeOffset,
  };
  setInterval(() => countDown(club), 1000);
  const tabs = new Tabs(club);
  page.append(tabs.element);
  return { club, tabs };
}

/** Does what the link asks, once the club has said whose key the visitor has. @param {Club} club @param {string} name */
async function followLink(club, name) {
  if (isAsking) return;
  if (location.hash) history.replaceState(null, "", `/${location.search}`);
  if (offeredKey) {
    isAsking = true;
    if (!(await mayReplaceKey(offeredKey, name))) return location.replace("/");
    isAsking = false;
  }
  // Another tab may have signed in or out since, and this one is then about to be reloaded.
  if (!isKeyOutdated()) signIn(usedKey, name);
  offeredKey = null;
  const key = invitations.organiser;
  invitations.organiser = null;
  if (key && (await club.send({ type: "become_organiser", key })))
    club.tell(say.lobby.youOrganise());
}

/** @param {Lobby} lobby */
function showLobby(lobby) {
  const before = shown?.club.lobby;
  shown ??= makeTabs(lobby);
  shown.club.lobby = lobby;
  timeOffset = lobby.time - performance.now();
  if (lobby.you) followLink(shown.club, lobby.you.name);
  shell.entitle(lobby.club);
  shell.flag(lobby.your_games.some((game) => game.your_move) ? say.yourMove() : "");
  fill(heading, lobby.you ? `${lobby.you.name}, ${lobby.you.rank}` : say.clubWelcome(lobby.club));
  // A form that is being filled in is left alone.
  if (!before || !before.you !== !lobby.you || before.invite_only !== lobby.invite_only)
    fill(welcome, !lobby.you && joinForm(shown.club, invitations));
  shown.tabs.show();
}
