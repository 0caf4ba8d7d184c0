// The front of the box: what to carry on, today's games and the family's favourites.
// It is drawn from the remembered household at once. What the application says later moves no game.

import { showCards } from "../daily/cards.js";
import { onEachNewDay, today } from "../lib/days.js";
import { all, byId, fill, html, one, refill } from "../lib/dom.js";
import { household } from "../lib/household.js";
import { go, linkTo } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { showCarryOn } from "./carry-on.js";

// In milliseconds. Nobody has aimed at anything as soon as this.
const A_GLANCE = 400;
const FAVOURITES = 6;
const firstGames = byId("favourites").dataset.firstGames?.split(" ") ?? [];

let shownAt = performance.now();
let isTouched = false;

export function showFront() {
  const isLate = isTouched || performance.now() - shownAt > A_GLANCE;
  // Behind a dialog, as when a file is merged, nothing can be tapped.
  const keepsPlaces = isLate && !document.querySelector("dialog[open]");
  const before = byId("today").getBoundingClientRect().top;
  showCarryOn(keepsPlaces);
  showCards(today(), household().latest_days, () => go("/daily"));
  if (!keepsPlaces) showFavourites();
  // The first game to carry on needs room. The page scrolls by as much, so the games below it stay put.
  if (keepsPlaces || scrollY > 0) scrollBy(0, byId("today").getBoundingClientRect().top - before);
}

function showFavourites() {
  const cardOf = (/** @type {string} */ game) => all(`[data-game="${CSS.escape(game)}"]`, HTMLElement);
  const favourites = household().favourites.flatMap(cardOf);
  const shown = [...new Set([...favourites, ...firstGames.flatMap(cardOf)])].slice(0, FAVOURITES);
  const title = shown.length > favourites.length ? t("Favourites, and more to try") : t("Favourites");
  fill(byId("favourites-title"), favourites.length ? title : t("Good to begin with"));
  refill(one(".favourites", HTMLElement), ...shown.map(smallCard));
}

/** @param {HTMLElement} card The game's own, in its tray. */
function smallCard(card) {
  const link = html(
    "a",
    { class: "paper", href: linkTo(`/games/${card.dataset.game}`) },
    html("img", { src: one("img", HTMLImageElement, card).src, alt: "", width: 240, height: 160 }),
    html("strong", {}, one("h3", HTMLElement, card).textContent),
  );
  return html("li", {}, link);
}

addEventListener("pageshow", () => {
  [shownAt, isTouched] = [performance.now(), false];
});
addEventListener("pointerdown", () => {
  isTouched = true;
});
onEachNewDay(showFront);
