// Stored games and studies in words.

/** @import { GameEntry } from "../messages.js" */
import { say, sideName, typeset, withTimesSign } from "../words.js";

/** @type {Record<string, string>} */
const GAMES = { capture: say.table.captureGo(), gobang: say.table.goBang() };

/** @param {GameEntry} game */
export function playersOf({ players, ranks }) {
  const [black, white] = [say.common.black(), say.common.white()].map((colour, side) =>
    `${players[side] || colour} ${ranks[side]}`.trim(),
  );
  return say.library.players({ black, white });
}

/** @param {GameEntry} game */
export function termsOf({ size, game, moves, played }) {
  return [typeset(size), GAMES[game], say.moves(moves), when(played)].filter(Boolean).join(" · ");
}

/** A study with no name is stored under an English title. @param {string} stored */
export function titleOf(stored) {
  const size = /^Study on (\d+x\d+)$/.exec(stored)?.[1];
  return size ? say.untitledStudy(withTimesSign(size)) : stored;
}

/** `B+3.5` as `Black won by 3.5`. @param {string | null} result */
export function resultOf(result) {
  const [, letter, margin] = /^([BW])\+(.*)$/.exec(result ?? "") ?? [];
  if (!letter) return result === "0" ? say.aTie() : (result ?? say.unfinished());
  const side = sideName(letter === "B" ? "black" : "white");
  if (/^R/i.test(margin)) return say.wonByResignation(side);
  if (/^T/i.test(margin)) return say.wonOnTime(side);
  const points = /^[\d.]+/.exec(margin)?.[0];
  return points ? say.wonBy({ side, points }) : say.won(side);
}

/** @param {string} time Local, as `2025-03-09 18:30`, or as much of that as is known. */
export function when(time) {
  const [day, hour] = time.split(" ");
  const [date, today] = [new Date(`${day}T${hour ?? "12:00"}`), new Date()];
  if (day.length < 10 || Number.isNaN(date.getTime())) return day;
  if (hour && date.toDateString() === today.toDateString()) return say.today(hour);
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(say.dateLocale(), { day: "numeric", month: "short", year });
}
