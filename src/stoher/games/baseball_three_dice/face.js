// Three-dice baseball: each 1 is a ball hit into the night, and a runner who goes right round.

import { BASES, batter, fielders, HOME, homeRun, pitched, run, strikeOut } from "../../kit/ballpark.js";
import { stitchedBall } from "../../kit/batting.js";
import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { tag } from "../../kit/line-up.js";
import { briefly, exclaim, findActor } from "../../kit/moments.js";
import { at, box, CREAM, dice, GOLD, OUTLINE, shape, words } from "../../kit/scenery.js";
import { scoreboard } from "../../kit/scoreboard.js";
import { range } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** Where the balls of one throw burst. @type {Point[]} */
const SKY = [
  [350, 70],
  [50, 70],
  [200, 90],
];

/** A ball for each run of this inning. @param {number} runs */
function bucket(runs) {
  const balls = range(Math.min(runs, 9)).map((nth) => {
    const row = Math.floor(nth / 3);
    return at(15 * (nth % 3) - 18 + 6 * (row % 2), -32 - 12 * row, 1, stitchedBall(8));
  });
  const pail = shape("M-26-30h52L20 0h-40Z", "#93a3ad", OUTLINE);
  return at(364, 318, 1, ...balls, pail, tag(0, -14, runs, runs > 0));
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const seat = starOf(state, view.thrower);
  return [
    scoreboard(view, view.points, state.to_move),
    ...fielders((seat + 1) % view.points.length),
    box([4, 282, 106, 36], "#1a2b22", { stroke: "#c9955a", "stroke-width": 2.5 }),
    dice([1], 22, 300, 26),
    words(38, 300, t("= a run"), 17, CREAM, 68, "start"),
    bucket(view.line[seat].at(-1) ?? 0),
    batter(seat),
  ];
}

/** @type {Moment} */
async function bat({ player: seat, faces }, stage) {
  const runs = faces.filter((/** @type {number} */ face) => face === 1).length;
  if (!runs) return strikeOut(stage, seat);
  const hits = range(runs).map(async (nth) => {
    await pause(280 * nth);
    const goRound = (/** @type {SVGGElement} */ runner) => run(runner, seat, [0, HOME]);
    await pitched(stage, (ball) =>
      Promise.all([
        homeRun(stage, ball, SKY[nth]),
        nth === runs - 1 ? goRound(findActor(stage, "base 0")) : briefly(stage, BASES[0], null, goRound),
      ]),
    );
  });
  await Promise.all([...hits, exclaim(stage, [364, 240], `+${runs}`, GOLD, 30)]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: bat,
  });
}
