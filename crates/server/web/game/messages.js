// The message window: which side you play, and what the players say to each other.

/** @import { View } from "../messages.js" */
import { fill, h, write } from "../dom.js";
import { pebble, section } from "../widgets.js";
import { say, sideName } from "../words.js";

export class Messages {
  #side = h("p", { class: "your-side" });
  #list = h("div", {
    class: "messages",
    role: "group",
    "aria-label": say.whatWasSaid(),
    tabindex: 0,
  });
  #input = h("input", {
    "aria-label": say.keys.say(),
    placeholder: say.saySomething(),
    autocomplete: "off",
  });
  /** The newest message, for as long as the list is out of sight and the player hasn't moved since. */
  unread = h("button", { class: "unread", hidden: true, onclick: () => this.#reveal() });
  #isInSight = false;
  #form;
  #shown = "";
  #wasOpened = false;
  #wasOwnTurn = false;

  /** @param {(text: string) => Promise<boolean>} send */
  constructor(send) {
    this.#form = h(
      "form",
      { class: "say" },
      this.#input,
      h("button", { class: "button" }, say.terminal.send()),
    );
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#input.value;
      this.#input.value = "";
      if (text.trim() && !(await send(text))) this.#input.value ||= text;
    });
    this.#input.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.#input.blur(),
    );
    this.element = section(say.messages(), this.#side, this.#list, this.#form);
    this.element.classList.add("chat");
    // The dock at the foot of a phone's screen covers what is behind it.
    const isPhone = matchMedia("(width < 40rem)").matches;
    const sight = { threshold: 0.9, rootMargin: isPhone ? "0px 0px -130px" : "0px" };
    new IntersectionObserver((changes) => {
      this.#isInSight = Boolean(changes.at(-1)?.isIntersecting);
      this.unread.hidden ||= this.#isInSight;
    }, sight).observe(this.#list);
  }

  #reveal() {
    this.unread.hidden = true;
    this.element.scrollIntoView({ block: "center" });
  }

  focus() {
    this.#wasOpened = true;
    this.element.hidden = false;
    this.#input.focus();
  }

  /** @param {View} view */
  show({ players, messages, allowed, edition, own_board, your_turn }) {
    const isApart = !own_board;
    this.element.hidden = !(this.#wasOpened || isApart || edition === "xgo" || messages.length > 0);
    this.#form.hidden = !allowed.includes("say");
    const you = players.find((player) => player.you);
    write(this.#side, you ? say.youPlay(sideName(you.side)) : isApart ? say.youAreWatching() : "");
    this.unread.hidden ||= this.#wasOwnTurn && !your_turn;
    this.#wasOwnTurn = your_turn;
    const [said, newest] = [JSON.stringify(messages), messages.at(-1)];
    if (said === this.#shown) return;
    if (this.#shown && isApart && newest && newest.side !== you?.side) {
      fill(this.unread, h("b", {}, newest.name), " ", h("bdi", {}, newest.text));
      this.unread.hidden = this.#isInSight;
    }
    this.#shown = said;
    this.#list.hidden = messages.length === 0;
    fill(
      this.#list,
      ...messages.map(({ side, name, text }) =>
        h("p", {}, pebble(side), h("b", {}, name), " ", h("bdi", {}, text)),
      ),
    );
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
