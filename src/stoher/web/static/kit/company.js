// Players in a scene who each have something of their own beside them: a bet, a bucket or a house.

import { set, svg } from "../lib/dom.js";
import { figure } from "./figure.js";
import { restyle, tag } from "./line-up.js";
import { actor, wobble } from "./moments.js";
import { at, FINE_OUTLINE, GOLD, pointer, shape, stack } from "./scenery.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./figure.js").Manner} Manner */
/** @typedef {import("./rows.js").Spot} Spot */

/** For a figure to wear. */
export const crown = () => shape("M-9-52l-3-13 7 5 5-8 5 8 7-5-3 13Z", GOLD, FINE_OUTLINE);

/** Whom a scene features: the player to move, and in the end a winner. @param {State} state @param {number | null} [otherwise] */
export const starOf = ({ to_move: mover, winners }, otherwise) => mover ?? winners[0] ?? otherwise ?? 0;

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
