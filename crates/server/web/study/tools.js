// The palette: what a click on the board does, and the edits that need no point.

/** @import { IconName } from "../icons.js" */
/** @import { Edit, Side, Spot, StudyView } from "../messages.js" */
import { enable, h, press } from "../dom.js";
import { icon } from "../icons.js";
import { memory } from "../memory.js";
import { button, confirm, pebble, prompt, section } from "../widgets.js";
import { say } from "../words.js";

const TOOLS = /** @type {const} */ ([
  ["play", say.playAMove()],
  ["black", say.setABlackStone()],
  ["white", say.setAWhiteStone()],
  ["erase", say.erase()],
  ["triangle", say.triangle()],
  ["square", say.square()],
  ["circle", say.circle()],
  ["cross", say.cross()],
  ["letter", say.letter()],
  ["number", say.toolNumber()],
  ["label", say.label()],
]);
/** @typedef {(typeof TOOLS)[number][0]} Tool */

export const numbersAreOn = memory("tab", "numbers", false);

/** @param {Tool} tool */
function picture(tool) {
  if (tool === "play") return h("span", { class: "pair" }, pebble("black"), pebble("white"));
  return tool === "black" || tool === "white"
    ? pebble(tool)
    : icon(tool === "cross" ? "close" : tool);
}

export class Tools {
  /** @type {Tool} */
  #tool = "play";
  /** @type {StudyView | null} */
  #view = null;
  #palette = h("div", { class: "palette", role: "group", "aria-label": say.whatAClickDoes() });
  #undo = button(say.undoEdit(), () => this.#edit({ type: "undo" }), "", "undo");
  #redo = button(say.redo(), () => this.#edit({ type: "redo" }), "", "redo");
  #numbers;
  #edit;

  /** @param {(edit: Edit) => unknown} edit @param {() => void} onChange */
  constructor(edit, onChange) {
    this.#edit = edit;
    for (const [tool, label] of TOOLS) {
      const onclick = () => {
        this.#tool = tool;
        onChange();
      };
      this.#palette.append(
        h(
          "button",
          { class: "icon-button", "aria-label": label, title: label, "data-tool": tool, onclick },
          picture(tool),
        ),
      );
    }
    this.#numbers = button(
      say.moveNumbers(),
      () => {
        numbersAreOn.set(!numbersAreOn.get());
        onChange();
      },
      "item switch",
    );
    /** @param {string} label @param {IconName} picture @param {Edit} change */
    const item = (label, picture, change) => button(label, () => edit(change), "item", picture);
    const steps = h("div", { class: "answers" }, this.#undo, this.#redo);
    const edits = h(
      "div",
      { class: "items" },
      item(say.keys.pass(), "pass", { type: "pass" }),
      item(say.switchTurn(), "swap", { type: "switch_turn" }),
      item(say.moveLineUp(), "up", { type: "reorder", later: false }),
      item(say.moveLineDown(), "down", { type: "reorder", later: true }),
      item(say.makeMainLine(), "main", { type: "make_main_line" }),
      button(say.deleteFromHere(), () => this.delete(), "item", "bin"),
      button(say.renumber(), () => this.#renumber(), "item", "number"),
      this.#numbers,
    );
    this.element = section(say.edit(), this.#palette, steps, edits);
    this.element.classList.add("tools");
  }

  /** @param {StudyView} view */
  show(view) {
    this.#view = view;
    for (const control of this.#palette.querySelectorAll("button"))
      press(control, control.dataset.tool === this.#tool);
    press(this.#numbers, numbersAreOn.get());
    enable(this.#undo, view.can_undo);
    enable(this.#redo, view.can_redo);
  }

  /** The stone that a click would put down. @returns {Side | null} */
  get stone() {
    if (this.#tool === "play") return this.#view?.to_move ?? null;
    return this.#tool === "black" || this.#tool === "white" ? this.#tool : null;
  }

  get isPlaying() {
    return this.#tool === "play";
  }

  /** Uses the tool. With the right button, it sets the other colour, or erases. @param {Spot} at @param {number} which */
  async use(at, which) {
    const tool = this.#tool;
    if (tool === "black" || tool === "white") {
      return this.#edit({
        type: "set_stone",
        at,
        side: (tool === "black") === (which !== 2) ? "black" : "white",
      });
    }
    if (tool === "play") return this.#edit({ type: "play", at });
    if (tool === "erase" || which === 2) return this.#edit({ type: "erase", at });
    if (tool !== "label") return this.#edit({ type: "mark", at, pen: tool });
    const label = await prompt(say.labelAPoint(), say.aShortWord());
    if (label !== null) this.#edit({ type: "mark", at, pen: { label } });
  }

  async delete() {
    const view = this.#view;
    const isLone = !view || view.variations.length === 0 || view.at_start;
    if (isLone || (await confirm(say.deleteQuestion()))) this.#edit({ type: "delete" });
  }

  async #renumber() {
    const text = (await prompt(say.renumberThisMove(), say.renumberHint()))?.trim();
    // Anything but a number goes as 0, which the room refuses with the reason.
    if (text !== undefined)
      this.#edit({
        type: "renumber",
        number: text ? (/^\d{1,9}$/.test(text) ? Number(text) : 0) : null,
      });
  }
}
