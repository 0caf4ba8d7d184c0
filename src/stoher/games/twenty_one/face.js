// Twenty-one: with each throw an elephant blows up a balloon. Past the goal it touches the cactus, and bursts.

import { diceTable } from "../../kit/dice-table.js";
import { restyle, standing, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, wobble } from "../../kit/moments.js";
import { at, CREAM, GOLD, INK, line, RED, shape, sum, words } from "../../kit/scenery.js";
import { fill, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { body, head } from "./elephant.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

/** @type {Point} */
const NOZZLE = [262, 200];
/** @type {Point} */
const SADDLE = [50, 146];
const [SIZE, FLOOR, RISKY] = [1.7, 322, 16];
/** Of a full balloon, with its knot at 0,0. */
const SKIN = "M0-6C-50-22-84-62-84-106c0-106 168-106 168 0C84-62 50-22 0-6l9 10H-9Z";

/** @param {number} total @param {number} goal */
const fullness = (total, goal) => 0.5 + (0.5 * Math.min(total, goal + 1)) / goal;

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
    words(0, -102 * size, total, Math.max(16, 88 * size), "var(--on-seat)"),
  );
}

const partyHat = () => [
  shape("M-9-53 1-73 9-53Q0-50-9-53Z", GOLD, { stroke: INK }),
  line("M-4-59l8-4M1-73h0", RED, 3.5),
];

/** @param {number} total */
const nerves = (total) => (total < RISKY ? "plain" : "worried");

/** @param {import("../../kit/figure.js").Mood} mood @returns {Manner} */
const riding = (mood) => ({ mood, aloft: true, with: partyHat() });

/** The elephant and its rider feel the same. @param {SVGSVGElement} stage @param {number} seat @param {"plain" | "worried" | "startled" | "glad"} mood */
function feel(stage, seat, mood) {
  fill(findActor(stage, "head"), ...head(mood));
  return restyle(stage, seat, riding(mood));
}

/** Beside the rug, a player waits, holds their balloon, or has only a scrap of it. @param {View} view @param {number} seat */
function guest({ points, goal, done, rivals }, seat) {
  const step = Math.min(100, 392 / points.length);
  const [x, size] = [200 + step * (seat - (points.length - 1) / 2), Math.min(0.9, step / 44)];
  const total = points[seat];
  if (!rivals.includes(seat)) return [standing(seat, [x, FLOOR], size, { mood: "asleep" })];
  if (!done.includes(seat)) return [standing(seat, [x, FLOOR], size, { with: partyHat() })];
  if (total > goal)
    return [
      standing(seat, [x, FLOOR], size, { mood: "sad", with: [scrap(seat)] }),
      tag(x, FLOOR - 58 * size - 14, total),
    ];
  const knot = /** @type {Point} */ (step > 75 ? [x + 42, FLOOR - 26] : [x + 6, FLOOR - 58]);
  return [
    line(`M${x + 21 * size} ${FLOOR - 37 * size}L${knot}`, CREAM, 1.5),
    standing(seat, [x, FLOOR], size, { mood: "glad", pose: "wave", with: partyHat() }),
    at(...knot, 1, balloon(seat, total, Math.min(0.26, step / 175))),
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
  const total = star === undefined ? 0 : view.points[star];
  const mood = over && star !== undefined ? "glad" : nerves(total);
  return [
    ...body(star),
    actor("head", [0, 0], ...head(mood)),
    ...(star === undefined
      ? []
      : [
          actor("balloon", NOZZLE, balloon(star, total, fullness(total, view.goal))),
          standing(star, SADDLE, SIZE, riding(mood)),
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
  const rider = feel(stage, seat, "startled");
  const shreds = [-150, -90, -30, 50, 120].map((across) =>
    briefly(stage, [x, y], at(0, 75, 1.6, scrap(seat)), (shred) =>
      leap(shred, [x + across, 250], 750, { height: 110, turn: 4 * across }),
    ),
  );
  await Promise.all([
    ...shreds,
    burst(stage, [x, y], [GOLD, "#fff", RED], { count: 26, reach: 130, fall: 90 }),
    exclaim(stage, [x, y], t("Bang!"), GOLD, 60),
    leap(rider, SADDLE, 600, { height: 70, turn: 360 }).then(() =>
      restyle(stage, seat, { mood: "sad", aloft: true, with: [scrap(seat)] }),
    ),
  ]);
}

/** @type {Moment} */
async function inflate({ player: seat, faces, mood }, stage, { view: { points, goal } }) {
  const [from, to] = [points[seat], points[seat] + sum(faces)];
  const [before, after] = [from, to].map((total) => fullness(total, goal));
  const swelling = fill(findActor(stage, "balloon"), balloon(seat, to, after));
  soundParts([{ pitch: 300 + 40 * from, to: 300 + 40 * to, rise: 0.2, length: 0.5, noise: 5, loudness: 5 }]);
  fill(findActor(stage, "head"), ...head("blowing"));
  const quiver = to < RISKY ? 0 : 4;
  await Promise.all([
    animate(swelling, { scale: [before / after, (1 + before / after) / 2, 1.04, 1] }, 480),
    wobble(swelling, quiver),
  ]);
  const rider = feel(stage, seat, to === goal ? "glad" : nerves(to));
  if (to === goal) await Promise.all([jump(rider), burst(stage, [NOZZLE[0], 20])]);
  if (mood === "bad") await bang(stage, seat);
  else if (to > goal) {
    // A spare throw lets the air out again.
    fill(swelling, balloon(seat, from, before));
    await animate(swelling, { scale: [after / before, 1] }, 300);
  }
}

/** Whoever stands takes their balloon away. @type {Moment} */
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
