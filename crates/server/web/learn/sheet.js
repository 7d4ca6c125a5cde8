// Asks which problems to print. The room makes the PDF, and sends it as a download.

/** @import { App } from "../app.js" */
/** @import { Entry } from "../messages.js" */
import { h } from "../dom.js";
import { field, openDialog } from "../widgets.js";
import { say } from "../words.js";

/** @param {App} app @param {Entry[]} entries */
export function askForSheet({ session }, entries) {
  const options = entries.map(
    ({ label, has_problems }, index) => has_problems && h("option", { value: index + 1 }, label),
  );
  const entry = h("select", {}, ...options);
  const count = h("input", { type: "number", required: true, min: 1, max: 60, value: 12 });
  const first = h("input", { type: "number", required: true, min: 1, max: 1e6, value: 1 });
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    dialog.close();
    const [number, from, many] = [entry, first, count].map(({ value }) => Number(value));
    await session.send({ learn: { type: "sheet", number, first: from, count: many } });
  }
  const form = h(
    "form",
    { onsubmit: submit },
    field(say.problems.sheetProblems(), entry),
    field(say.problems.sheetCount(), count),
    field(say.problems.sheetFirst(), first),
    h(
      "div",
      { class: "answers" },
      h("button", { class: "button primary" }, say.problems.makeSheet()),
    ),
  );
  const dialog = openDialog(say.problems.sheetHeading(), "narrow", form);
}
