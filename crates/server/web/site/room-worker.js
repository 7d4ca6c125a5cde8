// Runs the room and its database. Every tab starts one of these workers, but only the one that holds
// the lock runs, and all the tabs reach it over one channel. When its tab goes, the next takes over.

import { Room, useStorage } from "./bindings.js";
import { loadLargeFile, NotDownloaded, ROOT } from "./downloads.js";
import { Engines } from "./engines.js";
import { large, nets } from "./files.js";
import { causeOf, compileProgram, startProgram, supply } from "./program.js";

/** What its page starts it with. @typedef {{ channel: string, options: object, pace: number, seed: number }} Start */

/** The other downloads wait this long, to leave the line to the first board. */
const QUIET_MS = 3000;
const STORAGE_TRIES = 50;

/** @type {BroadcastChannel} */
let channel;
/** @type {Room} */
let room;
/** @type {Engines} */
let engines;
/** The id that each tab's socket has given itself, at the number of its board. @type {string[]} */
const sockets = [];
let timer = 0;
let hasStopped = false;

addEventListener("message", (/** @type {MessageEvent<Start>} */ { data }) => {
  channel = new BroadcastChannel(data.channel);
  const runForGood = () => start(data).then(() => new Promise(() => {}));
  (navigator.locks?.request(data.channel, runForGood) ?? runForGood()).catch(stop);
});

/** @param {Start} settings */
async function start({ options, pace, seed }) {
  const module = await compileProgram();
  engines = new Engines(module, seed, {
    report: (job, report) => step(() => room.report(job, report)),
    fail: (job, hasNets) => step(() => room.failJob(job, hasNets)),
    downloading: (megabytes) => channel.postMessage({ type: "downloading", megabytes }),
  });
  await startProgram(module, {
    send: (/** @type {number} */ board, /** @type {string} */ text) =>
      channel.postMessage({ type: "update", id: sockets[board], text }),
    // Only the tab that has asked is handed the file.
    download: (/** @type {string} */ file) =>
      channel.postMessage({ type: "update", id: speaker, text: `{"type":"file","body":${file}}` }),
    startJob: engines.start.bind(engines),
    cancelJob: engines.cancel.bind(engines),
  });
  const [isStoring, badOptions] = [await openStorage(), openRoom(options, pace, seed)];
  const started = () => channel.postMessage({ type: "started", run, isStoring, badOptions });
  channel.onmessage = ({ data }) => (data.type === "anyone" ? started() : step(() => hear(data)));
  started();
  setTimeout(loadTheRest, QUIET_MS);
}

/** Tells this run of the room from those before it. */
const run = Math.random();
/** The socket whose input is being handled. */
let speaker = "";

/** Says whether the database outlasts the page. */
async function openStorage() {
  for (let tries = 0; tries < STORAGE_TRIES; tries++) {
    try {
      await useStorage(`ponnuki${ROOT.pathname.replaceAll("/", "_")}`);
      return true;
    } catch (cause) {
      // The worker before this one may hold the files for a moment after it has lost the lock.
      if (!String(cause).includes("NoModificationAllowedError")) return false;
      await new Promise((wake) => setTimeout(wake, 100));
    }
  }
  throw new Error("NoModificationAllowedError");
}

/** Gives the reason, if the options make no game. @param {object} options @param {number} pace @param {number} seed */
function openRoom(options, pace, seed) {
  try {
    room = new Room(JSON.stringify(options), pace, seed);
    return "";
  } catch (cause) {
    if (typeof cause !== "string") throw cause;
    room = new Room("{}", 0, seed);
    return cause;
  }
}

function loadTheRest() {
  engines.prepare();
  for (const name of Object.keys(large)) {
    if (name === "program.wasm" || nets.includes(name)) continue;
    // If this fails, the file is asked for again when it is needed.
    loadLargeFile(name).then(
      (file) => supply(name, file),
      () => {},
    );
  }
}

/** @param {{ type: string, id: string, run: number, text: string, call: number, name: keyof typeof CALLS, file: File }} message */
function hear(message) {
  // What was meant for an earlier run has been refused in its tab.
  if (message.run !== run) return;
  const { type, id, text } = message;
  const board = sockets.indexOf(id);
  if (board < 0) return text?.startsWith('{"hello"') && admit(id, text);
  if (type === "call") return answer(board, message);
  if (type === "close") return leave(board);
  if (text === '"ping"')
    return channel.postMessage({ type: "update", id, text: '{"type":"pong"}' });
  speaker = id;
  room.hear(board, text);
}

/** @param {string} id @param {string} hello */
function admit(id, hello) {
  const board = sockets.push(id) - 1;
  room.join(board, JSON.parse(hello).hello.language ?? "");
  // A socket holds the lock of its id, so this is granted when its tab has gone, however it went.
  navigator.locks?.request(id, () => step(() => leave(board)));
}

/** @param {number} board */
function leave(board) {
  sockets[board] = "";
  room.leave(board);
}

/** What a tab may ask for that is no input. A refusal is thrown as a string. */
const CALLS = {
  exportData: async (/** @type {number} */ board) => new Blob([room.exportData(board)]),
  importData: async (/** @type {number} */ board, /** @type {File} */ file) =>
    room.importData(board, new Uint8Array(await file.arrayBuffer())),
  addedNet: () => engines.addedNetName(),
  setNet: (/** @type {number} */ _, /** @type {File | undefined} */ file) => engines.setNet(file),
};

/** @param {number} board @param {{ id: string, call: number, name: keyof typeof CALLS, file: File }} message */
function answer(board, { id, call, name, file }) {
  CALLS[name](board, file).then(
    (value) => channel.postMessage({ type: "answer", id, call, value }),
    (cause) => {
      if (cause instanceof WebAssembly.RuntimeError) stop(cause);
      else channel.postMessage({ type: "answer", id, call, refusal: String(cause) });
    },
  );
}

/** Does something to the room, and sets the time at which it is next woken. @param {() => unknown} action */
function step(action) {
  if (hasStopped) return;
  try {
    action();
    clearTimeout(timer);
    const wait = room.millisecondsToTick();
    // A longer wait would overflow the timer.
    if (wait !== undefined) timer = setTimeout(() => step(() => room.tick()), Math.min(wait, 1e9));
  } catch (error) {
    stop(error);
  }
}

/** The program's memory can't be trusted after an error. Its page starts a new worker. @param {unknown} error */
function stop(error) {
  hasStopped = true;
  postMessage({ cause: causeOf(error), isDownload: error instanceof NotDownloaded });
}
