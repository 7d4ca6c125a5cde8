// Starts the WebAssembly in a worker. crates/browser/src/host.rs says what it asks of `host`.

import instantiate from "./bindings.js";
import { addressOf, loadLargeFile, NotDownloaded } from "./downloads.js";
import { XzReadableStream } from "./xz.js";

/** @type {Map<string, Uint8Array>} */
const atHand = new Map();
let panic = "";

export async function compileProgram() {
  const packed = await loadLargeFile("program.wasm");
  const unpacked = new XzReadableStream(packed.stream());
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

/** @param {WebAssembly.Module} module @param {object} host */
export function startProgram(module, host) {
  const panicked = (/** @type {string} */ cause) => {
    panic = cause;
  };
  Object.assign(globalThis, { host: { ...host, panicked, readLargeFile } });
  return instantiate({ module_or_path: module });
}

/** Why the program has stopped. A panic's own error says only "unreachable". @param {unknown} error */
export const causeOf = (error) => panic || String(error);

/** Has a large file ready for when the program asks for it. @param {string} name @param {Blob} file */
export async function supply(name, file) {
  atHand.set(name, new Uint8Array(await file.arrayBuffer()));
}

/** The program can't pause, so a file that hasn't come yet is fetched while it waits. @param {string} name */
function readLargeFile(name) {
  const supplied = atHand.get(name);
  if (supplied) return supplied;
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {}
  if (request.status !== 200) throw new NotDownloaded(name);
  return new Uint8Array(request.response);
}
