// What happens over a score sheet: the dice fly into the box that is filled, and five of a kind go by on a float.

import { range, svg } from "../lib/dom.js";
import { animate, lively, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { figure } from "./figure.js";
import { actor, briefly, burst, jump, leap } from "./moments.js";
import { at, box, dice, GOLD, INK, RED } from "./scenery.js";

/**
 * A game's own vehicle, facing right. Its load stands on the line from -115,0 to 125,0.
 * @typedef {(load: SVGElement[]) => SVGElement[]} Float
 */

const [CLEAR, DUSK] = ["#1d2c5d00", "#1d2c5dd8"];
const SCRAPS = [GOLD, RED, "#2a72c4", "#2e8b4f"];

/** Lays a scene over the table for as long as something happens in it. @param {HTMLElement} root @param {(scene: SVGSVGElement) => Promise<unknown>} happen */
async function overTheTable(root, happen) {
  if (!lively()) return;
  const scene = root.appendChild(svg("svg", { class: "scene", viewBox: "0 0 400 320", "aria-hidden": true }));
  await happen(scene);
  scene.remove();
}

/** @param {SVGSVGElement} scene @param {Element} element @returns {Point} */
function middleOf(scene, element) {
  const [frame, { x, y, width, height }] = [scene, element].map((each) => each.getBoundingClientRect());
  const scale = Math.min(frame.width / 400, frame.height / 320) || 1;
  return [
    200 + (x + width / 2 - frame.x - frame.width / 2) / scale,
    160 + (y + height / 2 - frame.y - frame.height / 2) / scale,
  ];
}

/** @param {HTMLElement} root @param {Element[]} onTheTable @param {number[]} values @param {Element} cell */
export function flyIntoBox(root, onTheTable, values, cell) {
  return overTheTable(root, (scene) => {
    const target = middleOf(scene, cell);
    const flights = onTheTable.map((one, nth) => {
      const milliseconds = 220 + 30 * nth;
      return briefly(
        scene,
        middleOf(scene, one),
        at(0, 0, 1, box([-19, -19, 38, 38], INK, { rx: 9 }), dice([values[nth]], 0, 0, 36)),
        (part) =>
          Promise.all([
            leap(part, target, milliseconds, { turn: 180 }),
            animate(part, { scale: [1, 0.4] }, milliseconds),
          ]),
      );
    });
    return Promise.all(flights);
  });
}

/** The more points, the more sparks. @param {HTMLElement} root @param {Element} cell @param {number} worth */
export function sparkle(root, cell, worth) {
  const count = 4 + Math.min(24, Math.ceil(worth / 2));
  return overTheTable(root, (scene) =>
    burst(scene, middleOf(scene, cell), SCRAPS, { count, reach: 14 + 2 * count }),
  );
}

/** @param {HTMLElement} root @param {Float} float @param {number} seat @param {number} value Of all five dice. */
export function parade(root, float, seat, value) {
  const riders = range(5).map((nth) => actor("die", [-94 + 38 * nth, -19], dice([value], 0, 0, 37)));
  const drawing = at(
    0,
    0,
    1,
    ...float([...riders, at(102, 0, 1.1, figure(seat, { mood: "glad", aloft: true }))]),
  );
  sound("cheer");
  return overTheTable(root, (scene) =>
    briefly(scene, [-330, 210], drawing, async (part) => {
      animate(scene, { backgroundColor: [CLEAR, DUSK, DUSK, DUSK, DUSK, DUSK, CLEAR] }, 1950, "linear");
      await leap(part, [200, 190], 500, { height: 25 });
      sound("win");
      for (const x of [80, 200, 320]) burst(scene, [x, 90], SCRAPS, { reach: 80, fall: 120 });
      await Promise.all(riders.map((rider, nth) => pause(120 * nth).then(() => jump(rider, 34))));
      await pause(150);
      await leap(part, [780, 150], 500, { height: -25 });
    }),
  );
}
