// Beetle: everybody's beetle grows on its leaf. Each part flies to it from the key, and a whole beetle takes off.

import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { actor, burst, findActor, pop, swing, wobble } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  GOLD,
  GREEN,
  inColourOf,
  line,
  places,
  shape,
} from "../../kit/scenery.js";
import { all, range, set } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { PARTS, wings } from "./parts.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const KEY_Y = 298;
const BUZZ = [170, 176].map((pitch) => ({ pitch, to: 1.6 * pitch, rise: 0.4, length: 1.9 }));

/** @param {View} view */
const diceStyle = (view) => (view.letters ? "letter" : "die");

/** @param {number} index */
const keyX = (index) => 34 + 66.4 * index;

/** What each face of the die brings. A tick is on those that this player has all of. @param {View} view @param {number} seat */
function key(view, seat) {
  return PARTS.map(({ throws, middle, size }, index) => {
    const isDone = view.beetles[seat][index] === throws.length;
    return actor(
      `key ${index}`,
      [keyX(index), KEY_Y],
      box([-32, -59, 64, 81], isDone ? "#cfe6a8" : CREAM, { rx: 12, stroke: "#8a5a30", "stroke-width": 2 }),
      dice([index + 1], 0, -39, 35, diceStyle(view)),
      inColourOf(seat, at(0, -middle * size, size, ...throws.flatMap((part) => part()))),
      isDone && at(24, -55, 1, disc(0, 0, 9, GREEN), line("M-4 0l3 4 5-8", "#fff", 2.5)),
    );
  });
}

/** What is missing is drawn faintly. @param {number} seat @param {number[]} has */
function beetle(seat, has) {
  const layered = [...PARTS.entries()].sort(([, one], [, other]) => one.layer - other.layer);
  const drawn = layered.flatMap(([index, { throws }]) =>
    throws.map((part, nth) => ({
      isThere: nth < has[index],
      part: actor(`part ${seat} ${index} ${nth}`, [0, 0], ...part()),
    })),
  );
  const those = (/** @type {boolean} */ wanted) =>
    drawn.filter(({ isThere }) => isThere === wanted).map(({ part }) => part);
  return actor(
    `beetle ${seat}`,
    [0, 0],
    set(inColourOf(seat, ...those(false)), { opacity: 0.17 }),
    inColourOf(seat, ...those(true)),
  );
}

const leaf = () => [
  shape("M0 68C-84 64-72-36 0-74 72-36 84 64 0 68Z", "#d3eb9c", { stroke: "#1f5430", "stroke-width": 3 }),
  line("M0-66V66M0 50l-46-26M0 50l46-26M0 14l-42-30M0 14l42-30M0-22l-24-22M0-22l24-22", "#b5d67c", 2),
];

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
const scene = (view, state) => [
  ...key(view, starOf(state)),
  ...places(state, [0, 2, 400, 234], (seat) => [...leaf(), beetle(seat, view.beetles[seat])]),
];

/** A seat's leaf has a scale of its own. This gives a point of the scene in its units. @param {SVGSVGElement} stage @param {number} seat */
function leafOf(stage, seat) {
  const [place] = all(`[data-place="${seat}"]`, SVGGElement, stage);
  const [{ e: left, f: top }, { a: scale }] = range(2).map(
    (nth) => place.transform.baseVal.getItem(nth).matrix,
  );
  /** @param {number} x @param {number} y */
  const towards = (x, y) => `${(x - left) / scale}px ${(y - top) / scale}px`;
  return { place, towards, middle: /** @type {Point} */ ([left, top]) };
}

/** @type {import("../../kit/dice-table.js").Moment} */
async function grow({ player: seat, faces: [face], grown }, stage, { view, redraw }) {
  const index = face - 1;
  if (!grown) {
    wobble(findActor(stage, `beetle ${seat}`), 5);
    return wobble(findActor(stage, `key ${index}`), 9);
  }
  const beetles = structuredClone(view.beetles);
  const nth = beetles[seat][index]++;
  redraw({ beetles });
  const { towards, middle } = leafOf(stage, seat);
  pop(findActor(stage, `key ${index}`));
  sound("whoosh");
  const flight = {
    translate: [towards(keyX(index), KEY_Y), "0px 0px"],
    rotate: ["-360deg", "0deg"],
    scale: [0.6, 1.6, 1],
  };
  await animate(findActor(stage, `part ${seat} ${index} ${nth}`), flight, 480);
  burst(stage, middle, [GOLD, "#fff"], { count: 8 });
  await pop(findActor(stage, `beetle ${seat}`));
}

/** It opens its wings, and flies a figure of eight round the garden. @param {SVGSVGElement} stage @param {number} seat */
async function takeOff(stage, seat) {
  const { place, towards, middle } = leafOf(stage, seat);
  const [flier, body] = [findActor(stage, `beetle ${seat}`), findActor(stage, `part ${seat} 0 0`)];
  stage.appendChild(place).append(flier); // Over everything else.
  const cases = all("[data-wing]", SVGGElement, flier);
  const open = (/** @type {number[]} */ degrees) =>
    Promise.all(
      cases.map((half) =>
        swing(
          half,
          degrees.map((angle) => -angle * Number(half.dataset.wing)),
          250,
        ),
      ),
    );
  const spread = at(0, 0, 1, ...wings());
  body.firstChild?.after(spread);
  soundParts(BUZZ);
  await open([0, 70]);
  animate(spread, { scale: range(31).map((beat) => (beat % 2 ? "0.6 1" : "1 1")) }, 1700);
  const way = [towards(90, 50), towards(40, 170), towards(200, 150), towards(340, 50), towards(350, 190)];
  const headings = [0, -70, -200, -300, -270, -130, 0];
  await animate(
    flier,
    {
      translate: ["0px 0px", ...way, "0px 0px"],
      rotate: headings.map((angle) => `${angle}deg`),
      scale: [1, 1.25, 1.25, 1],
    },
    1700,
  );
  spread.remove();
  await Promise.all([
    open([70, 0]),
    burst(stage, middle, [GOLD, "#f7a6c0", "#fff"], { count: 24, reach: 90 }),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    diceStyle,
    beforeLanding: (event, stage) => (event.kind === "won" ? takeOff(stage, event.player) : undefined),
    afterLanding: grow,
  });
  return { ...face, linger: { ...face.linger, won: 400 } };
}
