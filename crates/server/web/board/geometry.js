// Where things lie on a board. The unit is the distance between lines, and A's top point is 0, 0.

/** @import { Diagram, Side, Spot } from "../messages.js" */
import { hash } from "./random.js";

export const STONE_RADIUS = 0.478;
const MOST_ASKEW = 0.032;

/** The wood around a grid. @param {Diagram} diagram */
export function frameOf(diagram) {
  const [columns, rows] = [diagram.columns.length, diagram.rows.length];
  // The band for the coordinates keeps its width on the screen, whatever the number of lines.
  const band = 0.04 + 0.033 * Math.max(columns, rows);
  const margin = 0.5 + band;
  return {
    columns,
    rows,
    band,
    margin,
    width: columns - 1 + 2 * margin,
    height: rows - 1 + 2 * margin,
  };
}

/** Where a stone on this point really sits. @param {Spot} at @returns {[number, number]} */
export function askew([x, y]) {
  const [turn, reach] = [2 * Math.PI * hash(x, y, 1), MOST_ASKEW * Math.sqrt(hash(x, y, 2))];
  return [x + reach * Math.cos(turn), y + reach * Math.sin(turn)];
}

/** @param {Diagram} diagram @param {Spot} at @returns {Side | null} */
export function stoneAt(diagram, [x, y]) {
  const letter = diagram.stones[y]?.[x];
  return letter === "X" ? "black" : letter === "O" ? "white" : null;
}

/** Such as `D4`. @param {Diagram} diagram @param {Spot} at */
export function nameOf(diagram, [x, y]) {
  return `${diagram.columns[x]}${diagram.rows[y]}`;
}

/** Every point, in reading order. @param {Diagram} diagram @returns {Spot[]} */
export function spotsOf(diagram) {
  return diagram.rows.flatMap((_, y) =>
    diagram.columns.map((_, x) => /** @type {Spot} */ ([x, y])),
  );
}

/** A number for a point, to look it up by. @param {Spot} at */
export function keyOf([x, y]) {
  return y * 32 + x;
}

/** @param {Spot | null | undefined} a @param {Spot | null | undefined} b */
export function same(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** Whether two boards have the same lines and labels. @param {Diagram} a @param {Diagram} b */
export function sameGrid(a, b) {
  return a.columns.join() === b.columns.join() && a.rows.join() === b.rows.join();
}

/** The stones that came and went between two boards of one size. @param {Diagram} before @param {Diagram} after */
export function changes(before, after) {
  const changed = spotsOf(after).filter((at) => stoneAt(before, at) !== stoneAt(after, at));
  return {
    placed: changed.filter((at) => stoneAt(after, at)),
    lifted: changed.filter((at) => stoneAt(before, at)),
  };
}
