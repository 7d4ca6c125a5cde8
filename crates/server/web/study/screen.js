// A study: the board with its tools, the tree, the comment and the analysis.

/** @import { App } from "../app.js" */
/** @import { Action, Edit, Spot, StudyView } from "../messages.js" */
/** @import { Node } from "./tree.js" */
import { Board } from "../board/board.js";
import { changes, sameGrid } from "../board/geometry.js";
import { enable, fill, h, write } from "../dom.js";
import { offerDownloads, pickFile } from "../files.js";
import { isPlain, STEPS } from "../keys.js";
import { showHelp } from "../pages/help.js";
import { clubClass } from "../session.js";
import { sounds } from "../sound.js";
import { button, iconButton, pebble, section } from "../widgets.js";
import { capital, say, sideName, typeset, withTimesSign } from "../words.js";
import { Analysis } from "./analysis.js";
import { ClassPanel } from "./class.js";
import { Comment } from "./comment.js";
import { Explorer } from "./explorer.js";
import { editInfo } from "./info.js";
import { studyMarks } from "./layers.js";
import { Navigation } from "./navigation.js";
import { RegionPicker } from "./region.js";
import { Solution } from "./solution.js";
import { numbersAreOn, Tools } from "./tools.js";
import { Tree } from "./tree.js";
import { TreeView } from "./tree-view.js";

/** A turn of the wheel by this much is one move. */
const WHEEL_STEP = 50;
/** Moves that follow each other more quickly than this get no animation and no sound. */
const HURRY_MS = 110;

export class StudyScreen {
  /** @type {StudyView | null} */
  #view = null;
  /** The chosen line. @type {Node[]} */
  #line = [];
  /** The numbers of the chosen line's nodes. @type {Set<number>} */
  #chosen = new Set();
  #tree = new Tree();
  #board = new Board(say.studyBoard(), {
    onSelect: (at, which) => this.#select(at, which),
    onPoint: (at) => {
      this.#region.pointAt(at);
      this.#analysis.pointAt(this.#tools.isPlaying && !this.#region.isPicking ? at : null);
    },
    onDrag: (from, to, isReleased) => this.#region.drag(from, to, isReleased),
  });
  #tools = new Tools(
    (edit) => this.#edit(edit),
    () => this.#draw(),
  );
  #treeView = new TreeView(this.#tree, (node) => this.#navigation.go({ type: "to_node", node }));
  #terms = h("p", { class: "terms" });
  #status = h("p", { class: "terms study-status" });
  #title = h("h2", { class: "study-title" });
  #facts = h("p", { class: "facts" });
  #players = h("div", { class: "players" });
  #advice = h("div", { class: "advice" });
  #gameNumber = h("span");
  #games = h(
    "div",
    { class: "games" },
    iconButton("back", say.keys.previousGame(), () => this.#act("previous_game")),
    this.#gameNumber,
    iconButton("forward", say.keys.nextGame(), () => this.#act("next_game")),
  );
  #tooLarge = h("p", { class: "facts", hidden: true }, say.treeTooLarge());
  #advised = "";
  #lastViewAt = 0;
  #wheeled = 0;
  #app;
  /** @type {Navigation} */
  #navigation;
  #comment;
  #class;
  /** @type {RegionPicker} */
  #region;
  /** @type {Explorer} */
  #explorer;
  /** @type {Analysis} */
  #analysis;
  /** @type {Solution} */
  #solution;

  /** @param {App} app */
  constructor(app) {
    const { session } = app;
    this.#app = app;
    this.#navigation = new Navigation(session, (action) => this.#act(action));
    this.#comment = new Comment(session);
    this.#class = new ClassPanel(session);
    this.#analysis = new Analysis(session, this.#board, () => this.#drawBoard("still"));
    this.#solution = new Solution(session, this.#board);
    this.#region = new RegionPicker(app, this.#board, () => this.#draw("still"));
    this.#explorer = new Explorer(session, this.#board, this.#region.element);
    this.element = this.#layOut();
    this.#board.slab.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    session.on("study", (view) => this.#receive(view));
    session.on("tree", (change) => {
      this.#tree.apply(change);
      this.#tooLarge.hidden = this.#tree.nodes.size > 0;
      this.#line = [];
      this.#draw();
    });
  }

  #layOut() {
    const app = this.#app;
    const isOwn = !clubClass();
    const files = h(
      "div",
      { class: "chips" },
      isOwn && button(say.openFile(), () => pickFile(app), "chip", "open"),
      button(say.saveAsButton(), () => this.#act("save"), "chip", "download"),
      button(
        say.details(),
        () => this.#view && editInfo(app.session, this.#view.info),
        "chip",
        "info",
      ),
      button(say.keys.review(), () => app.session.send({ game: { type: "review" } }), "chip"),
      isOwn && button(say.browse.guessMoves(), () => this.#act("guess"), "chip"),
      isOwn && button(say.keys.playFromHere(), () => this.#act("play_from_here"), "chip"),
      isOwn && button(say.close(), () => this.#act("close_study"), "chip"),
    );
    const head = h(
      "section",
      { class: "section record", "aria-label": say.theRecord() },
      this.#title,
      this.#facts,
      this.#games,
      this.#advice,
      files,
    );
    const moves = section(
      say.movesHeading(),
      this.#treeView.element,
      this.#tooLarge,
      this.#navigation.ways,
    );
    const panel = h(
      "div",
      { class: "panel" },
      head,
      this.#class.element,
      moves,
      this.#comment.element,
      isOwn && this.#explorer.element,
      this.#analysis.element,
      isOwn && this.#solution.element,
    );
    const caption = h("div", { class: "caption" }, this.#terms, this.#status);
    return h(
      "div",
      { class: "table study" },
      this.#class.bar,
      caption,
      this.#players,
      this.#board.element,
      this.#navigation.element,
      this.#tools.element,
      panel,
    );
  }

  enter() {
    this.#app.session.request({ show_tree: true });
    this.#analysis.attend(true);
  }

  returnStrandedComments() {
    this.#comment.returnStranded();
  }

  leave() {
    this.#app.session.request({ show_tree: false });
    this.#analysis.attend(false);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!isPlain(event)) return this.#onShortcut(event);
    const { keys } = this.#app;
    // While the cursor is on the board, its keys work as they do in a game.
    const onBoard = this.#board.hasFocus() && keys.inGame(event.key, ["select"]);
    const step = onBoard && STEPS[onBoard];
    const action = keys.inStudy(event.key);
    if (step) this.#board.moveCursor(...step);
    else if (onBoard === "select") this.#select(this.#board.cursor, 0);
    else if (this.#board.hasFocus() && event.key === "Escape")
      /** @type {HTMLElement} */ (document.activeElement).blur();
    else if (event.key === "Delete") this.#tools.delete();
    else return action ? this.#act(action) : false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onShortcut({ key, shiftKey, altKey }) {
    const letter = altKey ? "" : key.toLowerCase();
    if (letter === "z" || letter === "y")
      this.#edit({ type: letter === "z" && !shiftKey ? "undo" : "redo" });
    else if (letter === "s" || letter === "o") this.#act(letter === "s" ? "save" : "load");
    else return false;
    return true;
  }

  /** Says whether it is an action that a study has. @param {Action} action */
  #act(action) {
    const command = this.#app.keys.studyCommand(action);
    if (
      command &&
      ["play_from_here", "close", "explore", "practise", "guess"].includes(command.type)
    )
      this.#app.session.send({ study: command });
    else if (command) this.#navigation.go(command);
    else if (action === "thinking") this.#analysis.toggle();
    else if (action === "save") offerDownloads(this.#app, numbersAreOn.get());
    else if (action === "load") pickFile(this.#app);
    else if (action === "library" && !clubClass()) this.#app.shell.visit("library");
    else if (action === "help") showHelp(this.#app);
    else return false;
    return true;
  }

  /** @param {Spot} at @param {number} which The mouse's button. */
  #select(at, which) {
    if (this.#region.isPicking) this.#region.pick(at);
    else if (this.#tools.isPlaying && this.#explorer.offers(at)) this.#explorer.play(at);
    else this.#tools.use(at, which);
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.#comment.flush();
    return this.#app.session.send({ edit });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#wheeled += event.deltaMode === 0 ? event.deltaY : Math.sign(event.deltaY) * WHEEL_STEP;
    if (Math.abs(this.#wheeled) < WHEEL_STEP) return;
    this.#act(this.#wheeled > 0 ? "forward" : "back");
    this.#wheeled = 0;
  }

  /** @param {StudyView} view */
  #receive(view) {
    const [before, now] = [this.#view, performance.now()];
    const isCalm = now - this.#lastViewAt > HURRY_MS && !this.element.hidden;
    const isOneMoveOn =
      before?.move_number === view.move_number - 1 && sameGrid(before.board, view.board);
    [this.#view, this.#lastViewAt] = [view, now];
    if (before && isCalm && isOneMoveOn && view.last_move) {
      sounds.stone();
      sounds.capture(changes(before.board, view.board).lifted.length);
    }
    if (view.status !== before?.status) this.#app.shell.announce(`${view.status} ${view.comment}`);
    this.#draw(isCalm && isOneMoveOn ? "move" : "still");
  }

  /** @param {"move" | "still"} motion */
  #draw(motion = "move") {
    const view = this.#view;
    if (!view) return;
    const isKnownLine = this.#line.at(-1)?.id === view.line_end;
    if (!isKnownLine) {
      this.#line = this.#tree.pathTo(view.line_end);
      this.#chosen = new Set(this.#line.map((node) => node.id));
    }
    this.#treeView.show(view.node, this.#chosen);
    this.#analysis.follow(view, this.#line);
    this.#tools.show(view);
    this.#navigation.show(view);
    this.#drawBoard(motion);
    this.#drawRecord(view);
  }

  /** @param {"move" | "still"} motion */
  #drawBoard(motion) {
    const [view, previewed] = [this.#view, this.#analysis.previewed];
    if (!view) return;
    this.#board.show(previewed ? { ...view.board, stones: previewed.stones } : view.board, motion);
    this.#analysis.draw();
    this.#solution.show(view);
    this.#region.show(view);
    this.#explorer.show(view, !this.#analysis.hasCandidates);
    const ways = !this.#analysis.hasCandidates && !view.explorer?.moves.length;
    const shown = { numbers: numbersAreOn.get(), ways };
    this.#board.setLayer("record", previewed ? [] : studyMarks(view, shown));
    this.#board.offerStone(this.#region.isPicking ? null : this.#tools.stone);
  }

  /** @param {StudyView} view */
  #drawRecord(view) {
    write(this.#terms, typeset(view.terms));
    write(this.#status, view.status);
    write(this.#title, withTimesSign(view.title));
    write(this.#facts, view.facts.filter((fact) => fact !== view.title).join(" · "));
    this.#games.hidden = view.games < 2;
    write(this.#gameNumber, say.gameOf({ game: view.game, games: view.games }));
    enable(this.#games.children[0], view.allowed.includes("previous_game"));
    enable(this.#games.children[2], view.allowed.includes("next_game"));
    fill(
      this.#players,
      ...view.players.map(({ side, name, prisoners }) => {
        const figures =
          say.prisoners(prisoners) + (view.to_move === side ? ` · ${say.sideToPlay()}` : "");
        return h(
          "div",
          {},
          h(
            "p",
            { class: "seat-name" },
            pebble(side),
            h("span", { title: name }, name || sideName(side)),
          ),
          h("p", { class: "seat-figures" }, figures),
        );
      }),
    );
    const about = view.info.find(({ property }) => property === "GC")?.text;
    const advised = JSON.stringify([view.trouble, view.warnings, about]);
    if (advised === this.#advised) return;
    this.#advised = advised;
    /** @param {string} summary @param {string[]} lines */
    const folded = (summary, lines) =>
      h(
        "details",
        { open: lines.join().length < 200 },
        h("summary", {}, summary),
        ...lines.map((line) => h("div", {}, line)),
      );
    fill(
      this.#advice,
      view.trouble && h("p", { class: "trouble" }, view.trouble),
      view.warnings.length > 0 &&
        folded(say.fileWarnings(view.warnings.length), view.warnings.map(capital)),
      about && folded(say.aboutTheGame(), about.split("\n")),
    );
  }
}
