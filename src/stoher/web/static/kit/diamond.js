// The baseball games that have runners and outs.

import { fill, range } from "../lib/dom.js";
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
import { actor, exclaim, findActor, leap, pop, swing } from "./moments.js";
import { at, box, CREAM, disc, GOLD, INK, line, RED, sum, words } from "./scenery.js";
import { scoreboard } from "./scoreboard.js";

/** @typedef {import("./dice-table.js").Look} Look */
/** @typedef {import("./dice-table.js").Moment} Moment */
/** @typedef {{throws: string, name: string, out: boolean}} Play */

const OUTS = 3;
/** Where a hit for one, two and three bases comes down. @type {Point[]} */
const HITS = [
  [262, 204],
  [30, 176],
  [386, 162],
];

/** How much room a play's board needs, in letters. @param {Play} play */
const breadth = ({ throws, name }) => Math.max(throws.length + 1, name.length) + 1;

/** The hits and then the outs, in two rows that are as nearly equal as may be. @param {Play[]} legend */
function inTwoRows(legend) {
  const plays = legend.toSorted((one, other) => Number(one.out) - Number(other.out));
  const needs = plays.map(breadth);
  const gaps = plays.map((_, count) => Math.abs(sum(needs.slice(0, count)) - sum(needs.slice(count))));
  const split = gaps.indexOf(Math.min(...gaps));
  return [plays.slice(0, split), plays.slice(split)];
}

/** What each throw does, on boards along the fence. @param {Play[]} legend */
function hoardings(legend) {
  return inTwoRows(legend).flatMap((plays, row) => {
    const needs = plays.map(breadth);
    const unit = 398 / sum(needs);
    return plays.map((play, nth) => {
      const width = unit * needs[nth];
      return actor(
        `play ${legend.indexOf(play)}`,
        [1 + unit * sum(needs.slice(0, nth)) + width / 2, 95 + 32 * row],
        box([1 - width / 2, -15, width - 2, 30], play.out ? "#8c2f2a" : CREAM, { rx: 2, stroke: "#6b4020" }),
        words(0, -7, play.throws, 15, play.out ? "#ffe08a" : "#1b6e3b", width - 4),
        words(0, 7, play.name, 13, play.out ? CREAM : INK, width - 2),
      );
    });
  });
}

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

/** @type {Look["scene"]} */
function scene(view, state) {
  const seat = (view.outs === OUTS ? view.thrower : state.to_move) ?? 0;
  const runners = view.bases.map((/** @type {number} */ base) =>
    actor(`base ${base}`, BASES[base], ballplayer(seat, RUNNER_SIZE, { facesLeft: base < 3 })),
  );
  return [
    scoreboard(view, view.points, state.to_move),
    ...hoardings(view.legend),
    ...runners,
    ...fielders(1 - seat),
    lamps(view.outs),
    ...state.winners.map((winner) => at(200, 316, 1, ballplayer(winner, 1.3, { mood: "glad" }))),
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
function play({ player: seat, row, ways, outs, bases, single, faces }, stage, { view }) {
  const runAll = async () => {
    await Promise.all(
      ways.map((/** @type {number[]} */ way) => run(findActor(stage, `base ${way[0]}`), seat, way)),
    );
  };
  const { name, out } = view.legend[row];
  pop(findActor(stage, `play ${row}`));
  if (outs - view.outs > 1)
    return doublePlay(
      stage,
      seat,
      view.bases.find((/** @type {number} */ base) => !bases.includes(base)),
    );
  // For variety, an out on an odd total is a catch, and one on an even total a miss.
  if (out && sum(faces) % 2) return pitched(stage, (ball) => caught(stage, ball).then(runAll));
  if (out) return strikeOut(stage, seat);
  const [, reached] = ways.at(-1);
  if (reached === 1 && !single) return wide(stage).then(runAll);
  return pitched(stage, (ball) =>
    Promise.all([
      runAll(),
      ...(reached === HOME
        ? [homeRun(stage, ball, [364, 30]), exclaim(stage, [200, 190], name, GOLD, 34)]
        : [leap(ball, HITS[reached - 1], 250 * reached, { height: 30 * reached })]),
    ]),
  );
}

/** @param {URL} setting @returns {Look} */
export function diamond(setting) {
  return { setting, scene, afterLanding: play };
}
