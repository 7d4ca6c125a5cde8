// Steps back through a game, which goes on meanwhile.

/** @import { IconName } from "../icons.js" */
/** @import { View } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { enable, h, write } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { say } from "../words.js";
import { MoveList } from "./move-list.js";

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
  #list = new MoveList((number) => this.#go(number));
  #steps = STEPS.map(([step, picture, label]) =>
    iconButton(picture, label, () => this.#go(Math.min(this.#wanted, this.#moves) + step)),
  );
  #caption = h("span");
  /** Says that the board is not the present one, and leads back. */
  notice = h(
    "p",
    { class: "looking-back" },
    this.#caption,
    button(say.lobby.backToTheGame(), () => this.stop(), "primary"),
  );
  element = h(
    "div",
    { class: "history" },
    this.#list.element,
    h("div", { class: "steps", role: "group", "aria-label": say.lobby.lookBack() }, ...this.#steps),
  );
  #session;
  #onChange;

  /** @param {Session} session @param {() => void} onChange */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  stop() {
    this.#go(Infinity);
  }

  /** @param {View} game */
  show({ move_number, moves }) {
    this.#moves = move_number;
    // An undo or another game has taken away the move that was being looked at.
    const isGone = this.view && !`${moves} `.startsWith(`${this.view.moves} `.trimStart());
    if (isGone || this.#wanted >= move_number) [this.#wanted, this.view] = [Infinity, null];
    const at = Math.min(this.#wanted, move_number);
    this.#list.show(moves, at);
    for (const [place, [step]] of STEPS.entries())
      enable(this.#steps[place], step < 0 ? at > 0 : at < move_number);
    this.notice.hidden = !this.view;
    write(this.#caption, say.lobby.lookingAt({ move: at, moves: move_number }));
  }

  /** Quick presses may outrun the room, so only its last position is asked for. @param {number} move */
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
