// A player's own collections of problems: loading them, removing them, and what was left out.

/** @import { App } from "../app.js" */
/** @import { Importer } from "../library/import.js" */
import { fill, h } from "../dom.js";
import { importDropped, pick, sendFiles } from "../library/import.js";
import { button, confirm } from "../widgets.js";
import { say } from "../words.js";

/** @type {Importer} */
function importProblems(app, sources) {
  app.shell.tell(say.problems.readingFiles());
  return sendFiles(app, { type: "begin_problems" }, sources);
}

/** @param {App} app */
export function loadButtons(app) {
  return [
    button(say.loadProblems(), () => pick(app, { multiple: true }, importProblems), "", "open"),
    button(say.problems.loadFolder(), () => pick(app, { webkitdirectory: true }, importProblems)),
  ];
}

/** Files that are dropped on the lists are problems, and not games. @param {App} app @param {DragEvent} event */
export function takeDrop(app, event) {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  document.body.classList.remove("dropping");
  importDropped(app, event.dataTransfer, importProblems);
}

/** @param {App} app @param {string} collection */
export async function removeCollection({ session }, collection) {
  if (await confirm(say.problems.askToRemove(collection)))
    session.send({ learn: { type: "remove", collection } });
}

export class LeftOut {
  #list = h("ul", { tabindex: 0 });
  element = h(
    "details",
    { class: "left-out", hidden: true },
    h("summary", {}, say.browse.whatWasLeftOut()),
    this.#list,
  );

  /** @param {string[]} faults */
  show(faults) {
    this.element.hidden = faults.length === 0;
    fill(this.#list, ...faults.map((fault) => h("li", {}, fault)));
  }
}
