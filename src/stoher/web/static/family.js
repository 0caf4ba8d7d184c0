// The family: each person's name, colour and wins, and how many of the hundred they have tried.

import { monogram } from "./kit/people.js";
import { GAMES } from "./lib/catalogue.js";
import { button, byId, fill, html, icon, keepingFocus, one, range } from "./lib/dom.js";
import { addToFamily, COLOURS, changeFamily, family, personCalled } from "./lib/family.js";
import { linkTo } from "./lib/navigation.js";
import { counted, t } from "./lib/words.js";

/** @typedef {import("./lib/family.js").Person} Person */

const COLOUR_NAMES = [
  ...[t("red"), t("blue"), t("yellow"), t("green"), t("violet"), t("orange")],
  ...[t("turquoise"), t("pink"), t("brown"), t("grey"), t("lime"), t("sky blue")],
];
const newcomer = one("#newcomer", HTMLInputElement);
const editor = one("#person", HTMLDialogElement);
const nameField = one("#name", HTMLInputElement);

function show() {
  fill(byId("family"), ...family().map(card));
  byId("nobody-yet").hidden = family().length > 0;
}

/** @param {Person} person @param {number} index */
function card(person, index) {
  const tables = Object.values(person.tables);
  const tried = GAMES.filter(({ id }) => tables.some(({ game }) => game === id));
  const won = tables.filter((table) => table.won);
  const puzzles = GAMES.filter(
    ({ id, kind }) => kind === "matchsticks" && won.some(({ game }) => game === id),
  );
  const wins = won.filter(({ game }) => !puzzles.some(({ id }) => id === game)).length;
  const untried = GAMES.filter((game) => !tried.includes(game));
  const fresh = untried[Math.floor(Math.random() * untried.length)];
  const cells = GAMES.map(({ id, number, name }) => {
    const own = tables.filter(({ game }) => game === id);
    return html(
      "i",
      { title: name, class: own.some((table) => table.won) ? "won" : own.length ? "tried" : null },
      number,
    );
  });
  const label = t("Change {name}", { name: person.name });
  return html(
    "li",
    { class: "paper", "data-seat": person.colour },
    html(
      "header",
      {},
      monogram(person),
      html("h2", {}, person.name),
      button(
        { class: "button quiet", "aria-label": label, "data-key": `change ${index}` },
        () => edit(person),
        icon("edit"),
      ),
    ),
    html(
      "p",
      { class: "achievements" },
      html("strong", {}, t("{tried} of {all}", { tried: tried.length, all: GAMES.length })),
      html("span", {}, counted("{n} win", "{n} wins", wins)),
      html("span", {}, counted("{n} puzzle solved", "{n} puzzles solved", puzzles.length)),
    ),
    html(
      "div",
      {
        class: "hundred",
        role: "img",
        "aria-label": `${t("Tried")}: ${tried.map(({ name }) => name).join(", ") || "–"}`,
      },
      ...cells,
    ),
    fresh &&
      html(
        "a",
        { class: "button", href: linkTo(`/games/${fresh.id}`) },
        t("Something new: {game}", { game: fresh.name }),
      ),
  );
}

/** @param {Person} person */
function edit({ name, colour, tables }) {
  nameField.value = name;
  const swatches = range(COLOURS).map((each) =>
    html("input", {
      type: "radio",
      name: "colour",
      value: each,
      "data-seat": each,
      "aria-label": COLOUR_NAMES[each],
      checked: each === colour ? "" : null,
    }),
  );
  fill(byId("colours"), ...swatches);
  fill(byId("name-refusal"));
  fill(byId("remove"), t("Remove from the family"));
  byId("editing").onsubmit = (event) => {
    event.preventDefault();
    save(
      name,
      nameField.value.trim(),
      swatches.findIndex((swatch) => swatch.checked),
    );
  };
  let warned = !Object.keys(tables).length;
  byId("remove").onclick = () => {
    if (warned) return remove(name);
    warned = true;
    fill(byId("remove"), t("The wins will be lost too. Remove anyway"));
  };
  editor.showModal();
}

/** @param {string} oldName @param {string} name @param {number} colour */
function save(oldName, name, colour) {
  const namesake = personCalled(family(), name);
  if (!name || (namesake && namesake.name !== oldName)) {
    fill(byId("name-refusal"), name ? t("Somebody else has that name.") : t("Type a name."));
    return;
  }
  changeFamily((people) => Object.assign(personCalled(people, oldName) ?? {}, { name, colour }));
  editor.close();
  keepingFocus(show);
}

/** @param {string} name */
function remove(name) {
  changeFamily((people) => people.splice(0, people.length, ...people.filter((each) => each.name !== name)));
  editor.close();
  show();
  newcomer.focus();
}

byId("joining").addEventListener("submit", (event) => {
  event.preventDefault();
  const taken = personCalled(family(), newcomer.value) && t("Somebody else has that name.");
  const unstored = !addToFamily([newcomer.value]);
  fill(
    byId("refusal"),
    unstored ? t("This browser will not remember that. Allow it to keep data for this site.") : taken,
  );
  if (!taken) newcomer.value = "";
  show();
});
addEventListener("pageshow", show);
