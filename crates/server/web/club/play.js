// The lobby's first tab: games, challenges and the ladder.

/** @import { Club, Panel, Tab } from "../club.js" */
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { askChallenge, askComputer, showAccount } from "./forms.js";
import { challenges, directory, games, ladder, pastGames } from "./lists.js";

/** @type {Tab} */
export const playTab = {
  name: "play",
  label: say.play(),
  isFor: (lobby) => Boolean(lobby.you) || !lobby.invite_only,
  make,
};

/** @param {Club} club @returns {Panel} */
function make(club) {
  const [yours, open, inPlay, ranks, past, players] = Array.from({ length: 6 }, () => h("div"));
  const offers = h(
    "div",
    { class: "chips" },
    button(say.offerAGame(), () => askChallenge(club, null), "primary", "plus"),
    button(say.playTheComputer(), () => askComputer(club)),
    button(say.yourAccount(), () => showAccount(club)),
  );
  const shelves = h(
    "div",
    { class: "shelves" },
    h("div", {}, yours, open, inPlay),
    h("div", {}, ranks, past, players),
  );
  /** The state of the lobby when the ladder and the other lists were last asked for. */
  let askedAt = "";

  function show() {
    const { lobby, send } = club;
    offers.hidden = yours.hidden = !lobby.you;
    fill(yours, games(say.yourGames(), lobby.your_games, say.play()));
    fill(open, challenges(club));
    const others = lobby.games.filter(({ id }) => !lobby.your_games.some((own) => own.id === id));
    fill(inPlay, games(say.gamesInPlay(), others, say.watch()));

    const moment = JSON.stringify([lobby.games_in_play, lobby.you, lobby.here]);
    if (moment === askedAt) return;
    askedAt = moment;
    send({ type: "ladder" });
    send({ type: "games", member: null, before: null });
    send({ type: "directory" });
  }

  return {
    element: h("div", { class: "tab" }, offers, shelves),
    show,
    hear(update) {
      if (update.type === "ladder") fill(ranks, ladder(club, update.body));
      if (update.type === "games") fill(past, pastGames(update.body));
      if (update.type === "directory") fill(players, directory(update.body));
    },
  };
}
