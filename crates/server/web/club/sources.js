// The long lists that more than one tab shows.

/** @import { MemberView, PastGame } from "../messages.js" */
/** @import { Club } from "../club.js" */
import { h } from "../dom.js";
import { say } from "../words.js";
import { Pages } from "./pages.js";

/** The ladder, with a field that finds a name. @param {Club} club @param {string} heading @param {(member: MemberView) => HTMLElement} row */
export function memberPages(club, heading, row) {
  const label = say.lobby.findAMember();
  const find = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    hidden: true,
  });
  /** @type {Pages<MemberView>} */
  const pages = new Pages({
    heading,
    none: say.lobby.noMembersFound(),
    row,
    tools: find,
    async read({ from, count }) {
      const update = await club.ask({ type: "ladder_page", from, count, find: find.value });
      if (update?.type !== "ladder") return null;
      // A club whose members fit on one page has no need of it.
      find.hidden &&= update.body.length < count;
      return update.body;
    },
  });
  find.addEventListener("input", () => pages.restart());
  return pages;
}

/** The finished games, of all members or only one's own. @param {Club} club @param {(game: PastGame) => HTMLElement} row */
export function finishedGamePages(club, row) {
  const own = h("input", { type: "checkbox", onchange: () => pages.restart() });
  const tools = h("div", { class: "ticks" }, h("label", {}, own, say.lobby.onlyMine()));
  /** @type {Pages<PastGame>} */
  const pages = new Pages({
    heading: say.finishedGames(),
    none: say.noPastGames(),
    row,
    tools,
    async read({ after, count }) {
      const member = (own.checked && club.lobby.you?.name) || null;
      const update = await club.ask({ type: "games", member, before: after?.id ?? null, count });
      const games = update?.type === "games" ? update.body : null;
      tools.hidden = !club.lobby.you || (!own.checked && !games?.length);
      return games;
    },
  });
  return pages;
}
