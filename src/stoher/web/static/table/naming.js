// Giving a seat a name that no other seat has.

import { byId, fill, one } from "../lib/dom.js";
import { likeness, presentName } from "../lib/family.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";

const question = one("#host-naming", HTMLFormElement);
const field = one("#host-name", HTMLInputElement);

/** The server would add a number to a name that is taken. A person would rather choose another. @param {string} name @param {State} state @param {number} [ownSeat] */
export function objectionToName(name, state, ownSeat) {
  const namesake = state.names.find((other, seat) => seat !== ownSeat && likeness(other) === likeness(name));
  return namesake && t("{name} is here already. Choose another name.", { name: namesake });
}

/**
 * Beside the invitation, whoever sends it is asked for the name that the friends will see.
 * @param {() => State} current
 * @param {(seat: number, name: string) => void} rename
 */
export function askForAName(current, rename) {
  const { mine, given_names } = current();
  const [seat] = mine;
  question.hidden = !mine.length || Boolean(given_names[seat]);
  if (question.hidden) return;

  function keep() {
    const name = field.value.trim();
    const objection = objectionToName(name, current(), seat);
    fill(byId("host-name-refusal"), objection);
    if (objection || name === (current().given_names[seat] ?? "")) return;
    remember("my-name", name);
    rename(seat, name);
  }

  field.onchange = keep;
  question.onsubmit = (event) => {
    event.preventDefault();
    field.blur();
  };
  const usual = mine.length === 1 ? presentName(recall("my-name", "")) : "";
  field.value = objectionToName(usual, current(), seat) ? "" : usual;
  keep();
}

export function isTypingAName() {
  return document.activeElement === field && field.value !== "";
}
