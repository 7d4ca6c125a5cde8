// Steps back through a shared game, which goes on meanwhile.

/** @import { IconName } from "../icons.js" */
/** @import { View } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { enable, h, write } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { say } from "../words.js";

/** @type {[number, IconName, string][]} */
const STEPS = [
  [-Infinity, "first", say.toTheStart()],
  [-1, "back", say.previousMove()],
  [1, "forward", say.nextMove()],
  [Infinity, "end", say.toTheEnd()],
];

export class LookBack {
  /** The position on show, unless that is the game's own. @type {View | null} */
  view = null;
  /** The move that is wanted, or Infinity for the latest, whichever that is. */
  #wanted = Infinity;
  #moves = 0;
  #isAsking = false;
  #slider = h("input", { type: "range", min: 0, "aria-label": say.moveSlider() });
  #steps = STEPS.map(([step, picture, label]) =>
    iconButton(picture, label, () => this.#go(Math.min(this.#wanted, this.#moves) + step)),
  );
  #caption = h("span");
  #notice = h(
    "p",
    { class: "looking-back" },
    this.#caption,
    button(say.lobby.backToTheGame(), () => this.stop(), "primary"),
  );
  element = h(
    "div",
    { class: "navigation", role: "group", "aria-label": say.lobby.lookBack() },
    h("div", { class: "steps" }, ...this.#steps),
    this.#slider,
    this.#notice,
  );
  #session;
  #onChange;

  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
  }

  stop() {
    this.#go(Infinity);
  }

  /** @param {View} game */
  show({ move_number, own_board }) {
    this.#moves = move_number;
    // An undo or a rematch has taken away the move that was being looked at.
    if (this.#wanted >= move_number) [this.#wanted, this.view] = [Infinity, null];
    const at = Math.min(this.#wanted, move_number);
    // One's own board has the study for this.
    this.element.hidden = own_board;
    this.#slider.max = String(move_number);
    this.#slider.value = String(at);
    for (const [place, [step]] of STEPS.entries())
      enable(this.#steps[place], step < 0 ? at > 0 : at < move_number);
    this.#notice.hidden = !this.view;
    write(this.#caption, say.lobby.lookingAt({ move: at, moves: move_number }));
  }

  /** A dragged slider may outrun the room, so only its last position is asked for. @param {number} move */
  async #go(move) {
    this.#wanted = Math.max(0, move);
    this.#onChange();
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#wanted < this.#moves && this.#wanted !== this.view?.move_number) {
      const view = await this.#session.ask(
        { type: "earlier", move_number: this.#wanted },
        "earlier",
      );
      if (!view) this.#wanted = Infinity;
      this.view = view;
      this.#onChange();
    }
    this.#isAsking = false;
  }
}
