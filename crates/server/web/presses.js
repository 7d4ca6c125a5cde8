// Keeps the page still while a button is being pressed. A browser drops the click on a button that
// is replaced or moves between press and release, and news can come at any moment.

/** A finger that rests on a button must not stop the clocks for good. */
const LONGEST_PRESS_MS = 1500;

/** What waits for the press to end, if there is one. @type {(() => void)[] | null} */
let held = null;
let timer = 0;

/** Does this now, or after the press that is under way. The order is kept. @param {() => void} change */
export function betweenPresses(change) {
  if (held) held.push(change);
  else change();
}

function release() {
  clearTimeout(timer);
  const changes = held ?? [];
  held = null;
  for (const change of changes) change();
}

addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("button, a, summary"))) return;
  held ??= [];
  clearTimeout(timer);
  timer = window.setTimeout(release, LONGEST_PRESS_MS);
});
// A click reaches the window after the button has acted on it.
addEventListener("click", release);
addEventListener("pointercancel", release);
