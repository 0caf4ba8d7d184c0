// Small happenings in a scene, from which a game makes its moment. Under reduced motion each is over at once.

import { all, range, set, svg } from "../lib/dom.js";
import { animate, lively, pointOf, put, slide } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { disc, GOLD, INK, line, words } from "./scenery.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const ARC_STEPS = 10;

/** A part that a moment can find by its name, and move, turn or stretch about this point. @param {string} name @param {Point} point @param {Child[]} children */
export function actor(name, point, ...children) {
  const part = svg("g", { "data-actor": name }, ...children);
  put(part, point);
  return part;
}

/** A scene may lack the part, as after a resignation. What is then returned is not on show. @param {SVGElement} scene @param {string} name */
export function findActor(scene, name) {
  return all(`[data-actor="${name}"]`, SVGGElement, scene)[0] ?? actor(name, [0, 0]);
}

/** Through the air to a point, where it stays. @param {SVGElement} part @param {Point} to @param {number} milliseconds */
export async function leap(part, to, milliseconds, { height = 20, turn = 0 } = {}) {
  const from = pointOf(part);
  const way = range(ARC_STEPS + 1).map((step) => {
    const share = step / ARC_STEPS;
    const [x, y] = from.map((start, axis) => start + (to[axis] - start) * share);
    return { translate: `${x}px ${y - 4 * height * share * (1 - share)}px`, rotate: `${turn * share}deg` };
  });
  put(part, to);
  await animate(part, way, milliseconds, "linear");
}

/** A jump for joy. @param {SVGElement} part */
export function jump(part, height = 16) {
  return leap(part, pointOf(part), 320, { height });
}

/** @param {SVGElement} part */
export function pop(part, from = 1) {
  return animate(part, { scale: [from, 1.2, 1] }, 300, "ease-out");
}

/** @param {SVGElement} part */
export function wobble(part, degrees = 12) {
  return animate(part, { rotate: [0, -1, 0.8, -0.5, 0.25, 0].map((share) => `${share * degrees}deg`) }, 520);
}

/** Something that is in the scene only while it acts. @param {SVGSVGElement} scene @param {Point} point @param {Child} drawing @param {(part: SVGGElement) => Promise<unknown>} act */
export async function briefly(scene, point, drawing, act) {
  if (!lively()) return;
  const part = scene.appendChild(actor("passing", point, drawing));
  await act(part);
  part.remove();
}

/** Drops, sparks or scraps that fly out from a point, and fall. @param {SVGSVGElement} scene @param {Point} point @param {string[]} colours */
export function burst(scene, [x, y], colours = [GOLD, "#fff"], { count = 14, reach = 45, fall = 20 } = {}) {
  const flights = range(count).map((index) => {
    const across = reach * ((2 * index) / (count - 1) - 1);
    const scrap = disc(0, 0, 2 + 2.5 * Math.random(), colours[index % colours.length]);
    return briefly(scene, [x, y], scrap, (part) =>
      Promise.all([
        leap(part, [x + across, y + fall], 600, { height: reach * (0.4 + Math.random()) }),
        animate(part, { opacity: [1, 1, 1, 0] }, 600),
      ]),
    );
  });
  return Promise.all(flights);
}

/** A word or a number that springs up, and fades. @param {SVGSVGElement} scene @param {Point} point @param {string | number} text */
export function exclaim(scene, [x, y], text, colour = GOLD, size = 26) {
  const room = 2 * Math.min(x, 400 - x);
  const lettering = set(words(0, 0, text, size, colour, room), { class: "outlined", stroke: INK });
  const rise = {
    translate: [`${x}px ${y}px`, `${x}px ${y - 26}px`],
    scale: [0.4, 1.1, 1, 1, 1],
    opacity: [1, 1, 1, 1, 0],
  };
  return briefly(scene, [x, y], lettering, (part) => animate(part, rise, 900, "linear"));
}

/** Through these angles in turn. It stays at the last. @param {SVGElement} part @param {number[]} degrees @param {number} milliseconds */
export function swing(part, degrees, milliseconds) {
  part.style.rotate = `${degrees.at(-1)}deg`;
  return animate(part, { rotate: degrees.map((angle) => `${angle}deg`) }, milliseconds);
}

/** Rockets that go up from one point, and open at each of the others. @param {SVGSVGElement} scene @param {Point} from @param {Point[]} points */
export function fireworks(scene, from, points) {
  const rockets = points.map(async (point, index) => {
    const colour = [GOLD, "#ff8fa8", "#8fe8ff", "#b6f58a"][index % 4];
    await briefly(scene, from, disc(0, 0, 3, colour), (rocket) => slide(rocket, point, 260 + 190 * index));
    sound("thud");
    const rays = range(14).map((ray) => {
      const [x, y] = [Math.cos((ray * Math.PI) / 7), Math.sin((ray * Math.PI) / 7)];
      return `M${14 * x} ${14 * y}L${20 * x} ${20 * y}M${28 * x} ${28 * y}L${44 * x} ${44 * y}`;
    });
    const opening = { scale: [0.1, 1, 1.15], opacity: [1, 1, 0] };
    await briefly(scene, point, line(rays.join(""), colour, 3.5), (star) =>
      animate(star, opening, 750, "ease-out"),
    );
  });
  return Promise.all(rockets);
}

/** The view that a throw leads to, before the end of a round clears it. @param {{next: State}} story @returns {import("./dice-table.js").View} */
export function viewAfter({ next }) {
  return next.events.find((event) => event.scene)?.scene ?? next.table;
}
