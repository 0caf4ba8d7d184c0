// Everest's climbers. They reach the summit once every number is crossed out on the way up, and only then go down.

import { figure } from "../../kit/figure.js";
import { moverInFront, react, restyle } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { at, CREAM, disc, GOLD, INK, line, pointer, shape, token } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { PAW, wave } from "./yeti.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

export const SUMMIT = 12;
/** The footholds on the way up. The last step is long, so that nobody seems to be on the summit too soon. */
const RIDGE = [
  [14, 280],
  [23, 258],
  [32, 236],
  [44, 216],
  [56, 197],
  [68, 180],
  [82, 164],
  [96, 149],
  [110, 134],
  [124, 120],
  [138, 106],
  [154, 94],
  [200, 62],
];
/** The room that the summit's flag takes. @type {Point[]} */
const FLAG = [
  [215, 21],
  [237, 21],
];
const ELBOW_ROOM = 23;
/** How far from upright a marker's pole may lean away from the mountain, in radians. */
const LEANS = [0.3, 0, 0.6, 0.9, 1.2, -0.2];
const SNOW = ["#fff", "#dbe8ff"];

/** @param {number} steps @returns {Point} */
function foothold(steps) {
  const [x, y] = RIDGE[Math.min(steps, 2 * SUMMIT - steps)];
  return [steps > SUMMIT ? 400 - x : x, y];
}

/** @returns {Manner} */
const equipped = () => ({
  pose: "reach",
  with: [line("M22-14l5-24", "#6b4020", 2.5), line("M19-38q9-4 17 4", "#dfe6ea", 3), disc(0, -57, 4, CREAM)],
});

/** Numbers that are crossed out twice count only after the summit. @param {number[]} left How often each is still to cross out. */
function stepsTaken(left) {
  const [up, down] = [2, 1].map((times) => left.filter((each) => each < times).length);
  return up < SUMMIT ? up : up + down;
}

/** Where a marker may be, on a pole that is stuck in at this point: the nearest first. @param {Point} foot @returns {Point[]} */
function poleTops([x, y]) {
  const outwards = x > 200 ? 1 : -1;
  const tops = range(26).flatMap((nth) =>
    LEANS.map((lean) => {
      const length = 26 + 11 * nth;
      return /** @type {Point} */ ([x + outwards * length * Math.sin(lean), y - length * Math.cos(lean)]);
    }),
  );
  return tops.filter(([across, down]) => Math.abs(across - 200) < 190 && down > 10);
}

/** Somebody who would hide another climber is shown by a marker on a pole. @param {View} view @param {number | null} mover */
export function climbers({ left, points }, mover) {
  const hindmostFirst = [...points.keys()].sort((one, other) => points[one] - points[other]);
  const taken = [...FLAG];
  const isFree = (/** @type {Point} */ [x, y]) =>
    taken.every((other) => Math.hypot(x - other[0], y - other[1]) >= ELBOW_ROOM);
  const [figures, crowdedOut] = /** @type {[SVGElement[], number[]]} */ ([[], []]);
  for (const seat of moverInFront(hindmostFirst, mover).reverse()) {
    const [x, y] = foothold(stepsTaken(left[seat]));
    const body = (seat === mover ? [12, 34, 54] : [12, 34]).map((up) => /** @type {Point} */ ([x, y - up]));
    if (figures.length && !body.every(isFree)) {
      crowdedOut.push(seat);
      continue;
    }
    taken.push(...body);
    const drawn = at(0, 0, 0.8, figure(seat, points[seat] === 2 * SUMMIT ? { mood: "glad" } : equipped()));
    figures.push(actor(`seat ${seat}`, [x, y], drawn, seat === mover && pointer(0, -50)));
  }
  const markers = crowdedOut.map((seat) => {
    const foot = foothold(stepsTaken(left[seat]));
    const top = poleTops(foot).find(isFree) ?? foot;
    taken.push(top);
    return { pole: line(`M${foot}L${top}`, INK, 1.5), badge: token(seat, ...top, 22) };
  });
  return [...markers.map(({ pole }) => pole), ...markers.map(({ badge }) => badge), ...figures];
}

/** It flies the colour of whoever leads among those who have been to the top. @param {View} view */
export function summitFlag({ left }) {
  const steps = left.map(stepsTaken);
  const seat = steps.indexOf(Math.max(...steps));
  const cloth = shape("M0-56q12-6 22 0t22 0v26q-12 6-22 0t-22 0Z", "var(--seat)", {
    "data-seat": seat,
    stroke: "#fff",
  });
  const flag = steps[seat] >= SUMMIT ? [cloth, token(seat, 22, -43, 18)] : [];
  return actor("flag", [204, 64], line("M0 0v-58", INK, 3), ...flag);
}

/** The scene already shows where the climb ends. @type {Moment} */
export async function climb({ kind, player: seat, numbers }, stage, { view }) {
  if (kind !== "advance") return;
  const climber = findActor(stage, `seat ${seat}`);
  const left = [...view.left[seat]];
  const to = stepsTaken(left);
  for (const number of numbers) pop(findActor(stage, `camp ${number} ${1 - left[number - 1]++}`), 0.3);
  const from = stepsTaken(left);
  wave(stage);
  if (from === to) return jump(climber, 8);
  put(climber, foothold(from));
  for (let steps = from + 1; steps <= to; steps++) {
    await leap(climber, foothold(steps), Math.min(200, 1000 / (to - from)), { height: 12 });
    sound("step");
    if (steps % SUMMIT) continue;
    sound("cheer");
    await Promise.all([
      react(stage, seat, true),
      burst(stage, foothold(steps), undefined, { count: 22, reach: 70 }),
      ...(steps === SUMMIT
        ? [wobble(findActor(stage, "flag")), exclaim(stage, [100, 60], t("The summit!"), GOLD)]
        : []),
    ]);
  }
}

/** A throw that makes no number gets a snowball from the yeti. @type {Moment} */
export async function snowball({ player: seat }, stage, { next }) {
  if (next.to_move === seat) return;
  const [x, y] = pointOf(findActor(stage, `seat ${seat}`));
  wave(stage);
  await briefly(stage, PAW, disc(0, 0, 11, "#fff"), (lump) => leap(lump, [x, y - 46], 380, { height: 40 }));
  sound("thud");
  const drift = shape("M-16-46q2-18 16-18t16 18q-6 5-10-1-6 6-12 0-5 6-10 1Z", "#fff");
  await Promise.all([
    wobble(restyle(stage, seat, { mood: "startled", with: [drift] })),
    burst(stage, [x, y - 46], SNOW, { count: 10, reach: 28 }),
  ]);
}
