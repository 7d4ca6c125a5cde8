// Stored games and studies in words.

/** @import { GameEntry } from "../messages.js" */
import { counted, typeset } from "../words.js";

/** @type {Record<string, string>} */
const GAMES = { capture: "capture Go", gobang: "Go-Bang" };
/** @type {Record<string, string>} */
const HOW = { R: " by resignation", T: " on time" };

/** @param {GameEntry} game */
export function playersOf({ players: [black, white] }) {
  return `${black || "Black"} – ${white || "White"}`;
}

/** @param {GameEntry} game */
export function termsOf({ size, game, moves, played }) {
  return [typeset(size), GAMES[game], counted(moves, "move"), when(played)]
    .filter(Boolean)
    .join(" · ");
}

/** `B+3.5` as `Black won by 3.5`. @param {string | null} result */
export function resultOf(result) {
  const [, letter, margin] = /^([BW])\+(.*)$/.exec(result ?? "") ?? [];
  if (!letter) return result === "0" ? "A tie" : (result ?? "Unfinished");
  return `${letter === "B" ? "Black" : "White"} won${HOW[margin] ?? (margin && ` by ${margin}`)}`;
}

/** @param {string} time Local, as `2025-03-09 18:30`. */
export function when(time) {
  const [date, today] = [new Date(time.replace(" ", "T")), new Date()];
  if (date.toDateString() === today.toDateString()) return `today, ${time.slice(11)}`;
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}
