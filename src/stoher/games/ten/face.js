// Ten: a high striker at a fair. The weight flies as high as the total, and the banker pays if it rings the bell.

import { diceTable } from "../../kit/dice-table.js";
import { lineUp, react, restyle, standing } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, pop, swing, wobble } from "../../kit/moments.js";
import {
  box,
  CREAM,
  disc,
  GOLD,
  INK,
  line,
  moving,
  OUTLINE,
  RED,
  shape,
  stack,
  sum,
  words,
} from "../../kit/scenery.js";
import { fill, range, svg } from "../../lib/dom.js";
import { animate, put, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

const [LOWEST, HIGHEST, STEP] = [3, 18, 15];
/** More numbers would be too small for a phone. The weight shows the total in any case. */
const NUMBERED_EVERY = 3;
const MALLET_AT_REST = -12;

/** The weight rests just under the lowest mark. @param {number} total @returns {Point} */
const level = (total) => [200, 268 - STEP * (Math.max(total, LOWEST - 1.7) - LOWEST)];

const topHat = () => [
  shape("M-9-52l-2-19h22l-2 19h7v3h-32v-3Z", "#241c28", { stroke: CREAM, "stroke-width": 0.7 }),
  line("M-8-55H8", RED, 3),
];

/** @param {number} total */
const weight = (total) => [
  box([-25, -14, 50, 28], CREAM, { rx: 14, ...OUTLINE }),
  total ? words(0, 0, total, 24, INK) : shape("M0-7l9 12H-9Z", RED),
];

/** @param {View} view */
function tower({ needed, thrown }) {
  const mark = level(needed)[1];
  const [top, foot] = [level(HIGHEST)[1] - 14, level(LOWEST)[1] + 11];
  const marks = range(HIGHEST - LOWEST + 1).map((index) => {
    const [total, [x, y]] = [LOWEST + index, level(LOWEST + index)];
    return total % NUMBERED_EVERY ? line(`M${x - 6} ${y}h12`, "#fdf5e199", 2) : words(x, y, total, 22);
  });
  return [
    box([180, top, 40, foot - top], "#a82c24", { rx: 3 }),
    box([180, top, 40, mark + 4 - top], "#1b6e3b", { rx: 3 }),
    ...marks,
    line(`M170 ${mark + 4}H228M250 ${mark - 34}H226`, INK, 4),
    shape(`M112 ${mark - 30}h54l12 34h-66Z`, GOLD, OUTLINE),
    words(142, mark - 13, `${needed}+`, 25, INK, 54),
    actor(
      "bell",
      [248, mark - 34],
      disc(0, 35, 4, INK),
      shape("M0 2c-16 0-10 22-19 30h38C10 24 16 2 0 2Z", GOLD, OUTLINE),
      line("M-6 10l-3 13", "#fff", 2.5),
    ),
    moving("weight", actor("weight", level(sum(thrown)), ...weight(sum(thrown)))),
  ];
}

/** @param {View} view @param {State} state */
function booth({ banker }, { names }) {
  return [
    standing(banker, [54, 246], 1.25, { with: topHat() }),
    box([2, 240, 104, 44], "#7a231c", OUTLINE),
    words(54, 252, t("Banker"), 15, GOLD, 100),
    words(54, 271, names[banker], 14, CREAM, 100),
  ];
}

/** Their stakes lie in a heap by the booth. @param {View} view @param {State} state */
function punters({ banker, bets }, { to_move: mover, scores }) {
  const seats = [...scores.keys()].filter((seat) => seat !== banker && scores[seat]);
  const heap = seats
    .filter((seat) => bets[seat])
    .map((seat, nth) => stack(bets[seat], 30 + 22 * (nth % 6), 302 + 9 * Math.floor(nth / 6), seat, 22));
  const looks = (/** @type {number} */ seat) => ({
    facesLeft: true,
    label: bets[seat] || "–",
    isLit: seat === mover,
  });
  return [
    svg("g", { "data-place": "middle" }, box([20, 290, 130, 24], "none"), ...heap),
    ...lineUp(seats, [256, 176, 142, 138], looks, 1.25),
  ];
}

function mallet() {
  const drawn = actor(
    "mallet",
    [256, 292],
    line("M0 0v-52", INK, 7),
    line("M0 0v-52", "#f0c985", 3.5),
    box([-16, -66, 32, 20], RED, OUTLINE),
    line("M-9-64v16M9-64v16", CREAM, 2),
  );
  drawn.style.rotate = `${MALLET_AT_REST}deg`;
  return drawn;
}

/** @type {Look["scene"]} */
const scene = (view, state) => [...tower(view), ...booth(view, state), mallet(), ...punters(view, state)];

/** @param {SVGSVGElement} stage @param {number} banker */
function knockHatOff(stage, banker) {
  restyle(stage, banker, { mood: "startled" });
  return briefly(
    stage,
    [54, 170],
    svg("g", { transform: "scale(1.25) translate(0 60)" }, ...topHat()),
    (hat) => leap(hat, [130, 300], 800, { height: 130, turn: 540 }),
  );
}

/** @type {Moment} */
async function strike({ faces, player }, stage, { view: { needed, banker, bets } }) {
  const [total, flier] = [sum(faces), findActor(stage, "weight")];
  const [rest, peak] = [level(0), level(total)];
  const haveWon = total >= needed;
  await slide(restyle(stage, player, { facesLeft: true, pose: "reach" }), [282, 308], 160);
  await swing(findActor(stage, "mallet"), [MALLET_AT_REST, 30, -88], 380);
  sound("thud");
  swing(findActor(stage, "mallet"), [-88, MALLET_AT_REST], 500);
  put(flier, peak);
  await animate(flier, { translate: [rest, peak].map(([x, y]) => `${x}px ${y}px`) }, 520, "ease-out");
  fill(flier, ...weight(total));
  if (haveWon) sound("bell");
  const bell = /** @type {Point} */ ([248, level(needed)[1] - 10]);
  await Promise.all([
    pop(flier),
    ...[...bets.keys()].map((seat) => bets[seat] && react(stage, seat, haveWon, { facesLeft: true })),
    ...(haveWon
      ? [
          wobble(findActor(stage, "bell"), 40),
          burst(stage, bell),
          exclaim(stage, [305, 110], t("Ding!")),
          knockHatOff(stage, banker),
        ]
      : [react(stage, banker, true, { with: topHat() })]),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: strike,
  });
}
