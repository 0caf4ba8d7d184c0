// Choosing a mix of games for the time that there is.

import { GAMES, listed } from "../lib/catalogue.js";
import { recall } from "../lib/memory.js";

/** @typedef {import("../lib/evening.js").Evening} Evening */
/** @typedef {import("../lib/catalogue.js").Listed} Listed */

const FEWEST_GAMES = 3;

/** @param {Evening} evening */
export function minutesOf({ items }) {
  return items.reduce((sum, { game }) => sum + listed(game).minutes, 0);
}

/** @param {Evening} evening @returns {Evening} */
export function withProgramme(evening) {
  const planned = { ...evening, items: /** @type {Evening["items"]} */ ([]) };
  while (true) {
    const left = evening.minutes - minutesOf(planned);
    // One long game must not use up the evening.
    const longest = left / Math.max(1, (FEWEST_GAMES + 1 - planned.items.length) / 2);
    const game = suggestion(planned, longest);
    if (!game) return planned;
    planned.items.push({ game: game.id });
  }
}

/**
 * A game that is not yet on the programme, as unlike those on it as may be. New games are preferred.
 * @param {Evening} evening
 * @param {number} longest In minutes.
 * @param {string[]} [turnedDown]
 */
export function suggestion({ names, noStakes, items }, longest, turnedDown = []) {
  const planned = items.map(({ game }) => listed(game));
  const fitting = GAMES.filter(
    (game) =>
      game.players.includes(names.length) &&
      game.minutes <= longest &&
      !(noStakes && game.has_stakes) &&
      !planned.includes(game),
  );
  /** @param {Listed} game */
  const staleness = (game) =>
    planned.reduce((sum, other) => sum + likeness(game, other) * (other === planned.at(-1) ? 2 : 1), 0) +
    Number(recall(`played:${game.id}`, false)) +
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
