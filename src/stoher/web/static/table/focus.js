// For those who play by keyboard: after each move, the focus goes where the next one is made.

import { all } from "../lib/dom.js";

let byKeyboard = false;
addEventListener("keydown", () => {
  byKeyboard = true;
});
addEventListener("pointerdown", () => {
  byKeyboard = false;
});

export function focusNextMove() {
  const focused = document.activeElement;
  const adrift = focused === document.body || focused?.matches('main [aria-disabled="true"]');
  if (!byKeyboard || !adrift) return;
  const [button] = all('#offers .primary:not([aria-disabled="true"])', HTMLElement);
  const playable = "#face [data-playable]";
  (button ?? all(playable, HTMLElement)[0] ?? all(playable, SVGElement)[0])?.focus();
}
