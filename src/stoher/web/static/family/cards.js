// A person's card: their figures, and the best of their shelf, which leads to the rest.

import { medal } from "../kit/animals.js";
import { monogram, NAMELESS, painted } from "../kit/people.js";
import { button, html, icon } from "../lib/dom.js";
import { family, isSmallChild } from "../lib/family.js";
import { linkTo } from "../lib/navigation.js";
import { pictureOf } from "../lib/pictures.js";
import { t } from "../lib/words.js";
import { chooseOwner, edit } from "./editing.js";
import { figures, shareTried, triedGames } from "./results.js";

const ON_SHOW = 3;

/**
 * @param {App.Person | null} person With none, the card is for whoever played without a name.
 * @param {App.PersonsResults} [results] They may be still to come.
 */
export function personCard(person, results) {
  const { id, name, colour } = person ?? NAMELESS;
  const label = person ? t("Change {name}", { name }) : t("Whose games are these?");
  const card = html(
    "li",
    { class: "paper", "aria-busy": !results },
    html(
      "header",
      {},
      monogram(person ?? NAMELESS),
      html(
        "div",
        {},
        html("h2", {}, name),
        person && isSmallChild(name) && html("p", { class: "note" }, t("A small child")),
        html("p", { class: "figures" }, results && figures(results)),
      ),
      family().length > 0 &&
        button(
          { class: "button quiet", "aria-label": label, "data-key": `change ${id}` },
          () => (person ? edit(person) : chooseOwner()),
          icon("edit"),
        ),
    ),
    html(
      "a",
      { class: "glimpse", href: linkTo(`/shelf?person=${id}`), "data-key": `shelf ${id}` },
      ...(results ? proudest(results) : []),
      html(
        "span",
        { class: "way-in" },
        html("span", { class: "unseen" }, `${name}: `),
        html("span", {}, html("small", {}, t("Shelf")), " ", html("b", {}, results && shareTried(results))),
        icon("forward"),
      ),
    ),
  );
  return painted(card, colour);
}

/** Each with its best medal. @param {App.PersonsResults} results */
function proudest(results) {
  return triedGames(results)
    .map(({ id }) => ({ id, ...results.shelf[id] }))
    .sort((a, b) => b.medals.length - a.medals.length || b.won - a.won || b.played - a.played)
    .slice(0, ON_SHOW)
    .map(({ id, medals }) =>
      html(
        "span",
        { class: "exhibit" },
        html("img", { src: pictureOf(id), alt: "", width: 240, height: 160 }),
        ...medals.slice(-1).map(medal),
      ),
    );
}
