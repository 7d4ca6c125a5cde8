// The page's language: the one that its address names, the one that was chosen here, or the browser's.

import { LANGUAGES } from "./labels/languages.js";
import { memory } from "./memory.js";

const chosen = memory("always", "language", "");

/** The tag that is nearest to a locale such as `es-MX`, if there is one. @param {string | null} locale */
function nearest(locale) {
  const tags = Object.keys(LANGUAGES);
  const firstPart = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  return (
    tags.find((tag) => tag === locale) ??
    tags.find((tag) => firstPart(tag) === firstPart(locale ?? ""))
  );
}

const named = new URLSearchParams(location.search).get("language");

export const language =
  [named, chosen.get(), ...navigator.languages].map(nearest).find(Boolean) ?? "en";

document.documentElement.lang = language;

/** Loads the page again, in this language. The room keeps what is on the board. @param {string} tag */
export function switchLanguage(tag) {
  chosen.set(tag);
  // A language in the address would outrank the choice.
  const address = new URL(location.href);
  if (named) address.searchParams.set("language", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}
