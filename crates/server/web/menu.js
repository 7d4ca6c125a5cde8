// The one menu: what the screen on show has no room for, and then the page's settings.

/** @import { IconName } from "./icons.js" */
import { fill, h, press } from "./dom.js";
import { icon } from "./icons.js";
import { LANGUAGES } from "./labels/languages.js";
import { language, switchLanguage } from "./language.js";
import { soundIsOn, sounds } from "./sound.js";
import { isDark, onThemeChange, switchTheme } from "./theme.js";
import { button, iconButton, makeDialog, subsection } from "./widgets.js";
import { say } from "./words.js";

export class Menu {
  #ofScreen = h("div", { class: "menu-of-screen" });
  #entries = h("div", { class: "menu-entries" }, ...settings());
  element = makeDialog(
    say.menu(),
    "menu",
    this.#ofScreen,
    subsection(say.settings(), this.#entries),
  );
  opener = iconButton("menu", say.menu(), () => this.element.showModal());

  constructor() {
    // It closes before the button acts, since that may move the focus or open another dialog.
    this.element.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("button") && this.element.close(),
      { capture: true },
    );
  }

  /** @param {string} label @param {IconName} picture @param {() => unknown} onclick */
  add(label, picture, onclick) {
    this.#entries.append(button(label, onclick, "item", picture));
  }

  /** @param {HTMLElement | undefined} part The part that belongs to the screen on show. */
  showScreens(part) {
    fill(this.#ofScreen, part);
  }
}

function settings() {
  // Each language is named in itself, and the globe leads there whoever can't read the page.
  const languages = h(
    "select",
    { "aria-label": say.language() },
    ...Object.entries(LANGUAGES).map(([tag, name]) =>
      h("option", { value: tag, lang: tag, selected: tag === language }, name),
    ),
  );
  languages.addEventListener("change", () => switchLanguage(languages.value));
  const sound = button(
    say.sound(),
    () => {
      soundIsOn.set(!soundIsOn.get());
      sounds.stone();
      showStates();
    },
    "item switch",
  );
  const theme = button(say.darkTheme(), switchTheme, "item switch");
  function showStates() {
    press(sound, soundIsOn.get());
    press(theme, isDark());
  }
  showStates();
  onThemeChange(showStates);
  return [h("div", { class: "languages" }, icon("globe"), languages), sound, theme];
}
