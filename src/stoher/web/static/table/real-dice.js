// Asking for the faces of real dice: one tap a die, and one more when they are all right.

import { die } from "../kit/dice.js";
import { button, byId, fill, one, range, set } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { counted, t } from "../lib/words.js";

const dialog = one("#real-dice", HTMLDialogElement);
const confirming = byId("confirm-throw");
const erasing = byId("erase");

export function closePad() {
  dialog.close();
}

/** Resolves to nothing if the player backs out. @param {number} count @param {string} [family] @returns {Promise<number[] | undefined>} */
export function askFaces(count, family) {
  /** @type {number[]} */
  const faces = [];
  let confirmed = false;

  /** @param {string} [objection] */
  function show(objection) {
    const complete = faces.length === count;
    const task = complete
      ? t("Is that right? Then confirm it.")
      : counted("Throw {n} die, and tap what it shows.", "Throw {n} dice, and tap what they show.", count);
    fill(byId("how-many"), objection ?? task).classList.toggle("refusal", Boolean(objection));
    fill(byId("typed"), ...range(count).map((index) => die(faces[index] ?? 0, family)));
    set(confirming, { "aria-disabled": !complete });
    set(erasing, { "aria-disabled": !faces.length });
  }

  /** @param {number} face */
  function enter(face) {
    if (faces.length === count) return show(t("That is all the dice. Confirm, or erase one."));
    sound("step");
    faces.push(face);
    show();
    if (faces.length === count) confirming.focus();
  }

  function erase() {
    show(faces.pop() ? undefined : t("There is nothing to erase yet."));
  }

  function confirm() {
    const lacking = count - faces.length;
    if (lacking) return show(counted("Tap in {n} more die first.", "Tap in {n} more dice first.", lacking));
    confirmed = true;
    dialog.close();
  }

  fill(
    byId("faces"),
    ...range(6).map((index) =>
      button({ "data-face": index + 1 }, () => enter(index + 1), die(index + 1, family)),
    ),
  );
  erasing.onclick = erase;
  confirming.onclick = confirm;
  dialog.onkeydown = ({ key }) => {
    if (/^[1-6]$/.test(key)) enter(Number(key));
    else if (key === "Backspace") erase();
  };
  show();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(confirmed ? faces : undefined);
  });
}
