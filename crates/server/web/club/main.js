// A club's page. Games are played on the board's own page, at /game/NUMBER.

/** @import { Lobby, LobbyInput, LobbyUpdate, Update } from "../messages.js" */
/** @import { Club } from "../club.js" */
import { connect } from "../connection.js";
import { fill, h } from "../dom.js";
import { memberKey } from "../memory.js";
import { Shell } from "../shell.js";
import { button } from "../widgets.js";
import { say, sentence } from "../words.js";
import { joinForm, showLink } from "./forms.js";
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
    return { lobby: true, key: usedKey || undefined };
  },
  onUpdate: hear,
  onStatus(status, reason) {
    shell.showConnection(status, reason);
    if (status === "lost") shown?.tabs.loseConnection();
    if (status === "closed") fill(welcome, button(say.enterWithoutThatKey(), forgetKey, "primary"));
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
  if (update.type === "done" || update.type === "refused") {
    if (update.type === "refused") shell.tell(sentence(update.body), true);
    awaiting.shift()?.(update.type === "done", update.type === "done" ? lastUpdate : null);
    lastUpdate = null;
    return;
  }
  lastUpdate = update;
  switch (update.type) {
    case "key":
      usedKey = update.body;
      memberKey.set(usedKey);
      return showLink(say.yourPersonalLink(), say.personalLinkHint(), update.body);
    case "invitation":
      return showLink(say.anInvitation(), say.invitationHint(), `invite=${update.body}`);
    case "started":
      return location.assign(`/game/${update.body}`);
    default:
      return shown?.tabs.hear(update);
  }
}

/** @param {Lobby} lobby */
function makeTabs(lobby) {
  /** @type {Club} */
  const club = {
    lobby,
    send: async (input) => (await request(input)).isDone,
    ask: async (input) => (await request(input)).last,
    tell: (text) => shell.tell(text),
  };
  const tabs = new Tabs(club);
  page.append(tabs.element);
  return { club, tabs };
}

/** @param {Lobby} lobby */
function showLobby(lobby) {
  const wasMember = shown && Boolean(shown.club.lobby.you);
  shown ??= makeTabs(lobby);
  shown.club.lobby = lobby;
  if (lobby.you) {
    memberKey.set(offeredKey ?? memberKey.get());
    offeredKey = null;
    if (location.hash) history.replaceState(null, "", `/${location.search}`);
  }
  shell.entitle(lobby.club);
  fill(heading, lobby.you ? `${lobby.you.name}, ${lobby.you.rank}` : say.clubWelcome(lobby.club));
  // A form that is being filled in is left alone.
  if (wasMember !== Boolean(lobby.you))
    fill(welcome, !lobby.you && joinForm(shown.club, invitations));
  shown.tabs.show();
}
