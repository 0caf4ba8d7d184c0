// Dice. Face 0 is a die that has not been thrown.

import { all, html, range, refill, set, svg } from "../lib/dom.js";
import { animate, lively, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

/** @param {number} face @param {string} family Which drawing: some games have faces of their own. */
export function die(face, family = "die") {
  return turnTo(svg("svg", { viewBox: "-50 -50 100 100", role: "img", "data-family": family }), face);
}

/** @param {SVGSVGElement} element @param {number} face */
export function turnTo(element, face) {
  set(element, { class: face ? "die" : "die blank", "aria-label": face || t("not thrown") });
  return refill(element, svg("use", { href: `#${face ? element.dataset.family : "die"}-${face}` }));
}

/** Where dice with these faces lie, looked for in this order. @param {number[]} faces @param {number[]} thrown */
export function positionsOf(faces, thrown, order = range(thrown.length)) {
  const free = [...order];
  return faces.flatMap((face) =>
    free.splice(
      free.findIndex((index) => thrown[index] === face),
      1,
    ),
  );
}

/** @param {string} action */
export function isThrow(action) {
  return /^(roll|keep)\b/.test(action);
}

/** The dice that are not kept shake in the hand, until the server says how they fall. */
export function rattle() {
  const holders = '.thrown, :is(.dice-row, .kept-dice) button:not([aria-pressed="true"])';
  const inHand = `#face:not([inert]) :is(${holders}) .die, #opening [aria-current="true"] .die`;
  for (const one of all(inHand, SVGSVGElement))
    animate(one, { transform: [-14, 12, -8, 0].map((angle) => `rotate(${angle}deg)`) }, 240);
}

/** The faces that flicker past are only for show. @param {SVGSVGElement[]} dice @param {number[]} faces */
export async function tumble(dice, faces) {
  sound("dice");
  const landings = dice.map((element) => {
    const spin = (Math.random() < 0.5 ? -1 : 1) * (300 + 200 * Math.random());
    const bounces = [
      { transform: `translate(${spin / 12}%, 45%) rotate(${spin}deg) scale(1.25)` },
      { transform: `translate(${spin / 40}%, -22%) rotate(${spin / 3}deg) scale(1.1)`, offset: 0.55 },
      { transform: `translate(0, 4%) rotate(${-spin / 50}deg)`, offset: 0.85 },
      { transform: "none" },
    ];
    return animate(element, bounces, 520, "ease-out");
  });
  for (const _ of range(lively() ? 5 : 0)) {
    for (const element of dice) turnTo(element, 1 + Math.floor(6 * Math.random()));
    await pause(70);
  }
  for (const [index, element] of dice.entries()) turnTo(element, faces[index]);
  await Promise.all(landings);
}

/** Dice that are thrown together. Tapping them throws, as the button does. @param {number} count @param {Table} table */
export function thrownDice(count, table) {
  const dice = range(count).map(() => die(0));
  const element = html("div", { class: "thrown" }, ...dice);
  element.addEventListener("click", () => element.classList.contains("ready") && table.play("roll"));
  return {
    element,
    /** @param {number[]} faces @param {State} state */
    draw(faces, state) {
      for (const [index, one] of dice.entries()) turnTo(one, faces[index] ?? 0);
      element.classList.toggle("ready", state.actions.includes("roll"));
    },
    /** @param {number[]} faces */
    tumble(faces) {
      element.classList.remove("ready");
      return tumble(dice, faces);
    },
  };
}
