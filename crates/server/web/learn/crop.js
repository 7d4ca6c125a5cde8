// A problem is shown in a part of its board. The room counts points from the whole board's corner,
// and the page's board from the part's.

/** @import { LearnView, Spot } from "../messages.js" */

/** The same view, as if the board were only that part. @param {LearnView} view @returns {LearnView} */
export function cropped(view) {
  if (!view.crop) return view;
  const [[left, top], [right, bottom]] = view.crop;
  const { columns, rows, stars, stones } = view.board;
  /** @param {Spot} at */
  const isShown = ([x, y]) => left <= x && x <= right && top <= y && y <= bottom;
  /** @param {Spot} at @returns {Spot} */
  const inPart = ([x, y]) => [x - left, y - top];
  const board = {
    columns: columns.slice(left, right + 1),
    rows: rows.slice(top, bottom + 1),
    stars: stars.filter(isShown).map(inPart),
    stones: stones.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)),
    goesOn: [left > 0, top > 0, right < columns.length - 1, bottom < rows.length - 1],
  };
  return {
    ...view,
    board,
    marks: view.marks.filter(({ at }) => isShown(at)).map((it) => ({ ...it, at: inPart(it.at) })),
    last_move: view.last_move && isShown(view.last_move) ? inPart(view.last_move) : null,
  };
}

/** A point of the part, on the whole board. @param {LearnView | null} view @param {Spot} at @returns {Spot} */
export function onWholeBoard(view, [x, y]) {
  const [left, top] = view?.crop?.[0] ?? [0, 0];
  return [x + left, y + top];
}
