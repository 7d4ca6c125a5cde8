// Joining a club, signing in and out, and leaving.

/** @import { Club } from "../club.js" */
import { h } from "../dom.js";
import { memberKey, memory } from "../memory.js";
import { button, choose, confirm, field, openDialog } from "../widgets.js";
import { say } from "../words.js";
import { form, linkField, RANKS, select } from "./forms.js";

/** Whose key this browser has, as far as it knows. */
const memberName = memory("always", "member-name", "");

/** @param {string} key @param {string} name */
export function signIn(key, name) {
  memberKey.set(key);
  memberName.set(name);
}

export function signOut() {
  signIn("", "");
  location.replace("/");
}

/**
 * Whether a link's key may take the place of the one that this browser has. That may be somebody's
 * only way in, so they are asked, unless the link is a newer one of their own.
 * @param {string} key @param {string} name
 */
export async function mayReplaceKey(key, name) {
  if ([key, ""].includes(memberKey.get()) || memberName.get() === name) return true;
  const own = memberName.get() || say.lobby.anotherMember();
  const answer = await choose(say.lobby.switchQuestion({ name, own }), [
    { label: say.lobby.stayAs(own), key: "n", kind: "primary" },
    { label: say.lobby.switchTo(name), key: "y" },
  ]);
  return answer === "y";
}

/** @param {Club} club @param {{ invitation: string | null, organiser: string | null }} keys Those of the visitor's link. */
export function joinForm({ send, lobby }, keys) {
  if (lobby.invite_only && !keys.invitation && !keys.organiser)
    return h("p", { class: "lede" }, say.clubInvitationOnly());
  const ranks = select(
    "rank",
    RANKS.map((rank) => [rank, rank === "30k" ? say.rankNewcomer() : rank]),
  );
  return form(
    say.join(),
    (value) => send({ type: "join", name: value("name") ?? "", rank: value("rank"), ...keys }),
    h("p", { class: "lede" }, keys.organiser ? say.lobby.organiserJoinHint() : say.clubJoinHint()),
    field(
      say.yourName(),
      h("input", { name: "name", required: true, maxlength: 24, autocomplete: "nickname" }),
    ),
    field(say.yourRank(), ranks),
  );
}

/** @param {Club} club */
export function showAccount({ send, lobby }) {
  const contact = h("input", { name: "contact", maxlength: 200, value: lobby.you?.contact });
  /** @param {string} label @param {string | null} question @param {() => unknown} act */
  function chip(label, question, act) {
    async function onclick() {
      dialog.close();
      if (!question || (await confirm(question))) act();
    }
    return button(label, onclick, "chip");
  }
  const leave = async () => (await send({ type: "leave" })) && signOut();
  const dialog = openDialog(
    say.yourAccount(),
    "narrow",
    form(
      say.keys.save(),
      (value) => send({ type: "contact", text: value("contact") ?? "" }),
      field(say.contactField(), contact),
    ),
    linkField(say.personalLinkField(), `#${memberKey.get()}`),
    h(
      "div",
      { class: "chips" },
      chip(say.replaceMyKey(), say.replaceKeyQuestion(), () => send({ type: "new_key" })),
      lobby.invite_only && chip(say.inviteSomeone(), null, () => send({ type: "invite" })),
      chip(say.lobby.signOut(), say.lobby.signOutQuestion(), signOut),
      chip(say.lobby.leave(), say.lobby.leaveQuestion(), leave),
    ),
  );
}
