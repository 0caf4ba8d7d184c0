// The trays: the tabs that lead to them, and the puzzles' order and ticks.

import { all, byId, fill, one, set } from "../lib/dom.js";
import { household } from "../lib/household.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";

const tabs = all("[data-tray]", HTMLElement);
const puzzles = all("#matchsticks [data-game]", HTMLElement);
const trayOf = (/** @type {HTMLElement} */ tab) => byId(tab.dataset.tray ?? "");

export function showTicks() {
  const isTicked = (/** @type {HTMLElement} */ card) => household().ticked.includes(card.dataset.game ?? "");
  for (const card of all("[data-game]", HTMLElement))
    one(".tick", HTMLElement, card).hidden = !isTicked(card);
  const solved = puzzles.filter(isTicked).length;
  if (puzzles.length)
    fill(byId("puzzles-solved"), t("Solved: {solved} of {all}", { solved, all: puzzles.length }));
}

/** The tray that has reached the upper part of the screen is the current one. */
export function markTheTab() {
  const shown = tabs.filter((tab) => !trayOf(tab).hidden);
  const hasRisen = (/** @type {HTMLElement} */ tab) =>
    trayOf(tab).getBoundingClientRect().top < innerHeight / 3;
  const current = shown.findLast(hasRisen) ?? shown[0];
  for (const tab of tabs) set(tab, { "aria-current": tab === current || null });
}

/** @param {() => void} showAllGames For a tray that the filters have emptied. */
export function followTabs(showAllGames) {
  for (const tab of tabs) {
    tab.addEventListener("click", async () => {
      const tray = trayOf(tab);
      if (tray.hidden) showAllGames();
      if (tab === tabs[0]) return scrollTo(0, 0);
      one("h2", HTMLElement, tray).focus({ preventScroll: true });
      // The cards above it get their true height only as they come near the screen.
      for (const _ of [1, 2, 3]) {
        tray.scrollIntoView();
        await new Promise(requestAnimationFrame);
      }
    });
  }
  addEventListener("scroll", markTheTab);
}

/** @param {HTMLSelectElement} order */
function orderPuzzles(order) {
  const direction = { easiest: 1, hardest: -1 }[order.value] ?? 0;
  const rank = (/** @type {HTMLElement} */ card) =>
    direction * Number(one(".difficulty", HTMLElement, card).dataset.difficulty);
  one("#matchsticks .cards", HTMLElement).append(
    ...puzzles.toSorted((one, other) => rank(one) - rank(other)),
  );
}

for (const order of all("#puzzle-order", HTMLSelectElement)) {
  order.addEventListener("change", () => {
    remember("puzzle-order", order.value);
    orderPuzzles(order);
  });
  order.value = recall("puzzle-order", order.value);
  if (order.selectedIndex > 0) orderPuzzles(order);
}
