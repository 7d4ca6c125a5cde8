// A list that the club supplies a page at a time.

import { fill, h } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { list } from "./lists.js";

const ROWS_A_PAGE = 20;
/** A list that keeps changing is read again no more often than this. */
const BETWEEN_READS_MS = 2000;

/**
 * @template Item
 * @typedef {object} Source
 * @property {string} heading
 * @property {string} none What is said when it is empty.
 * @property {(page: { from: number, after: Item | null, count: number }) => Promise<Item[] | null>} read
 * Gives `count` items, or as many as there are. They follow the first `from`, of which `after` is the last.
 * @property {(item: Item) => HTMLElement} row
 * @property {HTMLElement} [tools] Goes above the rows.
 */

/** @template Item */
export class Pages {
  element = h("div");
  #source;
  #rows = h("div");
  #turns = h("div", { class: "chips" });
  /** The last item of each page before the one on show. @type {Item[]} */
  #ends = [];
  /** @type {Item[]} */
  #items = [];
  /** @type {unknown} */
  #version = null;
  #readAt = -BETWEEN_READS_MS;
  #timer = 0;

  /** @param {Source<Item>} source */
  constructor(source) {
    this.#source = source;
  }

  /** Reads the page again soon, if the list's version is not the one that it last had. @param {unknown} version */
  follow(version) {
    if (version === this.#version) return;
    this.#version = version;
    const wait = this.#readAt + BETWEEN_READS_MS - performance.now();
    this.#timer ||= window.setTimeout(() => this.read(), wait);
  }

  /** Reads the first page. */
  restart() {
    this.#ends = [];
    return this.read();
  }

  async read() {
    clearTimeout(this.#timer);
    [this.#timer, this.#readAt] = [0, performance.now()];
    const [from, after] = [this.#ends.length * ROWS_A_PAGE, this.#ends.at(-1) ?? null];
    // One more than a page shows whether there is another.
    const items = await this.#source.read({ from, after, count: ROWS_A_PAGE + 1 });
    this.#items = items ?? this.#items;
    this.draw();
  }

  draw() {
    const { heading, none, row, tools } = this.#source;
    const shown = this.#items.slice(0, ROWS_A_PAGE);
    const fresh = list(heading, none, shown.map(row));
    fill(this.#rows, fresh.lastElementChild);
    // The tools stay where they are, since somebody may be typing in them.
    if (!this.element.firstChild) {
      fresh.append(...(tools ? [tools] : []), this.#rows, this.#turns);
      this.element.append(fresh);
    }
    /** @param {string} label @param {Item[]} ends */
    const turn = (label, ends) => {
      const onclick = async () => {
        this.#ends = ends;
        await this.read();
        this.element.scrollIntoView({ block: "nearest" });
      };
      return button(label, onclick, "chip");
    };
    fill(
      this.#turns,
      this.#ends.length > 0 && turn(say.lobby.previousPage(), this.#ends.slice(0, -1)),
      shown.length < this.#items.length &&
        turn(say.lobby.nextPage(), [...this.#ends, ...shown.slice(-1)]),
    );
  }
}
