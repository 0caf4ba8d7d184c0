// The screen stays awake during a game. Over plain HTTP, other than at localhost, a browser offers no lock.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} now */
export function keepAwake(now) {
  wanted = now;
  if (wanted) return take();
  lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

function take() {
  if (!wanted || lock || document.hidden || !navigator.wakeLock) return;
  const lose = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  /** @type {Promise<WakeLockSentinel | undefined>} */
  const asked = navigator.wakeLock.request("screen").then((sentinel) => {
    sentinel.addEventListener("release", lose);
    return sentinel;
  }, lose); // A phone that is saving its battery refuses.
  lock = asked;
}

// A browser lets go of the lock when the page is hidden. Safari may grant it only after a touch.
document.addEventListener("visibilitychange", take);
addEventListener("click", take, { capture: true });
