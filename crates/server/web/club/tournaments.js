// The tab of tournaments: their list, or with `id` in the address one of them.

/** @import { Club, Panel, Tab } from "../club.js" */
/** @import { TournamentEntry } from "../messages.js" */
import { fill, h } from "../dom.js";
import { saveFile } from "../files.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { list, row } from "./lists.js";
import { refresher } from "./refresh.js";
import { askFormat, askRealGame } from "./tournament-forms.js";
import { facts, tournamentPage } from "./tournament-page.js";

/** The club gives this many at a time. */
const A_PAGE = 20;

/** @type {Tab} */
export const tournamentsTab = {
  name: "tournaments",
  label: say.tournament.tournaments(),
  isFor: (lobby) => Boolean(lobby.you) || !lobby.invite_only,
  make,
};

function chosenId() {
  return Number(new URLSearchParams(location.search).get("id")) || null;
}

/** @param {Club} club @returns {Panel} */
function make(club) {
  const element = h("div", { class: "tab tournaments" });
  /** The round that the visitor has turned back to. @type {number | null} */
  let round = null;
  /** The list begins below this number. @type {number | null} */
  let before = null;
  /** The address and the visitor that the tab was last drawn for. */
  let drawnFor = "";

  const refresh = refresher(async () => {
    const id = chosenId();
    if (element.hidden) return;
    if (!id) await club.send({ type: "tournaments", before });
    else if (!(await club.send({ type: "tournament", id, round })) && !element.firstChild) go(null);
  });

  /** @param {number | null} id */
  function go(id) {
    history.pushState(null, "", `/?tab=tournaments${id ? `&id=${id}` : ""}`);
    show();
  }

  function show() {
    const { name, organiser } = club.lobby.you ?? {};
    const now = JSON.stringify([location.search, name, organiser]);
    if (now === drawnFor) return;
    [drawnFor, round, before] = [now, null, null];
    fill(element);
    refresh();
  }

  /** @param {TournamentEntry[]} entries */
  function listOf(entries) {
    const rows = entries.map((entry) =>
      row(
        entry.format.name,
        facts(entry),
        button(say.open(), () => go(entry.id), "chip"),
      ),
    );
    const create = () => askFormat(null, (format) => club.send({ type: "new_tournament", format }));
    const turnPage = () => {
      before = entries[A_PAGE - 1].id;
      refresh();
    };
    const { you } = club.lobby;
    return [
      h(
        "div",
        { class: "chips" },
        you?.organiser && button(say.tournament.newTournament(), create, "primary", "plus"),
        you && button(say.tournament.realGame(), () => askRealGame(club)),
      ),
      list(say.tournament.tournaments(), say.tournament.noneYet(), rows),
      entries.length === A_PAGE && button(say.tournament.older(), turnPage, "chip"),
    ];
  }

  /** @param {number | null} chosen */
  function showRound(chosen) {
    round = chosen;
    refresh();
  }

  return {
    element,
    enter() {
      drawnFor = "";
    },
    show,
    hear(update) {
      const id = chosenId();
      if (update.type === "tournament_created") go(update.body);
      if (update.type === "tournament_changed" && (!id || id === update.body)) refresh();
      if (update.type === "tournaments" && !id) fill(element, ...listOf(update.body));
      if (update.type === "tournament_file") saveFile(update.body);
      if (update.type === "tournament" && id === update.body.id) {
        const scrolled = element.querySelector(".wide-table")?.scrollLeft ?? 0;
        fill(element, ...tournamentPage(club, update.body, { showRound, leave: () => go(null) }));
        element.querySelector(".wide-table")?.scrollTo(scrolled, 0);
      }
    },
  };
}
