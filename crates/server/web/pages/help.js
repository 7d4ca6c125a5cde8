// The help: how to play on this board, and the edition's keys, from the table of bindings.

/** @import { App } from "../main.js" */
/** @import { Binding } from "../messages.js" */
import { h } from "../dom.js";
import { IN_LESSONS, keyCap } from "../keys.js";
import { openDialog, subsection } from "../widgets.js";
import { capital } from "../words.js";

const BASICS = [
  "Surround more of the board than the other player. Stones with no empty point beside them are captured. When no move gains anything, pass, and the game is counted.",
  "Click a crossing to play there. On a touch screen, tap once to aim and again to play. To study a record, drop its file on this page, or paste its text.",
];

/** @type {[string[], string][]} */
const STUDY_KEYS = [
  [["Tab"], "to the board; there the arrows move the cursor, and Return uses the tool"],
  [["Ctrl Z", "Ctrl Y"], "undo and redo"],
  [["Delete"], "delete from this move on"],
  [["Ctrl O", "Ctrl S"], "open and save"],
];

/** @param {string} heading @param {[string[], string][]} rows */
function keyList(heading, rows) {
  const items = rows.map(([keys, help]) =>
    h(
      "div",
      {},
      h("dt", {}, ...keys.map((key) => h("kbd", {}, keyCap(key)))),
      h("dd", {}, capital(help)),
    ),
  );
  return subsection(heading, h("dl", { class: "keys" }, ...items));
}

/** @param {App} app */
export function showHelp({ keys }) {
  // Tab belongs to the browser, and a long text scrolls.
  const bound = keys.bindings.filter(
    (binding) => binding.keys.length > 0 && binding.action !== "more",
  );
  /** @param {Binding[]} bindings @returns {[string[], string][]} */
  const rows = (bindings) =>
    bindings.map(({ keys, help, action, label }) => [keys, action === "quit" ? label : help]);
  const inGame = bound.filter(
    ({ action }) => !keys.studyCommand(action) && !IN_LESSONS.includes(action),
  );
  const inStudy = rows(bound.filter(({ action }) => keys.studyCommand(action)));
  inStudy.push([keys.binding("thinking")?.keys ?? [], "analysis on or off"], ...STUDY_KEYS);
  const basics = h(
    "div",
    { class: "basics", tabindex: 0 },
    ...BASICS.map((text) => h("p", {}, text)),
  );
  openDialog(
    "How to play",
    "help",
    basics,
    keyList("Keys in a game", rows(inGame)),
    keyList("Keys in a study", inStudy),
    keyList("Keys in a lesson", rows(bound.filter(({ action }) => IN_LESSONS.includes(action)))),
  );
}
