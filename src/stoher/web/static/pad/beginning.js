// A new score pad: which game, and who plays.

import { personButton } from "../kit/people.js";
import { byId, fill, keepingFocus, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { family, likeness } from "../lib/family.js";
import { showingHousehold } from "../lib/household.js";
import { here } from "../lib/navigation.js";
import { call } from "../lib/transport.js";
import { t } from "../lib/words.js";

const NEWCOMERS_COLOUR = 9;
const game = one("#game", HTMLSelectElement);
const newcomer = one("#newcomer", HTMLInputElement);

/** In the order of their columns. @type {string[]} */
let names = [];

/** @param {(pad: App.Pad) => void} onBegun */
export function offerToBegin(onBegun) {
  byId("beginning").hidden = false;
  game.value = here().searchParams.get("game") ?? "";
  if (!game.value) game.selectedIndex = 0;
  showingHousehold(showPeople);
  showPeople();
  byId("adding").addEventListener("submit", (event) => {
    event.preventDefault();
    addTheTypedName();
  });
  const begin = one("#begin", HTMLButtonElement);
  begin.addEventListener("click", async () => {
    addTheTypedName();
    if (!names.length) return void fill(byId("refusal"), t("Choose or add somebody first."));
    const lowest_wins = one("#lowest-wins", HTMLInputElement).checked;
    begin.disabled = true;
    await call("begin_pad", { game: game.value || null, names, lowest_wins }).then(onBegun, (error) =>
      showError(byId("refusal"), error),
    );
    begin.disabled = false;
  });
}

/** @param {string} name */
function isChosen(name) {
  return names.map(likeness).includes(likeness(name));
}

/** @param {string} name */
function toggle(name) {
  names = isChosen(name) ? names.filter((each) => likeness(each) !== likeness(name)) : [...names, name];
  fill(byId("refusal"));
  keepingFocus(showPeople);
}

function addTheTypedName() {
  const name = newcomer.value.trim();
  newcomer.value = "";
  if (name && !isChosen(name)) toggle(name);
}

function showPeople() {
  const known = family().map(({ name }) => likeness(name));
  const newcomers = names.filter((name) => !known.includes(likeness(name)));
  const people = [...family(), ...newcomers.map((name) => ({ name, colour: NEWCOMERS_COLOUR }))];
  fill(
    byId("people"),
    ...people.map((each) => personButton(each, isChosen(each.name), () => toggle(each.name))),
  );
}
