// Yartee: each hand is a planet to plant a flag on. Ones to sixes are tanks that fuel a rocket, which lifts off for the bonus.

import { standing } from "../../kit/line-up.js";
import { actor, briefly, burst, findActor, fireworks, leap, pop, wobble } from "../../kit/moments.js";
import {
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
import { all, range, svg } from "../../lib/dom.js";
import { pause, pointOf, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";

/** @typedef {import("../../kit/sheet-face.js").Look} Look */

const [STEEL, FUEL, FLAME] = ["#aab4c8", "#6fe08a", "#ff8a2a"];
const [PIPE, TANKS] = [243, 285];
const RADIUS = 40;
const TINTS = ["#ffd29a", "#b4e9f7", "#ffc4d8", "#cdf5a8", "#dcc6fa", "#fff0a8", "#ffc0b0"];
/** Where the rocket stands, and where it hovers once it is full. @type {Record<string, Point>} */
const ROCKET = { standing: [364, 234], flying: [364, 212] };
const GAUGE_HEIGHT = 62;

/** @type {Look["thing"]} */
function thing({ isForAFace, state }, nth) {
  if (isForAFace)
    return [
      line(`M0 ${PIPE - TANKS}v10`, STEEL, 6),
      line("M-20 28l-4 6M20 28l4 6", INK, 5),
      cloth(box([-29, -32, 58, 63], CREAM, { rx: 15 })),
      line("M-23-14v22", "#8884", 3),
    ];
  return state === "struck"
    ? asteroid()
    : planet(TINTS[nth % TINTS.length], nth % 3 === 0, state === "filled");
}

function asteroid() {
  return [
    cloth(shape("M-36-22-20-40 4-43 30-36 42-12 37 12 22 33-4 37-27 29-41 4Z", CREAM)),
    disc(-25, 10, 6, "#0004"),
    disc(26, 8, 4, "#0004"),
  ];
}

/** @param {string} tint @param {boolean} isRinged @param {boolean} isClaimed */
function planet(tint, isRinged, isClaimed) {
  const ring = svg("ellipse", {
    rx: 53,
    ry: 15,
    transform: "rotate(-34)",
    fill: "none",
    stroke: tint,
    "stroke-width": 5,
  });
  const flag = actor(
    "flag",
    [-24, -36],
    line("M0 0-10-18", CREAM, 2),
    cloth(shape("M-10-18l20-2-13 13Z", CREAM)),
  );
  return [
    isRinged ? ring : disc(0, -3, RADIUS + 4, tint, { opacity: 0.3 }),
    isClaimed && flag,
    cloth(disc(0, -3, RADIUS, CREAM)),
    !isClaimed && disc(0, -3, RADIUS - 1, tint),
    shape("M39-3A39 39 0 0 1-28 24 46 46 0 0 0 39-3", "#0002"),
    disc(-30, 2, 4, "#0002"),
    disc(-12, 29, 3, "#0002"),
  ];
}

/** Its gauge shows the sum of ones to sixes. @param {import("../../kit/sheet-boxes.js").Bonus} bonus @param {number} seat */
function rocket({ marks, needed, worth }, seat) {
  const mark = marks[seat];
  const isFull = typeof mark === "string";
  const level = GAUGE_HEIGHT * (isFull ? 1 : mark / needed);
  return actor(
    "rocket",
    isFull ? ROCKET.flying : ROCKET.standing,
    isFull && shape("M-15-10Q-24 12 0 30 24 12 15-10Z", FLAME),
    isFull && shape("M-8-10Q-11 4 0 16 11 4 8-10Z", GOLD),
    shape("M-20-54Q-36-36-33 0L-17-14ZM20-54Q36-36 33 0L17-14Z", RED, OUTLINE),
    shape("M-18-10Q-30-70-20-116H20Q30-70 18-10Z", CREAM, OUTLINE),
    shape("M-20-116Q-14-142 0-158 14-142 20-116Z", RED, OUTLINE),
    words(0, -126, `+${worth}`, 13, "#fff", 32),
    words(0, -103, needed, 15, INK),
    box([-14, -30 - GAUGE_HEIGHT, 28, GAUGE_HEIGHT], "#c9d3e0", { rx: 3 }),
    box([-14, -30 - level, 28, level], FUEL, { rx: 3 }),
    box([-14, -30 - GAUGE_HEIGHT, 28, GAUGE_HEIGHT], "none", { rx: 3, ...FINE_OUTLINE }),
    words(0, -42, isFull ? "✓" : mark, 16, INK, 26),
  );
}

const helmet = () => [
  disc(0, -41, 18, "#bfe8ff44", { stroke: "#fff", "stroke-width": 2 }),
  line("M-10-56l-5-9", "#fff", 1.5),
  disc(-15, -66, 2.5, RED),
];

/** @type {Look["scene"]} */
function scene(seat, { table: { bonus } }, manner) {
  const pipe = `M35 ${PIPE}H365`;
  return [
    line(pipe, INK, 9),
    line(pipe, STEEL, 6),
    bonus && rocket(bonus, seat),
    standing(seat, [34, 234], 1.05, { pose: manner.mood ? undefined : "wave", with: helmet(), ...manner }),
  ];
}

/** @type {Look["filled"]} */
async function filled(stage, part, worth) {
  const [x, y] = pointOf(part);
  if (!worth) return wobble(part, 25);
  if (y === TANKS) {
    const drops = range(4).map(async (nth) => {
      await pause(70 * nth);
      await briefly(stage, [x, PIPE], disc(0, 0, 6, FUEL), (drop) =>
        slide(drop, [ROCKET.standing[0], PIPE], 350),
      );
    });
    await Promise.all([pop(part), ...drops]);
    return wobble(findActor(stage, "rocket"), 4);
  }
  const [astronaut] = all('[data-actor^="seat"]', SVGGElement, stage);
  const home = pointOf(astronaut);
  stage.append(astronaut); // In front of the planets.
  sound("whoosh");
  await leap(astronaut, [x - RADIUS, y + 12], 420, { height: 40, turn: 360 });
  await pop(all('[data-actor="flag"]', SVGGElement, part)[0], 0);
  return leap(astronaut, home, 380, { height: 30 });
}

/** @param {SVGSVGElement} stage */
async function bonus(stage) {
  const ship = findActor(stage, "rocket");
  const home = pointOf(ship);
  sound("whoosh");
  burst(stage, ROCKET.standing, ["#fff", STEEL, FLAME], { count: 24, reach: 70, fall: 0 });
  await slide(ship, [home[0], -160], 600);
  sound("cheer");
  await fireworks(stage, ROCKET.standing, [
    [80, 70],
    [200, 110],
    [300, 50],
  ]);
  await slide(ship, home, 450);
}

/** @type {Look["float"]} */
const float = (load) => [
  ...load,
  shape("M-130 4q-40-14-90 16 50 30 90 16Z", FLAME),
  shape("M-130 10q-24-6-52 10 28 16 52 10Z", GOLD),
  shape("M-96 0l-50-30 14 50-14 50 50-30Z", RED, OUTLINE),
  shape("M-132 4q10-6 30-6H118v44H-102q-20 0-30-6Z", CREAM, OUTLINE),
  shape("M118-2q34 2 56 22-22 20-56 22Z", RED, OUTLINE),
  line("M-84 0v40M100 0v40", RED, 8),
  ...[-40, 8, 56].map((x) => disc(x, 20, 11, "#8fdcf0", OUTLINE)),
];

/** @type {Point[]} */
const places = [
  ...range(6).map((nth) => /** @type {Point} */ ([35 + 66 * nth, TANKS])),
  [48, 62],
  [138, 50],
  [226, 50],
  [314, 48],
  [106, 148],
  [196, 142],
  [286, 146],
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const setting = new URL("setting.svg", import.meta.url);
  return sheetFace(root, table, { setting, scene, places, thing, labelWidth: 69, filled, bonus, float });
}
