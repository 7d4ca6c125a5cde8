// Where a tab begins: on the first screen, on the board as it stands, or, if the program has been
// restarted under it, back in the game or study that it had.

/** @import { App } from "./main.js" */
/** @import { View } from "./messages.js" */
import { memory } from "./memory.js";

/** What this tab had on its board, and the flags of the program that it had it in. */
const had = memory("tab", "had", { flags: "", study: 0, game: false });

/** @param {App} app @param {() => void} onOwnBoard Called once, if the room is this player's own. */
export function arrive({ session, shell }, onOwnBoard) {
  let [isNew, isFirst, isKnownAsOwn, isGreeting] = [true, true, false, false];
  let [latest, isFirstView] = ["", true];

  /** @param {string} screen @param {View | null} game @param {number} study */
  async function see(screen, game, study) {
    latest = screen;
    // A review may be of a shared game, but then that game's view has come first.
    const isOwn = game ? game.allowed.includes("restart") : isKnownAsOwn || isFirstView;
    isFirstView = false;
    if (isOwn && !isKnownAsOwn) onOwnBoard();
    isKnownAsOwn ||= isOwn;
    const before = had.get();
    had.set({ ...before, study, game: Boolean(game && game.move_number > 0 && !game.outcome) });
    // Another tab has begun something.
    if (isGreeting && !isNew) shell.toBoard();
    if (!isNew || !isOwn) {
      isGreeting = false;
      return shell.follow(screen);
    }
    const greets = isFirst && !new URLSearchParams(location.search).has("no-opening");
    [isNew, isFirst] = [false, false];
    const choices = await session.ask({ type: "choices" }, "choices", () => {});
    const flags = choices?.untouched ? JSON.stringify(choices.options) : before.flags;
    had.set({ ...had.get(), flags });
    const restarted = choices?.untouched && flags === before.flags;
    if (restarted && before.study)
      await session.request({ open: { type: "study", id: before.study } });
    else if (restarted && before.game && game?.offer)
      await session.request({ game: { type: "resume" } });
    else if (greets && choices?.undecided) {
      shell.visit("home");
      isGreeting = true;
    } else if (greets && history.state?.page) shell.visit(history.state.page);
    shell.follow(latest);
  }

  session.on("status", ({ status }) => {
    isNew ||= status === "open";
  });
  session.on("game", (view) => see("game", view, 0));
  session.on("learn", () => see("learn", null, 0));
  session.on("study", (view) => see("study", null, view.id ?? 0));
}
