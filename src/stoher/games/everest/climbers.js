// Everest's climbers. Each number that a player crosses out is a step along the ridge, up and then down.

import { figure } from "../../kit/figure.js";
import { moverInFront, react, restyle } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, pop, wobble } from "../../kit/moments.js";
import { at, CREAM, disc, GOLD, INK, line, pointer, shape, token } from "../../kit/scenery.js";
import { pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

export const SUMMIT = 12;
/** Every second step of the way up. */
const RIDGE = [
  [14, 280],
  [34, 232],
  [66, 182],
  [102, 142],
  [142, 102],
  [171, 82],
  [200, 62],
];
const SNOW = ["#fff", "#dbe8ff"];

/** @param {number} steps @returns {Point} */
function foothold(steps) {
  const up = Math.min(steps, 2 * SUMMIT - steps) / 2;
  const [[x1, y1], [x2, y2]] = [RIDGE[Math.floor(up)], RIDGE[Math.ceil(up)]];
  return [steps > SUMMIT ? 400 - (x1 + x2) / 2 : (x1 + x2) / 2, (y1 + y2) / 2];
}

/** @returns {Manner} */
const equipped = () => ({
  pose: "reach",
  with: [line("M22-14l5-24", "#6b4020", 2.5), line("M19-38q9-4 17 4", "#dfe6ea", 3), disc(0, -57, 4, CREAM)],
});

/** Those who are level stand close behind one another, and the one to play in front. @param {number[]} points @param {number | null} mover */
export function climbers(points, mover) {
  const moverLast = moverInFront([...points.keys()], mover);
  return moverLast.map((seat) => {
    const level = moverLast.filter((other) => points[other] === points[seat]);
    const behind = (level.length - 1 - level.indexOf(seat)) * Math.min(11, 33 / level.length);
    const [x, y] = foothold(points[seat]);
    const drawn = at(0, 0, 0.8, figure(seat, points[seat] === 2 * SUMMIT ? { mood: "glad" } : equipped()));
    return actor(
      `seat ${seat}`,
      [x + (x < 30 ? behind : -behind), y],
      drawn,
      seat === mover && pointer(0, -50),
    );
  });
}

/** It flies the colour of whoever leads, once they have been to the top. @param {number[]} points */
export function summitFlag(points) {
  const seat = points.indexOf(Math.max(...points));
  const cloth = shape("M0-56q12-6 22 0t22 0v26q-12 6-22 0t-22 0Z", "var(--seat)", {
    "data-seat": seat,
    stroke: "#fff",
  });
  const flag = points[seat] >= SUMMIT ? [cloth, token(seat, 22, -43, 18)] : [];
  return actor("flag", [204, 64], line("M0 0v-58", INK, 3), ...flag);
}

/** The scene already shows where the climb ends. @type {Moment} */
export async function climb({ kind, player: seat, numbers }, stage, { view }) {
  if (kind !== "advance") return;
  const [climber, to] = [findActor(stage, `seat ${seat}`), view.points[seat]];
  const [from, end] = [to - numbers.length, pointOf(climber)];
  for (const number of numbers)
    pop(findActor(stage, `camp ${number} ${1 - view.left[seat][number - 1]}`), 0.3);
  put(climber, foothold(from));
  for (let steps = from + 1; steps <= to; steps++) {
    await leap(climber, steps === to ? end : foothold(steps), 200, { height: 12 });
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

/** A throw that makes no number brings down a lump of snow. @type {Moment} */
export async function snowball({ player: seat }, stage, { next }) {
  if (next.to_move === seat) return;
  const [x, y] = pointOf(findActor(stage, `seat ${seat}`));
  await briefly(stage, [x, y - 130], disc(0, 0, 11, "#fff"), (lump) =>
    leap(lump, [x, y - 46], 240, { height: 20 }),
  );
  sound("thud");
  const drift = shape("M-16-46q2-18 16-18t16 18q-6 5-10-1-6 6-12 0-5 6-10 1Z", "#fff");
  await Promise.all([
    wobble(restyle(stage, seat, { mood: "startled", with: [drift] })),
    burst(stage, [x, y - 46], SNOW, { count: 10, reach: 28 }),
  ]);
}
