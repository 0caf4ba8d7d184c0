// The focus outlives every redrawing. For those who play by keyboard, it goes where the next move is made.

import { all, byId } from "../lib/dom.js";

const OUT_OF_REACH = "[hidden], [inert], dialog:not([open])";
// Where the focus waits while there is no move to make.
const HEADINGS = "#turn, #headline, #review-step";
// Before any die is kept, a second Enter would throw them all away.
const NOT_THE_NEXT_MOVE = 'main [aria-disabled="true"], #offers [data-action="keep"]';

/** A screen reader may use neither. @type {"keys" | "pointer" | undefined} */
let lastUsed;
/** What had the focus last. @type {Element | null} */
let held = null;
let byFinger = false;

addEventListener("keydown", () => {
  [lastUsed, byFinger] = ["keys", false];
  document.activeElement?.removeAttribute("data-touched");
  if (!isLost()) held = document.activeElement;
});
addEventListener("pointerdown", ({ pointerType }) => {
  [lastUsed, byFinger] = ["pointer", pointerType === "touch"];
  held = null;
});
addEventListener("focusin", () => {
  // A browser that has seen no click takes a finger for a keyboard, and would ring what has the focus.
  document.activeElement?.toggleAttribute("data-touched", byFinger);
  if (lastUsed !== "pointer") held = document.activeElement;
});
new MutationObserver(() => held && document.hasFocus() && isLost() && rescue(held)).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "inert", "open"],
});

export function focusNextMove() {
  const idle = isLost() || document.activeElement?.matches(`${NOT_THE_NEXT_MOVE}, ${HEADINGS}`);
  if (lastUsed === "keys" && idle)
    (first('#offers .primary:not([aria-disabled="true"])') ?? nextOnTheBoard())?.focus();
}

function nextOnTheBoard() {
  const die = first("#face button[data-playable]");
  return die ?? first("#face [data-playable]") ?? first('#offers button:not([aria-disabled="true"])');
}

function isLost() {
  return document.activeElement === document.body || Boolean(document.activeElement?.closest(OUT_OF_REACH));
}

/** To the same control drawn anew, if there is one. @param {Element} lost */
function rescue(lost) {
  const name = lost.getAttribute("aria-label");
  const atRest = byId("table").ariaBusy === "false";
  const twin = name && atRest ? first(`${lost.localName}[aria-label="${CSS.escape(name)}"]`) : undefined;
  (first("dialog[open] button") ?? twin ?? first(HEADINGS))?.focus({ preventScroll: true });
}

/** @param {string} selector */
function first(selector) {
  const found = [...all(selector, HTMLElement), ...all(selector, SVGElement)];
  return found.find((element) => !element.closest(OUT_OF_REACH));
}
