// Start here. The page draws what its room sends and sends what the player does; it knows no rule.
// A screen is an object that `shell.add` takes: see shell.js. The board is board/board.js.

import { arrive } from "./arrival.js";
import { h } from "./dom.js";
import { acceptFiles, download } from "./files.js";
import { GameScreen } from "./game/screen.js";
import { Keys } from "./keys.js";
import { LearnScreen } from "./learn/screen.js";
import { LibraryScreen } from "./library/screen.js";
import { farewell } from "./pages/farewell.js";
import { showHelp } from "./pages/help.js";
import { HomeScreen, openLessons } from "./pages/home.js";
import { clubClass, clubGame, Session } from "./session.js";
import { Shell } from "./shell.js";
import { sounds } from "./sound.js";
import { StudyScreen } from "./study/screen.js";
import { confirm } from "./widgets.js";
import { say, sentence } from "./words.js";

const session = new Session();
const shell = new Shell();
const keys = new Keys(session);
export const app = { session, shell, keys };

session.on("game", (view) => keys.follow(view.edition));
session.on("study", (view) => keys.follow(view.edition));
session.on("learn", (view) => keys.follow(view.edition));
keys.onChange(({ edition }) => shell.entitle(edition === "none" ? "" : say.edition(edition)));

session.on("file", (file) => download(app, file));
session.on("notice", (text) => shell.tell(text));
session.on("complaint", (clause) => {
  shell.tell(sentence(clause), true);
  sounds.refusal();
});
session.on("status", ({ status, reason }) => shell.showConnection(status, reason));

const game = new GameScreen(app);
shell.add("game", game);
const study = new StudyScreen(app);
shell.add("study", study);
shell.add("learn", new LearnScreen(app));
shell.add("farewell", farewell(app));
shell.addToMenu(say.keys.help(), "help", () =>
  showHelp(app, shell.showing === "game" ? game.game : "go"),
);
if (clubClass()) shell.addTool(h("a", { class: "link", href: "/?tab=study" }, say.club()));
if (clubGame()) {
  shell.addTool(h("a", { class: "link", href: "/" }, say.club()));
  // A rematch is another game, with an address of its own.
  session.on("game", ({ number }) => {
    if (number !== clubGame()) history.replaceState(null, "", `/game/${number}${location.hash}`);
  });
}
// A club calls a tournament's players wherever they are, since their clocks are running.
session.on("started", async (number) => {
  if (await confirm(say.tournament.gameBegun())) location.assign(`/game/${number}`);
});

arrive(app, { onOwnBoard: addOwnScreens, onArrived: () => study.returnStrandedComments() });

/** The screens that a shared game has no use for. */
function addOwnScreens() {
  shell.add("home", new HomeScreen(app));
  shell.add("library", new LibraryScreen(app));
  shell.addLink("board", say.board(), "board", async () => {
    // Leaving an exercise opens the list of lessons, and leaving that opens the game.
    while (
      shell.board === "learn" &&
      (await session.send({ learn: { type: "act", action: "leave" } }))
    );
    shell.toBoard();
  });
  shell.addLink("home", say.newGame(), "plus", () => shell.visit("home"));
  shell.addLink("learn", say.keys.learn(), "book", () => openLessons(app));
  shell.addLink("library", say.library.title(), "books", () => shell.visit("library"));
  acceptFiles(app);
}
