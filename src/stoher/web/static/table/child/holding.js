// Buttons that a finger or a mouse must hold until a ring has filled. A keyboard or a screen reader need not.

import { html, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

// In milliseconds.
const [HOLD, REMINDER, CLICK_AFTER_LIFTING] = [1200, 1200, 400];
// In pixels.
const [SLIP, RING] = [32, 104];

const arc = svg("circle", { class: "arc", r: 42, pathLength: 1 });
const ring = html(
  "div",
  { class: "hold-ring", "aria-hidden": true, hidden: "" },
  svg("svg", { viewBox: "-50 -50 100 100" }, svg("circle", { r: 42 }), arc),
  html("span", {}, t("Press and hold")),
);

/** @param {(control: Element) => boolean} isGuarded */
export function mustBeHeld(isGuarded) {
  /** @type {{from: PointerEvent, filling: Animation} | undefined} */
  let press;
  /** Until when a click is taken to come from a pointer. */
  let pointerUntil = 0;
  /** A hold has done its work, so the click at its end must do no more. */
  let isSpent = false;
  let hiding = 0;

  /** @param {Event} event */
  function guardedAt({ target }) {
    const control = target instanceof Element ? target.closest("a, button") : null;
    return control instanceof HTMLElement && isGuarded(control) ? control : undefined;
  }

  function letGo() {
    if (!press) return;
    press.filling.cancel();
    press = undefined;
    hiding = setTimeout(() => ring.toggleAttribute("hidden", true), REMINDER);
  }

  /** @param {PointerEvent} from @param {HTMLElement} control */
  function begin(from, control) {
    clearTimeout(hiding);
    showRingAt(control);
    // It shows how long is left, so it fills under reduced motion too.
    press = { from, filling: arc.animate({ strokeDashoffset: [1, 0] }, HOLD) };
    press.filling.onfinish = () => {
      [press, ring.hidden] = [undefined, true];
      if (!isGuarded(control)) return; // The turn has passed, and the button may have another job.
      pointerUntil = 0;
      control.click();
      [pointerUntil, isSpent] = [Number.POSITIVE_INFINITY, true];
    };
  }

  /** @template {keyof WindowEventMap} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} listener */
  const beforeAll = (type, listener) => addEventListener(type, listener, { capture: true });

  beforeAll("pointerdown", (event) => {
    letGo();
    isSpent = false;
    pointerUntil = isFromAScreenReader(event) ? 0 : Number.POSITIVE_INFINITY;
    const control = guardedAt(event);
    if (control && pointerUntil && event.isPrimary && !event.button) begin(event, control);
  });
  beforeAll("pointermove", ({ x, y }) => {
    if (press && Math.hypot(x - press.from.x, y - press.from.y) > SLIP) letGo();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    beforeAll(type, (event) => {
      letGo();
      if (pointerUntil) pointerUntil = event.timeStamp + CLICK_AFTER_LIFTING;
    });
  }
  beforeAll("keydown", () => {
    pointerUntil = 0;
  });
  beforeAll("click", (event) => {
    if (event.timeStamp > pointerUntil || !(isSpent || guardedAt(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  for (const type of /** @type {const} */ (["contextmenu", "dragstart"]))
    beforeAll(type, (event) => press && event.preventDefault());
  document.body.append(ring);
}

/** It is wider than a finger, and stays on the screen. @param {Element} control */
function showRingAt(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const within = (/** @type {number} */ centre, /** @type {number} */ room) =>
    `${Math.max(0, Math.min(centre - RING / 2, room - RING))}px`;
  Object.assign(ring.style, {
    left: within(x + width / 2, innerWidth),
    top: within(y + height / 2, innerHeight),
    width: `${RING}px`,
  });
  ring.hidden = false;
}

/** VoiceOver acts as a finger of no size. TalkBack and NVDA act as a mouse that does not press. @param {PointerEvent} event */
function isFromAScreenReader({ pointerType, width, height, pressure }) {
  const isApple = navigator.vendor.startsWith("Apple");
  return isApple ? width < 1 && height < 1 : pointerType === "mouse" && pressure === 0;
}
