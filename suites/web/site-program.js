// Stands in for the program when the tests run against the static site.

import { serveFiles } from "./file-server.js";

const LONG_FLAGS = { "-s": "--size", "-m": "--demonstration" };

/** The site's link asks for what the program's flags do: `-s 9 --coach` is `?size=9&coach`. */
function queryOf(flags) {
  const words = flags.split(" ").map((word) => LONG_FLAGS[word] ?? word);
  const pairs = ` ${words.join(" ")}`.split(" --").slice(1);
  return `?${pairs.map((pair) => pair.trim().replace(" ", "=")).join("&")}`;
}

/** Each site that is being served, by its port. Its tabs share a `context`, as a player's do. */
export const sites = new Map();

export async function siteProgram(t, site, flags) {
  const server = await serveFiles(site);
  const inEachTab = (action) =>
    Promise.all(running.context.pages().map((page) => page.evaluate(action)));
  const running = {
    server,
    link: server.link + queryOf(`--seed 1 --pace 0 ${flags}`),
    isDown: false,
    async kill() {
      if (!running.isDown) await inEachTab(() => window.killRoom());
      running.isDown = true;
    },
    async restart() {
      await running.kill();
      await inEachTab(() => window.restartRoom?.());
      running.isDown = false;
    },
  };
  sites.set(new URL(server.link).port, running);
  t.after(server.close);
  return running;
}
