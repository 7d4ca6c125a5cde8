// Asks the club for a list again when it has changed, without asking once for every change.

const PAUSE_MS = 300;

/**
 * Gives a function that has `ask` called at once, or if it has just been, once more after a pause.
 * @param {() => Promise<unknown>} ask
 */
export function refresher(ask) {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    for (isBusy = true; isWanted; ) {
      isWanted = false;
      await ask();
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    }
    isBusy = false;
  };
}
