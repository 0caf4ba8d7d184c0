// What the baseball games share: players in caps, a bat and a ball, and a swing.

import { set, svg } from "../lib/dom.js";
import { animate, put } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { figure } from "./figure.js";
import { actor, findActor, swing } from "./moments.js";
import { at, disc, INK, line, shape } from "./scenery.js";

/** @typedef {import("./figure.js").Manner} Manner */

const BAT_RAISED = 12;

/** @param {number} seat @param {number} size @param {Manner} manner */
export function ballplayer(seat, size, manner = {}) {
  const cap = set(shape("M-13-46a13.5 12 0 0 1 27-1l9 2q-16 2-36-1Z", "#fffaf0"), {
    stroke: INK,
    "stroke-width": 1.3,
  });
  return at(0, 0, size, figure(seat, { ...manner, with: [cap, ...(manner.with ?? [])] }));
}

/** @param {number} seat @param {number} size @param {Manner} manner */
export function withBat(seat, size, manner = {}) {
  const wood = shape("M-1.5 5v-16l-3-22a4.5 4.5 0 0 1 9 0l-3 22V5Z", "#f3d29a", { stroke: "#5d3716" });
  const bat = actor("bat", [17, -18], wood);
  bat.style.rotate = `${BAT_RAISED}deg`;
  return ballplayer(seat, size, { ...manner, pose: "hold", with: [bat] });
}

/** @param {number} seat @param {number} size @param {Manner} manner */
export function withGlove(seat, size, manner = {}) {
  const glove = disc(23, -39, 7.5, "#a85f2c", { stroke: "#4a2410", "stroke-width": 1.5 });
  return ballplayer(seat, size, { pose: "wave", ...manner, with: [glove] });
}

export function stitchedBall(radius = 6) {
  return svg(
    "g",
    { transform: `scale(${radius / 10})` },
    disc(0, 0, 10, "#fff", { stroke: INK, "stroke-width": 1.5 }),
    line("M-6.5-6.5q3.5 6.5 0 13M6.5-6.5q-3.5 6.5 0 13", "#d9463a", 1.2),
  );
}

/** The ball comes from the pitcher to the bat, which swings at it. @param {SVGSVGElement} scene @param {SVGElement} ball @param {Point[]} way */
export async function pitch(scene, ball, [from, to], isHit = true) {
  put(ball, to);
  await Promise.all([
    animate(ball, { translate: [from, to].map(([x, y]) => `${x}px ${y}px`) }, 220, "ease-in"),
    swing(findActor(scene, "bat"), [BAT_RAISED, -30, 110], 220),
  ]);
  sound(isHit ? "knock" : "whoosh");
}
