// The ways from the lobby to a new teaching board.

/** @import { Club } from "../club.js" */
/** @import { LobbyUpdate } from "../messages.js" */
import { button } from "../widgets.js";
import { say } from "../words.js";

/** Goes to the board, if this update says that one has been opened. @param {LobbyUpdate | null} update */
export function followNewBoard(update) {
  if (update?.type === "board_opened") location.assign(`/teach/${update.body}`);
}

/** Opens a teaching board on a finished game. @param {Club} club @param {number} game */
export function teachButton(club, game) {
  const teach = async () =>
    followNewBoard(await club.ask({ type: "class", act: "teach_game", game }));
  return button(say.class.teachGame(), teach, "chip");
}
