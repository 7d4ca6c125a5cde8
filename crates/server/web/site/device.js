// The dialog about this device: the player's data, the app, and the net that reviews use.

/** @import { IconName } from "../icons.js" */
/** @import { Shell } from "../shell.js" */
/** @import { Installation } from "./installation.js" */
/** @import { RoomLink } from "./room-link.js" */
import { fill, h, write } from "../dom.js";
import { chooseFile, saveBlob } from "../files.js";
import { button, openDialog, subsection } from "../widgets.js";
import { say, sentence } from "../words.js";

/** A larger net takes more memory than a phone gives a page. */
const MOST_NET_MEGABYTES = 120;
/** The store refuses more, and by then the file would have been read into memory. */
const MOST_DATA_MEGABYTES = 1000;

/** @param {boolean} isStoring */
export async function describeStorage(isStoring) {
  if (!isStoring) return say.site.storageNone();
  const isKept = await navigator.storage.persisted();
  return isKept ? say.site.storageKept() : say.site.storageNotPromised();
}

/** @param {{ shell: Shell, room: RoomLink, installation: Installation, isStoring: boolean }} site */
export function showDevice({ shell, room, installation, isStoring }) {
  const [data, app, net] = [0, 1, 2].map(() => h("div", { class: "rows" }));
  const [dataNews, netNews] = [0, 1].map(() => h("p", { class: "device-news", role: "status" }));
  openDialog(
    say.site.thisDevice(),
    "narrow device",
    subsection(say.site.yourData(), data, dataNews),
    subsection(say.site.theApp(), app),
    subsection(say.site.net(), net, netNews),
  );

  async function exportData() {
    const name = `ponnuki-${new Date().toISOString().slice(0, 10)}.sqlite`;
    saveBlob(name, await room.call("exportData"));
    return say.downloaded(name);
  }

  /** @param {File} file */
  async function importData(file) {
    if (file.size > MOST_DATA_MEGABYTES * 1e6) throw say.site.dataFileTooLarge(MOST_DATA_MEGABYTES);
    const news = await room.call("importData", file);
    // The library is entered afresh, so that it lists what has come.
    shell.toBoard();
    shell.visit("library");
    return news;
  }

  /** @param {File} [file] */
  async function setNet(file) {
    if (file && file.size > MOST_NET_MEGABYTES * 1e6)
      throw say.site.netTooLarge(MOST_NET_MEGABYTES);
    await room.call("setNet", file).catch((cause) => Promise.reject(say.site.netUnusable(cause)));
    await drawNet();
    return "";
  }

  async function drawData() {
    const { usage = 0, quota = 0 } = isStoring ? await navigator.storage.estimate() : {};
    const [used, free] = [usage, Math.max(0, quota - usage)].map((it) => Math.round(it / 1e6));
    fill(
      data,
      h("p", {}, await describeStorage(isStoring)),
      isStoring && h("p", {}, say.site.storageUsed({ used, free })),
      row(say.site.export(), say.site.aboutExport(), "download", () =>
        tell(dataNews, exportData()),
      ),
      row(say.site.import(), say.site.aboutImport(), "open", async () =>
        tell(dataNews, importData(await chooseFile())),
      ),
    );
  }

  function drawApp() {
    const { offline, hasUpdate, canInstall, isInstalled } = installation;
    const texts = {
      ready: say.site.offlineReady(),
      "not-yet": say.site.offlineNotYet(),
      never: say.site.offlineNever(),
    };
    fill(
      app,
      h("p", {}, texts[offline]),
      hasUpdate &&
        row(say.site.update(), say.site.aboutUpdate(), "redo", () => installation.update()),
      canInstall &&
        row(say.site.install(), say.site.aboutInstall(), "plus", () => installation.install()),
      !canInstall && !isInstalled && offline !== "never" && h("p", {}, say.site.installByHand()),
    );
  }

  async function drawNet() {
    const name = await room.call("addedNet").catch(() => undefined);
    fill(
      net,
      h("p", {}, name ? say.site.netAdded(name) : say.site.netBuiltIn()),
      row(say.site.addNet(), say.site.aboutAddNet(MOST_NET_MEGABYTES), "open", async () =>
        tell(netNews, setNet(await chooseFile())),
      ),
      name && button(say.site.removeNet(), () => tell(netNews, setNet()), "row", "undo"),
    );
  }

  installation.onChange = drawApp;
  drawData();
  drawApp();
  drawNet();
}

/** @param {string} label @param {string} about @param {IconName} picture @param {() => unknown} act */
function row(label, about, picture, act) {
  const choice = button(label, act, "row", picture);
  choice.append(h("small", {}, about));
  return choice;
}

/** Shows how some work ends. @param {HTMLElement} place @param {Promise<string>} work */
async function tell(place, work) {
  write(place, say.site.working());
  place.classList.remove("fault");
  try {
    write(place, await work);
  } catch (refusal) {
    write(place, sentence(String(refusal)));
    place.classList.add("fault");
  }
}
