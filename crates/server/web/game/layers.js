// What a game's view puts on the board, beside its stones.

/** @import { Mark } from "../board/marks.js" */
/** @import { CountView, View, Weighed } from "../messages.js" */
import { marksAt } from "../board/marks.js";

/** While a border is open, stones with no territory yet would pass for a seki. @param {CountView} count */
export function sekiOf(count) {
  return count.open.length > 0 ? [] : count.seki;
}

/** Whose each point is. @param {CountView | null} count @returns {Mark[]} */
export function countMarks(count) {
  if (!count) return [];
  const explained = new Set([...count.open, ...count.dead].map(String));
  /** @param {CountView["dead"]} spots */
  const others = (spots) => spots.filter((at) => !explained.has(String(at)));
  const shared = new Set(count.shared.map(String));
  return [
    ...count.sides.flatMap(({ side, territory }) =>
      marksAt(others(territory), { kind: "territory", side, says: `${side}'s territory` }),
    ),
    ...marksAt(count.dead, { kind: "dead", says: "dead" }),
    ...marksAt(others(count.neutral), { kind: "neutral", says: "neutral" }),
    ...marksAt(count.shared, { kind: "shared", says: "counts for both" }),
    ...marksAt(
      count.open.filter((at) => !shared.has(String(at))),
      { kind: "open", says: "open border" },
    ),
    ...marksAt(sekiOf(count), { kind: "triangle", says: "in seki" }),
  ];
}

/** The last move, a ko, an atari, and the stones that decided a simpler game. @param {View} view @returns {Mark[]} */
export function playMarks(view) {
  const last = view.last_move?.at && !view.count ? [view.last_move.at] : [];
  return [
    ...marksAt(view.atari, { kind: "atari", says: "in atari" }),
    ...marksAt(last, { kind: "last", says: "last move" }),
    ...marksAt(view.ko ? [view.ko] : [], { kind: "ko", says: "barred by ko" }),
    ...marksAt(view.outcome?.decisive ?? [], { kind: "halo", says: "decided the game" }),
  ];
}

/** @param {Weighed[]} points @returns {Mark[]} */
export function thinkingMarks(points) {
  return points.map(({ at, weight }) => ({
    at,
    kind: "weighed",
    strength: weight,
    text: String(Math.round(100 * weight)),
  }));
}
