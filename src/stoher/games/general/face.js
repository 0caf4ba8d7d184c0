// General: each box is a banner on a toy fort, or a drum before it. Points bring its soldier on parade, and after a 0 he sleeps.

import { standing } from "../../kit/line-up.js";
import { actor, burst, findActor, jump, swing, wobble } from "../../kit/moments.js";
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
  RED,
  shape,
  words,
} from "../../kit/scenery.js";
import { cloth } from "../../kit/sheet-boxes.js";
import { sheetFace } from "../../kit/sheet-face.js";
import { all, range, set } from "../../lib/dom.js";
import { animate, pointOf } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";

/** @typedef {import("../../kit/sheet-face.js").Look} Look */

const [WOOD, SKIN] = ["#553418", "#ffe2c2"];
const BANNER = "M-37-35H37V32L0 46-37 32Z";
const DRUMS = 286;
const MUZZLE = /** @type {Point} */ ([356, 176]);
/** A hand that is worth this much gets a salute. */
const SALUTED = 20;
const DRUM_ROLL = range(7).map((beat) => ({
  start: 0.05 * beat,
  pitch: 190,
  to: 120,
  length: 0.05,
  noise: 1,
  loudness: 3,
}));

/** The top half of one, who stands behind 0,0. @param {boolean} isAwake @param {SVGElement[]} things */
function soldier(isAwake, ...things) {
  const eyes = isAwake
    ? line("M-3.5-21h0M3.5-21h0", INK, 2.6)
    : line("M-6-21q2 2 4 0M2-21q2 2 4 0", INK, 1.2);
  const upright = [
    cloth(shape("M-14 8V-6q0-7 7-7H7q7 0 7 7V8Z", RED)),
    line("M-7-11 7 3M7-11-7 3", CREAM, 2.2),
    disc(0, -20, 9.5, SKIN, FINE_OUTLINE),
    shape("M-10-24v-10c0-11 20-11 20 0v10Z", "#2c2320"),
    disc(0, -32, 2.6, GOLD),
    eyes,
    line("M-2.5-16q2.5 2 5 0", INK, 1.2),
  ];
  if (isAwake) return at(0, 0, 1, ...upright, ...things);
  return at(
    0,
    4,
    1,
    set(at(0, 0, 1, ...upright), { transform: "rotate(24)" }),
    words(-12, -30, "z", 13),
    words(-20, -39, "z", 10),
  );
}

/** @type {Look["thing"]} */
function thing({ isForAFace, state }) {
  const isManned = state === "filled" || state === "struck";
  if (isForAFace) {
    const sticks = [line("M-13-6-25-20M13-6 25-20", "#e0a558", 3), line("M-25-20h0M25-20h0", CREAM, 8)];
    return [
      isManned && actor("soldier", [0, -30], soldier(state === "filled", ...sticks)),
      line("M-16 24l-8 11M16 24l8 11", WOOD, 4),
      disc(0, 0, 32, RED, OUTLINE),
      disc(0, 0, 30, "none", { stroke: GOLD, "stroke-width": 3, "stroke-dasharray": "4 11.7" }),
      cloth(disc(0, 0, 28, CREAM)),
    ];
  }
  const trumpet = shape("M3-17H18l9-6v14l-9-5H3Z", GOLD, FINE_OUTLINE);
  return [
    isManned && actor("soldier", [0, -46], soldier(state === "filled", trumpet)),
    ...tower(cloth(shape(BANNER, CREAM))),
  ];
}

/** @param {SVGElement} banner */
function tower(banner) {
  const battlements = shape("M-38-37v-11h12v6h9v-2h34v2h9v-6h12v11Z", "#d8c9a8", FINE_OUTLINE);
  return [battlements, banner, line("M-39-35H39", GOLD, 4)];
}

const hat = () => [
  shape("M-22-49Q0-80 22-49Q0-56-22-49Z", "#2c2320", { stroke: GOLD, "stroke-width": 1.5 }),
  disc(0, -58, 3.5, RED),
];

/** @type {Look["scene"]} */
function scene(seat, { table: { boxes } }, manner) {
  const spareTowers = places
    .slice(boxes.length)
    .map(([x, y]) => at(x, y, 1, ...tower(shape(BANNER, "#7a2a22", OUTLINE)), disc(0, 0, 14, GOLD, OUTLINE)));
  return [
    ...spareTowers,
    standing(seat, [200, 226], 1.15, { pose: manner.mood ? undefined : "wave", with: hat(), ...manner }),
    cannon(),
  ];
}

function cannon() {
  const barrel = actor("barrel", [0, -14], shape("M-16 4q-9-8-1-15L30-30l6 12Z", "#4b5563", OUTLINE));
  const wheel = [disc(0, -10, 13, RED, OUTLINE), line("M-9-10H9M0-19v18", GOLD, 2), disc(0, -10, 3, GOLD)];
  return at(320, 214, 1, line("M0-10-26 2", WOOD, 6), barrel, ...wheel);
}

/** @type {Look["filled"]} */
async function filled(stage, part, worth) {
  const [recruit] = all('[data-actor="soldier"]', SVGGElement, part);
  if (!worth) return wobble(recruit, 30);
  const [x, y] = pointOf(recruit);
  soundParts(DRUM_ROLL);
  await animate(
    recruit,
    { translate: [y + 36, y - 12, y].map((height) => `${x}px ${height}px`) },
    400,
    "ease-out",
  );
  if (worth >= SALUTED) {
    sound("thud");
    swing(findActor(stage, "barrel"), [0, -25, 0], 300);
    burst(stage, MUZZLE, [GOLD, RED, "#fff"], { count: 22, reach: 60, fall: -10 });
  }
  await Promise.all(all('.filled [data-actor="soldier"]', SVGGElement, stage).map((each) => jump(each, 8)));
}

/** @type {Look["float"]} */
const float = (load) => [
  line("M-122 0V-110M130 0V-110", WOOD, 4),
  shape("M-122-110l-48 16 48 16ZM130-110l-48 16 48 16Z", RED, OUTLINE),
  line("M-122-113h0M130-113h0", GOLD, 11),
  ...load,
  box([-130, -2, 268, 30], "#2166b5", OUTLINE),
  shape(`M-130-2${"q16.75 30 33.5 0".repeat(8)}Z`, GOLD, OUTLINE),
  ...[-86, 94].flatMap((x) => [
    disc(x, 34, 22, RED, OUTLINE),
    line(`M${x - 15} 34h30m-15-15v30`, GOLD, 3),
    disc(x, 34, 6, GOLD, OUTLINE),
  ]),
];

/** The general's banner has the tallest tower. @type {Point[]} */
const places = [
  ...range(6).map((nth) => /** @type {Point} */ ([35 + 66 * nth, DRUMS])),
  [41, 112],
  [120, 98],
  [280, 98],
  [200, 84],
  [359, 112],
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const setting = new URL("setting.svg", import.meta.url);
  return sheetFace(root, table, { setting, scene, places, thing, labelWidth: 70, filled, float });
}
