// Asking for the faces of real dice: one tap a die.

import { die } from "../kit/dice.js";
import { button, byId, fill, one, range } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { counted } from "../lib/words.js";

const dialog = one("#real-dice", HTMLDialogElement);

/** Resolves to nothing if the player backs out. @param {number} count @param {string} [family] @returns {Promise<number[] | undefined>} */
export function askFaces(count, family) {
  /** @type {number[]} */
  const faces = [];
  const show = () => fill(byId("typed"), ...range(count).map((index) => die(faces[index] ?? 0, family)));

  /** @param {number} face */
  function enter(face) {
    sound("step");
    faces.push(face);
    show();
    if (faces.length === count) dialog.close();
  }

  function erase() {
    faces.pop();
    show();
  }

  fill(
    byId("how-many"),
    counted("Throw {n} die, and tap what it shows.", "Throw {n} dice, and tap what they show.", count),
  );
  fill(
    byId("faces"),
    ...range(6).map((index) =>
      button({ "data-face": index + 1 }, () => enter(index + 1), die(index + 1, family)),
    ),
  );
  byId("erase").onclick = erase;
  dialog.onkeydown = ({ key }) => {
    if (/^[1-6]$/.test(key)) enter(Number(key));
    else if (key === "Backspace") erase();
  };
  show();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(faces.length === count ? faces : undefined);
  });
}
