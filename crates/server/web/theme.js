// Light or dark: as the system is, until the player chooses.

import { memory } from "./memory.js";

const chosen = memory("always", "theme", "");

function apply() {
  if (chosen.get()) document.documentElement.dataset.theme = chosen.get();
}

export function isDark() {
  return chosen.get()
    ? chosen.get() === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function switchTheme() {
  chosen.set(isDark() ? "light" : "dark");
  apply();
  dispatchEvent(new Event("themechange"));
}

/** For what is painted, and so doesn't follow the style sheet by itself. @param {() => void} listener */
export function onThemeChange(listener) {
  addEventListener("themechange", listener);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", listener);
}

apply();
