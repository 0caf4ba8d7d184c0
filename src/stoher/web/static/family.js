// The family: each person's name, colour and wins, and how many of the hundred they have tried.

import { monogram } from "./kit/people.js";
import { GAMES } from "./lib/catalogue.js";
import { button, byId, fill, html, icon, keepingFocus, one, range } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { COLOURS } from "./lib/family.js";
import { changeHousehold, showingHousehold } from "./lib/household.js";
import { linkTo } from "./lib/navigation.js";
import { call } from "./lib/transport.js";
import { counted, t } from "./lib/words.js";

const COLOUR_NAMES = [
  ...[t("red"), t("blue"), t("yellow"), t("green"), t("violet"), t("orange")],
  ...[t("turquoise"), t("pink"), t("brown"), t("grey"), t("lime"), t("sky blue")],
];
const newcomer = one("#newcomer", HTMLInputElement);
const editor = one("#person", HTMLDialogElement);
const nameField = one("#name", HTMLInputElement);

async function show() {
  const { people } = await call("get_statistics", {});
  const cards = people.flatMap((results, index) =>
    results.person ? card(results.person, results, index) : [],
  );
  keepingFocus(() => fill(byId("family"), ...cards));
  byId("nobody-yet").hidden = cards.length > 0;
}

/** @param {App.Person} person @param {App.PersonsResults} results @param {number} index */
function card(person, { shelf, wins, puzzles_solved }, index) {
  const tried = GAMES.filter(({ id }) => shelf[id]);
  const untried = GAMES.filter((game) => !tried.includes(game));
  const fresh = untried[Math.floor(Math.random() * untried.length)];
  const cells = GAMES.map(({ id, number, name }) => {
    return html("i", { title: name, class: shelf[id]?.won ? "won" : shelf[id] ? "tried" : null }, number);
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
      html("span", {}, counted("{n} puzzle solved", "{n} puzzles solved", puzzles_solved)),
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

/** @param {App.Person} person */
function edit({ id, name, colour }) {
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
    const colour = swatches.findIndex((swatch) => swatch.checked);
    closeAfter(changeHousehold("change_person", { person: id, name: nameField.value, colour }));
  };
  byId("remove").onclick = () => closeAfter(changeHousehold("remove_person", { person: id }));
  editor.showModal();
}

/** @param {Promise<void>} change */
function closeAfter(change) {
  change.then(() => editor.close()).then(show, (error) => showError(byId("name-refusal"), error));
}

byId("joining").addEventListener("submit", (event) => {
  event.preventDefault();
  fill(byId("refusal"));
  changeHousehold("add_person", { name: newcomer.value }).then(show, (error) =>
    showError(byId("refusal"), error),
  );
  newcomer.value = "";
});
showingHousehold(show);
