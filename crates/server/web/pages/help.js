// The help: how to play on this board, and the edition's keys, from the table of bindings.

/** @import { App } from "../app.js" */
/** @import { Binding } from "../messages.js" */
import { h } from "../dom.js";
import { IN_LESSONS, keyCap } from "../keys.js";
import { openDialog } from "../widgets.js";
import { capital, say } from "../words.js";

/** @type {[string[], string][]} */
const STUDY_KEYS = [
  [["Tab"], say.helpKeyTab()],
  [["Ctrl Z", "Ctrl Y"], say.helpKeyUndo()],
  [["Delete"], say.helpKeyDelete()],
  [["Ctrl O", "Ctrl S"], say.helpKeyFiles()],
];

/** @param {string} heading @param {[string[], string][]} rows */
function keyList(heading, rows) {
  const hasKeys = matchMedia("(hover: hover)").matches;
  const items = rows.map(([keys, help]) =>
    h(
      "div",
      {},
      h("dt", {}, ...keys.map((key) => h("kbd", {}, keyCap(key)))),
      h("dd", {}, capital(help)),
    ),
  );
  return h(
    "details",
    { open: hasKeys },
    h("summary", {}, heading),
    h("dl", { class: "keys" }, ...items),
  );
}

/** @param {App} app @param {string} [game] The game whose rules are told, if it is not Go. */
export function showHelp({ keys }, game = "go") {
  // The page has no More key: Tab moves the focus, and a long text scrolls.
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
  inStudy.push([keys.binding("thinking")?.keys ?? [], say.helpKeyAnalysis()], ...STUDY_KEYS);
  const basics = h(
    "div",
    { class: "basics", tabindex: 0 },
    ...[say.table.howToPlay(game), say.helpPointing()].map((text) => h("p", {}, text)),
  );
  openDialog(
    say.howToPlay(),
    "help",
    basics,
    keyList(say.keysInAGame(), rows(inGame)),
    keyList(say.keysInAStudy(), inStudy),
    keyList(say.keysInALesson(), rows(bound.filter(({ action }) => IN_LESSONS.includes(action)))),
  );
}
