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
