// Decides what a tab shows when it connects: the first screen, the board as it stands, or, if the
// program has been restarted, the game and the study that this tab had.

/** @import { App } from "./app.js" */
/** @import { StudyView, View } from "./messages.js" */
import { memory } from "./memory.js";
import { clubClass } from "./session.js";

/** The numbers of this tab's stored game and study, or 0, and the flags of the program it was in. */
const had = memory("tab", "had", { flags: "", study: 0, game: 0 });

/**
 * @param {App} app
 * @param {{ onOwnBoard: () => void, onArrived: () => void }} handlers If the room is this player's
 * own, the first is called once, and the second each time that the tab has its board back.
 */
export function arrive({ session, shell }, { onOwnBoard, onArrived }) {
  /** Null until the first view has said whether this is the player's own room. @type {boolean | null} */
  let isOwn = null;
  /** @type {"connected" | "restoring" | "greeting" | "arrived"} */
  let stage = "connected";
  let mayGreet = !new URLSearchParams(location.search).has("no-opening");
  /** @type {{ screen: string, game: View | null, study: StudyView | null }} */
  let latest = { screen: "", game: null, study: null };

  const askChoices = () => session.ask({ type: "choices" }, "choices", () => {});

  /** @param {typeof latest} shown */
  async function see(shown) {
    latest = shown;
    if (isOwn === null) {
      // A shared game always sends its own view first, even to a player who then reviews it.
      isOwn = shown.game?.own_board ?? !clubClass();
      if (isOwn) onOwnBoard();
    }
    if (isOwn && stage === "connected") return restore();
    if (stage === "restoring") return;
    remember();
    shell.follow(shown.screen);
    // The first screen stays while only the computer has moved, and goes when a person acts.
    if (stage === "greeting" && !(await askChoices())?.undecided && stage === "greeting") {
      stage = "arrived";
      if (shell.showing === "home") shell.toBoard();
    }
  }

  async function restore() {
    stage = "restoring";
    const [before, choices] = [had.get(), await askChoices()];
    // The connection has been lost again, and the next one starts over.
    if (!choices) return;
    const flags = choices.untouched ? JSON.stringify(choices.options) : before.flags;
    // A program that was started with other flags was started for another game.
    const isRestart = choices.untouched && (flags === before.flags || !before.flags);
    let hasReopened = false;
    for (const type of /** @type {const} */ (["game", "study"])) {
      if (!isRestart || !before[type]) continue;
      const { refusal, wasCutOff } = await session.request({ open: { type, id: before[type] } });
      if (wasCutOff) return;
      hasReopened ||= !refusal;
    }
    const greets = mayGreet && !hasReopened;
    [stage, mayGreet] = [greets && choices.undecided ? "greeting" : "arrived", false];
    had.set({ ...before, flags });
    remember();
    if (stage === "greeting") shell.visit("home");
    else if (greets && history.state?.page) shell.visit(history.state.page);
    shell.follow(latest.screen);
    onArrived();
  }

  /** A game stays behind a study or a lesson, so only a game's view changes which one it is. */
  function remember() {
    const { game, study } = latest;
    const unfinished = game && (game.move_number > 0 && !game.outcome ? (game.number ?? 0) : 0);
    had.set({ ...had.get(), study: study?.id ?? 0, game: unfinished ?? had.get().game });
  }

  session.on("status", ({ status }) => {
    if (status === "open") stage = "connected";
  });
  session.on("game", (game) => see({ screen: "game", game, study: null }));
  session.on("study", (study) => see({ screen: "study", game: null, study }));
  session.on("learn", () => see({ screen: "learn", game: null, study: null }));
}
