// Choosing a throw of two dice with one tap.

import { die } from "../kit/dice.js";
import { button, byId, fill, one, range } from "../lib/dom.js";

/** In the opening throw each die is one player's, so their order matters, and they cannot be equal. @param {boolean} isOpening @param {(dice: number[]) => void} then */
export function askForThrow(isOpening, then) {
  const dialog = one("#choosing-dice", HTMLDialogElement);
  const throws = range(36)
    .map((index) => [1 + Math.floor(index / 6), 1 + (index % 6)])
    .filter(([left, right]) => (isOpening ? left !== right : left >= right));
  const buttons = throws.map((dice) => {
    const choose = () => {
      dialog.close();
      then(dice);
    };
    const choice = button({ "aria-label": dice.join("–") }, choose, ...dice.map((value) => die(value)));
    choice.style.gridArea = dice.join(" / ");
    return choice;
  });
  byId("whose-dice").hidden = !isOpening;
  fill(byId("throws"), ...buttons);
  dialog.showModal();
}
