// Lessons, problems and reviews. The room sends every page in one shape, and this draws it.

/** @import { App } from "../app.js" */
/** @import { Action, LearnCommand, LearnView, Spot } from "../messages.js" */
import { Board } from "../board/board.js";
import { changes, nameOf, sameGrid } from "../board/geometry.js";
import { marksAt } from "../board/marks.js";
import { fill, h, write } from "../dom.js";
import { icon } from "../icons.js";
import { isPlain, STEPS } from "../keys.js";
import { showHelp } from "../pages/help.js";
import { clubClass } from "../session.js";
import { sounds } from "../sound.js";
import { Graph } from "../study/graph.js";
import { markOf } from "../study/layers.js";
import { button } from "../widgets.js";
import { say } from "../words.js";
import { LeftOut, loadButtons, removeCollection, takeDrop } from "./collections.js";
import { cropped, onWholeBoard } from "./crop.js";
import { entryLists } from "./entries.js";
import { GradeStrip, gradeMark } from "./grades.js";
import { NetOffer } from "./net-offer.js";
import { askForSheet } from "./sheet.js";

export class LearnScreen {
  /** @type {LearnView | null} */
  #view = null;
  #board = new Board(say.board(), {
    onSelect: (at) => this.#select(at),
    onPreview: (at) => this.#drawAnswer(at),
  });
  #graph = new Graph((number) => this.#send({ type: "go_to", number }));
  #grades = new GradeStrip();
  #title = h("h2");
  #place = h("p", { class: "lede" });
  #text = h("div", { class: "prose" });
  #answer = h("p", { class: "answer" });
  #progress = h("progress", { "aria-label": say.theEnginesWork() });
  #buttons = h("div", { class: "moment" });
  #entries = h("div", { class: "entry-lists" });
  #leftOut = new LeftOut();
  #files = h("div", { class: "moment" });
  #analyst = h("p", { class: "analyst" });
  #netOffer = new NetOffer((action) => this.#act(action));
  element = h(
    "div",
    { class: "learn" },
    h("div", { class: "learn-head" }, this.#title, this.#place, this.#text),
    this.#board.element,
    h(
      "div",
      { class: "learn-foot" },
      this.#progress,
      this.#graph.element,
      this.#grades.element,
      this.#answer,
      this.#netOffer.element,
      this.#entries,
      this.#buttons,
      this.#leftOut.element,
      this.#files,
      this.#analyst,
    ),
  );
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.session.on("learn", (view) => this.#receive(cropped(view)));
    this.element.addEventListener("drop", (event) => {
      if (this.#view?.page === "contents" && !clubClass()) takeDrop(app, event);
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { keys } = this.#app;
    const allowed = this.#view?.allowed ?? [];
    const action = keys.bindings.find(
      (it) =>
        it.keys.includes(event.key) && (allowed.includes(it.action) || keys.isBoardsOwn(it.action)),
    )?.action;
    if (!action || !isPlain(event)) return false;
    const step = STEPS[action];
    if (step && allowed.includes("select")) this.#board.moveCursor(...step);
    else if (action === "select" && !this.#board.hasFocus()) this.#board.moveCursor(0, 0);
    else if (action === "select") this.#select(this.#board.cursor);
    else if (action === "help") showHelp(this.#app);
    else if (allowed.includes(action)) this.#act(action);
    else return false;
    return true;
  }

  /** @param {LearnCommand} learn */
  #send(learn) {
    return this.#app.session.send({ learn });
  }

  /** @param {Spot} at */
  #select(at) {
    return this.#send({ type: "select", at: onWholeBoard(this.#view, at) });
  }

  /** What an entry does shows on the board, which may be out of sight. @param {number} number */
  #choose(number) {
    scrollTo(0, 0);
    return this.#send({ type: "choose", number });
  }

  /** @param {Action} action */
  #act(action) {
    return this.#send({ type: "act", action });
  }

  /** @param {LearnView} view */
  #receive(view) {
    const before = this.#view;
    this.#view = view;
    const isSamePage = before?.title === view.title && before.place === view.place;
    const changed = before && sameGrid(before.board, view.board) && isSamePage;
    const { placed = [], lifted = [] } = changed ? changes(before.board, view.board) : {};
    if (placed.length > 0 && view.ghost !== "white") {
      sounds.stone();
      sounds.capture(lifted.length);
    }
    const news = isSamePage ? [] : [view.title, view.place, ...view.text];
    if (view.progress === null) this.#app.shell.announce([...news, view.answer].join(" "));
    if (before?.page !== view.page || before.title !== view.title) scrollTo(0, 0);
    this.#drawBoard(view, isSamePage);
    this.#drawWords(view);
    this.#netOffer.show(view.net_offer);
    this.#leftOut.show(view.left_out);
    if (
      JSON.stringify([view.entries, view.buttons]) !==
      JSON.stringify([before?.entries, before?.buttons])
    )
      this.#drawChoices(view);
  }

  /** @param {LearnView} view @param {boolean} isSamePage */
  #drawBoard(view, isSamePage) {
    const { board, marks, last_move, ghost, leads, grades, entries, move_number, is_try } = view;
    const grade = is_try ? undefined : grades[move_number - 1];
    const graded = last_move && grade ? [gradeMark(last_move, grade)] : [];
    const all = [
      ...marksAt(last_move ? [last_move] : [], { kind: "last", says: say.pointLastMove() }),
      ...marks.map(markOf),
      ...graded,
    ];
    this.#board.show(board, isSamePage ? "move" : "still");
    // A point has room for one mark, and the last in the list gets it.
    this.#board.setLayer("marks", [...new Map(all.map((it) => [String(it.at), it])).values()]);
    this.#grades.show(grades);
    this.#board.offerStone(ghost);
    this.#graph.element.hidden = leads.length === 0;
    this.#graph.show(
      Array.from({ length: leads.length + 1 }, (_, id) => ({ id, depth: id })),
      move_number,
      new Map(leads.map((lead, index) => [index + 1, lead])),
      entries.flatMap((entry) => entry.move_number ?? []),
    );
  }

  /** @param {LearnView} view */
  #drawWords({ page, title, place, text, progress, trouble, analyst }) {
    this.element.dataset.page = page;
    write(this.#title, title);
    write(this.#place, place);
    write(this.#analyst, analyst ? say.reviewedWith(analyst) : "");
    fill(
      this.#text,
      trouble && h("p", { class: "fault" }, trouble),
      ...text.map((paragraph) => h("p", {}, paragraph)),
    );
    this.#drawAnswer(null);
    this.#progress.hidden = progress === null;
    this.#progress.value = progress ?? 0;
  }

  /** @param {Spot | null} tapped A point that has been tapped once, and needs a second tap. */
  #drawAnswer(tapped) {
    if (!this.#view) return;
    const { board, answer, solved } = this.#view;
    this.#answer.dataset.solved = String(solved);
    if (tapped) fill(this.#answer, say.tapAgain(nameOf(board, tapped)));
    else fill(this.#answer, solved !== null && icon(solved ? "tick" : "close"), answer);
  }

  /** @param {LearnView} view */
  #drawChoices({ entries, buttons, solved, page }) {
    const hadFocus = [this.#buttons, this.#entries].some((it) =>
      it.contains(document.activeElement),
    );
    const remove = (/** @type {string} */ title) => removeCollection(this.#app, title);
    fill(this.#entries, ...entryLists(entries, (number) => this.#choose(number), remove));
    const made = buttons.map(({ action, label }, place) => {
      const control = button(
        label,
        () => this.#act(action),
        place === 0 && solved !== null ? "primary" : "",
      );
      return Object.assign(control, { title: this.#app.keys.tip(action) });
    });
    fill(this.#buttons, ...made);
    const isList = page === "contents";
    fill(
      this.#files,
      ...(isList && !clubClass() ? loadButtons(this.#app) : []),
      isList && button(say.problems.printSheet(), () => askForSheet(this.#app, entries)),
    );
    // A review is stepped through, so its buttons stay near the board. The lists are long, so
    // theirs come first. Elsewhere they end the page.
    if (page === "review") this.#graph.element.before(this.#buttons);
    else if (isList) this.#entries.before(this.#buttons);
    else this.#entries.after(this.#buttons);
    const next = this.#entries.querySelector("button.suggested") ?? made[0];
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
