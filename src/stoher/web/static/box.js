// The box: search, filters, ticks and unfinished games.

import { all, button, byId, fill, html, icon, one } from "./lib/dom.js";
import { recall, rememberTable, unfinishedTables } from "./lib/memory.js";
import { language, plain, t } from "./lib/words.js";

const filters = one("#filters", HTMLFormElement);
const cards = all("[data-game]", HTMLElement);
const searchable = new Map(cards.map(({ dataset }) => [dataset.game, plain(dataset.names ?? "")]));
let unfinishedShown = 3;

/** @param {DOMStringMap} game @param {string[]} words @param {Record<string, FormDataEntryValue>} wanted */
function fits(game, words, { players, minutes, decidedBy, noStakes }) {
  const names = searchable.get(game.game) ?? "";
  return (
    words.every((word) => (/^\d+$/.test(word) ? word === game.number : names.includes(word))) &&
    (!players || game.players?.split(" ").includes(String(players))) &&
    !(noStakes && "stakes" in game) &&
    (!minutes || Number(game.minutes) <= Number(minutes)) &&
    (!decidedBy || game.decidedBy === decidedBy)
  );
}

function filter() {
  const wanted = Object.fromEntries(new FormData(filters));
  const words = plain(String(wanted.search)).split(" ");
  for (const card of cards) card.hidden = !fits(card.dataset, words, wanted);
  for (const tray of all("[data-kind]", HTMLElement)) {
    const shown = all("[data-game]:not([hidden])", HTMLElement, tray).length;
    tray.hidden = !shown;
    tray.style.setProperty("--cards", String(shown));
  }
  byId("nothing-found").hidden = shownCards().length > 0;
}

function shownCards() {
  return cards.filter((card) => !card.hidden);
}

function showProgress() {
  const ticks = all('[data-kind="matchsticks"] .tick', HTMLElement);
  const solved = ticks.filter((tick) => !tick.hidden).length;
  byId("puzzles-solved").textContent = t("Solved: {solved} of {all}", { solved, all: ticks.length });
}

function showUnfinished() {
  const rows = unfinishedTables().flatMap((table) => {
    const card = cards.find((card) => card.dataset.game === table.game);
    if (!card) return [];
    const name = one("h3", HTMLElement, card).textContent;
    const day = new Date(table.seen).toLocaleDateString(language, { day: "numeric", month: "long" });
    const link = html(
      "a",
      { href: `/tables/${table.id}` },
      html("img", { src: `/pictures/${table.game}.svg`, alt: "" }),
      html(
        "div",
        {},
        html("strong", {}, name),
        html("small", {}, table.names.length > 1 && table.names.join(", ")),
        html("small", {}, day),
      ),
    );
    const shelve = () => {
      rememberTable(table.id, { shelved: true });
      showUnfinished();
      focusGame(0);
    };
    const label = t("Put {game} away", { game: name });
    return [
      html(
        "li",
        { class: "paper" },
        link,
        button({ class: "button quiet", "aria-label": label }, shelve, icon("close")),
      ),
    ];
  });
  fill(one("#unfinished ul", HTMLElement), ...rows.slice(0, unfinishedShown));
  byId("more").hidden = rows.length <= unfinishedShown;
  byId("unfinished").hidden = !rows.length;
}

/** For when the button that had the focus is gone. @param {number} index */
function focusGame(index) {
  all("#unfinished a, [data-game]:not([hidden]) a", HTMLElement)[index]?.focus({ preventScroll: true });
}

filters.addEventListener("input", filter);
filters.addEventListener("reset", () => requestAnimationFrame(filter));
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  if (shownCards().length === 1) location.assign(`/games/${shownCards()[0].dataset.game}`);
});
byId("more").addEventListener("click", () => {
  const firstNew = unfinishedShown;
  unfinishedShown = Number.POSITIVE_INFINITY;
  showUnfinished();
  focusGame(firstNew);
});
byId("surprise").addEventListener("click", () => {
  const choices = shownCards().length ? shownCards() : cards;
  location.assign(`/games/${choices[Math.floor(Math.random() * choices.length)].dataset.game}`);
});

// Also fires on coming back with the Back button, when a game may just have been finished.
addEventListener("pageshow", () => {
  for (const card of cards)
    one(".tick", HTMLElement, card).hidden = !recall(`played:${card.dataset.game}`, false);
  showProgress();
  showUnfinished();
  filter();
});
