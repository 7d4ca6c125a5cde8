// Requests that hold a file, which is too much for the lobby's socket.

/** @import { Club } from "../club.js" */
/** @import { ClassInput, File, LobbyUpdate } from "../messages.js" */
import { base64Of } from "../base64.js";
import { language } from "../language.js";
import { memberKey } from "../memory.js";
import { say, sentence } from "../words.js";

const MOST_BYTES = 1_000_000;

/**
 * Sends the request that is made with a file. Gives the updates that it caused, or null after
 * saying why it was refused.
 * @param {Club} club @param {globalThis.File} content @param {(file: File) => ClassInput} requestWith
 * @returns {Promise<LobbyUpdate[] | null>}
 */
export async function upload(club, content, requestWith) {
  const { name, size } = content;
  /** @param {string} clause */
  function refuse(clause) {
    club.tell(sentence(clause));
    return null;
  }
  if (size > MOST_BYTES) return refuse(say.uploadTooLarge({ name, megabytes: MOST_BYTES / 1e6 }));
  const base64 = await base64Of(content);
  if (base64 === null) return refuse(say.uploadUnreadable(name));
  const response = await fetch("/upload", {
    method: "POST",
    headers: { authorization: `bearer ${memberKey.get()}`, "accept-language": language },
    body: JSON.stringify({ type: "class", ...requestWith({ name, base64 }) }),
  }).catch(() => null);
  if (!response?.ok) return refuse((await response?.text()) ?? say.noConnection());
  const updates = await response.json();
  const answer = updates.pop();
  return answer.type === "done" ? updates : refuse(answer.body);
}
