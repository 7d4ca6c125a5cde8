// The one WebSocket, which reconnects by itself. docs/protocol.md describes what it carries.

import { betweenPresses } from "./presses.js";
import { say } from "./words.js";

/**
 * How the connection stands. `lost` reconnects by itself, and `closed` is final. Either may come with a
 * reason, which is a clause for the player.
 * @typedef {"connecting" | "open" | "lost" | "closed"} Status
 */

/**
 * As much of a WebSocket as is used here.
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event?: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/** The static site has no server, and puts its own way to the room here. */
export const sockets = {
  /** @returns {Socket} */
  open: () => new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`),
};

const VERSION = 1;
/** The most that one's own board takes in a message. */
const MOST_MESSAGE_BYTES = 24 << 20;
/** After this much silence we send a ping, and after as much again we give up. */
const QUIET_MS = 10_000;
const LONGEST_WAIT_MS = 4000;
/** The server closes with a code from here up when trying again is of no use. */
const FIRST_FINAL_CODE = 4000;

/**
 * Connects, and says in its first message whatever `greet` gives.
 *
 * Each input is answered by one `done` or `refused` update, even if the connection fails. After a
 * reconnection the whole view comes again.
 *
 * @template Input, Update
 * @param {{ greet: () => object, onUpdate: (update: Update) => void, onStatus?: (status: Status, reason: string) => void }} handlers
 * @returns {{ send: (input: Input) => void, close: () => void }}
 */
export function connect({ greet, onUpdate, onStatus = () => {} }) {
  /** @type {Socket | null} */
  let socket = null;
  /** @type {Status} */
  let state = "connecting";
  /** What was sent before the first connection opened. @type {string[]} */
  const early = [];
  /** Switches, such as `{"show_thinking": true}`, which are sent again after a reconnection. @type {Map<string, string>} */
  const switches = new Map();
  /** For each input that awaits its answer, whether the page awaits it too. @type {boolean[]} */
  let awaited = [];
  let failures = 0;
  let timer = 0;

  /** @param {Status} next */
  function report(next, reason = "") {
    state = next;
    betweenPresses(() => onStatus(next, reason));
  }

  /** @param {Update} update */
  function deliver(update) {
    betweenPresses(() => onUpdate(update));
  }

  /** @param {string} reason @param {{ wasCutOff?: true }} cause */
  function refuse(reason, cause = { wasCutOff: true }) {
    const refusal = { type: "refused", body: reason, ...cause };
    queueMicrotask(() => deliver(/** @type {Update} */ (refusal)));
  }

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  /** @param {string} text @param {boolean} forPage */
  function transmit(text, forPage) {
    awaited.push(forPage);
    socket?.send(text);
  }

  function open() {
    socket = sockets.open();
    socket.onopen = () => socket?.send(JSON.stringify({ hello: { version: VERSION, ...greet() } }));
    socket.onmessage = (event) => hear(JSON.parse(event.data));
    socket.onclose = (event) => lose(event.code >= FIRST_FINAL_CODE, event.reason);
    next(() => lose(false, ""), 2 * QUIET_MS);
  }

  /** @param {Update & { type: string }} update */
  function hear(update) {
    next(probe, QUIET_MS);
    if (state !== "open") {
      failures = 0;
      if (state === "lost") for (const text of switches.values()) transmit(text, false);
      for (const text of early.splice(0)) transmit(text, true);
      report("open");
    }
    const isAnswer = update.type === "done" || update.type === "refused";
    if (update.type !== "pong" && (!isAnswer || awaited.shift())) deliver(update);
  }

  function probe() {
    socket?.send('"ping"');
    next(() => lose(false, ""), QUIET_MS);
  }

  /** @param {boolean} isFinal @param {string} reason */
  function lose(isFinal, reason) {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      socket = null;
    }
    const unanswered = awaited.filter(Boolean).length + early.splice(0).length;
    awaited = [];
    for (let left = unanswered; left > 0; left--) refuse(reason || say.connectionWasLost());
    report(isFinal ? "closed" : "lost", reason);
    // The jitter keeps a whole club from returning in the same instant.
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** failures++) * (0.5 + Math.random() / 2);
    if (!isFinal) next(open, wait);
  }

  function hurry() {
    if (state === "lost" && !socket) open();
    else if (state === "open") probe();
  }

  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", () => document.hidden || hurry());
  queueMicrotask(() => state === "connecting" && report("connecting"));
  open();

  return {
    send(input) {
      const text = JSON.stringify(input);
      const switched = /^\{"(\w+)":(true|false)\}$/.exec(text)?.[1];
      if (switched) switches.set(switched, text);
      if (new Blob([text]).size > MOST_MESSAGE_BYTES) {
        refuse(say.tooLargeToSend(MOST_MESSAGE_BYTES >> 20), {});
      } else if (state === "open") transmit(text, true);
      else if (state === "connecting") early.push(text);
      else refuse(say.noConnection());
    },
    close: () => lose(true, ""),
  };
}
