// Poker dice: the boxes are a house of thirteen cards. Points turn a card over, and a 0 tears it and shakes the house.

import { standing } from "../../kit/line-up.js";
import { actor, briefly, findActor, leap, wobble } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  OUTLINE,
  RED,
  shape,
  stack,
} from "../../kit/scenery.js";
import { cloth } from "../../kit/sheet-boxes.js";
import { sheetFace } from "../../kit/sheet-face.js";
import { all, range, set } from "../../lib/dom.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";

/** @typedef {import("../../kit/sheet-face.js").Look} Look */

const SUITS = [
  "M0 22C-34-2-20-30 0-13 20-30 34-2 0 22",
  "M0-22C-34 2-16 22-2 9L-8 23H8L2 9C16 22 34 2 0-22",
  "M0-23 18 0 0 23-18 0Z",
  "M-7-3A11 11 0 1 1 7-3 11 11 0 1 1 2 11L8 23H-8L-2 11A11 11 0 1 1-7-3",
];
const HALF_HEIGHT = 40;
/** From the table up: the middle of each storey, and its cards. */
const STOREYS = [
  { y: 272, count: 6, width: 64 },
  { y: 186, count: 4, width: 88 },
  { y: 100, count: 3, width: 88 },
];
const LEDGE = STOREYS[2].y + HALF_HEIGHT;
const CHIPS = /** @type {Point} */ ([364, LEDGE - 6]);
const POINTS_A_CHIP = 12;

/** @param {number} nth @param {number} x @param {number} y @param {number} scale */
const suit = (nth, x, y, scale, colour = nth % 2 ? INK : RED) =>
  at(x, y, scale, shape(SUITS[nth % 4], colour));

/** @type {Look["thing"]} */
function thing({ isForAFace, state }, nth) {
  const [x, y] = [STOREYS[isForAFace ? 0 : 1].width / 2 - 2, HALF_HEIGHT];
  if (state === "struck") {
    const torn = `M${-x} ${-y}H${x - 20}l3 8 8 1 1 8 8 4V${y}H${22 - x}l-4-8-8-2-2-8-8-3Z`;
    return [cloth(shape(torn, CREAM))];
  }
  if (state === "filled")
    return [
      box([-x, -y, 2 * x, 2 * y], CREAM, { rx: 7, ...OUTLINE }),
      set(cloth(box([3 - x, 3 - y, 2 * x - 6, 2 * y - 6], CREAM)), { "stroke-width": 0 }),
      ...[-14, 0, 14].map((across) => suit(nth, across, y - 8, 0.15, "currentColor")),
    ];
  return [
    cloth(box([-x, -y, 2 * x, 2 * y], CREAM, { rx: 7 })),
    suit(nth, 8 - x, isForAFace ? 8 - y : y - 8, 0.22),
    suit(nth, x - 8, y - 8, 0.22),
  ];
}

/** Seen from its edge. @param {string} d */
const edgeOn = (d) => [line(d, INK, 6.5), line(d, CREAM, 3.5)];

/** Two cards that lean on each other. @param {number} x @param {number} y @param {number} height */
function gable(x, y, height) {
  return [
    shape(`M${x} ${y - height}h16l24 ${height}h-16Z`, RED, FINE_OUTLINE),
    shape(`M${x} ${y - height}h16l-24 ${height}h-16Z`, CREAM, FINE_OUTLINE),
    suit(0, x - 4, y - height / 2, 0.26),
  ];
}

const topHat = () => [
  shape("M-9-53-11-73H12L10-53Z", "#2c2320", FINE_OUTLINE),
  line("M-9-57H10", RED, 3),
  line("M-16-53H17", "#2c2320", 4),
];

/** @type {Look["scene"]} */
function scene(seat, { scores }, manner) {
  const chips = Math.ceil(scores[seat] / POINTS_A_CHIP);
  return [
    ...edgeOn(`M6 229H394M12 ${LEDGE + 3}H388M66 57H334`),
    actor("roof", [200, 54], ...gable(-74, 0, 36), ...gable(58, 0, 36), ...gable(-8, 0, 50)),
    standing(seat, [36, LEDGE], 1.15, { pose: manner.mood ? undefined : "reach", with: topHat(), ...manner }),
    actor(
      "chips",
      CHIPS,
      ...range(Math.ceil(chips / 10)).map((tier) => stack(chips - 10 * tier, 0, -52 * tier, undefined, 40)),
    ),
  ];
}

/** @type {Look["filled"]} */
async function filled(stage, part, worth) {
  if (!worth) {
    const house = [...all(".sheet-box", SVGGElement, stage), findActor(stage, "roof")];
    return Promise.all(house.map((card, nth) => wobble(card, nth % 2 ? 7 : -7)));
  }
  await animate(part, { scale: ["-1 1", "0 1.2", "1 1"] }, 320, "ease-out");
  sound("coins");
  const won = range(Math.min(10, Math.ceil(worth / 5))).map(async (nth) => {
    await pause(40 * nth);
    await briefly(stage, pointOf(part), stack(1, 0, 0, undefined, 34), (chip) =>
      leap(chip, CHIPS, 380, { height: 80 }),
    );
  });
  return Promise.all(won);
}

/** @type {Look["float"]} */
const float = (load) => [
  ...[-1, 1].map((side) =>
    shape(
      `M${128 * side} 14q${20 * side}-70 ${66 * side}-74 0 22 ${-12 * side} 30 ${6 * side} 16 ${-14 * side} 24 0 18 ${-40 * side} 20Z`,
      "#fff",
      OUTLINE,
    ),
  ),
  shape("M-116-14H146L122 56H-146Z", CREAM, OUTLINE),
  line("M-112-8H137L118 50H-137Z", GOLD, 2),
  suit(0, -4, 26, 0.85),
  line("M-126 44l12-22 4 22m-12-7h10", RED, 4),
  ...load,
];

const places = STOREYS.flatMap(({ y, count, width }) =>
  range(count).map((nth) => /** @type {Point} */ ([200 + width * (nth - (count - 1) / 2), y])),
);

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const setting = new URL("setting.svg", import.meta.url);
  return sheetFace(root, table, { setting, scene, places, thing, labelWidth: 76, filled, float });
}
