// A line for each thing that the library is doing or has just done: importing, fetching, reviewing.

/** @import { LibraryWork, WorkKind } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { h, write } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

export class WorkReports {
  element = h("div", { class: "work-reports" });
  /** @type {Map<WorkKind, ReturnType<typeof report>>} */
  #reports = new Map();

  /** @param {Session} session @param {() => unknown} onGames The library may have new games. */
  constructor(session, onGames) {
    session.on("library_work", (work) => {
      const stop = () => session.send({ library: { type: "stop", work: work.kind } });
      const line = this.#reports.get(work.kind) ?? report(stop);
      if (!line.element.parentNode) this.element.append(line.element);
      this.#reports.set(work.kind, line);
      line.show(work);
      if (work.kind !== "review" && !work.is_running) onGames();
    });
  }
}

/** @param {() => unknown} onStop */
function report(onStop) {
  const [text, progress] = [
    h("p", { role: "status" }),
    h("progress", { "aria-label": say.browse.working() }),
  ];
  const stop = button(say.browse.stop(), onStop, "chip");
  const faults = h("ul");
  const leftOut = h("details", {}, h("summary", {}, say.browse.whatWasLeftOut()), faults);
  return {
    element: h("div", { class: "work-report" }, text, stop, progress, leftOut),
    /** @param {LibraryWork} work */
    show(work) {
      write(text, work.text);
      progress.hidden = !work.is_running;
      if (work.progress === null) progress.removeAttribute("value");
      else progress.value = work.progress;
      stop.hidden = !work.is_running || work.kind === "import";
      faults.replaceChildren(...work.faults.map((fault) => h("li", {}, fault)));
      leftOut.hidden = faults.childElementCount === 0;
    },
  };
}
