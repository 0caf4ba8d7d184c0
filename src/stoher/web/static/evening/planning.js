// The form that begins an evening: who plays, and for how long.

import { animalName } from "../kit/animals.js";
import { personButton } from "../kit/people.js";
import { byId, fill, keepingFocus, one } from "../lib/dom.js";
import { addToFamily, family, personCalled } from "../lib/family.js";
import { t } from "../lib/words.js";
import { withProgramme } from "./programme.js";

/** @typedef {import("../lib/evening.js").Evening} Evening */

const MOST_PLAYERS = 12;

const form = one("#planning", HTMLFormElement);
const newcomer = one("#newcomer", HTMLInputElement);
const computer = one("#computer", HTMLSelectElement);
const minutes = one("#minutes", HTMLSelectElement);
const noStakes = one("#no-stakes", HTMLInputElement);
const absent = new Set();

export function showPlanning() {
  const buttons = family().map((person) =>
    personButton(person, !absent.has(person.name), () => {
      if (!absent.delete(person.name)) absent.add(person.name);
      keepingFocus(showPlanning);
    }),
  );
  fill(byId("people"), ...buttons);
  fill(byId("refusal"));
}

/** @param {(evening: Evening) => void} begin */
export function whenPlanned(begin) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // A name that was typed counts, whichever button follows.
    addToFamily([newcomer.value]);
    absent.delete(personCalled(family(), newcomer.value)?.name);
    newcomer.value = "";
    showPlanning();
    if (event.submitter?.id !== "propose") return newcomer.focus();

    const people = family().flatMap(({ name }) => (absent.has(name) ? [] : [name]));
    const names = computer.value ? [...people, animalName(computer.value)] : people;
    const seats = names.map((_, seat) => (seat < people.length ? "human" : computer.value));
    if (names.length < 2 || names.length > MOST_PLAYERS) {
      fill(byId("refusal"), t("An evening is for 2 to 12 players. The computer can be one of them."));
    } else {
      begin(
        withProgramme({
          names,
          seats,
          minutes: Number(minutes.value),
          noStakes: noStakes.checked,
          items: [],
        }),
      );
    }
  });
}
