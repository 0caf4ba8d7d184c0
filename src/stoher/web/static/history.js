// The family's finished games, the newest first. The address's `person` and `game` choose among them.

import { entry } from "./history/entry.js";
import { NAMELESS } from "./kit/people.js";
import { byId, fill, html, one, set } from "./lib/dom.js";
import { showError } from "./lib/errors.js";
import { family } from "./lib/family.js";
import { showingHousehold } from "./lib/household.js";
import { here, setQuery } from "./lib/navigation.js";
import { call } from "./lib/transport.js";
import { dateInWords, t } from "./lib/words.js";

const fields = { person: one("#person", HTMLSelectElement), game: one("#game", HTMLSelectElement) };
const [days, more] = ["days", "more"].map(byId);

/** @type {App.KeptGame[]} */
let games = [];
/** Counts what was asked for, so that a slow answer cannot overtake a later one. */
let requests = 0;

function chosen() {
  const query = here().searchParams;
  return { person: query.get("person") || undefined, game: query.get("game") || undefined };
}

function showFilters() {
  const { person = "", game = "" } = chosen();
  const people = [{ id: "", name: t("Everybody") }, ...family(), NAMELESS];
  fill(fields.person, ...people.map(({ id, name }) => new Option(name, id)));
  fields.person.value = person;
  fields.game.value = game;
}

/** @param {number} skip @param {(page: App.GameList) => void} then */
async function fetchPage(skip, then) {
  const request = ++requests;
  set(days, { "aria-busy": true });
  try {
    const page = await call("list_history", { ...chosen(), skip });
    if (request !== requests) return;
    fill(byId("trouble"));
    then(page);
  } catch (error) {
    if (request === requests) showError(byId("trouble"), error, () => fetchPage(skip, then));
  } finally {
    if (request === requests) set(days, { "aria-busy": false });
  }
}

/** Somebody who comes back from a Review keeps their place, unless the history has changed. */
function showNewest() {
  fetchPage(0, (page) => {
    const isShown =
      page.has_more && JSON.stringify(page.games) === JSON.stringify(games.slice(0, page.games.length));
    if (isShown) return;
    clear();
    append(page);
    const { person, game } = chosen();
    const none =
      person || game ? t("No finished game fits that.") : t("Every game that you finish will be here.");
    fill(byId("no-games"), !games.length && none);
  });
}

function clear() {
  games = [];
  fill(days);
  fill(byId("no-games"));
  more.hidden = true;
}

/** Returns the new entries. @param {App.GameList} page */
function append(page) {
  // A game that was finished meanwhile pushes one that is shown already onto the next page.
  const fresh = page.games.filter(({ id }) => !games.some((game) => game.id === id));
  games.push(...fresh);
  more.hidden = !page.has_more;
  return fresh.map((game) => listOfTheDay(game.time).appendChild(entry(game)));
}

/** @param {number} time */
function listOfTheDay(time) {
  const day = dateInWords(time, { dateStyle: "full" });
  if (days.lastElementChild?.querySelector("h2")?.textContent !== day)
    days.append(html("section", {}, html("h2", {}, day), html("ol")));
  return one("section:last-child > ol", HTMLElement, days);
}

byId("filters").addEventListener("change", () => {
  const query = here().searchParams;
  for (const [name, { value }] of Object.entries(fields)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  setQuery(query);
  clear();
  showNewest();
});
more.addEventListener("click", () =>
  fetchPage(games.length, (page) => append(page)[0]?.querySelector("button")?.focus({ preventScroll: true })),
);
showingHousehold(() => {
  showFilters();
  showNewest();
});
