// Drop dead: the score swells the thrower's pumpkin, and friendly ghosts pull a tooth for every two and five.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { briefly, exclaim, findActor, jump, wobble } from "../../kit/moments.js";
import { edgedDice, GOLD } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";
import { animate, pause, slide } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { GRASP, ghost, HAUNTS, scene, swell, TOOTH, toothAt } from "./garden.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** How long a ghost takes to reach a tooth, and as long again to fly home. */
const SWOOP = 320;
const WAIL = [
  { pitch: 330, to: 620, rise: 0.15, length: 0.35 },
  { start: 0.25, pitch: 620, to: 300, rise: 0.05, length: 0.5 },
];

/** @param {SVGSVGElement} stage @param {number} seat @param {number} before @param {number} after */
function grow(stage, seat, before, after) {
  const [from, to] = [swell(before), swell(after)];
  const sizes = [`${from}`, `${1.14 * to} ${0.94 * to}`, `${0.97 * to} ${1.07 * to}`, `${to}`];
  exclaim(stage, [200, 296], `+${after - before}`, GOLD, 44);
  return Promise.all([animate(findActor(stage, "pumpkin"), { scale: sizes }, 550), react(stage, seat, true)]);
}

/** The ghost that is after this face swoops on these teeth. @param {SVGSVGElement} stage @param {number} face @param {number[]} teeth @param {number} points */
async function pull(stage, face, teeth, points) {
  if (!teeth.length) return;
  const [thief, home] = [findActor(stage, `ghost ${face}`), HAUNTS[face]];
  const [x, y] = toothAt(teeth[0], points);
  await slide(thief, [x, y - 2 * GRASP], SWOOP, -30);
  sound("pop");
  const thefts = teeth.map((nth) => {
    findActor(stage, `tooth ${nth}`).remove();
    return briefly(stage, toothAt(nth, points), edgedDice([face], 0, 0, TOOTH), (tooth) =>
      slide(tooth, [home[0], home[1] + GRASP], SWOOP),
    );
  });
  await Promise.all([...thefts, slide(thief, home, SWOOP)]);
}

/** A third ghost, the biggest of all, has been hiding in the pumpkin. @param {SVGSVGElement} stage @param {number} seat */
async function boo(stage, seat) {
  const looming = { scale: [0.2, 2.7, 2.4, 2.5, 3.2], opacity: [1, 1, 1, 1, 0] };
  soundParts(WAIL);
  await Promise.all([
    briefly(stage, [200, 250], svg("g", {}, ...ghost()), (big) =>
      Promise.all([slide(big, [200, 205], 250), animate(big, looming, 1100, "linear")]),
    ),
    pause(150).then(() => exclaim(stage, [200, 280], t("Boo!"), GOLD, 60)),
    jump(restyle(stage, seat, { mood: "startled", aloft: true }), 60),
    wobble(findActor(stage, "pumpkin"), 6),
  ]);
}

/** @type {Moment} */
async function haunt({ player: seat, faces }, stage, { view, next, redraw }) {
  const { alive, points } = next.table;
  /** @type {number[]} */
  const lost = faces.filter((/** @type {number} */ face) => face in HAUNTS).sort();
  if (!lost.length) {
    redraw({ points });
    await grow(stage, seat, view.points[seat], points[seat]);
    return;
  }
  sound("whoosh");
  restyle(stage, seat, { mood: "worried", aloft: true });
  const thefts = [...new Set(lost)].map((face) => {
    const teeth = lost.flatMap((each, nth) => (each === face ? [alive[seat] + nth] : []));
    return pull(stage, face, teeth, points[seat]);
  });
  await Promise.all(thefts);
  redraw({ alive });
  if (!alive[seat]) await boo(stage, seat);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: haunt,
  });
}
