// A badge for each person in the family, and buttons for choosing people.

import { button, html, icon } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Stands for whoever plays alone, or against the computer, without giving a name. */
export const NAMELESS = { id: "nameless", name: t("Without a name"), colour: 9 };

/** A disc of a person's colour, with an initial. @param {{name: string, colour: number}} person */
export function monogram(person) {
  const sign = person === NAMELESS ? icon("people") : [...person.name][0];
  return painted(html("span", { class: "monogram", "aria-hidden": true }, sign), person.colour);
}

/** Gives an element a person's colour, in place of a seat's. @template {HTMLElement} E @param {E} element @param {number} colour */
export function painted(element, colour) {
  element.style.setProperty("--seat", `var(--colour-${colour})`);
  element.style.setProperty("--on-seat", `var(--on-colour-${colour}, #fff)`);
  return element;
}

/** @param {{name: string, colour: number}} person @param {boolean} chosen @param {() => void} toggle */
export function personButton(person, chosen, toggle) {
  const attributes = { class: "button person", "aria-pressed": chosen, "data-key": `person ${person.name}` };
  return button(attributes, toggle, monogram(person), html("span", {}, person.name));
}
