// The form that begins an evening: who plays, and for how long.

import { personButton } from "../kit/people.js";
import { byId, fill, keepingFocus, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { family, isSmallChild, personCalled } from "../lib/family.js";
import { changeHousehold } from "../lib/household.js";
import { t } from "../lib/words.js";
import { withProgramme } from "./programme.js";

const MOST_PLAYERS = 12;

const form = one("#planning", HTMLFormElement);
const newcomer = one("#newcomer", HTMLInputElement);
const computer = one("#computer", HTMLSelectElement);
const minutes = one("#minutes", HTMLSelectElement);
const noStakes = one("#no-stakes", HTMLInputElement);
const absent = new Set();
/** One submission is dealt with after another, so that a quick typist loses no name. */
let submitting = Promise.resolve();

export function showPlanning() {
  const buttons = family().map((person) =>
    personButton(person, !absent.has(person.name), () => {
      if (!absent.delete(person.name)) absent.add(person.name);
      keepingFocus(showPlanning);
    }),
  );
  fill(byId("people"), ...buttons);
  byId("with-a-child").hidden = !family().some(({ name }) => !absent.has(name) && isSmallChild(name));
  fill(byId("refusal"));
}

/** @param {() => void} show */
export function whenPlanned(show) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [name, isProposing] = [newcomer.value.trim(), event.submitter?.id === "propose"];
    newcomer.value = "";
    if (!isProposing) newcomer.focus();
    submitting = submitting
      .then(() => welcome(name)) // A name that was typed counts, whichever button follows.
      .then(() => (isProposing ? begin(show) : undefined))
      .catch((error) => void showError(byId("refusal"), error));
  });
}

/** @param {string} name */
async function welcome(name) {
  if (name && !personCalled(family(), name)) await changeHousehold("add_person", { name });
  absent.delete(personCalled(family(), name)?.name);
  keepingFocus(showPlanning);
}

/** @param {() => void} show */
async function begin(show) {
  const people = family().flatMap(({ name }) => (absent.has(name) ? [] : [name]));
  const names = computer.value ? [...people, null] : people;
  const seats = names.map((name) => (name ? "human" : computer.value));
  if (names.length < 2 || names.length > MOST_PLAYERS) {
    fill(byId("refusal"), t("An evening is for 2 to 12 players. The computer can be one of them."));
    return;
  }
  const plan = withProgramme({
    seats,
    names,
    minutes: Number(minutes.value),
    no_stakes: noStakes.checked,
    games: [],
  });
  await changeHousehold("begin_evening", plan);
  show();
}
