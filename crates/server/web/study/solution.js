// The solver: its switch, its answer in words, and on the board its moves and the stones at stake.

/** @import { Board } from "../board/board.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { StudyView } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { marksAt } from "../board/marks.js";
import { h, press, write } from "../dom.js";
import { button, section } from "../widgets.js";
import { say } from "../words.js";

export class Solution {
  #answer = h("strong");
  #details = h("p", { class: "facts" });
  #results = h("div", { class: "results", role: "status" }, this.#answer, this.#details);
  #switch;
  #board;

  /** @param {Session} session @param {Board} board */
  constructor(session, board) {
    this.#board = board;
    const toggle = () => session.send({ study: { type: "solve" } });
    this.#switch = button(say.solve.switch(), toggle, "chip switch");
    const chips = h("div", { class: "chips" }, this.#switch);
    this.element = section(say.solve.heading(), chips, this.#results);
    this.element.classList.add("analysis", "solution");
  }

  /** @param {StudyView} view */
  show({ solution }) {
    press(this.#switch, solution !== null);
    this.#results.hidden = !solution;
    write(this.#answer, solution?.answer ?? "");
    write(this.#details, solution?.details ?? "");
    /** @type {Mark[]} */
    const moves = (solution?.moves ?? []).map((at, place) => ({
      at,
      kind: place === 0 ? "best" : "candidate",
      text: "1",
    }));
    const stake = marksAt(solution?.stake ?? [], { kind: "triangle", says: say.solve.atStake() });
    this.#board.setLayer("solution", [...stake, ...moves]);
  }
}
