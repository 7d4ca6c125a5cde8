// Drawing the rectangle to which a search and the analysis keep: a drag, or a tap on two corners.

/** @import { Board } from "../board/board.js" */
/** @import { Spot, StudyView } from "../messages.js" */
/** @import { App } from "../app.js" */
import { press } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

export class RegionPicker {
  isPicking = false;
  element = button(say.browse.region(), () => this.#toggle(), "chip switch");
  /** @type {Spot[] | null} */
  #region = null;
  /** @type {Spot | null} */
  #firstCorner = null;
  #app;
  #board;
  #onChange;

  /** @param {App} app @param {Board} board @param {() => void} onChange It has begun or stopped picking. */
  constructor(app, board, onChange) {
    this.#app = app;
    this.#board = board;
    this.#onChange = onChange;
  }

  /** @param {StudyView} view */
  show({ region }) {
    this.#region = region;
    press(this.element, this.isPicking || region !== null);
    this.pointAt(null);
  }

  /** Stretches the unfinished rectangle to a point. @param {Spot | null} at */
  pointAt(at) {
    const first = this.#firstCorner;
    const corners = first ? [first, at ?? first] : this.#region;
    this.#board.setLayer(
      "region",
      corners ? [{ at: corners[0], to: corners[1], kind: "region" }] : [],
    );
  }

  /** Takes a corner. @param {Spot} at */
  pick(at) {
    if (this.#firstCorner) return this.#finish([this.#firstCorner, at]);
    this.#firstCorner = at;
    this.pointAt(at);
  }

  /** The mouse has gone down on one point, and has come to another. @param {Spot} from @param {Spot} to @param {boolean} isReleased */
  drag(from, to, isReleased) {
    if (!this.isPicking) return;
    this.#firstCorner = from;
    if (isReleased) this.pick(to);
    else this.pointAt(to);
  }

  #toggle() {
    if (this.isPicking || this.#region) return this.#finish(null);
    this.isPicking = true;
    this.#app.shell.tell(say.browse.pickCorners());
    this.#board.element.scrollIntoView({ block: "nearest" });
    this.#onChange();
  }

  /** @param {[Spot, Spot] | null} corners */
  #finish(corners) {
    [this.isPicking, this.#firstCorner] = [false, null];
    this.#app.shell.tell("");
    this.#app.session.send({ study: { type: "region", corners } });
  }
}
