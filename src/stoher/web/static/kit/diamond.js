// The baseball games that have runners and outs.

import { fill, range } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { t } from "../lib/words.js";
import {
  BASES,
  batter,
  caught,
  fielders,
  HOME,
  homeRun,
  pitched,
  RUNNER_SIZE,
  run,
  strikeOut,
  wide,
} from "./ballpark.js";
import { ballplayer } from "./batting.js";
import { announce, hoardings } from "./hoardings.js";
import { actor, findActor, fireworks, leap, swing } from "./moments.js";
import { at, box, CREAM, disc, line, RED, sum, words } from "./scenery.js";
import { scoreboard } from "./scoreboard.js";

/** @typedef {import("./dice-table.js").Look} Look */
/** @typedef {import("./dice-table.js").Moment} Moment */

const OUTS = 3;
/** Where a hit for one, two and three bases comes down. @type {Point[]} */
const HITS = [
  [262, 204],
  [30, 176],
  [386, 162],
];

/** @type {Point[]} */
const ROCKETS = [
  [50, 30],
  [200, 20],
];

/** @param {number} outs */
function lamps(outs) {
  return at(
    50,
    298,
    1,
    box([-42, -21, 84, 42], "#1a2b22", { stroke: "#c9955a", "stroke-width": 2.5 }),
    words(0, -11, t("Outs"), 14, CREAM, 76),
    ...range(OUTS).flatMap((nth) => [
      disc(24 * nth - 24, 8, 9, nth < outs ? RED : "#0c1510", { stroke: CREAM }),
      nth < outs && line(`M${24 * nth - 28} 4l8 8m0-8-8 8`, CREAM, 2),
    ]),
  );
}

/** @param {import("./dice-table.js").View} view @param {State} state @param {Table} table */
function scene(view, state, table) {
  const seat = (view.outs === OUTS ? view.thrower : state.to_move) ?? 0;
  const runners = view.bases.map((/** @type {number} */ base) =>
    actor(`base ${base}`, BASES[base], ballplayer(seat, RUNNER_SIZE, { facesLeft: base < 3 })),
  );
  return [
    scoreboard(view, view.points, state.to_move),
    ...hoardings(view.legend, table),
    ...runners,
    ...fielders(1 - seat),
    lamps(view.outs),
    ...state.winners.map((winner) => at(...BASES[0], 1, ballplayer(winner, 2, { mood: "glad" }))),
    !state.over && view.outs < OUTS && batter(seat),
  ];
}

/** The catch is thrown on to a base. @param {SVGSVGElement} stage @param {number} seat @param {number} base */
function doublePlay(stage, seat, base) {
  const [x, y] = BASES[base];
  return pitched(stage, async (ball) => {
    await caught(stage, ball);
    await leap(ball, [x, y - 20], 240);
    const runner = fill(findActor(stage, `base ${base}`), ballplayer(seat, RUNNER_SIZE, { mood: "sad" }));
    await swing(runner, [0, 80], 200);
  });
}

/** @type {Moment} */
function field({ player: seat, ways, outs, bases, single, faces, reaches }, stage, { view }) {
  const runAll = async () => {
    await Promise.all(
      ways.map((/** @type {number[]} */ way) => run(findActor(stage, `base ${way[0]}`), seat, way)),
    );
  };
  if (outs - view.outs > 1)
    return doublePlay(
      stage,
      seat,
      view.bases.find((/** @type {number} */ base) => !bases.includes(base)),
    );
  // For variety, an out on an odd total is a catch, and one on an even total a miss.
  if (!reaches && sum(faces) % 2) return pitched(stage, (ball) => caught(stage, ball).then(runAll));
  if (!reaches) return strikeOut(stage, seat);
  if (reaches === 1 && !single) return wide(stage).then(runAll);
  return pitched(stage, (ball) =>
    Promise.all([
      runAll(),
      ...(reaches === HOME
        ? [homeRun(stage, ball, [364, 30], 1200), pause(600).then(() => fireworks(stage, [200, 70], ROCKETS))]
        : [leap(ball, HITS[reaches - 1], 250 * reaches, { height: 30 * reaches })]),
    ]),
  );
}

/** @type {Moment} */
async function play(event, stage, story) {
  await Promise.all([announce(stage, event.faces, event.name, event.reaches), field(event, stage, story)]);
}

/** @param {URL} setting @param {Table} table @returns {Look} */
export function diamond(setting, table) {
  return { setting, scene: (view, state) => scene(view, state, table), afterLanding: play };
}
