// One person's hundred, as pictures on shelves with their medals, and their records and tallies.

import { figures, shareTried, showingResults } from "./family/results.js";
import { showTallies } from "./family/tallies.js";
import { animalName, LEVELS, medal } from "./kit/animals.js";
import { monogram, NAMELESS } from "./kit/people.js";
import { GAMES, listed } from "./lib/catalogue.js";
import { all, button, byId, fill, html, icon, keepingFocus, one, set } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { family } from "./lib/family.js";
import { here, linkTo } from "./lib/navigation.js";
import { goToGame } from "./lib/tables.js";
import { counted, dateInWords, inAList, t } from "./lib/words.js";

const id = here().searchParams.get("person") ?? NAMELESS.id;

/** @param {App.Statistics} [statistics] */
function show(statistics) {
  const results = statistics?.people.find(({ person }) => (person ?? NAMELESS).id === id);
  const owner = results?.person ?? [...family(), NAMELESS].find((person) => person.id === id);
  if (owner) fill(byId("owner"), monogram(owner), html("span", {}, owner.name));
  byId("belongings").hidden = !results;
  if (!statistics) return;
  if (!results) return void fill(byId("trouble"), t("That person is no longer in the family."));
  showSummary(results);
  for (const place of all("[data-game]", HTMLElement))
    decorate(place, results.shelf[place.dataset.game ?? ""]);
  keepingFocus(() => fill(one("#records ul", HTMLElement), ...results.records.map(recordRow)));
  byId("records").hidden = !results.records.length;
  showTallies(statistics.tallies.flatMap(asOwnersTally));
}

/** @param {App.PersonsResults} results */
function showSummary(results) {
  const medals = Object.values(results.shelf).flatMap((game) => game.medals);
  const untried = GAMES.filter((game) => !results.shelf[game.id]);
  const fresh = untried[Math.floor(Math.random() * untried.length)];
  fill(byId("tried"), shareTried(results));
  fill(byId("figures"), figures(results));
  fill(byId("medals"), ...LEVELS.map((level) => medalCount(level, medals)));
  byId("how-to-earn").hidden = medals.length > 0;
  set(byId("own-history"), { href: linkTo(`/history?person=${id}`) });
  set(byId("something-new"), { href: fresh && linkTo(`/games/${fresh.id}`), hidden: fresh ? null : "" });
}

/** @param {string} level @param {string[]} medals */
function medalCount(level, medals) {
  const count = medals.filter((each) => each === level).length;
  const name = html("small", {}, animalName(level));
  return html("li", { "data-count": count }, medal(level), name, " ", html("b", {}, count));
}

/** @param {HTMLElement} place @param {App.ShelfGame} [game] There is none if they have not tried it. */
function decorate(place, game) {
  const { kind, name } = listed(place.dataset.game ?? "");
  const told = `${name}: ${game ? inWords(game, kind) : t("not tried yet")}`;
  place.dataset.state = game?.won ? "won" : game ? "tried" : "untried";
  set(one("a", HTMLElement, place), { "aria-label": told, title: told });
  const rosette = game?.won && html("i", {}, icon(kind === "matchsticks" ? "tick" : "crown"));
  fill(one(".honours", HTMLElement, place), rosette || null, ...(game?.medals ?? []).map(medal));
}

/** @param {App.ShelfGame} game @param {string} kind */
function inWords({ played, won, medals }, kind) {
  if (kind === "matchsticks") return won ? t("solved") : t("not solved yet");
  const counts = `${counted("{n} game", "{n} games", played)}, ${counted("{n} win", "{n} wins", won)}`;
  if (!medals.length) return counts;
  return `${counts}. ${t("Medals: {animals}", { animals: inAList(medals.map(animalName)) })}`;
}

/** It leads to the game that set it. @param {App.Record} record */
function recordRow({ id, title, rules, score, measure, time }) {
  const review = () =>
    goToGame(id, "#review").catch((error) => showError(byId("trouble"), error).scrollIntoView());
  return html(
    "li",
    {},
    button(
      { "data-key": `record ${id}` },
      review,
      html("span", {}, html("b", {}, title), html("small", {}, [...rules, dateInWords(time)].join(" · "))),
      html("span", { class: "best" }, html("small", {}, measure), html("b", {}, score)),
    ),
  );
}

/** With the owner on the left. @param {App.Tally} tally */
function asOwnersTally(tally) {
  const side = tally.people.findIndex((person) => person.id === id);
  if (side < 0) return [];
  const sides = [side, 1 - side];
  return [
    {
      ...tally,
      people: sides.map((each) => tally.people[each]),
      wins: sides.map((each) => tally.wins[each]),
    },
  ];
}

// On a phone they would push the shelves out of sight.
for (const fold of all("details", HTMLDetailsElement)) fold.open = matchMedia("(width >= 41rem)").matches;
showingResults(show);
