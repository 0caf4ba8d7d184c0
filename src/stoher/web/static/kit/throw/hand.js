// The thrower's hand: what it holds between a touch and the server's answer, and how it lets go.

import { one } from "../../lib/dom.js";
import { lively } from "../../lib/motion.js";
import { diceInHand } from "../dice.js";
import { Cup } from "./cup.js";
import { fly, placeOf } from "./flight.js";

/** @typedef {{isPossible(): boolean, make(): void}} Throw What the table's throw button does. */

/** If no dice have been thrown by then, none are coming. */
const LONGEST_WAIT = 2000;

const stage = one(".stage", HTMLElement);
/** @type {Cup | undefined} */
let cup;
/** @type {import("./flight.js").Release | undefined} */
let release;
/** @type {Point | undefined} */
let aim;
let waiting = 0;

/** Gathers the dice in the cup, if they are on show and may move. @param {Point} [finger] */
export function takeCup(finger) {
  const dice = diceInHand().filter((die) => placeOf(die).side);
  if (!dice.length || !lively()) return;
  cup ??= new Cup(stage, dice, finger ?? placeOf(dice[Math.floor(dice.length / 2)]).at);
  return cup;
}

export function emptyHand() {
  clearTimeout(waiting);
  cup?.putDown();
  cup = release = aim = undefined;
}

/** @param {Throw} theThrow @param {Point} [flick] Its length, up to 1, is the force. */
export function letGo(theThrow, flick) {
  aim = flick;
  if (theThrow.isPossible()) theThrow.make();
  // The table may have refused, as when the dice that are picked cannot be kept.
  if (!release) emptyHand();
}

/** @type {import("../dice.js").Thrower} */
export const hand = {
  pickUp(dice) {
    const lying = dice.map(placeOf).filter(({ side }) => side);
    const { x, width, bottom } = stage.getBoundingClientRect();
    const starts = cup ? [cup.mouth] : lying.map(({ at }) => at);
    release = { starts: starts.length ? starts : [[x + width / 2, bottom]], aim };
    clearTimeout(waiting);
    waiting = setTimeout(emptyHand, LONGEST_WAIT);
  },

  async throw(dice, values) {
    const thrown = release;
    cup?.pour();
    cup = undefined;
    emptyHand();
    // A die that is still being rattled or gathered would be measured wrongly.
    for (const moving of dice.flatMap((die) => die.getAnimations()))
      if (!(moving instanceof CSSAnimation)) moving.finish();
    if (dice.length && placeOf(dice[0]).side) await fly(stage, dice, values, thrown);
  },
};
