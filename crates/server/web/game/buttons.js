// A button for every command, named by the table of bindings and lit by what the view allows.

/** @import { IconName } from "../icons.js" */
/** @import { Keys } from "../keys.js" */
/** @import { Action, Choice, View } from "../messages.js" */
import { enable, fill, h, press, write } from "../dom.js";
import { button, subsection } from "../widgets.js";
import { say } from "../words.js";
import { BAR, inBar, OF_EDITION, ofMoment } from "./offered.js";
import { SWITCHES, switches } from "./switches.js";

/** By the number of sides that the computer plays. @type {Action[]} */
const MODES = ["manual", "computer", "auto"];
/** @type {Action[]} */
const OF_GAME = [
  "restart",
  "count",
  "study",
  "review",
  "coach",
  "running_count",
  "thinking",
  "handicap",
  "switch_sides",
];
/** The menu has these only while they are allowed. @type {Action[]} */
const AT_TIMES = [...BAR, "watch_count"];
/** What the editions brought, which can be had without them too. @type {Action[]} */
const RARE = [
  "last",
  "type",
  "say",
  "demonstrate",
  "save",
  "load",
  "bowls",
  "keyboard",
  "joystick",
  "awesome",
  "quit",
];
/** These are hidden in a shared game, unless the view allows them. @type {Action[]} */
const AT_ONE_BOARD = [
  ...MODES,
  "study",
  "coach",
  "demonstrate",
  "save",
  "load",
  "restart",
  "level_one",
  "level_two",
];
/** These mean nothing in Go-Bang or capture Go. @type {Action[]} */
const ONLY_IN_GO = ["count", "running_count", "review", "coach"];
/** These are not the obvious thing to press, even if they come first. @type {Action[]} */
const QUIET = ["watch_count", "undo", "computer"];

/**
 * @typedef {object} Handlers
 * @property {(action: Action) => unknown} act
 * @property {(level: string) => unknown} setLevel
 * @property {() => unknown} download
 */

export class Buttons {
  /** The buttons that come and go, such as Accept. */
  moment = h("div", { class: "moment" });
  bar = h("div", { class: "bar" });
  ofEdition = h("div", {
    class: "chips of-edition",
    role: "group",
    "aria-label": say.editionControls(),
  });
  /** The game's part of the page's menu. */
  menu = h("div", { class: "menu-of-screen" });
  #opponent = h("div");
  #level = h("select", { "aria-label": say.level() });
  /** @type {Choice[]} */
  #levels = [];
  /** @type {Map<HTMLButtonElement, Action>} */
  #actions = new Map();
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
    this.#actions.clear();
    /** @param {Action[]} actions @param {string} kind */
    const lasting = (actions, kind) =>
      actions.map((action) => {
        const isSwitch = action === "coach" || SWITCHES.some((name) => name === action);
        const picture = kind === "tile" ? BAR.find((name) => name === action) : undefined;
        const made = this.#button(action, isSwitch ? `${kind} switch` : kind, picture);
        this.#actions.set(made, action);
        return made;
      });
    /** @param {HTMLElement[]} items */
    const entries = (...items) => h("div", { class: "menu-entries" }, ...items);
    fill(this.bar, ...lasting(BAR, "tile"));
    fill(
      this.ofEdition,
      ...lasting(OF_EDITION[this.#keys.controls?.edition ?? "none"] ?? [], "chip"),
    );
    const modes = h("div", { class: "segments" }, ...lasting(["computer", "manual", "auto"], ""));
    fill(this.#opponent, subsection(say.whoPlays(), modes, this.#level));
    const download = button(say.saveAsButton(), this.#handlers.download, "item");
    fill(
      this.menu,
      subsection(say.thisGame(), entries(...lasting([...OF_GAME, ...AT_TIMES], "item"), download)),
      this.#opponent,
      h("details", {}, h("summary", {}, say.otherEditions()), entries(...lasting(RARE, "item"))),
    );
  }

  /** @param {View} view */
  show(view) {
    const [bar, moment] = [inBar(view), ofMoment(view)];
    const onScreen = [...bar, ...moment, ...(OF_EDITION[view.edition] ?? [])];
    const computers = view.players.filter((player) => player.computer).length;
    /** @type {Partial<Record<Action, boolean>>} */
    const states = {
      ...switches(),
      ...Object.fromEntries(MODES.map((mode, number) => [mode, number === computers])),
      coach: view.coached,
      level_one: view.level === "1",
      level_two: view.level === "2",
    };
    for (const [control, action] of this.#actions) {
      const usable = view.allowed.includes(action) || this.#keys.isBoardsOwn(action);
      const isOutOfPlace =
        (view.game !== "go" && ONLY_IN_GO.includes(action)) ||
        (AT_TIMES.includes(action) && !view.allowed.includes(action)) ||
        (!usable && !view.own_board && AT_ONE_BOARD.includes(action));
      const isRepeat = control.matches(".item") && onScreen.includes(action);
      control.hidden = control.matches(".tile")
        ? !bar.some((name) => name === action)
        : isOutOfPlace || isRepeat;
      enable(control, usable);
      if (action in states) press(control, Boolean(states[action]));
    }
    this.bar.hidden = bar.length === 0;
    this.#opponent.hidden = !view.own_board;
    if (!this.#levels.some(({ value }) => value === view.level)) {
      this.offerLevels([...this.#levels, { value: view.level, label: say.levelNamed(view.level) }]);
    }
    this.#level.value = view.level;
    this.#showMoment(moment, view);
  }

  /** @param {Action[]} offered @param {View} view */
  #showMoment(offered, { question, computer_stalled }) {
    if (offered.join() === this.#offered) return;
    this.#offered = offered.join();
    const hadFocus = this.moment.contains(document.activeElement);
    const buttons = offered.map((action, place) => {
      const isObvious = place === 0 && (question || !QUIET.includes(action));
      const made = this.#button(action, isObvious ? "primary" : "");
      if (action === "computer" && !computer_stalled) write(made, say.takeOver());
      return made;
    });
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
    made.toggleAttribute("data-once", !this.#keys.mayRepeat(action));
    return made;
  }
}
