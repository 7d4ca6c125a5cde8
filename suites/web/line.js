// Runs in the page before its own scripts, and watches the socket to the program.

/** Gives the page `isAnswered()`, and makes all that it sends take `lagMs` longer. */
export function watchLine(lagMs) {
  // Taken now, as a test may stop the page's clock.
  const later = setTimeout;
  let latest;
  window.WebSocket = class extends WebSocket {
    unanswered = 0;

    constructor(address) {
      super(address);
      latest = this;
      this.addEventListener("message", ({ data }) => {
        if (/^\{"type":"(done|refused)"/.test(data)) this.unanswered--;
      });
    }

    send(text) {
      if (!/^("ping"|\{"hello")/.test(text)) this.unanswered++;
      if (lagMs > 0) later(() => this.readyState === this.OPEN && super.send(text), lagMs);
      else super.send(text);
    }
  };
  window.isAnswered = () => latest?.readyState !== WebSocket.OPEN || latest.unanswered === 0;
}

/** The same for the static site. It also counts `window.joins`, and gives `killRoom()` and `restartRoom()`. */
export function watchRoom() {
  let [socket, joined, unanswered] = [null, null, 0];
  window.joins = 0;
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      this.addEventListener("message", ({ data }) => {
        if (data.type !== "update" || data.id !== socket) return;
        if (joined !== socket) window.joins++;
        joined = socket;
        if (/^\{"type":"(done|refused)"/.test(data.text)) unanswered--;
      });
    }

    postMessage(message) {
      const { type, id, text } = message;
      if (type === "close" || /^\{"hello"/.test(text)) [socket, unanswered] = [id, 0];
      else if (type === "text" && text !== '"ping"') unanswered++;
      super.postMessage(message);
    }
  };
  window.isAnswered = () => unanswered === 0;

  let [worker, restarted] = [null, Promise.resolve()];
  window.Worker = class extends Worker {
    postMessage(message) {
      worker = this;
      restarted.then(() => super.postMessage(message));
    }
  };
  // The worker gets no chance to close its database.
  window.killRoom = () => {
    restarted = new Promise((resolve) => {
      window.restartRoom = resolve;
    });
    worker.terminate();
    worker.dispatchEvent(new ErrorEvent("error", { message: "killed" }));
  };
}
