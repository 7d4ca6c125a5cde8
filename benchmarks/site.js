// node site.js SITE FORWARD_EXAMPLE TENSORFLOW_FOLDER
//
// Ours is a whole evaluation, with its input features and heads. TensorFlow.js runs only the net's
// convolutions, on random numbers, at its best batch size. All run on one thread, turn and turn
// about, and each one's best mean counts.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { serveFiles } from "../suites/web/file-server.js";
import { browser, closeBrowser, PHONE } from "../suites/web/harness.js";
import { BUILT_IN, loadProbe } from "../suites/web/probe.js";

const [site, forward, tensorflow] = process.argv.slice(2);
const ROUNDS = Number(process.env.ROUNDS ?? 4);
const BATCHES = [1, 4];
const THINKING_MS = 8000;

/** The height, width, inputs and outputs of each convolution in a net's file. */
function convolutionsOf(net) {
  const text = gunzipSync(readFileSync(net)).toString("latin1");
  const headers = text.matchAll(/\n(\d)\s(\d)\s(\d+)\s(\d+)\s1\s1\s@BIN@/g);
  return [...headers].map((header) => header.slice(1).map(Number));
}

async function loadTensorFlow(page, link, shapes) {
  await page.goto(`${link}tfjs-core/dist/tf-core.min.js`);
  await page.addScriptTag({ path: `${tensorflow}/tfjs-core/dist/tf-core.min.js` });
  await page.addScriptTag({ path: `${tensorflow}/tfjs-backend-wasm/dist/tf-backend-wasm.min.js` });
  await page.evaluate(
    async ([folder, shapes]) => {
      tf.wasm.setWasmPaths(folder);
      await tf.setBackend("wasm");
      if (tf.getBackend() !== "wasm" || !(await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT")))
        throw new Error("TensorFlow.js is not using SIMD");
      const filters = shapes.map((shape) => tf.randomUniform(shape, -0.1, 0.1));
      window.timeStack = (side, batch) => {
        const inputs = shapes.map((shape) => tf.randomUniform([batch, side, side, shape[2]]));
        const settings = { strides: 1, pad: "same", activation: "relu" };
        const run = () =>
          filters.forEach((filter, layer) => {
            tf.fused.conv2d({ x: inputs[layer], filter, ...settings }).dispose();
          });
        run();
        let count = 0;
        const start = performance.now();
        for (; performance.now() - start < 1000; count += batch) run();
        const mean = (performance.now() - start) / count;
        tf.dispose(inputs);
        return mean;
      };
    },
    [`${link}tfjs-backend-wasm/dist/`, shapes],
  );
}

/** The longest time between two frames while the computer plays itself at full strength. */
async function longestStall(link) {
  const page = await (await browser()).newPage(PHONE);
  await page.goto(`${link}?size=19&mode=auto&level=max`);
  const stones = page.locator("[data-screen=game] [role=gridcell][aria-label*=black]");
  await stones.first().waitFor({ state: "attached" });
  const longest = await page.evaluate(async (length) => {
    let [last, longest] = [performance.now(), 0];
    for (const end = last + length; last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  }, THINKING_MS);
  return `${longest.toFixed(0)} ms, over ${await stones.count()} of Black's moves`;
}

const [ourFiles, theirFiles] = [await serveFiles(site), await serveFiles(tensorflow)];
const [ours, theirs] = [await (await browser()).newPage(), await (await browser()).newPage()];
await loadProbe(ours, ourFiles.link, BUILT_IN);
const shapes = convolutionsOf(BUILT_IN);
await loadTensorFlow(theirs, theirFiles.link, shapes);
console.log(`Chromium ${(await browser()).version()}, ${shapes.length} convolutions`);

const env = { ...process.env, PONNUKI_SIMD: "avx2" };
for (const side of [19, 9]) {
  const times = { native: [], page: [], stack: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const printed = execFileSync(forward, [BUILT_IN, String(side), "fast", "1"], { env });
    times.native.push(Number.parseFloat(printed));
    times.page.push(await ours.evaluate((side) => window.probe.time(side, 1)[0], side));
    for (const batch of BATCHES)
      times.stack.push(await theirs.evaluate((it) => window.timeStack(...it), [side, batch]));
  }
  const [native, page, stack] = Object.values(times).map((each) => Math.min(...each));
  console.log(
    `${side}x${side}: page ${page.toFixed(2)} ms;`,
    `native AVX2 ${native.toFixed(2)} ms, of whose speed that is ${((100 * native) / page).toFixed(0)}%;`,
    `TensorFlow.js ${stack.toFixed(2)} ms, ${(stack / page).toFixed(1)} times as long`,
  );
}
await Promise.all([ours.close(), theirs.close()]);
console.log(`the longest frame while it thinks: ${await longestStall(ourFiles.link)}`);
await closeBrowser();
ourFiles.close();
theirFiles.close();
