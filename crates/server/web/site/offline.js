// The service worker. It keeps one whole version of the site, and answers from that alone. A new
// version waits until every tab has closed, or the player asks for it.

import { addressOf, loadLargeFile, nameFor, ROOT } from "./downloads.js";
import { large, small, version } from "./files.js";

/** TypeScript can't load a service worker's types beside a page's. @type {any} */
const worker = self;
const PAGES = nameFor(`version ${version}`);
const LARGE = nameFor("large");

/** With these a page may share memory among its workers, which no plain file server allows. */
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** It fails, and is tried again at the next visit, unless every file is of this version. */
async function install() {
  const requests = Object.entries(small).map(
    ([path, integrity]) => new Request(new URL(path, ROOT), { integrity, cache: "no-cache" }),
  );
  await (await caches.open(PAGES)).addAll(requests);
  for (const name of Object.keys(large)) {
    await loadLargeFile(name);
    if (!(await caches.match(addressOf(name), { cacheName: LARGE }))) throw new Error(name);
  }
}

async function dropOtherVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(nameFor("version ")) && name !== PAGES) await caches.delete(name);
  const [cache, wanted] = [await caches.open(LARGE), Object.keys(large).map(addressOf)];
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  address.search = "";
  if (address.pathname === ROOT.pathname) address.pathname += "index.html";
  const kept =
    (await caches.match(address, { cacheName: PAGES })) ??
    (await caches.match(address, { cacheName: LARGE }));
  if (!kept) return fetch(request);
  return new Response(kept.body, {
    headers: { ...Object.fromEntries(kept.headers), ...ISOLATION },
  });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
// A page sends only one message: that the player wants this version now.
worker.onmessage = () => worker.skipWaiting();
