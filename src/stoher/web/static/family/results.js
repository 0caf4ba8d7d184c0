// What the family's games add up to: fetching the figures, and putting them in words.

import { GAMES } from "../lib/catalogue.js";
import { byId, fill } from "../lib/dom.js";
import { showError } from "../lib/errors.js";
import { showingHousehold } from "../lib/household.js";
import { call } from "../lib/transport.js";
import { counted, t } from "../lib/words.js";

/**
 * The remembered people are shown at once, with no statistics: on the static site Python may still be starting.
 * @param {(statistics?: App.Statistics) => void} show
 */
export function showingResults(show) {
  /** @type {App.Statistics | undefined} */
  let statistics;
  let requests = 0;

  async function refresh() {
    const request = ++requests;
    show(statistics);
    try {
      const answer = await call("get_statistics", {});
      if (request !== requests) return;
      statistics = answer;
      fill(byId("trouble"));
      show(statistics);
    } catch (error) {
      if (request === requests) showError(byId("trouble"), error, refresh);
    }
  }

  showingHousehold(refresh);
}

/** The daily games are not among the hundred. @param {App.PersonsResults} results */
export function triedGames({ shelf }) {
  return GAMES.filter(({ id }) => shelf[id]);
}

/** @param {App.PersonsResults} results */
export function shareTried(results) {
  return t("{tried} of {all}", { tried: triedGames(results).length, all: GAMES.length });
}

/** @param {App.PersonsResults} results */
export function figures({ wins, puzzles_solved }) {
  const puzzles = counted("{n} puzzle solved", "{n} puzzles solved", puzzles_solved);
  return `${counted("{n} win", "{n} wins", wins)} · ${puzzles}`;
}
