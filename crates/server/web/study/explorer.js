// What other people played here: their next moves on the board and in a list, and their games.

/** @import { Board } from "../board/board.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { ExplorerSource, ExplorerView, FoundGame, NextMove, Spot, StudyCommand, StudyView } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { nameOf, same } from "../board/geometry.js";
import { fill, h, press, write } from "../dom.js";
import { Pager } from "../library/pager.js";
import { playersOf, resultOf, when } from "../pages/entries.js";
import { button, pebble, section } from "../widgets.js";
import { say } from "../words.js";

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

export class Explorer {
  /** @type {StudyView | null} */
  #view = null;
  #drawn = "";
  #library = button(say.browse.inTheLibrary(), () => this.#toggle("library"), "chip switch");
  #openings = button(say.browse.openings(), () => this.#toggle("openings"), "chip switch");
  #anywhere = button(say.browse.anywhere(), () => this.#toggleAnywhere(), "chip switch");
  #summary = h("p", { class: "facts", role: "status" });
  #moves = h("div", { class: "next-moves" });
  #games = h("div", { class: "found-games" });
  #pager = new Pager((page) => this.#send({ type: "list_found", page }));
  #practise = button(say.browse.practise(), () => this.#send({ type: "practise" }), "chip");
  #results = h(
    "div",
    { class: "results" },
    this.#summary,
    this.#moves,
    this.#games,
    this.#pager.element,
    this.#practise,
  );
  #session;
  #board;

  /** @param {Session} session @param {Board} board @param {HTMLElement} regionSwitch */
  constructor(session, board, regionSwitch) {
    this.#session = session;
    this.#board = board;
    const switches = [this.#library, this.#openings, regionSwitch, this.#anywhere];
    this.element = section(
      say.browse.search(),
      h("div", { class: "chips" }, ...switches),
      this.#results,
    );
    this.element.classList.add("explorer");
  }

  /** Whether people have played on this point next. @param {Spot} at */
  offers(at) {
    return this.#view?.explorer?.moves.some((move) => same(move.at, at)) ?? false;
  }

  /** Plays one of their moves, for the side that they play it for. @param {Spot} at */
  play(at) {
    return this.#send({ type: "select", at });
  }

  /** @param {StudyView} view @param {boolean} hasBoard Whether the board is free for its marks. */
  show(view, hasBoard) {
    this.#view = view;
    const { explorer, region } = view;
    this.#board.setLayer("next-moves", explorer && hasBoard ? explorer.moves.flatMap(markOf) : []);
    const drawn = JSON.stringify([explorer, region]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const inLibrary = explorer !== null && explorer.source !== "openings";
    press(this.#library, inLibrary);
    press(this.#openings, explorer?.source === "openings");
    press(this.#anywhere, explorer?.source === "anywhere");
    this.#anywhere.hidden = !inLibrary || (!region && explorer.source !== "anywhere");
    this.#results.hidden = !explorer;
    if (explorer) this.#drawResults(explorer, view);
  }

  /** @param {ExplorerView} explorer @param {StudyView} view */
  #drawResults(explorer, { board }) {
    /** @param {NextMove} move */
    const moveRow = ({ at, side, text }) =>
      h(
        "button",
        { onclick: () => (at ? this.play(at) : this.#session.send({ edit: { type: "pass" } })) },
        h("b", {}, pebble(side), at ? nameOf(board, at) : say.coach.pass()),
        h("small", {}, ` ${text}`),
      );
    /** @param {FoundGame} found */
    const gameRow = ({ game, move_number }) => {
      const facts = [
        when(game.played),
        game.result && resultOf(game.result),
        say.moveNumber(move_number),
      ];
      return h(
        "button",
        { onclick: () => this.#send({ type: "open_found", id: game.id }) },
        h("span", {}, playersOf(game)),
        h("small", {}, ` ${facts.filter(Boolean).join(" · ")}`),
      );
    };
    write(this.#summary, explorer.summary);
    fill(this.#moves, ...explorer.moves.map(moveRow));
    fill(this.#games, ...explorer.games.map(gameRow));
    this.#pager.show(explorer);
    this.#practise.hidden = explorer.source !== "openings" || explorer.moves.length === 0;
  }

  /** @param {ExplorerSource} source */
  #toggle(source) {
    const now = this.#view?.explorer?.source;
    // Naming the source that is on switches it off.
    this.#send({
      type: "explore",
      source: now === "anywhere" && source === "library" ? now : source,
    });
  }

  #toggleAnywhere() {
    const isOn = this.#view?.explorer?.source === "anywhere";
    this.#send({ type: "explore", source: isOn ? "library" : "anywhere" });
  }

  /** @param {StudyCommand} study */
  #send(study) {
    return this.#session.send({ study });
  }
}

/** A library's move shows its games and how often it won, and an opening's its share. @param {NextMove} move @returns {Mark[]} */
function markOf({ at, share, games, won, text }) {
  const count = Intl.NumberFormat(say.dateLocale(), { notation: "compact" }).format(games);
  const figures = won === null ? { text: percent(share) } : { text: count, detail: percent(won) };
  return at ? [{ at, kind: "next", strength: Math.sqrt(share), says: text, ...figures }] : [];
}
