// The lists of lessons, problems and mistakes.

/** @import { Entry } from "../messages.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { subsection } from "../widgets.js";

/** A list for each group. @param {Entry[]} entries @param {(number: number) => unknown} choose */
export function entryLists(entries, choose) {
  /** @param {Entry} entry */
  function item(entry) {
    const kind = `button entry ${entry.suggested ? "suggested primary" : ""}`;
    const control = h(
      "button",
      { type: "button", class: kind, onclick: () => choose(entries.indexOf(entry) + 1) },
      h("span", {}, entry.label),
      h("small", {}, entry.note),
      entry.done && icon("tick"),
    );
    return h("li", {}, control, entry.reason && h("p", { class: "reason" }, entry.reason));
  }
  return [...new Set(entries.map(({ group }) => group))].map((name) =>
    subsection(name, h("ol", {}, ...entries.filter(({ group }) => group === name).map(item))),
  );
}
