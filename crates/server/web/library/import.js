// Sends files, folders and zip archives, of games or of problems, a few hundred kilobytes at a time.

/** @import { App } from "../app.js" */
/** @import { LibraryCommand } from "../messages.js" */
import { base64Of } from "../base64.js";
import { h } from "../dom.js";
import { button, field, openDialog } from "../widgets.js";
import { say } from "../words.js";

const BATCH_BYTES = 400_000;
const BATCH_FILES = 300;
const PART_BYTES = 3_000_000;
/** A folder that links to itself has no bottom. */
const DEEPEST_FOLDER = 40;

/** A file with its path inside the folder that was given. @typedef {{ name: string, content: Blob }} Source */

/** @typedef {(app: App, sources: Source[]) => Promise<unknown>} Importer */

/** Asks where the games are. @param {App} app */
export function offerImport(app) {
  /** @param {string} label @param {string} about @param {() => unknown} act */
  function row(label, about, act) {
    const choose = () => {
      dialog.close();
      act();
    };
    const choice = button(label, choose, "row", "open");
    choice.append(h("small", {}, about));
    return choice;
  }
  const server = row(say.browse.server(), say.browse.aboutServer(), () => askForPlayer(app));
  server.classList.add("from-another-host");
  const rows = h(
    "div",
    { class: "rows" },
    row(say.browse.files(), say.browse.aboutFiles(), () => pick(app, { multiple: true })),
    row(say.browse.folder(), say.browse.aboutFolder(), () => pick(app, { webkitdirectory: true })),
    server,
  );
  const dialog = openDialog(say.browse.importHeading(), "narrow", rows);
}

/** Asks for files or a folder. @param {App} app @param {Record<string, boolean>} kind @param {Importer} importer */
export function pick(app, kind, importer = importGames) {
  const input = h("input", { type: "file", ...kind });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    importer(
      app,
      files.map((file) => ({ name: file.webkitRelativePath || file.name, content: file })),
    );
  });
  input.click();
}

/** @param {App} app */
function askForPlayer({ session }) {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const isOwn = h("input", { type: "checkbox", checked: true });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    dialog.close();
    session.send({ library: { type: "fetch", name: name.value, is_own: isOwn.checked } });
  }
  const form = h(
    "form",
    { onsubmit: submit },
    field(say.browse.playerName(), name),
    h("div", { class: "ticks" }, h("label", {}, isOwn, say.browse.thisIsMe())),
    h("div", { class: "answers" }, h("button", { class: "button primary" }, say.browse.fetch())),
  );
  const dialog = openDialog(say.browse.server(), "narrow", form);
}

/** Imports all that was dropped. It must be called while the drop lasts. @param {App} app @param {DataTransfer} transfer @param {Importer} importer */
export async function importDropped(app, transfer, importer = importGames) {
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  /** @type {Source[]} */
  const sources = [];
  if (importer === importGames) app.shell.visit("library");
  for (const item of items) {
    if (item instanceof File) sources.push({ name: item.name, content: item });
    else if (item) await collect(item, sources, 0);
  }
  await importer(app, sources);
}

/** @param {FileSystemEntry} entry @param {Source[]} sources @param {number} depth */
async function collect(entry, sources, depth) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    // One that can't be opened goes as an empty file, so that the room names it.
    /** @type {Blob} */
    const content = await new Promise((resolve) => file.file(resolve, () => resolve(new Blob())));
    sources.push({ name: entry.fullPath.slice(1), content });
  } else if (depth < DEEPEST_FOLDER) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** A folder gives its entries a hundred at a time. @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let entries = await next(); entries.length > 0; entries = await next())
      await Promise.all(entries.map((inner) => collect(inner, sources, depth + 1)));
  }
}

/** @type {Importer} */
function importGames(app, sources) {
  const bytes = sources.reduce((sum, { content }) => sum + content.size, 0);
  return sendFiles(app, { type: "begin_import", bytes: Math.min(bytes, 2 ** 32 - 1) }, sources);
}

/** @param {App} app @param {LibraryCommand} begin It says what the files hold. @param {Source[]} sources */
export async function sendFiles({ session }, begin, sources) {
  /** @param {LibraryCommand} library */
  const send = (library) => session.send({ library });
  if (sources.length === 0 || !(await send(begin))) return;
  for (const batch of batches(
    sources.toSorted((one, other) => one.name.localeCompare(other.name)),
  )) {
    const [{ name, content }] = batch;
    const isSent =
      content.size > PART_BYTES
        ? await sendInParts(send, name, content)
        : await send({ type: "import", files: await Promise.all(batch.map(encode)) });
    if (!isSent) break;
  }
  await send({ type: "stop", work: "import" });
}

/** @param {(command: LibraryCommand) => Promise<boolean>} send @param {string} name @param {Blob} content */
async function sendInParts(send, name, content) {
  for (let start = 0; start < content.size; start += PART_BYTES) {
    const part = await encode({ name, content: content.slice(start, start + PART_BYTES) });
    if (!(await send({ type: "import_part", part, size: content.size }))) return false;
  }
  return true;
}

/** @param {Source} source */
async function encode({ name, content }) {
  return { name, base64: (await base64Of(content)) ?? "" };
}

/** A large file is a batch of its own. @param {Source[]} sources */
function batches(sources) {
  /** @type {Source[][]} */
  const all = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const source of sources) {
    bytes += source.content.size;
    if (bytes > BATCH_BYTES || all.at(-1)?.length === BATCH_FILES) {
      all.push([]);
      bytes = source.content.size;
    }
    all.at(-1)?.push(source);
  }
  return all;
}
