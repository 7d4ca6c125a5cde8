// A plain file server for the static site: under a path, with no compression and no caching headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/someone/go/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** Serves a folder. Set `mostBytes` to hold back what would pass it, and `isCut` to drop every request. */
export async function serveFiles(folder) {
  const served = { folder, bytes: 0, mostBytes: Number.POSITIVE_INFINITY, isCut: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(PATH.length) || "index.html";
    const content = await readFile(join(served.folder, name)).catch(() => null);
    if (served.isCut) return response.destroy();
    if (!content || !pathname.startsWith(PATH)) return response.writeHead(404).end();
    while (served.bytes + content.length > served.mostBytes && !response.destroyed)
      await new Promise((wake) => setTimeout(wake, 50));
    served.bytes += content.length;
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(served, {
    link: `http://127.0.0.1:${server.address().port}${PATH}`,
    close: () => server.close().closeAllConnections(),
  });
}
