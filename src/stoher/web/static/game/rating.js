// The set-up's slider, which sets a lone computer to any rating between the levels'.

import { ratedPlayer, ratingOf } from "../kit/animals.js";
import { all, fill } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isComputer } from "./seats.js";

/** @typedef {import("./seats.js").Seat} Seat */

// Only a game whose levels have been rated has it.
const [slider] = all("#rating input", HTMLInputElement);
/** @type {Record<string, number>} */
const RATINGS = JSON.parse(slider?.dataset.levels ?? "{}");

/** "≈ 1400", for a player that has a rating. @param {string} player */
export function roughRating(player) {
  const rating = RATINGS[player] ?? ratingOf(player);
  return rating ? `≈ ${rating}` : "";
}

/** @param {Seat[]} seats @param {() => void} onChange */
export function listenToTheRating(seats, onChange) {
  slider?.addEventListener("input", () => {
    const rating = slider.valueAsNumber;
    // At a level's own rating it is that level, so that a win earns its medal.
    const level = Object.keys(RATINGS).find((each) => RATINGS[each] === rating);
    computersAmong(seats)[0].player = level ?? ratedPlayer(rating);
    onChange();
  });
}

/** @param {Seat[]} seats */
export function showRating(seats) {
  const label = slider?.closest("label");
  if (!label) return;
  const [computer, another] = computersAmong(seats);
  const rating = computer && !another && (RATINGS[computer.player] ?? ratingOf(computer.player));
  label.hidden = !rating;
  if (!rating) return;
  slider.valueAsNumber = rating;
  slider.ariaValueText = t("about {rating}", { rating });
  fill(all("b", HTMLElement, label)[0], roughRating(computer.player));
}

/** @param {Seat[]} seats */
function computersAmong(seats) {
  return seats.filter((seat) => isComputer(seat.player));
}
