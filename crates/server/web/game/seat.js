// One side of the table: its bowl and lid, its name and its clock.

/** @import { ClockView, Side } from "../messages.js" */
import { Bowl } from "../board/bowl.js";
import { fill, h, write } from "../dom.js";
import { pebble } from "../widgets.js";
import { say, sideName } from "../words.js";

/** Under this, a running clock is urgent. */
export const SHORT_OF_TIME_MS = 10_000;

/**
 * @typedef {object} SeatContents
 * @property {Side} side
 * @property {string} name
 * @property {number | null} prisoners Null in a game with no captures.
 * @property {number} bowl The stones left to play.
 * @property {number} lid
 * @property {boolean} toMove
 * @property {(string | false | null)[]} [about] Such as a rank.
 * @property {string | false} [extra] A further figure, such as a score.
 * @property {string | false} [badge] Such as "To play".
 */

export class Seat {
  #bowl = new Bowl();
  #name = h("p", { class: "seat-name" });
  #about = h("p", { class: "seat-about" });
  #figures = h("p", { class: "seat-figures" });
  #badge = h("p", { class: "seat-badge" });
  #clock = h("p", { class: "clock", role: "timer", hidden: true });

  /** @param {"near" | "far"} place */
  constructor(place) {
    const facts = h("div", { class: "seat-facts" }, this.#about, this.#figures);
    const words = h("div", { class: "seat-words" }, this.#name, facts);
    this.element = h(
      "div",
      { class: `seat ${place}`, role: "group" },
      this.#bowl.element,
      words,
      h("div", { class: "seat-state" }, this.#badge, this.#clock),
    );
  }

  /** @param {SeatContents} contents */
  show({ side, name, prisoners, bowl, lid, toMove, about = [], extra, badge }) {
    this.element.dataset.side = side;
    this.element.setAttribute("aria-label", sideName(side));
    this.element.classList.toggle("to-move", toMove);
    this.#bowl.show(side, bowl, lid);
    fill(this.#name, pebble(side), h("span", { title: name }, name || sideName(side)));
    write(this.#about, about.filter(Boolean).join(" · "));
    write(
      this.#figures,
      [prisoners !== null && say.prisoners(prisoners), extra].filter(Boolean).join(" · "),
    );
    write(this.#badge, badge || "");
  }

  /** @param {ClockView | null} clock */
  showClock(clock) {
    this.#clock.hidden = !clock;
    if (!clock) return;
    write(this.#clock, clock.face);
    this.#clock.classList.toggle("running", clock.running);
    this.#clock.classList.toggle("urgent", clock.running && clock.milliseconds < SHORT_OF_TIME_MS);
  }
}
