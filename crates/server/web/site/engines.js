// The room's two engine workers: one plays and counts, and the other reviews and analyses.

import { loadLargeFile, openCache } from "./downloads.js";
import { large, nets } from "./files.js";

/** @typedef {{ id: number, job: string, isBackground: boolean }} Job */
/**
 * @typedef {object} Listener
 * @property {(job: number, report: string) => void} report
 * @property {(job: number, hasNets: boolean) => void} fail
 * @property {(megabytes: number) => void} downloading With 0, that no job waits for the nets now.
 */

/** The key of the net that the player has added. It needs to be an address, but is never fetched. */
const ADDED_NET = new URL("added-net", import.meta.url);
/** Nets that are kept already have come by then. */
const DOWNLOAD_NOTICE_MS = 1000;

/** One worker with its jobs. It starts when it is first needed. */
class Lane {
  /** @type {Map<number, Job>} */
  jobs = new Map();
  /** @type {Promise<Worker | null> | null} */
  #worker = null;
  #launch;
  #listener;

  /** @param {() => Promise<Worker>} launch @param {Listener} listener */
  constructor(launch, listener) {
    this.#launch = launch;
    this.#listener = listener;
  }

  /** @param {Job} job */
  start(job) {
    this.jobs.set(job.id, job);
    this.#worker ??= this.#launch().then(
      (worker) => this.#listen(worker),
      () => this.#fail(false),
    );
    this.#post({ type: "start", ...job });
  }

  /** @param {number} id */
  cancel(id) {
    if (this.jobs.delete(id)) this.#post({ type: "cancel", id });
  }

  /** Begins its jobs again in a new worker. */
  restart() {
    for (const job of this.#close()) this.start(job);
  }

  /** @param {object} message */
  #post(message) {
    this.#worker?.then((worker) => worker?.postMessage(message));
  }

  /** @param {Worker} worker */
  #listen(worker) {
    worker.onerror = () => this.#fail(true);
    worker.onmessage = ({ data: { type, id, report, cause } }) => {
      if (type === "report") this.#listener.report(id, report);
      else if (type === "end") this.jobs.delete(id);
      else if (type === "stopped") {
        console.error(cause);
        this.#fail(true);
      }
    };
    return worker;
  }

  /** @param {boolean} hasNets */
  #fail(hasNets) {
    for (const { id } of this.#close()) this.#listener.fail(id, hasNets);
    return null;
  }

  /** Ends the worker, and gives the jobs that it had. */
  #close() {
    const jobs = [...this.jobs.values()];
    this.jobs.clear();
    this.#worker?.then((worker) => worker?.terminate());
    this.#worker = null;
    return jobs;
  }
}

export class Engines {
  #player;
  #analyst;
  #module;
  #seed;
  #listener;
  /** @type {Promise<[string, Blob][]> | null} */
  #nets = null;
  /** @type {Promise<File | undefined>} */
  #addedNet = readAddedNet();
  /** The job that would load the net ahead of time, while that must wait. @type {Job | null | undefined} */
  #preparation = null;

  /** @param {WebAssembly.Module} module @param {number} seed @param {Listener} listener */
  constructor(module, seed, listener) {
    this.#module = module;
    this.#seed = seed;
    this.#listener = listener;
    this.#player = new Lane(() => this.#launch("player"), listener);
    this.#analyst = new Lane(async () => this.#launch("analyst", await this.#addedNet), listener);
  }

  /** @param {number} id @param {string} job @param {boolean} isAnalysis @param {boolean} isBackground */
  start(id, job, isAnalysis, isBackground) {
    const started = { id, job, isBackground };
    if (job === '"Prepare"' && this.#preparation !== undefined) this.#preparation = started;
    else (isAnalysis ? this.#analyst : this.#player).start(started);
  }

  /** @param {number} id */
  cancel(id) {
    this.#player.cancel(id);
    this.#analyst.cancel(id);
  }

  /** From now on the nets may be downloaded before a move needs them. */
  prepare() {
    if (this.#preparation) this.#player.start(this.#preparation);
    this.#preparation = undefined;
  }

  async addedNetName() {
    return (await this.#addedNet)?.name;
  }

  /** Has the analyst use this net from now on, or with none the built-in one. @param {File | undefined} file */
  async setNet(file) {
    const cache = await openCache("net");
    if (file) {
      await this.#try(file);
      const headers = { name: encodeURIComponent(file.name) };
      await cache?.put(ADDED_NET, new Response(file, { headers }));
    } else await cache?.delete(ADDED_NET);
    this.#addedNet = cache ? readAddedNet() : Promise.resolve(file);
    this.#analyst.restart();
  }

  /** Fails with the reason if a net doesn't load. @param {File} net */
  async #try(net) {
    const worker = this.#spawn({ role: "helper", net, files: [] });
    await new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(message);
      worker.onmessage = ({ data }) => (data.type === "ready" ? resolve(0) : reject(data.cause));
    }).finally(() => worker.terminate());
  }

  /** @param {"player" | "analyst"} role @param {File} [net] */
  async #launch(role, net) {
    const megabytes = Math.ceil(nets.reduce((sum, name) => sum + large[name].bytes, 0) / 1e6);
    const notice = setTimeout(() => this.#listener.downloading(megabytes), DOWNLOAD_NOTICE_MS);
    this.#nets ??= Promise.all(nets.map(async (name) => [name, await loadLargeFile(name)]));
    try {
      return this.#spawn({ role, net, files: await this.#nets });
    } catch (error) {
      this.#nets = null;
      throw error;
    } finally {
      clearTimeout(notice);
      this.#listener.downloading(0);
    }
  }

  /** @param {{ role: string, net?: File, files: [string, Blob][] }} settings */
  #spawn(settings) {
    const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ type: "load", module: this.#module, seed: this.#seed, ...settings });
    return worker;
  }
}

async function readAddedNet() {
  const kept = await (await openCache("net"))?.match(ADDED_NET);
  return kept && new File([await kept.blob()], decodeURIComponent(kept.headers.get("name") ?? ""));
}
