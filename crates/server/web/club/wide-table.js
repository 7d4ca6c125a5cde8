/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/** A table that scrolls sideways on a narrow screen. @param {string} label @param {Child[]} headings @param {HTMLElement[]} rows */
export function wideTable(label, headings, rows) {
  const names = [...(rows[0]?.children ?? [])].findIndex((cell) => cell.matches("th"));
  const cells = headings.map((heading, column) =>
    h("th", { scope: "col", class: column === names && "names" }, heading),
  );
  const head = h("tr", {}, ...cells);
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
  return h("div", { class: "wide-table", tabindex: 0, role: "group", "aria-label": label }, table);
}
