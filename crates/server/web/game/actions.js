// What keys, buttons, clicks and the joystick do in a game.

/** @import { Board } from "../board/board.js" */
/** @import { App } from "../app.js" */
/** @import { Action, Command, Side, Spot, View } from "../messages.js" */
import { gamepads } from "../gamepad.js";
import { keyCap, STEPS } from "../keys.js";
import { showHelp } from "../pages/help.js";
import { choose, confirm, prompt } from "../widgets.js";
import { say } from "../words.js";
import { celebrate } from "./awesome.js";
import { flip, SWITCHES, switches } from "./switches.js";

/**
 * The parts of its screen that an action reaches.
 * @typedef {object} ScreenParts
 * @property {Board} board
 * @property {() => View | null} view
 * @property {() => void} onSwitch
 * @property {import("./look-back.js").LookBack} lookBack
 * @property {() => void} watchCount
 * @property {() => void} writeMessage
 */

export class Actions {
  /** The stone that a tap sets in demonstration mode. @type {Side} */
  stoneInHand = "black";
  #app;
  #screen;

  /** @param {App} app @param {ScreenParts} screen */
  constructor(app, screen) {
    this.#app = app;
    this.#screen = screen;
  }

  /** @param {Command} command */
  async send(command) {
    // Nobody plays on an earlier position, so a move first brings back the present one.
    const { lookBack } = this.#screen;
    if (lookBack.view && ["select", "set_stone", "pass"].includes(command.type)) {
      lookBack.stop();
      return false;
    }
    // A move names the position, the side and the count that the player saw, so that it is refused
    // if the game has changed since.
    const view = this.#screen.view();
    const isMove = ["select", "pass", "hint", "accept"].includes(command.type);
    const acts_for = ["pass", "accept"].includes(command.type) ? view?.acts_for : undefined;
    const result = command.type === "accept" ? view?.count?.result : undefined;
    return this.#app.session.send({
      game: isMove ? { ...command, move_number: view?.move_number, acts_for, result } : command,
    });
  }

  /** @param {Spot} at @param {number} button */
  click(at, button) {
    if (this.#screen.view()?.phase !== "demonstration" || button === 1)
      return this.send({ type: "select", at });
    return this.send({ type: "set_stone", at, side: button === 2 ? "white" : this.stoneInHand });
  }

  /** @param {Action} action @param {boolean} [isSure] Whether to go ahead without asking. @returns {Promise<unknown>} */
  async act(action, isSure = false) {
    const [{ shell, session, keys }, { board }, view] = [
      this.#app,
      this.#screen,
      this.#screen.view(),
    ];
    const [step, binding] = [STEPS[action], keys.binding(action)];
    const toSwitch = SWITCHES.find((name) => name === action);
    if (!view) return;
    if (toSwitch) return this.#flip(toSwitch);
    if ((step || action === "select") && !switches().keyboard) {
      return session.complain(
        say.terminal.cursorIsOff(keyCap(keys.binding("keyboard")?.keys[0] ?? "")),
      );
    }
    if (step) return board.moveCursor(...step);
    switch (action) {
      case "select":
        // A cursor that can't be seen is shown first.
        return board.hasFocus()
          ? this.send({ type: "select", at: board.cursor })
          : board.moveCursor(0, 0);
      case "set_black":
      case "set_white":
        return this.send({
          type: "set_stone",
          at: board.aimedAt,
          side: action === "set_black" ? "black" : "white",
        });
      case "handicap":
        return this.#askHandicap(view);
      case "save":
        return this.send({ type: "save", file: null, cursor: board.cursor });
      case "last":
        if (view.last_move?.at) board.pointTo(view.last_move.at);
        return view.last_move
          ? shell.tell(say.terminal.lastMove(view.last_move.text))
          : session.complain(say.refusal.noMoveYet());
      case "watch_count":
        return view.count ? this.#screen.watchCount() : session.complain(say.refusal.notCounting());
      case "say":
        return view.allowed.includes("say")
          ? this.#screen.writeMessage()
          : this.send({ type: "say", text: "" });
      case "type":
        return this.#askTyped();
      case "awesome":
        return shell.tell(celebrate(board));
      case "help":
        return showHelp(this.#app, view.game);
      case "library":
        return view.own_board ? shell.visit("library") : undefined;
      case "quit":
        return shell.visit("farewell");
    }
    // It is sent although it will be refused, so that the room gives the reason.
    const study = keys.studyCommand(action);
    if (study) return session.send({ study });
    const question = !isSure && view.allowed.includes(action) && binding?.question;
    if (binding?.command && (!question || (await confirm(question))))
      await this.send(binding.command);
  }

  /** @param {(typeof SWITCHES)[number]} name */
  #flip(name) {
    const { shell, keys } = this.#app;
    flip(name);
    this.#screen.onSwitch();
    const state = say.switched({
      label: keys.binding(name)?.label ?? name,
      state: switches()[name] ? say.terminal.on() : say.terminal.off(),
    });
    if (name === "joystick" && switches().joystick && gamepads().length === 0)
      shell.tell(`${state} ${say.connectGamepad()}`);
    else shell.announce(state);
  }

  /** @param {View} view */
  async #askHandicap(view) {
    const numbers = [..."123456789"].map((key) => ({ label: key, key, kind: "digit" }));
    // Where it isn't allowed, it is sent anyway, so that the table says why.
    const stones = view.allowed.includes("handicap")
      ? await choose(say.howManyHandicapStones(), numbers)
      : "1";
    if (stones) await this.send({ type: "handicap", stones: Number(stones) });
  }

  async #askTyped() {
    const [{ session }, { board }] = [this.#app, this.#screen];
    const line = await prompt(say.typeAMove(), say.typeHint());
    const typed = line?.trim() && (await session.ask({ type: "typed", line }, "typed"));
    if (!typed) return;
    switch (typed.type) {
      case "point":
        board.pointTo(typed.body);
        return this.send({ type: "select", at: typed.body });
      case "send":
        return session.send(typed.body);
      case "act":
        // Typing a whole word is confirmation enough.
        return this.act(typed.body, true);
      case "board":
        return board.moveCursor(0, 0);
    }
  }
}
