// The lists of lessons, problems and mistakes.

/** @import { Entry } from "../messages.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { iconButton, subsection } from "../widgets.js";
import { say } from "../words.js";

/**
 * A list for each group.
 * @param {Entry[]} entries @param {(number: number) => unknown} choose
 * @param {(collection: string) => unknown} remove
 */
export function entryLists(entries, choose, remove) {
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
    const { collection, reason } = entry;
    return h(
      "li",
      { class: collection !== null && "removable" },
      control,
      collection !== null &&
        iconButton("bin", say.problems.remove(collection), () => remove(collection)),
      reason && h("p", { class: "reason" }, reason),
    );
  }
  return [...new Set(entries.map(({ group }) => group))].map((name) =>
    subsection(name, h("ol", {}, ...entries.filter(({ group }) => group === name).map(item))),
  );
}
