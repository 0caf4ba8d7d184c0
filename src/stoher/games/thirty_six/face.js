// Thirty-six: up a diving tower and out along its springboard. One step too many ends in the sea.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { moverInFront } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, wobble } from "../../kit/moments.js";
import { at, box, CREAM, GOLD, line, OUTLINE, pointer, RED, shape, words } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

const PLANKS_IN_A_DECK = 12;
const LAST_SAFE = 30;
/** @type {Point} */
const ROOT_OF_THE_BOARD = [168, 96];
const BOARD_STEP = 29;
const SIZE = 0.86;
const WATER = ["#fff", "#bfeaf7", "#58bfe0"];

/** @param {number} total */
const isOnTheWayBack = (total) => Math.ceil(total / PLANKS_IN_A_DECK) === 2;

/** @param {number} total @returns {Point} */
function plank(total) {
  const [left, top] = ROOT_OF_THE_BOARD;
  if (total > LAST_SAFE) return [left + BOARD_STEP * (total - LAST_SAFE - 0.5), top];
  const [deck, along] = [Math.floor((total - 1) / PLANKS_IN_A_DECK), (total - 1) % PLANKS_IN_A_DECK];
  return [41.5 + 23 * (isOnTheWayBack(total) ? PLANKS_IN_A_DECK - 1 - along : along), 248 - 76 * deck];
}

/** On the sand, on a plank beside any others who are there, or afloat. @param {View} view @param {number} seat @returns {Point} */
function whereIs({ points, goal }, seat) {
  const total = points[seat];
  if (!total) return [46 + Math.min(38, 140 / points.length) * seat, 322];
  if (total > goal) return [372 - Math.min(44, 170 / points.length) * seat, 304 + 12 * (seat % 2)];
  const here = [...points.keys()].filter((other) => points[other] === total);
  const [x, y] = plank(total);
  return [x + Math.min(13, 36 / here.length) * (here.indexOf(seat) - (here.length - 1) / 2), y];
}

/** @param {number} seat @param {Manner} manner */
const person = (seat, manner) => at(0, 0, SIZE, figure(seat, manner));

/** @param {number} seat */
function swimmer(seat) {
  const ring = "M-17-9q17 9 34 0";
  const rubberRing = [line(ring, "#8c2f2a", 14), line(ring, CREAM, 11), line("M-9-6h0M9-6h0", RED, 10)];
  return person(seat, {
    mood: "sad",
    pose: "balance",
    aloft: true,
    with: [...rubberRing, line("M-26 2q7 4 13 0 7 4 13 0 7 4 13 0 7 4 13 0", "#bfeaf7", 5)],
  });
}

/** @param {View} view @param {number} seat */
function player({ points, goal, done }, seat) {
  const total = points[seat];
  if (total > goal) return swimmer(seat);
  const facesLeft = isOnTheWayBack(total);
  if (!done.includes(seat)) return person(seat, { facesLeft, mood: total > LAST_SAFE ? "worried" : "plain" });
  const flag = [line("M21-28v-32", "#6b4020", 2), shape("M21-60l17 6.5-17 6.5Z", GOLD, OUTLINE)];
  return person(seat, { facesLeft, mood: "glad", pose: "wave", with: flag });
}

/** @param {number} goal */
function springboard(goal) {
  const planks = range(goal - LAST_SAFE).flatMap((index) => {
    const isLast = LAST_SAFE + index + 1 === goal;
    return [
      box([BOARD_STEP * index, 0, BOARD_STEP, 19], isLast ? GOLD : RED, {
        rx: 3,
        stroke: "#7a231c",
        "stroke-width": 1.5,
      }),
      words(BOARD_STEP * (index + 0.5), 10, LAST_SAFE + index + 1, 15, isLast ? "#4a2c14" : CREAM),
    ];
  });
  return actor("board", ROOT_OF_THE_BOARD, ...planks);
}

/** @type {Look["scene"]} */
function scene(view, { to_move: mover }) {
  const moverLast = moverInFront([...view.points.keys()], mover);
  const players = moverLast.map((seat) =>
    actor(`seat ${seat}`, whereIs(view, seat), player(view, seat), seat === mover && pointer(0, -49)),
  );
  return [springboard(view.goal), ...players];
}

/** @type {import("../../kit/dice-table.js").Moment} */
async function walk({ player: seat }, stage, { view, next }) {
  const [from, to, goal] = [view.points[seat], next.table.points[seat], view.goal];
  const walker = findActor(stage, `seat ${seat}`);
  for (let total = from + 1; total <= Math.min(to, goal); total++) {
    fill(walker, person(seat, { facesLeft: isOnTheWayBack(total), aloft: true }));
    await leap(walker, plank(total), 140, { height: 9 });
    sound("step");
  }
  if (to > goal) await fallIn(stage, seat, whereIs(next.table, seat));
  else if (to === goal) {
    fill(walker, person(seat, { mood: "glad" }));
    await Promise.all([jump(walker), burst(stage, plank(goal)), exclaim(stage, [328, 40], goal)]);
  } else if (to > LAST_SAFE) {
    fill(walker, person(seat, { mood: "worried" }));
    await Promise.all([wobble(walker), wobble(findActor(stage, "board"), 1)]);
  }
}

/** @param {SVGSVGElement} stage @param {number} seat @param {Point} landing */
async function fallIn(stage, seat, landing) {
  const diver = fill(findActor(stage, `seat ${seat}`), person(seat, { mood: "startled", aloft: true }));
  await wobble(diver, 22);
  wobble(findActor(stage, "board"), 5);
  await leap(diver, [372, 300], 700, { height: 95, turn: 360 });
  sound("splash");
  fill(diver, swimmer(seat));
  await Promise.all([
    burst(stage, [372, 296], WATER, { count: 22, reach: 55, fall: 8 }),
    exclaim(stage, [335, 232], t("Splash!"), CREAM),
    leap(diver, landing, 900, { height: -6 }),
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
