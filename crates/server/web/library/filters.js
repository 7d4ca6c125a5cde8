// The search box and the choices that narrow the list of games. Together they make one text.

import { fill, h } from "../dom.js";
import { field } from "../widgets.js";
import { say, typeset } from "../words.js";

/** @param {string[][]} choices Each is the condition that it adds, and its label. */
function options(choices) {
  return choices.map(([value, label]) => h("option", { value }, label));
}

export class Filters {
  #search = h("input", {
    type: "search",
    "aria-label": say.searchTheLibrary(),
    placeholder: say.searchHint(),
  });
  #any = ["", say.browse.any()];
  #whose = h(
    "select",
    {},
    ...options([
      ["", say.browse.allGames()],
      ["is:mine", say.browse.myGames()],
      ["is:deleted", say.browse.deletedGames()],
    ]),
  );
  #size = h(
    "select",
    {},
    ...options([this.#any, ...[19, 13, 9].map((n) => [`size:${n}`, typeset(`${n}x${n}`)])]),
  );
  #result = h(
    "select",
    {},
    ...options([
      this.#any,
      ["result:won", say.browse.iWon()],
      ["result:lost", say.browse.iLost()],
      ["result:black", say.won(say.common.black())],
      ["result:white", say.won(say.common.white())],
      ["result:none", say.browse.noWinner()],
    ]),
  );
  #tag = h("select", {}, ...options([this.#any]));
  #from = h("input", { type: "date" });
  #until = h("input", { type: "date" });

  /** @param {() => void} onChange */
  constructor(onChange) {
    const fields = h(
      "div",
      { class: "filter-fields" },
      field(say.browse.show(), this.#whose),
      field(say.browse.boardSize(), this.#size),
      field(say.browse.result(), this.#result),
      field(say.browse.tag(), this.#tag),
      field(say.browse.from(), this.#from),
      field(say.browse.until(), this.#until),
    );
    this.element = h(
      "div",
      { class: "filters", oninput: onChange },
      this.#search,
      h("details", {}, h("summary", {}, say.browse.filter()), fields),
    );
  }

  /** The words in the search box, in lower case. */
  get words() {
    return this.#search.value.toLowerCase().split(/\s+/).filter(Boolean);
  }

  /** The whole filter, as the room reads it. */
  get text() {
    const [from, until] = [this.#from.value, this.#until.value];
    const choices = [this.#whose, this.#size, this.#result, this.#tag].map(({ value }) => value);
    const dates = from || until ? `date:${from}..${until}` : "";
    return [...this.words, ...choices, dates].filter(Boolean).join(" ");
  }

  /** @param {string[]} tags */
  offerTags(tags) {
    const chosen = this.#tag.value;
    const values = new Set([...tags.map((tag) => `#${tag}`), chosen].filter(Boolean));
    if (
      [...this.#tag.options]
        .slice(1)
        .map(({ value }) => value)
        .join() === [...values].join()
    )
      return;
    fill(this.#tag, ...options([this.#any, ...[...values].map((tag) => [tag, tag.slice(1)])]));
    this.#tag.value = chosen;
  }
}
