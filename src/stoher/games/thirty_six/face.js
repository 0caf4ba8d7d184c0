// Thirty-six: out along a springboard, high over a whale. Whoever is not throwing waits on a swing below it.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, swing, wobble } from "../../kit/moments.js";
import { inRows, spreadOut } from "../../kit/rows.js";
import { at, box, CREAM, GOLD, INK, line, moving, OUTLINE, RED, words } from "../../kit/scenery.js";
import { fill, set } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { along, LAST_SAFE, springboard, THICKNESS } from "./springboard.js";
import { whale } from "./whale.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Mood} Mood */

/** @type {Record<string, Point>} */
const { ROOT, WHALE, MOUTH, BLOWHOLE } = {
  ROOT: [0, 92],
  WHALE: [266, 294],
  MOUTH: [366, 290],
  BLOWHOLE: [300, 228],
};
const [WALKER_SIZE, WIDE_OPEN] = [1.6, 42];
const WATER = ["#fff", "#bfeaf7", "#58bfe0"];

/** The highest total that is still on the board. @param {View} view */
const furthest = ({ points, goal }) => Math.max(0, ...points.filter((total) => total <= goal));
/** How many degrees the board dips. @param {View} view */
const dip = (view) => 3 * (furthest(view) / view.goal) ** 2;
/** How many degrees the whale's mouth is open. @param {View} view */
const gape = (view) => (furthest(view) > LAST_SAFE ? 16 : 0);

/** @param {number} seat @param {number} total @param {Mood} mood */
function walker(seat, total, mood = total > LAST_SAFE ? "worried" : "plain") {
  const number = words(total < 15 ? 76 : -80, -46, total, 58, total > LAST_SAFE ? GOLD : CREAM);
  return [at(0, 0, WALKER_SIZE, figure(seat, { mood })), set(number, { class: "outlined", stroke: INK })];
}

/** Each swing is tied on at its player's total. Whoever has stood cheers on a golden one. @param {View} view @param {number[]} seats */
function swings({ points, done }, seats) {
  const inOrder = seats.toSorted((one, other) => points[one] - points[other]);
  const gap = Math.min(52, 360 / seats.length);
  const knots = inOrder.map((seat) => along(points[seat]));
  const [size, y] = [gap / 50, THICKNESS + 72];
  return spreadOut(knots, gap, [28, 372]).flatMap((x, nth) => {
    const seat = inOrder[nth];
    const hasStood = done.includes(seat);
    const rider = at(
      x,
      y,
      size,
      line("M-20 0v-40L0-62l20 22V0", "#6b4020", 2),
      figure(seat, { mood: hasStood ? "glad" : "plain", aloft: true }),
      box([-22, 0, 44, 24], hasStood ? GOLD : CREAM, OUTLINE),
      words(0, 12, points[seat], 22, INK),
    );
    return [
      line(`M${knots[nth]} ${THICKNESS}L${x} ${y - 62 * size}`, "#6b4020", 2),
      moving(`seat ${seat}`, rider),
    ];
  });
}

/** Those who are out, and where each floats. @param {View} view */
function afloat({ points, goal }) {
  const seats = [...points.keys()].filter((seat) => points[seat] > goal);
  return inRows(seats.length, [6, 232, 140, 84], [46, 50], 1).map((spot, nth) => ({
    seat: seats[nth],
    ...spot,
  }));
}

/** @param {number} seat @param {number} size */
function swimmer(seat, size) {
  const ring = "M-17-9q17 9 34 0";
  const rubberRing = [line(ring, "#8c2f2a", 14), line(ring, CREAM, 11), line("M-9-6h0M9-6h0", RED, 10)];
  return at(0, 0, size, figure(seat, { mood: "sad", pose: "balance", aloft: true, with: rubberRing }));
}

/** @type {Look["scene"]} */
function scene(view, { to_move: mover, over, winners }) {
  const { points, goal } = view;
  const star = over ? winners[0] : mover;
  const dry = [...points.keys()].filter((seat) => points[seat] <= goal);
  const waiting = dry.filter((seat) => seat !== star);
  const walking = dry
    .filter((seat) => seat === star)
    .map((seat) => {
      const drawn = walker(seat, points[seat], over ? "glad" : undefined);
      return moving(`seat ${seat}`, actor("walker", [along(points[seat]), 0], ...drawn));
    });
  const board = actor("board", ROOT, ...swings(view, waiting), ...springboard(goal), ...walking);
  board.style.rotate = `${dip(view)}deg`;
  return [
    actor("whale", WHALE, ...whale(gape(view))),
    ...afloat(view).map(({ seat, x, y, scale }) => at(x, y, 1, swimmer(seat, scale))),
    board,
  ];
}

/** @type {Moment} */
async function walk({ player: seat }, stage, { view, next: { table: after }, redraw }) {
  const [from, to, goal] = [view.points[seat], after.points[seat], view.goal];
  const [hero, board, head] = ["walker", "board", "head"].map((name) => findActor(stage, name));
  for (let total = from + 1; total <= Math.min(to, goal); total++) {
    await leap(fill(hero, ...walker(seat, total)), [along(total), 0], 120, { height: 9 });
    sound("step");
  }
  if (to > goal) {
    await fallIn(stage, seat, view, after);
    return redraw({ points: after.points });
  }
  await Promise.all([
    swing(board, [dip(view), dip(after) + to / goal, dip(after)], 300),
    swing(head, [-gape(view), -gape(after)], 300),
    to > LAST_SAFE && to < goal && wobble(hero, 8),
  ]);
  if (to === goal)
    await Promise.all([jump(fill(hero, ...walker(seat, to, "glad"))), burst(stage, [along(goal), 40])]);
}

/** The whale gulps the diver down, and blows them out again. @param {SVGSVGElement} stage @param {number} seat @param {View} before @param {View} after */
async function fallIn(stage, seat, before, after) {
  const [hero, head] = [findActor(stage, "walker"), findActor(stage, "head")];
  const diver = () => at(0, 28, 1.1, figure(seat, { mood: "startled", aloft: true }));
  const { x, y, scale } = afloat(after).filter((each) => each.seat === seat)[0];
  fill(hero, ...walker(seat, after.points[seat], "startled"));
  await Promise.all([wobble(hero, 20), swing(head, [-gape(before), -WIDE_OPEN], 400)]);
  hero.remove();
  sound("whoosh");
  await Promise.all([
    swing(findActor(stage, "board"), [dip(before), -3, 4, dip(after)], 500),
    briefly(stage, [along(after.goal), 70], diver(), (part) =>
      leap(part, MOUTH, 600, { height: 110, turn: 540 }),
    ),
  ]);
  sound("thud");
  exclaim(stage, [310, 200], t("Gulp!"), CREAM, 40);
  await swing(head, [-WIDE_OPEN, 0, -4, 0, 0], 400);
  sound("splash");
  await Promise.all([
    burst(stage, BLOWHOLE, WATER, { count: 24, reach: 80, fall: 50 }),
    briefly(stage, BLOWHOLE, swimmer(seat, scale), (part) =>
      leap(part, [x, y], 700, { height: 130, turn: -360 }),
    ),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: walk,
  });
}
