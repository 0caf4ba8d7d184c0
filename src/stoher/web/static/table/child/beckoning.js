// Rings round what may be touched next, and a hand that points. They lie over the table, so no face need know.

import { html, icon, refill } from "../../lib/dom.js";

/** @typedef {{buttons?: Element[], choices?: Element[], dice?: Element[]}} Targets */

const MOST_HANDS = 4;
// In pixels.
const [SMALLEST_RING, HAND] = [24, 40];

/** @param {HTMLElement} root @param {() => Targets} toTouch */
export function beckon(root, toTouch) {
  const layer = document.body.appendChild(html("div", { class: "beckoning", "aria-hidden": true }));
  let frame = 0;

  function draw() {
    const { buttons = [], choices = [], dice = [] } = toTouch();
    const pointedAt = buttons.length
      ? buttons
      : choices.length > MOST_HANDS
        ? []
        : choices.filter(standsApart);
    const shown = [...new Set([...dice, ...choices, ...buttons])].filter(
      (each) => each.getClientRects().length,
    );
    refill(layer, ...shown.map((target) => ring(target, pointedAt.includes(target))));
  }

  function beforeThePaint() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  }

  const watcher = new MutationObserver(beforeThePaint);
  watcher.observe(root, { subtree: true, childList: true, attributes: true });
  watcher.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  for (const change of ["resize", "scroll", "transitionend"]) addEventListener(change, beforeThePaint, true);
  beforeThePaint();
}

/** Of pieces that stand together, the last has the hand. @param {Element} choice @param {number} index @param {Element[]} choices */
function standsApart(choice, index, choices) {
  const { x, y } = choice.getBoundingClientRect();
  const later = choices.slice(index + 1).map((other) => other.getBoundingClientRect());
  return later.every((other) => Math.hypot(other.x - x, other.y - y) > HAND);
}

/** @param {Element} target @param {boolean} hasHand */
function ring(target, hasHand) {
  const box = target.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.round(Math.max(side, SMALLEST_RING)));
  const [left, top] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2].map(Math.round);
  const shape = target.matches("circle") ? "round" : target.matches(".button") ? "on-a-button" : "";
  const element = html("div", { class: `beckons ${shape}` }, hasHand && icon("point"));
  Object.assign(element.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  return element;
}
