// A touched button is pressed as the finger lifts. Left to itself, a browser would first play out a mouse,
// and paint the page once more for it, which takes a third of the time from a tap to its effect.

const SLIP_PIXELS = 12;

/** @type {Touch | undefined} */
let start;

/** @param {HTMLElement} root */
export function pressOnTouch(root) {
  root.addEventListener(
    "touchstart",
    ({ touches }) => {
      start = touches.length === 1 ? touches[0] : undefined;
    },
    { passive: true },
  );
  root.addEventListener("touchend", (event) => {
    const [end] = event.changedTouches;
    const button = event.target instanceof Element && event.target.closest("button");
    // A touch that scrolls the page, or stops it, cannot be cancelled.
    if (!button || !start || !event.cancelable) return;
    if (Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) > SLIP_PIXELS) return;
    event.preventDefault();
    button.click();
  });
}
