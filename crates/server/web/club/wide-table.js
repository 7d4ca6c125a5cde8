/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/** A table that scrolls sideways on a narrow screen. @param {string} label @param {Child[]} headings @param {HTMLElement[]} rows */
export function wideTable(label, headings, rows) {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
  return h("div", { class: "wide-table", tabindex: 0, role: "group", "aria-label": label }, table);
}
