// The comment box. What is typed is sent as it comes, to the node that it was typed at.

/** @import { StudyView } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { h } from "../dom.js";
import { section } from "../widgets.js";

const PAUSE_MS = 250;

export class Comment {
  #box = h("textarea", {
    "aria-label": "Comment on this move",
    placeholder: "Write a comment…",
    rows: 2,
  });
  element = section("Comment", this.#box);
  #node = -1;
  #record = "";
  /** Whether the connection has been lost since text was last sent. */
  #isCutOff = false;
  /** Whether the box holds text that the room hasn't taken. */
  #isDirty = false;
  #underWay = 0;
  #timer = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.element.classList.add("comment");
    this.#box.addEventListener("input", () => {
      this.#isDirty = true;
      this.#timer ||= window.setTimeout(() => this.flush(), PAUSE_MS);
    });
    this.#box.addEventListener("blur", () => this.flush());
    this.#box.addEventListener("keydown", (event) => event.key === "Escape" && this.#box.blur());
    session.on("study", ({ id, game }) => {
      const record = `${id} ${game}`;
      // Text that couldn't be sent must not land in another record.
      if (record !== this.#record && !this.#record.startsWith("null")) this.#isDirty = false;
      this.#record = record;
      if (!this.#timer && this.#isCutOff) this.flush();
    });
    session.on("status", ({ status }) => {
      this.#isCutOff ||= status !== "open";
    });
    addEventListener("pagehide", () => this.flush());
  }

  /** Sends what hasn't been sent. */
  async flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#isDirty) return;
    const node = this.#node;
    this.#isDirty = false;
    this.#underWay++;
    const taken = await this.#session.send({
      edit: { type: "comment", node, text: this.#box.value },
    });
    this.#underWay--;
    this.#isCutOff &&= !taken;
    this.#isDirty ||= !taken && node === this.#node;
  }

  /** @param {StudyView} view */
  show({ node, own_comment }) {
    if (node !== this.#node) this.flush();
    else if (this.#isDirty || this.#underWay > 0) return;
    this.#node = node;
    if (this.#box.value !== own_comment) this.#box.value = own_comment;
  }
}
