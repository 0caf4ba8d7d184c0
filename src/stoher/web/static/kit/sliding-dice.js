// When a row of dice is drawn afresh, those that were in it before slide from where they lay.

import { all } from "../lib/dom.js";
import { animate, lively } from "../lib/motion.js";

/** @param {Element} die */
const labelOf = (die) => die.getAttribute("aria-label");

/** Call it before the row is drawn, and what it returns afterwards, with the dice that stay. @param {HTMLElement} row */
export function noteWhereDiceLie(row) {
  // Of two dice that are alike, the one that was kept is the one that stays.
  const keptFirst = [".aside .die", '[aria-pressed="true"] .die', ".die"];
  const dice = new Set(lively() ? keptFirst.flatMap((selector) => all(selector, SVGSVGElement, row)) : []);
  const before = [...dice].map((die) => ({ label: labelOf(die), box: die.getBoundingClientRect() }));

  /** @param {SVGSVGElement[]} staying */
  return function slide(staying) {
    const moves = staying.flatMap((die) => {
      const index = before.findIndex(({ label, box }) => label === labelOf(die) && box.width);
      return index < 0
        ? []
        : [{ die, from: before.splice(index, 1)[0].box, to: die.getBoundingClientRect() }];
    });
    for (const { die, from, to } of moves) {
      const [x, y] = [
        from.left + from.right - to.left - to.right,
        from.top + from.bottom - to.top - to.bottom,
      ];
      const there = `translate(${x / 2}px, ${y / 2}px) scale(${from.width / to.width})`;
      if (to.width) animate(die, { transform: [there, "none"] }, 300, "ease-out");
    }
  };
}
