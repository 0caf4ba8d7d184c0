// How the dragon settles a bet: it swoops for a lost stake, and coughs up for one that has won.

import { restyle } from "../../kit/line-up.js";
import { briefly, burst, findActor, leap, pop, swing, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { GOLD, stack } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { head } from "./dragon.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

/** Where the dragon's head is at rest. @type {Point} */
export const HEAD = [336, 100];
const GRASS = 298;
/** How steeply it dives, in degrees. */
const DIVE = 48;

/** Where one of the banker's opponents stands. @param {View} view @param {number} seat */
export function spotOf({ bets, banker }, seat) {
  const places = inRows(bets.length - 1, [6, GRASS - 86, 296, 86], [32, 72], 1.3);
  return places[(seat - banker - 1 + bets.length) % bets.length];
}

/** The loser leaps aside, and the stake is gone. @param {SVGSVGElement} stage @param {View} view @param {number} seat @param {number} milliseconds */
async function snapUp(stage, view, seat, milliseconds) {
  const { x, y, scale } = spotOf(view, seat);
  const face = fill(findActor(stage, "head"), ...head("hungry"));
  const loser = restyle(stage, seat, { mood: "startled" });
  await Promise.all([
    slide(findActor(stage, "dragon"), [x + 17 * scale + 20, y - 48], milliseconds, 20),
    leap(loser, [-36, 8], milliseconds),
  ]);
  fill(face, ...head("calm"));
  sound("coins");
  loser.parentElement?.querySelector(".stack")?.remove();
  restyle(stage, seat, { mood: "sad" });
  burst(stage, [x + 17 * scale, y - 10], [GOLD], { count: 6 });
}

/** @param {SVGSVGElement} stage @param {View} view @param {number[]} seats The losers. */
export async function swoop(stage, view, seats) {
  const beast = findActor(stage, "dragon");
  restyle(stage, view.banker, { mood: "glad" });
  sound("whoosh");
  swing(beast, [0, DIVE], 400);
  for (const [nth, seat] of seats.entries()) await snapUp(stage, view, seat, nth ? 700 / seats.length : 400);
  await pop(findActor(stage, "head"));
  await Promise.all([
    slide(beast, HEAD, 400, -30),
    swing(beast, [DIVE, -10, 0], 400),
    ...seats.map((seat) => slide(findActor(stage, `seat ${seat}`), [0, 0], 400)),
  ]);
}

/** The winners somersault, and the dizzy dragon coughs up their counters. @param {SVGSVGElement} stage @param {View} view @param {number[]} seats */
export function coughUp(stage, view, seats) {
  const face = fill(findActor(stage, "head"), ...head("dazed"));
  restyle(stage, view.banker, { mood: "startled" });
  sound("bell");
  const somersaults = seats.map((seat) =>
    leap(restyle(stage, seat, { mood: "glad" }), [0, 0], 800, { height: 60, turn: 360 }),
  );
  const shower = range(10).map(async (nth) => {
    await pause(60 * nth);
    const { x, y } = spotOf(view, seats[nth % seats.length]);
    await briefly(stage, [HEAD[0], HEAD[1] + 36], stack(1, 0, 0, undefined, 30), (counter) =>
      leap(counter, [x + 20 * ((nth % 3) - 1), y - 10], 550, { height: 70, turn: 360 }),
    );
  });
  return Promise.all([...somersaults, ...shower, wobble(face, 24)]);
}
