// Twenty-one: each throw pumps up a balloon. Past the goal it touches the cactus, and bursts.

import { diceTable } from "../../kit/dice-table.js";
import { restyle, standing, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, wobble } from "../../kit/moments.js";
import { at, box, CREAM, GOLD, INK, line, OUTLINE, RED, shape, sum, words } from "../../kit/scenery.js";
import { fill, set, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

/** @type {Point} */
const NOZZLE = [250, 194];
/** @type {Point} */
const AT_THE_PUMP = [68, 212];
const [SIZE, FLOOR, RISKY] = [1.6, 320, 16];
/** Of a full balloon, with its knot at 0,0. */
const SKIN = "M0-6C-50-22-84-62-84-106c0-106 168-106 168 0C84-62 50-22 0-6l9 10H-9Z";

/** @param {number} total @param {number} goal */
const fullness = (total, goal) => 0.2 + (0.8 * total) / goal;

/** @param {number} seat @param {number} total @param {number} size */
function balloon(seat, total, size) {
  return svg(
    "g",
    { "data-seat": seat },
    at(
      0,
      0,
      size,
      shape(SKIN, "var(--seat)", { stroke: INK, "stroke-width": 2 / size }),
      shape("M0-6C50-22 84-62 84-106q0-26-12-44C80-90 50-36 0-6Z", "#0002"),
      line("M-62-112q2-40 38-52", "#fff8", 11),
    ),
    words(0, -102 * size, total, Math.max(16, 76 * size), "var(--on-seat)"),
  );
}

const partyHat = () => [
  shape("M-9-53 1-73 9-53Q0-50-9-53Z", GOLD, { stroke: INK }),
  line("M-4-59l8-4M1-73h0", RED, 3.5),
];

/** @param {number} total @returns {Manner} */
const pumping = (total) => ({ pose: "reach", mood: total < RISKY ? "plain" : "worried", with: partyHat() });

function pump() {
  return [
    line(`M126 204c40 18 60-14 84-2s40 12 40-6`, INK, 5),
    actor("handle", [118, 174], line("M0 0v30", "#93a3ad", 4), line("M-14 0h28", INK, 6)),
    box([109, 186, 18, 26], RED, { rx: 3, ...OUTLINE }),
    line("M102 212h32", INK, 5),
  ];
}

/** Off the stage, a player waits, holds their balloon, or has only a scrap of it. @param {View} view @param {number} seat */
function guest({ points, goal, done, rivals }, seat) {
  const step = Math.min(100, 392 / points.length);
  const [x, size] = [200 + step * (seat - (points.length - 1) / 2), Math.min(1.05, step / 44)];
  const total = points[seat];
  if (!rivals.includes(seat)) return [standing(seat, [x, FLOOR], size, { mood: "asleep" })];
  if (!done.includes(seat)) return [standing(seat, [x, FLOOR], size, { with: partyHat() })];
  if (total > goal)
    return [
      standing(seat, [x, FLOOR], size, { mood: "sad", with: [scrap(seat)] }),
      tag(x, FLOOR - 58 * size - 14, total),
    ];
  const knot = /** @type {Point} */ ([x + Math.min(34, step / 2 - 18), FLOOR - 62]);
  return [
    line(`M${x + 21 * size} ${FLOOR - 37 * size}L${knot}`, CREAM, 1.5),
    standing(seat, [x, FLOOR], size, { mood: "glad", pose: "wave", with: partyHat() }),
    at(...knot, 1, balloon(seat, total, Math.min(0.3, step / 165))),
  ];
}

/** What is left of a balloon, on its owner's head. @param {number} seat */
function scrap(seat) {
  const rag = "M-16-42l-2-10q14-14 32-3l4 12-7-5-4 4-5-7-6 5-6-4Z";
  return shape(rag, "var(--seat)", { "data-seat": seat, stroke: CREAM, "stroke-width": 1.3 });
}

/** @type {Look["scene"]} */
function scene(view, { to_move: mover, over, winners }) {
  const star = over ? winners[0] : view.done.includes(mover) ? undefined : (mover ?? undefined);
  const limit = set(line(SKIN, "#1f5a52", 2), { "stroke-dasharray": "5 7" });
  const total = star === undefined ? 0 : Math.min(view.goal, view.points[star]);
  return [
    at(...NOZZLE, 1, limit),
    ...pump(),
    ...(star === undefined
      ? []
      : [
          actor("balloon", NOZZLE, balloon(star, total, fullness(total, view.goal))),
          standing(star, AT_THE_PUMP, SIZE, over ? { mood: "glad", with: partyHat() } : pumping(total)),
        ]),
    ...[...view.points.keys()].flatMap((seat) => (seat === star ? [] : guest(view, seat))),
  ];
}

/** @param {SVGSVGElement} stage @param {number} seat */
async function bang(stage, seat) {
  const [x, y] = [NOZZLE[0], NOZZLE[1] - 100];
  findActor(stage, "balloon").remove();
  sound("knock");
  sound("thud");
  const pumper = restyle(stage, seat, { mood: "startled", aloft: true });
  const shreds = [-150, -90, -30, 50, 120].map((across) =>
    briefly(stage, [x, y], at(0, 75, 1.6, scrap(seat)), (shred) =>
      leap(shred, [x + across, 205], 750, { height: 110, turn: 4 * across }),
    ),
  );
  await Promise.all([
    ...shreds,
    burst(stage, [x, y], [GOLD, "#fff", RED], { count: 26, reach: 130, fall: 90 }),
    exclaim(stage, [x, y], t("Bang!"), GOLD, 60),
    leap(pumper, [40, AT_THE_PUMP[1]], 600, { height: 70, turn: -360 }).then(() =>
      restyle(stage, seat, { mood: "sad", with: [scrap(seat)] }),
    ),
  ]);
}

/** @type {Moment} */
async function inflate({ player: seat, faces, mood }, stage, { view: { points, goal } }) {
  const [from, to] = [points[seat], points[seat] + sum(faces)];
  const [before, after] = [from, Math.min(to, goal + 1)].map((total) => fullness(total, goal));
  const swelling = fill(findActor(stage, "balloon"), balloon(seat, to, after));
  soundParts([{ pitch: 300 + 40 * from, to: 300 + 40 * to, rise: 0.2, length: 0.5, noise: 5, loudness: 5 }]);
  await Promise.all([
    animate(
      findActor(stage, "handle").children[1],
      { translate: ["0 0", "0 9px", "0 0", "0 9px", "0 0"] },
      480,
    ),
    animate(swelling, { scale: [before / after, (1 + before / after) / 2, 1.04, 1] }, 480),
  ]);
  if (to === goal)
    await Promise.all([
      jump(restyle(stage, seat, { mood: "glad", with: partyHat() })),
      burst(stage, [250, 20]),
    ]);
  else if (to >= RISKY) {
    restyle(stage, seat, pumping(to));
    await wobble(swelling, 3);
  }
  if (mood === "bad") await bang(stage, seat);
  else if (to > goal) {
    // A spare throw lets the air out again.
    fill(swelling, balloon(seat, from, before));
    await animate(swelling, { scale: [after / before, 1] }, 300);
  }
}

/** Whoever stands takes their balloon down from the stage. @type {Moment} */
async function tieOff({ kind, player: seat }, stage, { view, redraw }) {
  if (kind !== "stand") return;
  sound("pop");
  await animate(findActor(stage, "balloon"), { scale: [1, 1.05, 0.3], opacity: [1, 1, 0] }, 300);
  redraw({ done: [...view.done, seat] });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: tieOff,
    afterLanding: inflate,
  });
}
