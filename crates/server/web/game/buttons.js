// A button for every command, named by the table of bindings and lit by what the view allows.

/** @import { IconName } from "../icons.js" */
/** @import { Keys } from "../keys.js" */
/** @import { Action, Choice, View } from "../messages.js" */
import { enable, fill, h, press } from "../dom.js";
import { button, section } from "../widgets.js";
import { SWITCHES, switches } from "./switches.js";

/** These keep their places all game, so that a finger never finds another where one was. @type {(Action & IconName)[]} */
const BAR = ["pass", "undo", "hint", "count", "resign"];
/** @type {Action[]} */
const MODES = ["computer", "manual", "auto"];
/** @type {Action[]} */
const LEVELS = ["level_one", "level_two", "level_max"];
/** @type {Action[]} */
const MORE = [
  "last",
  "study",
  "review",
  "coach",
  "handicap",
  "switch_sides",
  "demonstrate",
  "say",
  "type",
  "save",
  "load",
  "restart",
  "quit",
];
/** Those of them that people at separate boards have no use for, unless the view says so. @type {Action[]} */
const AT_ONE_BOARD = ["study", "coach", "demonstrate", "save", "load", "restart"];
/** Actions with no button of their own, or one that is placed by hand. @type {Action[]} */
const PLACED = [...BAR, ...MODES, ...LEVELS, ...MORE, "learn", "select", "set_black", "set_white"];

/**
 * @typedef {object} Handlers
 * @property {(action: Action) => unknown} act
 * @property {(level: string) => unknown} setLevel
 * @property {() => unknown} download
 */

export class Buttons {
  /** What the moment calls for, such as Accept. */
  moment = h("div", { class: "moment" });
  bar = h("div", { class: "bar", role: "group", "aria-label": "Moves" });
  #opponent = section("Who plays");
  #shown = section("Show");
  #more = section("More");
  sections = [this.#opponent, this.#shown, this.#more];
  #level = h("select", { "aria-label": "Level" });
  /** @type {Choice[]} */
  #levels = [];
  /** @type {Map<Action, HTMLButtonElement>} */
  #buttons = new Map();
  #offered = "";
  #keys;
  #handlers;

  /** @param {Keys} keys @param {Handlers} handlers */
  constructor(keys, handlers) {
    this.#keys = keys;
    this.#handlers = handlers;
    this.#level.addEventListener("change", () => handlers.setLevel(this.#level.value));
  }

  /** @param {Choice[]} levels */
  offerLevels(levels) {
    this.#levels = levels;
    fill(this.#level, ...levels.map(({ value, label }) => h("option", { value }, label)));
  }

  /** Makes the buttons anew, for another edition. */
  build() {
    this.#offered = "";
    /** @param {Action} action @param {string} kind @param {IconName} [picture] */
    const placed = (action, kind, picture) => {
      const made = this.#button(action, kind, picture);
      this.#buttons.set(action, made);
      return made;
    };
    /** @param {HTMLElement} part @param {HTMLElement[]} children */
    const furnish = (part, ...children) => fill(part, part.firstElementChild, ...children);
    fill(this.bar, ...BAR.map((action) => placed(action, "tile", action)));
    furnish(
      this.#opponent,
      h("div", { class: "segments" }, ...MODES.map((action) => placed(action, ""))),
      this.#level,
    );
    furnish(
      this.#shown,
      h("div", { class: "chips" }, ...SWITCHES.map((action) => placed(action, "chip switch"))),
    );
    const more = MORE.map((action) => placed(action, "chip"));
    more.splice(MORE.indexOf("save") + 1, 0, button("Save as…", this.#handlers.download, "chip"));
    furnish(
      this.#more,
      h("div", { class: "chips" }, ...more, placed("awesome", "chip awesome", "spark")),
    );
  }

  /** @param {View} view */
  show(view) {
    const isOwn = view.allowed.includes("restart");
    for (const [action, control] of this.#buttons) {
      const usable = view.allowed.includes(action) || this.#keys.isBoardsOwn(action);
      enable(control, usable);
      control.hidden = !isOwn && !usable && AT_ONE_BOARD.includes(action);
    }
    this.bar.hidden = !isOwn && !view.players.some((player) => player.you);
    this.#opponent.hidden = !view.allowed.includes("computer");
    const computers = view.players.filter((player) => player.computer).length;
    for (const [number, action] of /** @type {const} */ (["manual", "computer", "auto"]).entries())
      this.#press(action, computers === number);
    this.#press("coach", view.indicators.includes("coach"));
    for (const action of SWITCHES) this.#press(action, switches()[action]);
    if (!this.#levels.some(({ value }) => value === view.level)) {
      this.offerLevels([...this.#levels, { value: view.level, label: `Level ${view.level}` }]);
    }
    this.#level.value = view.level;
    this.#showMoment(view);
  }

  /** @param {View} view */
  #showMoment({ allowed, count, phase, outcome }) {
    const called = allowed.filter((action) => !PLACED.includes(action));
    if (outcome)
      called.unshift(
        .../** @type {const} */ (["review", "restart"]).filter((action) =>
          allowed.includes(action),
        ),
      );
    // The coach has asked whether to take a move back.
    if (phase === "playing" && called.includes("play_on") && !called.includes("accept"))
      called.unshift("undo");
    const isOpen =
      phase === "counting" && count !== null && count.open.length + count.shared.length > 0;
    const first = isOpen ? "play_on" : outcome && called.find((action) => action === "rematch");
    called.sort((a, b) => Number(b === first) - Number(a === first));
    if (called.join() === this.#offered) return;
    this.#offered = called.join();
    const hadFocus = this.moment.contains(document.activeElement);
    const buttons = called.map((action, place) =>
      this.#button(action, place === 0 && action !== "watch_count" ? "primary" : ""),
    );
    fill(this.moment, ...buttons);
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
  }

  /** @param {Action} action @param {string} kind @param {IconName} [picture] */
  #button(action, kind, picture) {
    const made = button(
      this.#keys.binding(action)?.label ?? action,
      () => this.#handlers.act(action),
      kind,
      picture,
    );
    made.title = this.#keys.tip(action);
    made.dataset.action = action;
    return made;
  }

  /** @param {Action} action @param {boolean} on */
  #press(action, on) {
    const control = this.#buttons.get(action);
    if (control) press(control, on);
  }
}
