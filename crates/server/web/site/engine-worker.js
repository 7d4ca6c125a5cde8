// Runs an engine: the player's or the analyst's jobs for the room, or a helper's searches.

import { Helper, JobQueue } from "./bindings.js";
import { answer, Helpers } from "./helpers.js";
import { causeOf, startProgram, supply } from "./program.js";

/** @type {JobQueue} */
let queue;
/** @type {Helper} */
let helper;
let isWorking = false;
/** Messages are handled in order, so each waits for the net to load. */
let handled = Promise.resolve();

addEventListener("message", ({ data }) => {
  handled = handled.then(() => hear(data));
  handled.catch(stop);
});

/** @param {any} message */
async function hear(message) {
  if (message.type === "load") await load(message);
  else if (message.type === "search")
    answer(message.memory, () => helper.analyse(message.searches));
  else if (message.type === "cancel") queue.cancel(message.id);
  else {
    queue.start(message.id, message.job, message.isBackground);
    if (!isWorking) setTimeout(work);
    isWorking = true;
  }
}

/** @param {{ role: string, module: WebAssembly.Module, seed: number, net?: File, files: [string, Blob][] }} settings */
async function load(settings) {
  const { role, module, seed, net, files } = settings;
  const helpers = new Helpers(settings);
  await startProgram(module, {
    report: (/** @type {number} */ id, /** @type {string} */ report) =>
      postMessage({ type: "report", id, report }),
    endJob: (/** @type {number} */ id) => postMessage({ type: "end", id }),
    countHelpers: () => (role === "analyst" ? helpers.count() : 0),
    askHelper: helpers.ask.bind(helpers),
    awaitHelper: helpers.wait.bind(helpers),
  });
  await Promise.all(files.map(([name, file]) => supply(name, file)));
  const bytes = net && new Uint8Array(await net.arrayBuffer());
  if (role === "helper") helper = new Helper(bytes);
  else queue = new JobQueue(bytes, seed);
  postMessage({ type: "ready" });
}

function work() {
  try {
    isWorking = queue.work();
    if (isWorking) setTimeout(work);
  } catch (error) {
    stop(error);
  }
}

/** @param {unknown} error */
function stop(error) {
  postMessage({ type: "stopped", cause: causeOf(error) });
}
