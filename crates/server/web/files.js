// Records come in by dialog, drop or paste, and go out as downloads. The room reads and writes them.

/** @import { App } from "./app.js" */
/** @import { File, FileKind } from "./messages.js" */
import { base64Of } from "./base64.js";
import { h, isField } from "./dom.js";
import { importDropped } from "./library/import.js";
import { button, field, openDialog } from "./widgets.js";
import { say } from "./words.js";

/** @type {{ kinds: FileKind[], label: string, about: string }[]} */
const DOWNLOADS = [
  { kinds: ["sgf"], label: "SGF", about: say.aboutSgf() },
  { kinds: ["svg"], label: "SVG", about: say.aboutSvg() },
  { kinds: ["png"], label: "PNG", about: say.aboutPng() },
  { kinds: ["pdf"], label: "PDF", about: say.browse.aboutPdf() },
  { kinds: ["gif"], label: "GIF", about: say.browse.aboutGif() },
  {
    kinds: ["txt", "csv"],
    label: say.textAndCsv(),
    about: say.aboutText(),
  },
  { kinds: ["xgo"], label: "xgo", about: say.aboutXgo() },
];

/** Sends a file, or with no name a pasted text. @param {App} app @param {Blob} content @param {string} name */
async function upload({ session, shell }, content, name) {
  const limit = (await session.ask({ type: "choices" }, "choices"))?.most_upload_bytes;
  const what = name || say.pastedText();
  if (!limit) return;
  if (content.size > limit)
    return session.complain(say.uploadTooLarge({ name: what, megabytes: limit / 1e6 }));
  const base64 = await base64Of(content);
  if (base64 === null) session.complain(say.uploadUnreadable(what));
  else if (await session.send({ open: { type: "file", file: { name, base64 } } })) shell.toBoard();
}

/** Asks for a file. If none is chosen, it never answers. @returns {Promise<globalThis.File>} */
export function chooseFile() {
  return new Promise((resolve) => {
    const input = h("input", { type: "file" });
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** @param {App} app */
export async function pickFile(app) {
  const chosen = await chooseFile();
  upload(app, chosen, chosen.name);
}

/** Opens whatever is dropped on the page, or pasted outside a field. @param {App} app */
export function acceptFiles(app) {
  /** @param {Event} event @param {DataTransfer | null} transfer */
  function take(event, transfer) {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    if (!file && (isField(event.target) || !text?.trim())) return;
    event.preventDefault();
    upload(app, file ?? new Blob([text ?? ""]), file?.name ?? "");
  }
  document.body.dataset.dropHint = say.dropHint();
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  });
  document.addEventListener(
    "dragleave",
    (event) => event.relatedTarget || document.body.classList.remove("dropping"),
  );
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer || !isForLibrary(app, event.dataTransfer))
      return take(event, event.dataTransfer);
    event.preventDefault();
    importDropped(app, event.dataTransfer);
  });
}

/** One record is opened. Several, a folder, an archive, or any file dropped on the library, are imported. @param {App} app @param {DataTransfer} transfer */
function isForLibrary({ shell }, { files, items }) {
  if (files.length !== 1) return files.length > 1;
  const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  return isFolder || shell.showing === "library" || /\.zip$/i.test(files[0].name);
}

/** Hands the player a file that the room has sent. @param {App} app @param {File} file */
export function download({ shell }, file) {
  saveFile(file);
  shell.tell(say.downloaded(file.name));
}

/** @param {File} file */
export function saveFile(file) {
  const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
  saveBlob(file.name, bytes);
}

/** @param {string} name @param {BlobPart} content */
export function saveBlob(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Offers what is on the board as a file. @param {App} app @param {boolean} numbered Whether pictures number the moves at first. */
export function offerDownloads(app, numbered) {
  const first = h("input", {
    type: "number",
    min: 1,
    step: 1,
    value: numbered && 1,
    placeholder: say.noNumbers(),
  });
  const choices = DOWNLOADS.map(({ kinds, label, about }) => {
    const choice = button(
      label,
      async () => {
        dialog.close();
        const number =
          first.valueAsNumber >= 1 ? Math.min(Math.floor(first.valueAsNumber), 1e9) : null;
        for (const kind of kinds)
          await app.session.send({ ask: { type: "export", kind, first_numbered: number } });
      },
      "row",
      "download",
    );
    choice.append(h("small", {}, about));
    return choice;
  });
  const dialog = openDialog(
    say.saveAs(),
    "narrow",
    h("div", { class: "rows" }, ...choices),
    field(say.firstNumber(), first),
  );
}
