// Centennial: up the steps of a town hall's gable to the bell at 12, and down the other side. The clock shows the number needed.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { moverInFront, restyle } from "../../kit/line-up.js";
import {
  actor,
  briefly,
  exclaim,
  findActor,
  fireworks,
  jump,
  leap,
  swing,
  wobble,
} from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  OUTLINE,
  pointer,
  RED,
  shape,
  words,
} from "../../kit/scenery.js";
import { animate, pointOf, put } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const [TOP, LAST] = [12, 23];
/** @type {Point[]} */
const ROCKETS = [
  [70, 70],
  [320, 85],
  [110, 100],
  [280, 115],
];
/** @type {Point} */
const CLOCK = [200, 216];
const SIZE = 0.74;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
const CUCKOO = [0, 0.5].flatMap((start) => [
  { start, pitch: 740, length: 0.16 },
  { start: start + 0.2, pitch: 587, length: 0.25 },
]);

/** The top of a step's stone, counting from 1. @param {number} step @returns {Point} */
const stone = (step) => [200 + 15 * (step - TOP), 66 + 20 * Math.abs(step - TOP)];

/** In the street, or on the free end of a stone beside any others who are there. @param {number[]} points @param {number} seat @returns {Point} */
function whereIs(points, seat) {
  const step = points[seat];
  if (!step) return [14 + 25 * seat, 328];
  const here = [...points.keys()].filter((other) => points[other] === step);
  const [x, y] = stone(step);
  return [
    x +
      12 * Math.sign(step - TOP) +
      Math.min(14, 40 / here.length) * (here.indexOf(seat) - (here.length - 1) / 2),
    y,
  ];
}

/** The stone to reach next is lit, and the clock points to its number. @param {number} step @param {number} [number] */
function wanted(step, number) {
  const [x, y] = stone(step);
  const hand = actor("hand", CLOCK, shape("M-7-20 0-44 7-20Z", GOLD));
  hand.style.rotate = `${30 * (number ?? TOP)}deg`;
  return [
    hand,
    disc(...CLOCK, 24, GOLD),
    words(...CLOCK, number ?? "", 28, INK),
    number && at(x, y + 9.5, 1, box([-15, -11.5, 30, 23], GOLD, OUTLINE), words(0, 0, number, 17, INK)),
  ];
}

const bell = () =>
  actor(
    "bell",
    [200, 10],
    disc(0, 18, 3, INK),
    shape("M-12 17q4-3 4-9c0-11 16-11 16 0q0 6 4 9Z", GOLD, FINE_OUTLINE),
  );

const finishFlag = () =>
  at(...stone(LAST), 1, line("M14 18V-34", CREAM, 2), shape("M14-34l20 7-20 7Z", RED, { stroke: CREAM }));

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene({ points, track }, { to_move: mover }) {
  const moverLast = moverInFront([...points.keys()], mover);
  const climbers = moverLast.map((seat) =>
    actor(
      `seat ${seat}`,
      whereIs(points, seat),
      at(0, 0, SIZE, figure(seat, { mood: points[seat] === LAST ? "glad" : "plain" })),
      seat === mover && points[seat] !== TOP && pointer(0, -43),
    ),
  );
  const done = mover === null ? LAST : points[mover];
  return [bell(), finishFlag(), ...wanted(done + 1, track[done]), ...climbers];
}

/** The scene already shows the step as made. @param {GameEvent} event @param {SVGSVGElement} stage @param {View} view */
async function climb({ player: seat, number }, stage, { points }) {
  const [climber, hand] = [findActor(stage, `seat ${seat}`), findActor(stage, "hand")];
  const landing = pointOf(climber);
  put(
    climber,
    whereIs(
      points.map((step, each) => step - Number(each === seat)),
      seat,
    ),
  );
  swing(hand, [30 * number, Number.parseFloat(hand.style.rotate)], 380);
  await leap(climber, landing, 380, { height: 22 });
  soundParts([{ pitch: 392 * 2 ** (MAJOR_SCALE[number - 1] / 12), length: 0.6, loudness: 1.4 }]);
  if (points[seat] === TOP) await strikeTwelve(stage, seat);
  if (points[seat] === LAST) await Promise.all([jump(climber, 30), fireworks(stage, [200, 300], ROCKETS)]);
}

/** The bell shakes whoever stands under it, and wakes the cuckoo. @param {SVGSVGElement} stage @param {number} seat */
async function strikeTwelve(stage, seat) {
  const ringer = restyle(stage, seat, { mood: "startled" });
  sound("bell");
  exclaim(stage, [110, 50], t("Bong!"));
  swing(findActor(stage, "bell"), [0, 45, -45, 35, -30, 18, -8, 0], 1500);
  await wobble(ringer, 20);
  soundParts(CUCKOO);
  const cuckoo = [
    line("M-8 8l-8 8 12 2-10 7", "#dfe7ee", 2),
    shape("M10-12l14-5-9 8 9 6-14-1Z", GOLD, OUTLINE),
    shape("M-22-8l10 2C-10-24 14-24 13-6 12 14-16 14-22-8Z", "#58bfe0", OUTLINE),
    line("M-9-3q5 8 11 0", INK, 1.5),
    disc(5, -12, 2, INK),
  ];
  await briefly(stage, [204, 124], at(0, 0, 1, ...cuckoo), (bird) =>
    animate(bird, { scale: [0, 2.2, 1.2, 2.4, 2.2, 0] }, 1100),
  );
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: (event, stage, { view }) =>
      event.kind === "advance" ? climb(event, stage, view) : undefined,
  });
  return { ...face, linger: { ...face.linger, advance: 80 } };
}
