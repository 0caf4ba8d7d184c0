// What happens on a baseball field that is seen from behind the batter. `templates/ballpark.svg` draws it.

import { fill, svg } from "../lib/dom.js";
import { animate, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { ballplayer, pitch, stitchedBall, withBat, withGlove } from "./batting.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, swing } from "./moments.js";
import { CREAM, GOLD, INK, line } from "./scenery.js";

/** Where the batter stands, and then first to third base. @type {Point[]} */
export const BASES = [
  [146, 318],
  [338, 244],
  [200, 190],
  [62, 244],
];
export const HOME = 4;
/** From the pitcher's hand to the bat. @type {Point[]} */
const PITCH = [
  [240, 216],
  [212, 284],
];
/** @type {Point} */
const OUTFIELDER = [298, 190];
const BATTER_SIZE = 2.1;
export const RUNNER_SIZE = 0.82;
const BALL = 9;
const FIREWORKS = [GOLD, "#fff", "#ff8a7a", "#8fd8ff"];

/** @param {number} seat */
export const batter = (seat) => actor("base 0", BASES[0], withBat(seat, BATTER_SIZE));

/** @param {number} seat */
export const fielders = (seat) => [
  actor("outfielder", OUTFIELDER, withGlove(seat, 0.66, { facesLeft: true })),
  actor("pitcher", [224, 244], withGlove(seat, 0.78)),
];

/** From base to base. Whoever gets home jumps for joy. @param {SVGGElement} runner @param {number} seat @param {number[]} way */
export async function run(runner, seat, [from, to]) {
  if (!from) animate(runner, { scale: [BATTER_SIZE / RUNNER_SIZE, 1] }, 250);
  for (let base = from + 1; base <= to; base++) {
    fill(runner, ballplayer(seat, RUNNER_SIZE, { pose: "balance", facesLeft: base === 2 || base === 3 }));
    await leap(runner, BASES[base % HOME], 250, { height: 8 });
    sound("step");
  }
  if (to < HOME) return;
  fill(runner, ballplayer(seat, RUNNER_SIZE, { mood: "glad" }));
  await leap(runner, [236 + 24 * from, 316], 260);
}

/** What a ball looks like that has been hit so hard. */
const astonishment = () => [
  line("M-2-2.6v1M2-2.6v1", INK, 1.5),
  svg("ellipse", { cy: 2.6, rx: 1.6, ry: 2.2, fill: "#8c2f2a" }),
];

/** Right past our noses, and out of the ground. @param {SVGSVGElement} stage @param {SVGElement} ball @param {Point} to */
export async function homeRun(stage, ball, to, milliseconds = 650) {
  sound("cheer");
  ball.append(...astonishment());
  await Promise.all([
    leap(ball, to, milliseconds, { height: -40, turn: 30 }),
    animate(ball, { scale: [1, 6, 7, 5, 0.6] }, milliseconds, "linear"),
  ]);
  ball.remove();
  sound("pop");
  await burst(stage, to, FIREWORKS, { count: 20, reach: 50, fall: 40 });
}

/** A ball is pitched, and then `fly` has it. @param {SVGSVGElement} stage @param {(ball: SVGGElement) => Promise<unknown>} fly */
export function pitched(stage, fly, isHit = true) {
  return briefly(stage, PITCH[0], stitchedBall(BALL), async (ball) => {
    await pitch(stage, ball, PITCH, isHit);
    await fly(ball);
  });
}

/** The batter swings so hard as to spin right round. @param {SVGSVGElement} stage @param {number} seat */
export function strikeOut(stage, seat) {
  const miss = async (/** @type {SVGGElement} */ ball) => {
    const swinger = fill(findActor(stage, "base 0"), withBat(seat, BATTER_SIZE, { mood: "startled" }));
    exclaim(stage, [280, 300], t("Missed!"), CREAM, 22);
    await Promise.all([
      leap(ball, [208, 330], 120, { height: 0 }),
      animate(swinger, { scale: ["1 1", "-1 1", "1 1", "-1 1", "1 1"] }, 380, "linear"),
    ]);
    fill(swinger, withBat(seat, BATTER_SIZE, { mood: "sad" }));
    await swing(swinger, [0, -16], 140);
  };
  return pitched(stage, miss, false);
}

/** @param {SVGSVGElement} stage @param {SVGElement} ball */
export async function caught(stage, ball) {
  const [x, y] = OUTFIELDER;
  await Promise.all([
    leap(ball, [x - 15, y - 26], 420, { height: 90 }),
    pause(140).then(() => jump(findActor(stage, "outfielder"))),
  ]);
  sound("thud");
  exclaim(stage, [x, y + 22], t("Caught!"), CREAM, 22);
}

/** The pitch goes wide, and the batter lets it. @param {SVGSVGElement} stage */
export function wide(stage) {
  return briefly(stage, PITCH[0], stitchedBall(BALL), (ball) => leap(ball, [290, 320], 300));
}
