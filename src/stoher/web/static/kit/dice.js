// Dice. The value 0 is a die that has not been thrown.

import { all, html, range, refill, set, svg } from "../lib/dom.js";
import { animate, lively } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

/** @typedef {{pickUp(dice: SVGSVGElement[]): void, throw(dice: SVGSVGElement[], values: number[]): Promise<void>}} Thrower */

export const DICE_HOLDERS = '.thrown, .dice-row, .kept-dice, #opening [aria-current="true"]';

/** Until its code has come, dice only spin where they lie. @type {Thrower | undefined} */
let thrower;

/** @param {number} value @param {string} style Names the drawings in the sprite, where a game has its own. */
export function die(value, style = "die") {
  return turnTo(svg("svg", { viewBox: "-50 -50 100 100", role: "img", "data-style": style }), value);
}

/** @param {SVGSVGElement} element @param {number} value */
export function turnTo(element, value) {
  set(element, { class: value ? "die" : "die blank", "aria-label": value || t("not thrown") });
  return refill(element, svg("use", { href: `#${value ? element.dataset.style : "die"}-${value}` }));
}

/** Where dice with these values lie, looked for in this order. @param {number[]} values @param {number[]} thrown */
export function positionsOf(values, thrown, order = range(thrown.length)) {
  const free = [...order];
  return values.flatMap((value) =>
    free.splice(
      free.findIndex((index) => thrown[index] === value),
      1,
    ),
  );
}

/** @param {string} action */
export function isThrow(action) {
  return /^(roll|keep)\b/.test(action);
}

/** Hands every throw from now on to the solid dice. @param {Thrower} loaded */
export function throwWith(loaded) {
  thrower = loaded;
}

/** The dice that the next throw would take. */
export function diceInHand() {
  const free = '.die:not([aria-pressed="true"] > *, .aside > *)';
  return all(`:is(${DICE_HOLDERS}):not([inert] *) ${free}`, SVGSVGElement);
}

/** The dice that are not kept shake in the hand, until the server says how they fall. */
export function rattle() {
  if (!lively()) return;
  const dice = diceInHand();
  thrower?.pickUp(dice);
  for (const one of dice)
    animate(one, { transform: [-14, 12, -8, 0].map((angle) => `rotate(${angle}deg)`) }, 240);
}

/** Throws these dice, and resolves when they lie still with these values. @param {SVGSVGElement[]} dice @param {number[]} values */
export async function tumble(dice, values) {
  for (const [index, one] of dice.entries()) turnTo(one, values[index]);
  if (thrower && lively()) return thrower.throw(dice, values);
  sound("dice");
  const spin = { transform: ["rotate(-400deg) scale(1.25)", "none"] };
  await Promise.all(dice.map((one) => animate(one, spin, 450, "ease-out")));
}

/** Dice that are thrown together. Tapping them throws, as the button does. @param {number} count @param {Table} table */
export function thrownDice(count, table) {
  const dice = range(count).map(() => die(0));
  const element = html("div", { class: "thrown" }, ...dice);
  element.addEventListener("click", () => element.classList.contains("ready") && table.play("roll"));
  return {
    element,
    /** @param {number[]} values @param {State} state */
    draw(values, state) {
      for (const [index, one] of dice.entries()) turnTo(one, values[index] ?? 0);
      element.classList.toggle("ready", state.actions.includes("roll"));
    },
    /** @param {number[]} values */
    tumble(values) {
      element.classList.remove("ready");
      return tumble(dice, values);
    },
  };
}
