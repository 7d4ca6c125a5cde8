// What keys, buttons, clicks and the joystick do in a game.

/** @import { Board } from "../board/board.js" */
/** @import { App } from "../main.js" */
/** @import { Action, Command, Side, Spot, View } from "../messages.js" */
import { gamepads } from "../gamepad.js";
import { keyCap, STEPS } from "../keys.js";
import { showHelp } from "../pages/help.js";
import { choose, confirm, prompt } from "../widgets.js";
import { celebrate } from "./awesome.js";
import { flip, SWITCHES, switches } from "./switches.js";
import { readTyped } from "./typed.js";

/**
 * The parts of its screen that an action reaches.
 * @typedef {object} Table
 * @property {Board} board
 * @property {() => View | null} view
 * @property {() => void} onSwitch
 * @property {() => void} watchCount
 * @property {() => void} writeMessage
 */

export class Actions {
  /** The stone that a tap sets in demonstration mode. @type {Side} */
  stoneInHand = "black";
  #app;
  #table;

  /** @param {App} app @param {Table} table */
  constructor(app, table) {
    this.#app = app;
    this.#table = table;
  }

  /** @param {Command} command */
  send(command) {
    // A move names the position that it was meant for, so that it is never played in the next.
    const view = this.#table.view();
    const isMove = ["select", "pass", "accept"].includes(command.type);
    // Nobody accepts a count that has changed under their hand.
    const result = command.type === "accept" ? view?.count?.result : undefined;
    return this.#app.session.send({
      game: isMove ? { ...command, move_number: view?.move_number, result } : command,
    });
  }

  /** @param {Spot} at @param {number} button */
  click(at, button) {
    if (this.#table.view()?.phase !== "demonstration" || button === 1)
      return this.send({ type: "select", at });
    return this.send({ type: "set_stone", at, side: button === 2 ? "white" : this.stoneInHand });
  }

  /** @param {Action} action @param {boolean} [isSure] Whether to go ahead without asking. */
  async act(action, isSure = false) {
    const [{ shell, session, keys }, { board }, view] = [
      this.#app,
      this.#table,
      this.#table.view(),
    ];
    const [step, binding] = [STEPS[action], keys.binding(action)];
    const toSwitch = SWITCHES.find((name) => name === action);
    if (!view) return;
    if (toSwitch) return this.#flip(toSwitch);
    if ((step || action === "select") && !switches().keyboard) {
      return session.complain(
        `the keyboard cursor is off; ${keyCap(keys.binding("keyboard")?.keys[0] ?? "")} switches it on`,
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
          ? shell.tell(`The last move: ${view.last_move.text}.`)
          : session.complain("no move has been played");
      case "watch_count":
        return view.count
          ? this.#table.watchCount()
          : session.complain("the game is not being counted");
      case "say":
        return view.allowed.includes("say")
          ? this.#table.writeMessage()
          : this.send({ type: "say", text: "" });
      case "type":
        return this.#askTyped();
      case "awesome":
        return shell.tell(celebrate(board));
      case "help":
        return showHelp(this.#app);
      case "quit":
        return shell.visit("farewell");
    }
    const question = !isSure && view.allowed.includes(action) && binding?.question;
    if (binding?.command && (!question || (await confirm(question))))
      await this.send(binding.command);
  }

  /** @param {(typeof SWITCHES)[number]} name */
  #flip(name) {
    const { shell, keys } = this.#app;
    flip(name);
    this.#table.onSwitch();
    const state = `${keys.binding(name)?.label}: ${switches()[name] ? "on" : "off"}.`;
    if (name === "joystick" && switches().joystick && gamepads().length === 0)
      shell.tell(`${state} Connect a gamepad and press any of its buttons.`);
    else shell.announce(state);
  }

  /** @param {View} view */
  async #askHandicap(view) {
    const numbers = [..."123456789"].map((key) => ({ label: key, key, kind: "digit" }));
    // Where it isn't allowed, the table says why.
    const stones = view.allowed.includes("handicap")
      ? await choose("How many handicap stones?", numbers)
      : "1";
    if (stones) await this.send({ type: "handicap", stones: Number(stones) });
  }

  async #askTyped() {
    const { session, keys } = this.#app;
    const line = await prompt("Type a move", "A point such as D4, or a word such as pass");
    const view = this.#table.view();
    if (!line?.trim() || !view) return;
    const order = readTyped(
      line,
      view.board,
      keys.bindings.filter(({ action }) => !keys.studyCommand(action)),
    );
    if (!order) session.complain("that is neither a point of this board nor a command");
    else if ("action" in order) await this.act(order.action, true);
    else if ("command" in order) await this.send(order.command);
    else {
      this.#table.board.pointTo(order.at);
      await this.send({ type: "select", at: order.at });
    }
  }
}
