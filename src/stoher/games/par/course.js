// Par's golf hole: the ball lies where the dice's total has put it, and the golfer thinks of what that is worth.

import { lineUp, standing } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  disc,
  edgedDice,
  FINE_OUTLINE,
  INK,
  line,
  OUTLINE,
  RED,
  shape,
  stack,
  sum,
  words,
} from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/figure.js").Manner} Manner */

/** @type {Point} */
export const TEE = [152, 299];
/** @type {Point} */
export const HOLE = [292, 250];
/** @type {Point} */
export const NEST = [138, 226];
/** @type {Point} */
export const THOUGHT = [108, 66];
const GOLFER_SIZE = 2.6;
const BALL_RADIUS = 32;
/** Totals that are further under par than this lie at the same near bank. */
const POND_LENGTH = 9;

/** @param {number} total @param {number} par @returns {Point} */
export function lie(total, par) {
  const over = total - par;
  if (over < 0) return [230 + 6 * Math.max(over, -POND_LENGTH), 232];
  return over ? [346 + 3 * over, 228 - 3 * over] : [HOLE[0], HOLE[1] - 24];
}

/** @param {number} [total] */
export function ball(total) {
  return [
    disc(0, 0, BALL_RADIUS, "#fff", OUTLINE),
    shape("M29-9A30 30 0 0 1-17 25 38 38 0 0 0 29-9Z", "#d5dfe6"),
    line("M-9-24h0M1-26h0M11-23h0M-6 24h0M5 25h0", "#b9c6cf", 4),
    total !== undefined && words(0, 0, total, 36, INK),
  ];
}

export const teedUp = () => at(0, 0, 0.42, ...ball());

/** @param {Manner["mood"]} mood @returns {Manner} */
export function golfing(mood = "plain", isRaised = false) {
  const club = [
    line("M-2-4 8 15", INK, 2.8),
    line("M1 2 8 15", "#dfe6ea", 1.2),
    shape("M6 12q9-1 9 4 0 3-8 2Z", "#8795a1", FINE_OUTLINE),
  ];
  const cap = [
    disc(-1, -58, 2.5, RED, FINE_OUTLINE),
    shape("M-14-47q-2-10 13-10 11 0 13 7 8 0 9 4Z", CREAM, FINE_OUTLINE),
  ];
  if (isRaised)
    return { mood, pose: "wave", with: [...cap, actor("club", [21, -37], at(0, 0, 1.4, ...club))] };
  return { mood, pose: "hold", with: [...cap, actor("club", [17, -18], ...club)] };
}

/** What the golfer makes of a total that is so much over par, or under it. @param {number} over */
export const moodAt = (over) => (over < -4 ? "worried" : over < 0 ? "plain" : "glad");

const duck = () =>
  at(
    0,
    0,
    1.35,
    shape("M16-8q-6 2-10-2 6-16-6-16-10 1-6 14-8 4-16-4-2 18 18 18 18 0 20-10Z", "#ffe27a", FINE_OUTLINE),
    shape("M6-21l10 3-10 3Z", "#f08a30", { stroke: INK }),
    disc(1, -20, 1.6, INK),
  );

/** @param {number} par */
function flag(par) {
  const cloth = [shape("M-2-158q-30 4-76 30 40 20 76 26Z", RED, OUTLINE), words(-27, -129, par, 27)];
  return actor("flag", HOLE, line("M0 0v-160", INK, 6), line("M0 0v-160", CREAM, 3), ...cloth);
}

/**
 * The counters that move between the golfer and each rival.
 * @param {number} gain @param {number} [point] The die that has yet to be thrown to earn them.
 */
export function thought(gain, point) {
  const amount = gain > 0 ? `+${gain}` : -gain || 0;
  const saying = gain < 0 ? t("to pay each rival") : gain ? t("from each rival") : t("nobody pays");
  const counters = Math.min(Math.abs(gain), 10);
  const x = point ? 4 : gain ? -26 : 0;
  return [
    disc(-42, 76, 5, CREAM, OUTLINE),
    disc(-34, 60, 8, CREAM, OUTLINE),
    box([-100, -48, 200, 98], CREAM, { ...OUTLINE, rx: 34 }),
    point && edgedDice([point], -62, -11, 40),
    words(x, -12, amount, point ? 46 : 54, gain < 0 ? RED : gain ? "#1f7a42" : INK, 116),
    counters > 0 && stack(counters, point ? 66 : 58, -14 + 2.6 * counters, undefined, 44),
    words(0, 32, saying, 16, INK, 160),
  ];
}

/** Over par, what the golfer has is only a hope: so much for each die that shows the point. @param {number} over */
export const prospect = (over) => thought(over, over > 0 ? over : undefined);

/** @param {Point} point */
export const ripples = ([x, y]) =>
  svg("ellipse", { cx: x, cy: y + 24, rx: 40, ry: 12, fill: "#bfeaf7", stroke: "#fff", "stroke-width": 2 });

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(view, { to_move: mover, winners }) {
  const place = [flag(view.par), actor("duck", NEST, duck())];
  if (mover === null)
    return [
      ...place,
      ...lineUp(
        winners,
        [8, 160, Math.min(384, 104 * winners.length), 156],
        () => ({ mood: "glad" }),
        GOLFER_SIZE,
      ),
    ];
  const total = view.point ? view.par + view.point : sum([...view.aside, ...view.thrown]);
  const isInPlay = total > 0 && view.thrower === mover;
  const [over, spot] = [total - view.par, lie(total, view.par)];
  return [
    ...place,
    actor("ripples", [0, 0], isInPlay && over < 0 && ripples(spot)),
    isInPlay ? actor("ball", spot, ...ball(total)) : actor("ball", TEE, teedUp()),
    actor("thought", THOUGHT, ...(isInPlay ? prospect(over) : [])),
    standing(mover, [54, 314], GOLFER_SIZE, golfing(isInPlay ? moodAt(over) : "plain")),
  ];
}
