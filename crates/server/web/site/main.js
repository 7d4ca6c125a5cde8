// Start here for the static site. It is the same page as the server's, with its room in a worker.

import { sockets } from "../connection.js";
import { h, write } from "../dom.js";
import { memory } from "../memory.js";
import { say, sentence } from "../words.js";
import { describeStorage, showDevice } from "./device.js";
import { Installation } from "./installation.js";
import { RoomLink } from "./room-link.js";

const SLOW_LOAD_MS = 15_000;

const loading = h("p", { class: "loading", role: "status" }, say.site.loading());
document.body.append(loading);
const slow = setTimeout(() => write(loading, say.site.stillLoading()), SLOW_LOAD_MS);

const installation = new Installation();
const room = new RoomLink();
room.onStopped = (reason) => write(loading, sentence(reason));
sockets.open = () => room.openSocket();
const { isStoring, badOptions } = await room.started;
clearTimeout(slow);

const { session, shell } = (await import("../main.js")).app;
shell.addToMenu(say.site.thisDevice(), "download", () =>
  showDevice({ shell, room, installation, isStoring }),
);
room.onDownloading = (megabytes) =>
  shell.warn(megabytes > 0 ? say.site.downloadingNets(megabytes) : "");
if (badOptions) shell.tell(say.site.badLink(badOptions), true);
installation.onUpdate = () => shell.tell(say.site.updateReady());
installation.keep();

const hasAsked = memory("always", "asked-for-storage", false);
let hasSomethingToKeep = false;
session.on("game", (view) => view.move_number > 1 && askToKeep());
session.on("study", askToKeep);
session.on("learn", askToKeep);

/** Some browsers ask the player, so this waits until there is something to lose. */
async function askToKeep() {
  if (hasSomethingToKeep) return;
  hasSomethingToKeep = true;
  if (isStoring && ((await navigator.storage.persist()) || hasAsked.get())) return;
  hasAsked.set(true);
  shell.tell(await describeStorage(isStoring), !isStoring);
}
