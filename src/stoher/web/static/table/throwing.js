// Gives a table its solid dice, and the ways to throw them. It is fetched once the table can be used.

import { isThrow, throwWith } from "../kit/dice.js";
import { throwByFinger } from "../kit/throw/gestures.js";
import { hand } from "../kit/throw/hand.js";
import { throwByShaking } from "../kit/throw/shaking.js";
import { all, one } from "../lib/dom.js";

function throwButton() {
  return all("#dock:not([hidden]) #offers button", HTMLElement).find(({ dataset }) =>
    isThrow(dataset.action ?? ""),
  );
}

/** @param {() => boolean} isListening */
export function offerThrows(isListening) {
  const stage = one(".stage", HTMLElement);
  const theThrow = {
    isPossible: () => isListening() && Boolean(throwButton()) && !document.querySelector("dialog[open]"),
    make: () => throwButton()?.click(),
  };
  throwWith(hand);
  throwByFinger(stage, theThrow);
  throwByShaking(theThrow);
  stage.classList.add("solid-dice");
}
