// What Exit leads to. A page can't close a tab that the player opened.

/** @import { App } from "../main.js" */
/** @import { Screen } from "../shell.js" */
import { h } from "../dom.js";
import { button } from "../widgets.js";

/** @param {App} app @returns {Screen} */
export function farewell({ session, shell }) {
  const again = button("Back to the board", () => location.reload(), "primary");
  const words = h(
    "p",
    {},
    "You have left the board, and your game is kept. You can close this tab.",
  );
  return {
    element: h(
      "div",
      { class: "page farewell" },
      h("h2", {}, "Thank you for the game."),
      words,
      again,
    ),
    enter() {
      history.replaceState(null, "");
      session.close();
      shell.warn("");
      again.focus();
    },
    // The session has ended, so every other screen needs a new one.
    leave: () => location.reload(),
  };
}
