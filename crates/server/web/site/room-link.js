// A tab's way to the room, which runs in a worker of this tab or of another: see room-worker.js.

/** @import { Socket } from "../connection.js" */
import { say } from "../words.js";
import { nameFor } from "./downloads.js";

const RESTART_MS = 2000;
/** The least time that the computer takes over a move, so that a person can follow it. */
const PACE_SECONDS = 0.3;
const SWITCHES = [
  "series",
  "demonstration",
  "place_handicap",
  "shared_regions",
  "column_i",
  "coach",
];

/** The first game's options, from a link such as `?size=9&level=12k&coach`. */
function readLink() {
  const { pace, seed, ...rest } = Object.fromEntries(new URLSearchParams(location.search));
  const typed = (/** @type {[string, string]} */ [name, value]) => [
    name,
    SWITCHES.includes(name) || (name === "handicap" ? Number(value) : value),
  ];
  return {
    options: Object.fromEntries(Object.entries(rest).map(typed)),
    pace: Number(pace ?? PACE_SECONDS),
    seed: Number(seed ?? Math.floor(Math.random() * 2 ** 32)),
  };
}

/** How the room stands when it has started. @typedef {{ run: number, isStoring: boolean, badOptions: string }} State */

export class RoomLink {
  /** Without locks nothing is stored, so each tab has a room of its own. */
  #channel = new BroadcastChannel(nameFor(navigator.locks ? "room" : `room ${Math.random()}`));
  /** @type {Worker | null} */
  #worker = null;
  /** The run of the room that is up, if one is. @type {number | null} */
  #run = null;
  /** The page has one socket at a time. @type {(Socket & { id: string, run: number | null }) | null} */
  #socket = null;
  /** @type {Map<number, { resolve: (value: any) => void, reject: (refusal: string) => void }>} */
  #calls = new Map();
  #callsMade = 0;
  /** @type {(state: State) => void} */
  #onStarted = () => {};
  /** @type {Promise<State>} */
  started = new Promise((resolve) => {
    this.#onStarted = resolve;
  });
  /** @type {(reason: string) => void} */
  onStopped = () => {};
  /** Told how much of the nets a job is waiting for, and later 0. @type {(megabytes: number) => void} */
  onDownloading = () => {};

  constructor() {
    this.#channel.onmessage = ({ data }) => this.#hear(data);
    this.#startWorker();
    // A tab that is put to sleep must not keep the room from the others.
    document.addEventListener("freeze", () => this.#endWorker());
    addEventListener("pagehide", () => this.#endWorker());
    document.addEventListener("resume", () => this.#startWorker());
    addEventListener("pageshow", () => this.#startWorker());
  }

  /** Opens what `connect` takes for a WebSocket. @returns {Socket} */
  openSocket() {
    const id = nameFor(`socket ${Math.random()}`);
    /** @type {(value?: unknown) => void} */
    let unlock = () => {};
    const closed = new Promise((resolve) => {
      unlock = resolve;
    });
    const socket = {
      id,
      run: /** @type {number | null} */ (null),
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (/** @type {string} */ text) => this.#post(socket, { type: "text", text }),
      close: () => {
        this.#post(socket, { type: "close" });
        if (this.#socket === socket) this.#socket = null;
        unlock();
      },
    };
    // The room takes a socket whose lock is free for one whose tab has gone, so the lock comes first.
    const holdAndOpen = () => {
      this.#socket = socket;
      this.#channel.postMessage({ type: "anyone" });
      return closed;
    };
    if (navigator.locks) navigator.locks.request(id, holdAndOpen);
    else holdAndOpen();
    return socket;
  }

  /** Asks for one of room-worker.js's `CALLS`. A refusal is thrown as a clause. @param {string} name @param {File} [file] @returns {Promise<any>} */
  call(name, file) {
    return new Promise((resolve, reject) => {
      if (!this.#socket?.run) return reject(say.noConnection());
      this.#calls.set(++this.#callsMade, { resolve, reject });
      this.#post(this.#socket, { type: "call", call: this.#callsMade, name, file });
    });
  }

  /** @param {{ id: string, run: number | null }} socket @param {object} message */
  #post({ id, run }, message) {
    this.#channel.postMessage({ id, run, ...message });
  }

  /** @param {any} message */
  #hear(message) {
    const { type, id } = message;
    const isMine = id === this.#socket?.id;
    if (type === "started") this.#started(message);
    else if (type === "downloading") this.onDownloading(message.megabytes);
    else if (type === "stopped") this.#stopped(message);
    else if (type === "update" && isMine) this.#socket?.onmessage?.({ data: message.text });
    else if (type === "answer" && isMine) {
      const call = this.#calls.get(message.call);
      this.#calls.delete(message.call);
      if ("refusal" in message) call?.reject(message.refusal);
      else call?.resolve(message.value);
    }
  }

  /** @param {State} state */
  #started(state) {
    if (state.run !== this.#run) {
      this.#lose("");
      this.#run = state.run;
      this.#onStarted(state);
    }
    if (this.#socket?.run === null) {
      this.#socket.run = state.run;
      this.#socket.onopen?.();
    }
  }

  /** @param {{ cause: string, isDownload: boolean }} failure */
  #stopped({ cause, isDownload }) {
    const reason = isDownload ? say.site.notDownloaded() : say.site.stopped(cause);
    this.#lose(reason);
    this.onStopped(reason);
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#run = null;
    for (const { reject } of this.#calls.values()) reject(reason || say.connectionWasLost());
    this.#calls.clear();
    if (this.#socket?.run) this.#socket.onclose?.({ code: 1006, reason });
  }

  #startWorker() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("room-worker.js", import.meta.url), { type: "module" });
    this.#worker.postMessage({ channel: this.#channel.name, ...readLink() });
    // It speaks only to say that it has stopped. An error with no message is a script that didn't come.
    this.#worker.onmessage = ({ data }) => this.#replaceWorker(data);
    this.#worker.onerror = ({ message }) =>
      this.#replaceWorker({ cause: message, isDownload: !message });
    this.#channel.postMessage({ type: "anyone" });
  }

  /** @param {{ cause: string, isDownload: boolean }} failure */
  #replaceWorker(failure) {
    this.#endWorker();
    this.#channel.postMessage({ type: "stopped", ...failure });
    this.#stopped(failure);
    setTimeout(() => this.#startWorker(), RESTART_MS);
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = null;
  }
}
