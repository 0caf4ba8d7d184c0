// The box: search, filters, ticks and the surprise.

import { showCarryOn } from "./box/carry-on.js";
import { found, isCalled, wordsOf } from "./box/search.js";
import { all, byId, one, set } from "./lib/dom.js";
import { household, showingHousehold } from "./lib/household.js";
import { linkTo } from "./lib/navigation.js";
import { t } from "./lib/words.js";

const filters = one("#filters", HTMLFormElement);
const search = one("[name=search]", HTMLInputElement);
const trays = all("[data-kind]", HTMLElement);
const cards = all("[data-game]", HTMLElement);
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
function fits(game, { players, minutes, decidedBy, noStakes }) {
  return (
    (!players || game.players?.split(" ").includes(String(players))) &&
    !(noStakes && "stakes" in game) &&
    (!minutes || Number(game.minutes) <= Number(minutes)) &&
    (!decidedBy || game.decidedBy === decidedBy)
  );
}

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const named = new Set(found(names, search.value));
  for (const card of cards) {
    card.hidden = !(named.has(card) && fits(card.dataset, wanted));
    const query = wanted.players ? `?players=${wanted.players}` : "";
    // A puzzle is for one, and its card may lead to a table.
    if (card.dataset.players !== "1")
      set(linkOf(card), { href: linkTo(`/games/${card.dataset.game}${query}`) });
  }
  for (const tray of trays) {
    const shown = all("[data-game]:not([hidden])", HTMLElement, tray).length;
    tray.hidden = !shown;
    tray.style.setProperty("--cards", String(shown));
  }
  for (const label of all("label:not(.search)", HTMLLabelElement, filters))
    label.classList.toggle("unused", !wanted[label.control?.getAttribute("name") ?? ""]);
  const { classList } = byId("box");
  classList.toggle("narrowed", Object.values(wanted).some(Boolean));
  classList.toggle("searching", Boolean(search.value) && cramped.matches);
  byId("nothing-found").hidden = shownCards().length > 0;
  set(byId("surprise"), { "aria-disabled": !shownCards().length });
}

function showWhatWasFound() {
  if (search.value && cramped.matches) filters.scrollIntoView();
}

function shownCards() {
  return cards.filter((card) => !card.hidden);
}

function showTicks() {
  for (const card of cards)
    one(".tick", HTMLElement, card).hidden = !household().ticked.includes(card.dataset.game ?? "");
  const ticks = all('[data-kind="matchsticks"] .tick', HTMLElement);
  const solved = ticks.filter((tick) => !tick.hidden).length;
  const progress = t("Solved: {solved} of {all}", { solved, all: ticks.length });
  if (ticks.length) byId("puzzles-solved").textContent = progress;
}

filters.addEventListener("input", ({ target }) => {
  filter();
  if (target === search) showWhatWasFound();
});
matchMedia("(orientation: portrait)").addEventListener("change", showWhatWasFound);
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
  const shown = shownCards();
  if (shown.length) linkOf(shown[Math.floor(Math.random() * shown.length)]).click();
  else one("#nothing-found button", HTMLElement).focus();
});

showingHousehold(() => {
  showTicks();
  showCarryOn();
  filter();
});
