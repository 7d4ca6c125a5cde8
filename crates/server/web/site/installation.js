// The page's side of being an app: working offline, installing and updating.

import { ROOT } from "./downloads.js";

/** The service worker waits this long, to leave the line to the first board. */
const QUIET_MS = 3000;
const CHECK_FOR_UPDATE_MS = 60 * 60 * 1000;

export class Installation {
  /** @type {"ready" | "not-yet" | "never"} */
  offline = navigator.serviceWorker?.controller ? "ready" : "not-yet";
  /** A newer version that has been downloaded. @type {ServiceWorker | null} */
  #update = null;
  /** The browser's offer to install the app, where it makes one. @type {{ prompt: () => unknown } | null} */
  #offer = null;
  /** Called when any of this has changed. */
  onChange = () => {};
  onUpdate = () => {};

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer = /** @type {any} */ (event);
      this.onChange();
    });
    navigator.serviceWorker?.addEventListener("controllerchange", () => {
      // The files that this page has loaded are gone, and its room may have changed.
      if (this.offline === "ready") location.reload();
      this.offline = "ready";
      this.onChange();
    });
  }

  get hasUpdate() {
    return this.#update !== null;
  }

  get canInstall() {
    return this.#offer !== null;
  }

  get isInstalled() {
    return matchMedia("(display-mode: standalone)").matches;
  }

  install() {
    this.#offer?.prompt();
    this.#offer = null;
  }

  /** Every tab then reloads. */
  update() {
    this.#update?.postMessage("now");
  }

  /** Has the whole site downloaded and kept, and looks out for newer versions. */
  async keep() {
    await new Promise((wake) => setTimeout(wake, QUIET_MS));
    const options = /** @type {const} */ ({ type: "module", updateViaCache: "none" });
    const registration = await navigator.serviceWorker
      ?.register(new URL("service-worker.js", ROOT), options)
      .catch(() => navigator.serviceWorker.getRegistration());
    if (!registration) {
      this.offline = "never";
      return this.onChange();
    }
    const look = () => {
      registration.installing?.addEventListener("statechange", look, { once: true });
      if (!registration.active || !registration.waiting || registration.waiting === this.#update)
        return;
      this.#update = registration.waiting;
      this.onUpdate();
      this.onChange();
    };
    registration.addEventListener("updatefound", look);
    look();
    // An installed app may stay open for weeks.
    setInterval(() => registration.update().catch(() => {}), CHECK_FOR_UPDATE_MS);
  }
}
