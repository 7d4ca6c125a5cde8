// The site's large files. Each is downloaded once, whichever worker asks first, and then kept.

import { large } from "./files.js";

export const ROOT = new URL("..", import.meta.url);

/** Storage belongs to a host, on which there may be several sites. @param {string} what */
export const nameFor = (what) => `ponnuki ${ROOT.pathname} ${what}`;

/** The error of a download that failed. */
export class NotDownloaded extends Error {}

/** @param {string} name */
export const addressOf = (name) => new URL(large[name].path, ROOT).href;

/** @param {string} name @returns {Promise<Blob>} */
export async function loadLargeFile(name) {
  const [address, { integrity }] = [addressOf(name), large[name]];
  async function download() {
    const response = await fetch(address, { integrity }).catch(() => null);
    if (!response?.ok) throw new NotDownloaded(name);
    return response.blob();
  }
  const cache = await openCache("large");
  if (!cache) return download();
  return navigator.locks.request(address, async () => {
    const kept = await cache.match(address);
    if (kept) return kept.blob();
    const blob = await download();
    // With the storage full, the file still serves until the page is closed.
    await cache.put(address, new Response(blob)).catch(() => {});
    return blob;
  });
}

/** There is none on a plain http link, or where the player has barred storage. @param {string} what */
export async function openCache(what) {
  return globalThis.caches?.open(nameFor(what)).catch(() => undefined);
}
