// The buttons that turn the pages of a list.

import { enable, h, write } from "../dom.js";
import { iconButton } from "../widgets.js";
import { say } from "../words.js";

export class Pager {
  #page = 1;
  #pages = 1;
  #place = h("span");
  #back = iconButton("back", say.library.previousPage(), () => this.#turn(-1));
  #forward = iconButton("forward", say.library.nextPage(), () => this.#turn(1));
  element = h("div", { class: "pager", hidden: true }, this.#back, this.#place, this.#forward);
  #onTurn;

  /** @param {(page: number) => unknown} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
  }

  /** @param {{ page: number, pages: number }} list */
  show({ page, pages }) {
    [this.#page, this.#pages] = [page, pages];
    this.element.hidden = pages < 2;
    write(this.#place, say.browse.pageOf({ page, pages }));
    enable(this.#back, page > 1);
    enable(this.#forward, page < pages);
  }

  /** @param {number} step */
  #turn(step) {
    const page = this.#page + step;
    if (page >= 1 && page <= this.#pages) this.#onTurn(page);
  }
}
