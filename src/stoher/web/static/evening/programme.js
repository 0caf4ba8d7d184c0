// Choosing a mix of games for the time that there is.

import { GAMES, listed } from "../lib/catalogue.js";
import { isSmallChild } from "../lib/family.js";
import { household } from "../lib/household.js";

/** @typedef {{seats: string[], names: (string | null)[], minutes: number, no_stakes: boolean, games: string[]}} Plan */
/** @typedef {import("../lib/catalogue.js").Listed} Listed */

const FEWEST_GAMES = 3;

/** @param {Plan} plan */
export function minutesOf({ games }) {
  return games.reduce((sum, game) => sum + listed(game).minutes, 0);
}

/** @param {Plan} plan @returns {Plan} */
export function withProgramme(plan) {
  const planned = { ...plan, games: /** @type {string[]} */ ([]) };
  while (true) {
    const left = plan.minutes - minutesOf(planned);
    // One long game must not use up the evening.
    const longest = left / Math.max(1, (FEWEST_GAMES + 1 - planned.games.length) / 2);
    const game = suggestion(planned, longest);
    if (!game) return planned;
    planned.games.push(game.id);
  }
}

/**
 * A game that is not yet on the programme, as unlike those on it as may be. New games are preferred.
 * @param {Plan} plan
 * @param {number} longest In minutes.
 * @param {string[]} [turnedDown]
 */
export function suggestion({ seats, names, no_stakes, games }, longest, turnedDown = []) {
  const planned = games.map(listed);
  const isForAChild = names.some(isSmallChild);
  const fitting = GAMES.filter(
    (game) =>
      game.players.includes(seats.length) &&
      game.minutes <= longest &&
      !(no_stakes && game.has_stakes) &&
      (!isForAChild || game.is_for_children) &&
      !planned.includes(game),
  );
  /** @param {Listed} game */
  const staleness = (game) =>
    planned.reduce((sum, other) => sum + likeness(game, other) * (other === planned.at(-1) ? 2 : 1), 0) +
    Number(household().ticked.includes(game.id)) +
    100 * turnedDown.filter((id) => id === game.id).length +
    3 * Math.random();
  const scored = fitting.map((game) => ({ game, staleness: staleness(game) }));
  return scored.sort((one, other) => one.staleness - other.staleness).at(0)?.game;
}

/** @param {Listed} one @param {Listed} other */
function likeness(one, other) {
  return (
    Number(one.kind === other.kind) +
    Number(one.decided_by === other.decided_by) +
    2 * Number(one.has_stakes && other.has_stakes)
  );
}
