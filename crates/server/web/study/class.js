// At a teaching board: whom the viewer is following, and for the teacher who is there.

/** @import { ClassView, TeachCommand } from "../messages.js" */
/** @import { Session } from "../session.js" */
import { fill, h, press } from "../dom.js";
import { button, field, openDialog, section } from "../widgets.js";
import { say } from "../words.js";

export class ClassPanel {
  /** One line, which is always in sight beside the board. */
  bar = h("div", { class: "class-bar", role: "status", hidden: true });
  #pupils = h("div", { class: "chips" });
  #tools = h(
    "div",
    { class: "chips" },
    button(say.class.callBack(), () => this.#send({ type: "call_back" }), "chip"),
    button(say.link(), showLink, "chip"),
  );
  /** The teacher's part of the panel. */
  element = section(say.class.classHeading(), this.#pupils, this.#tools);
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.element.hidden = true;
    this.element.classList.add("class");
    session.on("class", (view) => this.#show(view));
  }

  /** @param {TeachCommand} teach */
  #send(teach) {
    return this.#session.send({ teach });
  }

  /** @param {ClassView} view */
  #show(view) {
    const { role, pupils, stones_with } = view;
    const holder = role !== "playing" && stones_with ? ` ${say.class.hasStones(stones_with)}` : "";
    this.bar.hidden = false;
    this.bar.dataset.role = role;
    fill(
      this.bar,
      h("span", {}, situation(view) + holder),
      role === "wandering" &&
        button(say.class.follow(), () => this.#send({ type: "follow" }), "primary"),
    );
    this.element.hidden = role !== "teaching";
    const chips = pupils.map(([name, part]) => {
      const shown = name ?? say.class.visitor();
      const label = part === "wandering" ? say.class.pupilWandering(shown) : shown;
      if (name === null) return h("span", { class: "facts" }, label);
      const hasStones = part === "playing";
      const chip = button(
        label,
        () => this.#send({ type: "hand_over", to: hasStones ? null : name }),
        "chip switch",
      );
      press(chip, hasStones);
      return Object.assign(chip, { title: say.class.handOver(name) });
    });
    fill(
      this.#pupils,
      pupils.length > 0 && h("span", { class: "facts" }, say.class.stonesTo()),
      ...chips,
    );
  }
}

/** @param {ClassView} view */
function situation({ role, teacher, teacher_here, pupils }) {
  if (role === "teaching") return say.class.youTeach(pupils.length);
  if (role === "playing") return say.class.youPlay();
  if (role === "wandering") return say.class.youWander();
  return teacher_here ? say.class.youFollow(teacher) : say.class.teacherAway(teacher);
}

function showLink() {
  const link = h("input", { readonly: true, value: location.origin + location.pathname });
  link.addEventListener("focus", () => link.select());
  openDialog(say.link(), "narrow", h("p", {}, say.class.linkHint()), field(say.link(), link));
}
