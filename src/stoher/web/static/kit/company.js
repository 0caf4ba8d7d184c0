// Players in a scene who each have something of their own beside them: a bet, a bucket or a house.

import { range, set, svg } from "../lib/dom.js";
import { figure } from "./figure.js";
import { restyle, tag } from "./line-up.js";
import { actor, wobble } from "./moments.js";
import { at, FINE_OUTLINE, GOLD, pointer, shape, stack } from "./scenery.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./figure.js").Manner} Manner */
/** @typedef {{x: number, y: number, scale: number}} Spot */

/**
 * Where so many things stand, in rows that are as few and as big as the area allows. The last row is at its foot.
 * @param {number} count @param {import("./scenery.js").Area} area @param {Point} size Of each thing, at scale 1.
 * @returns {Spot[]}
 */
export function spots(count, [left, top, width, height], [wide, high], largest = 1.3) {
  const scaleWith = (/** @type {number} */ rows) =>
    Math.min(largest, width / Math.ceil(count / rows) / wide, height / rows / high);
  const rows = range(count).reduce(
    (best, index) => (scaleWith(index + 1) > scaleWith(best) ? index + 1 : best),
    1,
  );
  const [scale, columns] = [scaleWith(rows), Math.ceil(count / rows)];
  const step = Math.min(width / columns, 2 * wide * scale);
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = left + width / 2 + ((index % columns) - (inRow - 1) / 2) * step;
    return { x, y: top + height - (rows - 1 - row) * high * scale, scale };
  });
}

/** For a figure to wear. */
export const crown = () => shape("M-9-52l-3-13 7 5 5-8 5 8 7-5-3 13Z", GOLD, FINE_OUTLINE);

/** A player whom `react` can find, pointed at when they are to play. @param {State} state @param {number} seat @param {Spot} spot @param {Manner} manner @param {Child[]} belongings */
export function member(state, seat, { x, y, scale }, manner, ...belongings) {
  const person = actor(`seat ${seat}`, [0, 0], figure(seat, manner));
  return at(x, y, scale, person, ...belongings, seat === state.to_move && pointer(0, -58));
}

/** A `member` with the counters that they have bet. @param {State} state @param {number} seat @param {Spot} spot @param {number} bet @param {Manner} [manner] */
export function bettor(state, seat, spot, bet, manner = {}) {
  const laid = bet > 0 ? [stack(bet, 17, -2, seat, 18), tag(0, 10, bet)] : [];
  return member(state, seat, spot, state.scores[seat] ? manner : { mood: "asleep" }, ...laid);
}

/** A heap of gold counters about 70 wide, which stands on 0,0. @param {number} count */
export function heap(count) {
  const piles = [0, -22, 22].slice(0, Math.ceil(count / 2));
  const share = (/** @type {number} */ pile) => Math.ceil((count - pile) / (pile ? 5 : 3));
  return set(svg("g", {}, ...piles.map((x, pile) => stack(share(pile), x, pile ? -2 : -7, undefined, 26))), {
    "data-place": "middle",
  });
}

/** A throw has come to nothing. @param {SVGSVGElement} scene @param {number} seat */
export function shrug(scene, seat) {
  return wobble(restyle(scene, seat, { mood: "worried" }), 7);
}

/** The view that a throw leads to, before the end of a round clears it. @param {import("./dice-table.js").Story} story @returns {import("./dice-table.js").View} */
export function viewAfter({ next }) {
  return next.events.find((event) => event.scene)?.scene ?? next.table;
}
