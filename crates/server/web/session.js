// The page's session with its room: updates go to whoever listens, and each input gets its answer.

/** @import { Input, Question, Update } from "./messages.js" */
/** @import { Status } from "./connection.js" */
import { connect } from "./connection.js";
import { language } from "./language.js";
import { memberKey } from "./memory.js";
import { confirm } from "./widgets.js";

/** What an update of each type carries. @typedef {{ [U in Update as U["type"]]: U extends { body: infer Body } ? Body : undefined }} Bodies */
/** What can be listened for. @typedef {Bodies & { status: { status: Status, reason: string }, complaint: string, started: number }} News */
/**
 * What came of an input.
 * @typedef {object} Outcome
 * @property {string | null} refusal Why it was refused, if it was.
 * @property {boolean} wasCutOff Whether that is because the connection failed. The room may have had it.
 * @property {Update | null} last The last update that it caused.
 */

/** The number of the club's game that this page's address names, if it names one. */
export function clubGame() {
  return Number(/^\/game\/(\d+)/.exec(location.pathname)?.[1]) || undefined;
}

/** What a club's page for teaching or learning asks for in its hello, if this is such a page. */
export function clubClass() {
  const [, page, number] = /^\/(teach|lessons)(?:\/(\d+))?$/.exec(location.pathname) ?? [];
  if (page === "teach") return { teaching_board: Number(number) };
  return page ? { lessons: true, assignment: Number(number) || undefined } : null;
}

/** A link's key follows its `#`, so that it reaches no log. */
function greet() {
  const [game, inClass] = [clubGame(), clubClass()];
  const key = location.hash.slice(1) || ((game || inClass) && memberKey.get()) || undefined;
  return { game, ...inClass, key, language };
}

export class Session {
  /** @type {Map<string, ((body: any) => unknown)[]>} */
  #listeners = new Map();
  /** The room answers in order. @type {((outcome: Outcome) => void)[]} */
  #awaiting = [];
  /** @type {Update | null} */
  #last = null;
  /** @type {{ send: (input: Input) => void, close: () => void }} */
  #connection = connect({
    greet,
    onUpdate: (/** @type {Update} */ update) => this.#hear(update),
    onStatus: (status, reason) => this.#tell("status", { status, reason }),
  });

  /** @template {keyof News} Type @param {Type} type @param {(body: News[Type]) => unknown} listener */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** Sends an input, and leaves a refusal to the caller. @param {Input} input @returns {Promise<Outcome>} */
  request(input) {
    return new Promise((resolve) => {
      this.#awaiting.push(resolve);
      this.#connection.send(input);
    });
  }

  /**
   * Sends an input, and says whether it was carried out. If it needs a yes first, the player is
   * asked, and if it is refused they are told why.
   * @param {Input} input @returns {Promise<boolean>}
   */
  async send(input) {
    const { refusal, last } = await this.request(input);
    if (refusal && last?.type === "confirm")
      return (await confirm(last.body.question)) && this.send(last.body.yes);
    if (refusal) this.complain(refusal);
    return !refusal;
  }

  /**
   * Asks a question, whose answer is an update of this type.
   * @template {keyof Bodies} Type
   * @param {Question} question @param {Type} type @param {(refusal: string) => void} [onRefusal]
   * @returns {Promise<Bodies[Type] | null>}
   */
  async ask(question, type, onRefusal = (refusal) => this.complain(refusal)) {
    const { refusal, last } = await this.request({ ask: question });
    if (refusal) onRefusal(refusal);
    return !refusal && last?.type === type && "body" in last
      ? /** @type {Bodies[Type]} */ (last.body)
      : null;
  }

  /** Tells the player why something can't be done. @param {string} clause */
  complain(clause) {
    this.#tell("complaint", clause);
  }

  close() {
    this.#connection.close();
  }

  /** @param {Update} update */
  #hear(update) {
    if (update.type === "done" || update.type === "refused") {
      this.#awaiting.shift()?.({
        refusal: update.type === "done" ? null : update.body,
        wasCutOff: "wasCutOff" in update,
        last: this.#last,
      });
      this.#last = null;
    } else {
      this.#last = update;
      this.#tell(update.type, update.body);
    }
  }

  /** @param {string} type @param {unknown} body */
  #tell(type, body) {
    for (const listener of this.#listeners.get(type) ?? []) listener(body);
  }
}
