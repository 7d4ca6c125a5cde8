// Line drawings for buttons, on a square of 24.

import { svg } from "./dom.js";

const RING = "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17";

const PATHS = {
  pass: "M4 12h13M12.5 7l5 5-5 5M20.5 6v12",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  hint: "M9.5 20.5h5M9 17h6v-1.5c0-1.5 3-2.5 3-6.2a6 6 0 0 0-12 0c0 3.7 3 4.7 3 6.2z",
  resign: "M6 21V4M6 4.5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  plus: "M12 5v14M5 12h14",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  books: "M4 4.5h4v15H4zM8 7h4v12.5H8zM13.5 7.5l3.7-1 3.3 12-3.7 1z",
  book: "M12 6.5C10 5 7 4.7 3.5 5v13c3.5-.3 6.5 0 8.5 1.5 2-1.5 5-1.8 8.5-1.5V5C17 4.7 14 5 12 6.5v13",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  open: "M3.5 18.5v-13H9l2 2.5h7.5v3M3.5 18.5 6.5 11h15l-3 7.5z",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 19.5h15",
  help: `${RING}M9.5 9.7a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.6v.1`,
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  globe: `${RING}M3.5 12h17M12 3.5c-5 5-5 12 0 17M12 3.5c5 5 5 12 0 17`,
  close: "M6 6l12 12M18 6 6 18",
  first: "M17 6l-6 6 6 6M7 6v12",
  rewind: "M12 6l-6 6 6 6M18.5 6l-6 6 6 6",
  back: "M15 5.5 8.5 12l6.5 6.5",
  forward: "M9 5.5l6.5 6.5L9 18.5",
  skip: "M12 6l6 6-6 6M5.5 6l6 6-6 6",
  end: "M7 6l6 6-6 6M17 6v12",
  up: "M5.5 15 12 8.5l6.5 6.5",
  down: "M5.5 9l6.5 6.5L18.5 9",
  swap: "M4 8.5h15M15.5 5 19 8.5 15.5 12M20 15.5H5M8.5 12 5 15.5 8.5 19",
  main: "M3.5 7h17M17 3.5 20.5 7 17 10.5M7 7v6a5 5 0 0 0 5 5h4",
  circle: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  square: "M5.5 5.5h13v13h-13z",
  triangle: "M12 4.5 20 18.5H4z",
  letter: "M6 19 12 5l6 14M8.2 14.5h7.6",
  number: "M8.5 8.5 12.5 5v14M8.5 19h8",
  label: "M3.5 7h12l5 5-5 5h-12zM7.5 12h6",
  erase: "M9 19.5 4 14.5l10-10 6.5 6.5-8.5 8.5zM9 19.5h11M8.5 10l6.5 6.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5",
  more: "M5.5 11.4a.6.6 0 1 0 .1 0M12 11.4a.6.6 0 1 0 .1 0M18.5 11.4a.6.6 0 1 0 .1 0",
  spark: "M11 3.5c.7 5 2.5 7 7.5 8-5 1-6.8 3-7.5 8-.7-5-2.5-7-7.5-8 5-1 6.8-3 7.5-8M19 3v4M17 5h4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
