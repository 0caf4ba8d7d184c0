// Changing a person: their name, colour and mark of a small child, joining them with a double, or removing them.

import { stepsToChoose } from "../kit/head-start.js";
import { monogram } from "../kit/people.js";
import { all, button, byId, fill, html, one, range } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { COLOURS, family, isSmallChild } from "../lib/family.js";
import { changeHousehold, household, showHousehold } from "../lib/household.js";
import { t } from "../lib/words.js";
import { closeDialog, confirm, openDialog } from "./dialogs.js";

const COLOUR_NAMES = [
  ...[t("red"), t("blue"), t("yellow"), t("green"), t("violet"), t("orange")],
  ...[t("turquoise"), t("pink"), t("brown"), t("grey"), t("lime"), t("sky blue")],
];
const nameField = one("#name", HTMLInputElement);
const smallChild = one("#small-child", HTMLInputElement);
const stepsField = one("#head-start", HTMLSelectElement);

/** @param {App.Person} person */
export function edit(person) {
  const swatches = range(COLOURS).map((colour) => swatch(colour, colour === person.colour));
  nameField.value = person.name;
  smallChild.checked = isSmallChild(person.name);
  fill(byId("colours"), ...swatches);
  fill(stepsField, ...stepsToChoose(household().head_starts[person.id] ?? 0));
  fill(byId("name-refusal"));
  byId("editing").onsubmit = (event) => {
    event.preventDefault();
    const colour = swatches.findIndex((each) => each.checked);
    save(person, colour).then(
      () => backTo(person),
      (error) => showError(byId("name-refusal"), error),
    );
  };
  byId("find-double").hidden = family().length < 2;
  byId("find-double").onclick = () => chooseDouble(person);
  byId("remove").onclick = () => remove(person);
  openDialog("person");
}

/** @param {App.Person} person @param {number} colour */
async function save({ id: person, name }, colour) {
  const isRemarked = smallChild.checked !== isSmallChild(name);
  await changeHousehold("change_person", { person, name: nameField.value, colour });
  if (isRemarked) await changeHousehold("mark_small_child", { person, is_small_child: smallChild.checked });
  const steps = stepsField.selectedIndex;
  if (steps !== (household().head_starts[person] ?? 0))
    await changeHousehold("give_head_start", { person, steps });
}

/** @param {number} colour @param {boolean} isChosen */
function swatch(colour, isChosen) {
  return html("input", {
    type: "radio",
    name: "colour",
    "data-seat": colour,
    "aria-label": COLOUR_NAMES[colour],
    checked: isChosen ? "" : null,
  });
}

/** @param {App.Person} person @param {() => void} onChosen */
function choice(person, onChosen) {
  return button({ class: "button person" }, onChosen, monogram(person), html("span", {}, person.name));
}

/** Of the games that were played without a name. */
export function chooseOwner() {
  fill(byId("owners"), ...family().map((person) => choice(person, () => claim(person))));
  openDialog("owner");
}

/** @param {App.Person} person */
function claim(person) {
  const consequences = t(
    "{name} gets all the games that were played without a name, with their medals and records. This cannot be undone.",
    { name: person.name },
  );
  confirm(consequences, t("Hand them over"), async () => {
    await changeHousehold("claim_games", { person: person.id });
    backTo(person);
  });
}

/** @param {App.Person} person */
function chooseDouble(person) {
  const others = family().filter(({ id }) => id !== person.id);
  fill(byId("whose-double"), t("Is {name} here under another name too? Choose it.", { name: person.name }));
  fill(byId("doubles"), ...others.map((double) => choice(double, () => join(person, double))));
  openDialog("double");
}

/** @param {App.Person} person @param {App.Person} double */
function join(person, double) {
  const consequences = t(
    "{name} and {double} become one person, {name}, with the games and wins of both. This cannot be undone.",
    { name: person.name, double: double.name },
  );
  confirm(consequences, t("Join them for good"), async () => {
    await changeHousehold("join_people", { person: person.id, double: double.id });
    backTo(person);
  });
}

/** @param {App.Person} person */
function remove(person) {
  const consequences = t(
    "{name} leaves the family. Their games stay in the history, and adding the same name again brings back their wins and medals.",
    { name: person.name },
  );
  confirm(consequences, t("Remove"), async () => {
    await changeHousehold("remove_person", { person: person.id });
    backTo(person);
  });
}

/** Close what is open, and give the focus to the person's card if they still have one. @param {App.Person} person */
function backTo({ id }) {
  closeDialog();
  showHousehold();
  const card = all("#family button", HTMLElement).find(({ dataset }) => dataset.key === `change ${id}`);
  (card ?? byId("to-the-history")).focus();
}
