// The workers among which a review's searches are shared. The analyst can't read a message in the
// middle of a review, so each answers through shared memory, which only an isolated page has.

const MOST_HELPERS = 3;
/** Each helper holds its own copy of the net. */
const LARGEST_SHARED_NET = 20e6;
const ANSWER_BYTES = 4 << 20;
/** A helper that the browser has ended never answers. */
const PATIENCE_MS = 120_000;

/** An answer's first four bytes are its length, or one of these. */
const [AWAITED, FAILED] = [0, -1];

export class Helpers {
  /** Those that are ready. @type {{ worker: Worker, memory: SharedArrayBuffer }[]} */
  #ready = [];
  /** @type {Set<Worker>} */
  #failed = new Set();
  #hasStarted = false;
  #settings;

  /** @param {{ net?: File }} settings What the analyst itself was started with. */
  constructor(settings) {
    this.#settings = settings;
  }

  /** How many are ready. They are started when this is first asked. */
  count() {
    const mayShare = crossOriginIsolated && (this.#settings.net?.size ?? 0) <= LARGEST_SHARED_NET;
    if (mayShare && !this.#hasStarted) {
      this.#hasStarted = true;
      const wanted = Math.min(navigator.hardwareConcurrency - 1, MOST_HELPERS);
      for (let started = 0; started < wanted; started++) this.#start();
    }
    this.#ready = this.#ready.filter(({ worker }) => !this.#failed.has(worker));
    return this.#ready.length;
  }

  /** @param {number} helper @param {string} searches */
  ask(helper, searches) {
    const { worker, memory } = this.#ready[helper];
    Atomics.store(new Int32Array(memory), 0, AWAITED);
    worker.postMessage({ type: "search", searches, memory });
  }

  /** @param {number} helper */
  wait(helper) {
    const { worker, memory } = this.#ready[helper];
    Atomics.wait(new Int32Array(memory), 0, AWAITED, PATIENCE_MS);
    const length = Atomics.load(new Int32Array(memory), 0);
    // A decoder refuses shared memory, so the text is copied out of it.
    if (length > 0) return new TextDecoder().decode(new Uint8Array(memory, 4, length).slice());
    worker.terminate();
    this.#failed.add(worker);
    return undefined;
  }

  #start() {
    const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ ...this.#settings, role: "helper" });
    worker.onmessage = ({ data }) => {
      if (data.type === "ready")
        this.#ready.push({ worker, memory: new SharedArrayBuffer(4 + ANSWER_BYTES) });
    };
  }
}

/** In a helper, hands over what `search` gives, or else its failure. @param {SharedArrayBuffer} memory @param {() => string} search */
export function answer(memory, search) {
  let length = FAILED;
  try {
    const bytes = new TextEncoder().encode(search());
    new Uint8Array(memory, 4).set(bytes);
    length = bytes.length;
  } finally {
    Atomics.store(new Int32Array(memory), 0, length);
    Atomics.notify(new Int32Array(memory), 0);
  }
}
