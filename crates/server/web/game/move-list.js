// The list of a game's moves. Pressing one shows the board as it stood then.

import { h } from "../dom.js";
import { pebble } from "../widgets.js";
import { say } from "../words.js";

export class MoveList {
  element = h("div", {
    class: "move-list",
    role: "group",
    "aria-label": say.movesHeading(),
    "data-empty": say.noMovesYet(),
    tabindex: 0,
  });
  /** Each as a view has it, such as `BD4`. @type {string[]} */
  #moves = [];
  /** @type {Element | undefined} */
  #current;
  #onPick;

  /** @param {(number: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {string} listed A view's moves. @param {number} number That of the move on the board. */
  show(listed, number) {
    const moves = listed.split(" ").filter(Boolean);
    const changed = this.#moves.findIndex((move, place) => move !== moves[place]);
    const kept = changed < 0 ? this.#moves.length : changed;
    for (const entry of [...this.element.children].slice(kept)) entry.remove();
    this.element.append(...moves.slice(kept).map((it, place) => this.#entry(it, kept + place + 1)));
    this.#moves = moves;
    const current = this.element.children[number - 1];
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    this.#current = current;
    this.#reveal();
  }

  /** The buttons that step through the game take the keyboard, so the entries don't. @param {string} move @param {number} number */
  #entry(move, number) {
    const side = move.startsWith("B") ? "black" : "white";
    return h(
      "button",
      { type: "button", class: side, tabindex: -1, onclick: () => this.#onPick(number) },
      h("small", {}, `${number} `),
      pebble(side),
      move.slice(1) || say.listedPass(),
    );
  }

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  #reveal() {
    const [list, entry] = [this.element, this.#current];
    if (!(entry instanceof HTMLElement)) return list.scrollTo(0, 0);
    list.scrollTo(
      entry.offsetLeft - (list.clientWidth - entry.offsetWidth) / 2,
      entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2,
    );
  }
}
