// The box: search, filters, the surprise and the menu.

import { showFront } from "./box/front.js";
import { found, isBegun, isCalled, wordsOf } from "./box/search.js";
import { followTabs, markTheTab, showTicks } from "./box/trays.js";
import { all, byId, fill, one, refill, set } from "./lib/dom.js";
import { household, showingHousehold } from "./lib/household.js";
import { linkTo } from "./lib/navigation.js";

const filters = one("#filters", HTMLFormElement);
const search = one("[name=search]", HTMLInputElement);
const menu = one("#box-menu", HTMLDialogElement);
const anySurprise = one("#any-surprise", HTMLInputElement);
const trays = all("[data-kind]", HTMLElement);
const cards = all("[data-game]", HTMLElement);
const PRESET = "data-preset-";
const titles = new Map(cards.map((card) => [card, one("h3", HTMLElement, card).textContent]));
const linkOf = (/** @type {HTMLElement} */ card) => one("a", HTMLAnchorElement, card);
const names = new Map(
  trays.flatMap((tray) =>
    all("[data-game]", HTMLElement, tray).map((card) => [
      card,
      `${card.dataset.names}|${tray.dataset.names}`.split("|").map(wordsOf),
    ]),
  ),
);
// Where the keyboard would cover the results.
const cramped = matchMedia("(width < 52rem), (height < 32rem), (pointer: coarse)");

/** @param {DOMStringMap} game @param {Record<string, FormDataEntryValue>} wanted */
function fits(game, { players, minutes, decidedBy, noStakes, forChildren }) {
  return (
    (!players || game.players?.split(" ").includes(String(players))) &&
    !(noStakes && "stakes" in game) &&
    (!forChildren || "children" in game) &&
    (!minutes || Number(game.minutes) <= Number(minutes)) &&
    (!decidedBy || game.decidedBy === decidedBy)
  );
}

/** The preset whose name was typed, such as "farkle", and the game's title under it. @param {HTMLElement} card */
function presetMeant(card) {
  for (const { name, value } of card.attributes) {
    if (!name.startsWith(PRESET)) continue;
    const [title, ...terms] = value.split("|");
    if (isBegun(terms.map(wordsOf), search.value)) return { id: name.replace(PRESET, ""), title };
  }
}

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const named = new Set(found(names, search.value));
  for (const card of cards) {
    card.hidden = !(named.has(card) && fits(card.dataset, wanted));
    const meant = presetMeant(card);
    const given = Object.entries({ players: wanted.players, preset: meant?.id }).filter(([, value]) => value);
    const query = given.length ? `?${given.map((pair) => pair.join("=")).join("&")}` : "";
    card.classList.toggle("meant", Boolean(meant));
    refill(one("h3", HTMLElement, card), meant?.title ?? titles.get(card));
    // A puzzle is for one, and its card may lead to a table.
    if (card.dataset.players !== "1")
      set(linkOf(card), { href: linkTo(`/games/${card.dataset.game}${query}`) });
  }
  for (const tray of trays) {
    const shown = all("[data-game]:not([hidden])", HTMLElement, tray).length;
    tray.hidden = !shown;
    tray.style.setProperty("--cards", String(shown));
  }
  const inUse = Object.entries(wanted).filter(([name, value]) => value && name !== "search");
  fill(byId("filters-in-use"), inUse.length > 0 && inUse.length);
  byId("front").hidden = Object.values(wanted).some(Boolean);
  byId("box").classList.toggle("searching", Boolean(search.value) && cramped.matches);
  byId("nothing-found").hidden = shownCards().length > 0;
  set(byId("surprise"), { "aria-disabled": !shownCards().length });
  markTheTab();
}

/** @param {boolean} isShown */
function showFilters(isShown) {
  byId("more-filters").hidden = !isShown;
  set(byId("show-filters"), { "aria-expanded": isShown });
}

function showWhatWasFound() {
  const isSearching = byId("box").matches(".searching");
  if (isSearching && document.activeElement === search) showFilters(false);
  // On a wide screen the field stays at the top, so the page may be scrolled far past the results.
  if (isSearching || byId("box").getBoundingClientRect().top < 0) byId("box").scrollIntoView();
}

function shownCards() {
  return cards.filter((card) => !card.hidden);
}

/** A family with a small child is surprised from the children's shelf, unless it has asked for other games. */
function surprises() {
  const forChildren = shownCards().filter((card) => "children" in card.dataset);
  const isForAChild = household().small_children.length > 0 && !anySurprise.checked;
  return isForAChild && forChildren.length ? forChildren : shownCards();
}

function show() {
  one("label:has(#any-surprise)", HTMLElement).hidden = !household().small_children.length;
  showTicks();
  filter();
  showFront();
  set(byId("box"), { "aria-busy": null });
}

filters.addEventListener("input", () => {
  filter();
  showWhatWasFound();
});
matchMedia("(orientation: portrait)").addEventListener("change", () => search.value && showWhatWasFound());
cramped.addEventListener("change", filter);
filters.addEventListener("reset", () => requestAnimationFrame(filter));
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  const shown = shownCards();
  const meant =
    shown.length > 1 ? shown.filter((card) => isCalled(names.get(card) ?? [], search.value)) : shown;
  if (meant.length === 1) linkOf(meant[0]).click();
  else if (cramped.matches) search.blur(); // That puts the keyboard away.
});
byId("surprise").addEventListener("click", () => {
  const shown = surprises();
  if (shown.length) linkOf(shown[Math.floor(Math.random() * shown.length)]).click();
  else one("#nothing-found button", HTMLElement).focus();
});
byId("show-filters").addEventListener("click", () => showFilters(Boolean(byId("more-filters").hidden)));
byId("childrens-shelf").addEventListener("click", () => {
  filters.reset();
  one("[name=forChildren]", HTMLInputElement).click();
  showFilters(true);
});
byId("open-the-menu").addEventListener("click", () => menu.showModal());
// It closes before another dialog opens, so that the focus comes back to the menu's button after both.
one(".extras", HTMLElement).addEventListener("click", () => menu.close(), { capture: true });
followTabs(() => {
  filters.reset();
  filter();
});

showingHousehold(show);
// `pageshow` waits for the pictures.
show();
