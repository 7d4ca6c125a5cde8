// Which of a game's actions have a button on the screen at this moment. The rest are in the menu.

/** @import { IconName } from "../icons.js" */
/** @import { Action, Edition, View } from "../messages.js" */

/** These keep their places all game, so that no button moves under a finger. @type {(Action & IconName)[]} */
export const BAR = ["pass", "undo", "hint", "resign"];

/** What each edition had at hand. @type {Partial<Record<Edition, Action[]>>} */
export const OF_EDITION = {
  acornsoft: [
    "computer",
    "manual",
    "auto",
    "level_one",
    "level_two",
    "thinking",
    "keyboard",
    "joystick",
    "handicap",
  ],
  xgo: ["count", "last", "switch_sides", "save", "quit"],
  replica: ["count", "running_count", "save", "load", "awesome"],
};

/** @param {View} view */
function isWatchingComputers({ phase, players }) {
  return phase === "playing" && players.every((player) => player.computer);
}

/** The buttons of the bar, which gives way whenever the game wants something other than a move. @param {View} view */
export function inBar(view) {
  const { phase, own_board, players, question, game, rated } = view;
  const isPlayer = own_board || players.some((player) => player.you);
  if (phase !== "playing" || !isPlayer || question?.yours_to_answer || isWatchingComputers(view))
    return [];
  return BAR.filter(
    (action) => (action !== "pass" || game === "go") && (action !== "hint" || own_board || !rated),
  );
}

/** The buttons that come and go, such as Accept. The likeliest is first. @param {View} view @returns {Action[]} */
export function ofMoment(view) {
  const { allowed, count, phase, question } = view;
  const asked = question?.yours_to_answer && question.kind;
  if (asked === "take_back") return ["undo", "play_on"];
  const isOpen = count !== null && count.open.length + count.shared.length > 0;
  /** @type {[unknown, Action[]][]} */
  const occasions = [
    [asked && asked !== "rematch", ["accept", "play_on"]],
    [phase === "counting" && isOpen, ["play_on"]],
    [view.computer_stalled, ["computer", "manual"]],
    [isWatchingComputers(view), ["computer"]],
    [view.suggests_count && !OF_EDITION[view.edition]?.includes("count"), ["count"]],
    [true, ["rematch", "resume", "start", "accept"]],
    [phase === "finished", ["review", "restart"]],
    [true, ["play_on"]],
    [view.edition === "justgames", ["watch_count"]],
    [phase === "handicap" || phase === "demonstration", ["undo"]],
  ];
  const wanted = occasions.flatMap(([isNow, actions]) => (isNow ? actions : []));
  return [...new Set(wanted)].filter((action) => allowed.includes(action));
}
