// What lies in the harbour: the thrower's duck or ship, with the others on the quay.

import { figure } from "../../kit/figure.js";
import { lineUp } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
import { at, box, CREAM, disc, INK, OUTLINE, token, words } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import {
  captainsHat,
  duck,
  hull,
  mate,
  PORTHOLES,
  paperHat,
  rigging,
  sailor,
  sailorsHead,
  wash,
} from "./ship.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Mood} Mood */

export const OFFICERS = [6, 5, 4];
/** @type {Point} */
export const BERTH = [200, 250];
/** @type {Point} */
const MOORING = [134, 250];
const ON_DECK = 6;

/** Whose ship is shown, and how far they have got. Once all have played, it is the winner's. @param {View} view @param {State} state */
function voyage({ hands, aboard, crew }, { to_move, over, winners, scores }) {
  if (over && winners.length) return { seat: winners[0], aboard: OFFICERS.length, crew: scores[winners[0]] };
  const best = hands.find((hand) => hand.highest);
  if (best && hands.some((hand) => hand.seat === to_move))
    return { seat: best.seat, aboard: best.rank[0] ? OFFICERS.length : 0, crew: best.rank[0] };
  return { seat: to_move ?? 0, aboard, crew };
}

/** @param {number} aboard @param {Mood} mood */
export const dressed = (aboard, mood) => ({
  mood,
  aloft: true,
  with: aboard > 1 ? captainsHat() : paperHat(),
});

/** @param {number} seat @param {number} aboard @param {Point} point */
const skipper = (seat, aboard, point, size = 2) =>
  actor(`seat ${seat}`, point, at(0, 0, size, figure(seat, dressed(aboard, aboard > 2 ? "glad" : "plain"))));

/** A picture of what is needed next, beside the number that brings it. @param {number} seat @param {number} aboard */
function wish(seat, aboard) {
  const pictures = [
    () => at(-44, 32, 0.25, rigging(seat), hull(seat)),
    () => at(-42, 112, 2, ...captainsHat()),
    () => at(-42, 30, 0.95, mate()),
  ];
  return [pictures[aboard](), words(44, 0, `${OFFICERS[aboard]}?`, 58, INK, 78)];
}

/** With no ship yet, a player dreams of one. @param {number} seat */
const dreamer = (seat) => [
  actor("duck", MOORING, skipper(seat, 0, [-42, -62], 2.1), ...duck(), wash(-99, 9)),
  actor(
    "dream",
    [284, 52],
    disc(-146, 38, 5, CREAM, OUTLINE),
    disc(-123, 24, 9, CREAM, OUTLINE),
    box([-104, -46, 208, 92], CREAM, { rx: 40, ...OUTLINE }),
    ...wish(seat, 0),
  ),
];

/** The first sailors stand on deck, and the rest look out of the portholes. @param {number} seat @param {number} aboard @param {number} crew */
function ship(seat, aboard, crew) {
  const sailors = range(Math.min(crew, ON_DECK + PORTHOLES.length)).map((nth) =>
    nth < ON_DECK
      ? actor(`sailor ${nth}`, [-32 + 31 * nth, -66], at(0, 0, 1.55, ...sailor(nth + 1)))
      : actor(`sailor ${nth}`, [PORTHOLES[nth - ON_DECK], -27], at(0, 0, 1.55, ...sailorsHead(nth))),
  );
  const onSail =
    aboard < OFFICERS.length
      ? wish(seat, aboard)
      : [crew ? words(0, 0, crew, 84, INK) : token(seat, 0, 0, 66)];
  return actor(
    "ship",
    BERTH,
    rigging(seat),
    actor("sign", [28, -172], ...onSail),
    skipper(seat, aboard, [-142, -84]),
    aboard > 2 && actor("mate", [-76, -66], mate()),
    at(aboard > 2 ? 160 : 70, aboard > 2 ? -78 : -66, aboard > 2 ? 0.2 : 0.36, ...duck()),
    ...sailors.slice(0, ON_DECK),
    hull(seat),
    ...sailors.slice(ON_DECK),
    wash(-165, 15),
  );
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(view, state) {
  const { seat, aboard, crew } = voyage(view, state);
  const ashore = [...state.names.keys()].filter((other) => other !== seat);
  return [
    ...(aboard ? [ship(seat, aboard, crew)] : dreamer(seat)),
    ...lineUp(ashore, [4, 256, 392, 66], (other) => {
      const hand = view.hands.find((each) => each.seat === other);
      const isLeading = !state.over && hand?.highest && hand.rank[0] > 0;
      return { label: hand?.rank[0] ?? "–", mood: isLeading ? "glad" : "plain" };
    }),
  ];
}
