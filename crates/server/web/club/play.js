// The lobby's first tab: games, challenges and the ladder.

/** @import { Club, Panel, Tab } from "../club.js" */
import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { showAccount } from "./account.js";
import { askChallenge, askComputer, askGuest } from "./forms.js";
import { challenges, gameLink, games, ladderRow, pastGameRow, row } from "./lists.js";
import { Pages } from "./pages.js";
import { finishedGamePages, memberPages } from "./sources.js";
import { teachButton } from "./teach.js";

/** @type {Tab} */
export const playTab = {
  name: "play",
  label: say.play(),
  isFor: (lobby) => Boolean(lobby.you) || !lobby.invite_only,
  make,
};

/** @param {Club} club @returns {Panel} */
function make(club) {
  const [yours, open, inPlay] = [h("div"), h("div"), h("div")];
  const offer = button(say.offerAGame(), () => askChallenge(club, null), "primary", "plus");
  const computer = button(say.playTheComputer(), () => askComputer(club));
  const friend = button(say.lobby.playAFriend(), () => askGuest(club));
  const account = button(say.yourAccount(), () => showAccount(club));
  const ladder = memberPages(club, say.ladder(), (member) => ladderRow(club, member));
  const finished = finishedGamePages(club, (game) =>
    pastGameRow(game, club.lobby.you && teachButton(club, game.id), gameLink(game.id, say.open())),
  );
  /** @type {Pages<string>} */
  const directory = new Pages({
    heading: say.directoryOfPlayers(),
    none: say.emptyDirectory(),
    row: (line) => h("li", {}, h("small", {}, line)),
    async read({ from, count }) {
      const update = await club.ask({ type: "directory_page", from, count });
      return update?.type === "directory" ? update.body : null;
    },
  });
  /** A row for each challenge that was declined, until it has been read. @type {Set<HTMLElement>} */
  const declined = new Set();
  /** How many times the tab has been entered. After a reconnection the versions may start afresh. */
  let visit = 0;

  function show() {
    const { lobby } = club;
    for (const part of [offer, computer, account, yours]) part.hidden = !lobby.you;
    friend.hidden = !lobby.guests;
    fill(yours, games(club, say.yourGames(), lobby.your_games, say.play()));
    fill(open, challenges(club, [...declined]));
    const others = lobby.games.filter(({ id }) => !lobby.your_games.some((own) => own.id === id));
    fill(inPlay, games(club, say.gamesInPlay(), others, say.watch()));
    ladder.draw();
    ladder.follow(`${visit} ${lobby.ladder_version}`);
    directory.follow(`${visit} ${lobby.ladder_version}`);
    finished.follow(`${visit} ${lobby.games_version} ${lobby.you?.name}`);
  }

  /** @param {string} name */
  function tellOfDecline(name) {
    function dismiss() {
      declined.delete(news);
      show();
    }
    const news = row(say.lobby.declined(name), [], button(say.ok(), dismiss, "chip"));
    declined.add(news);
    club.tell(say.lobby.declined(name));
    show();
  }

  const shelves = h(
    "div",
    { class: "shelves" },
    h("div", {}, yours, open, inPlay),
    h("div", {}, ladder.element, finished.element, directory.element),
  );
  const offers = h("div", { class: "chips" }, offer, computer, friend, account);
  return {
    element: h("div", { class: "tab" }, offers, shelves),
    enter: () => visit++,
    show,
    hear: (update) => update.type === "declined" && tellOfDecline(update.body.name),
  };
}
