// Basketball: each die is a ball through the hoop, and a very good throw ends with a dunk.

import { diceTable } from "../../kit/dice-table.js";
import { restyle } from "../../kit/line-up.js";
import { briefly, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { GOLD, RED, sum } from "../../kit/scenery.js";
import { fill } from "../../lib/dom.js";
import { pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { ball, giraffeHead, HEAP, heap, inKit, RIM, SHOOTER, scene, total } from "./court.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** A throw whose dice average more than this earns a dunk. */
const GOOD_FACE = 4;
/** The milliseconds in which all the balls leave the hand. */
const VOLLEY = 230;

/** @param {SVGSVGElement} stage @param {() => void} score */
function shoot(stage, score) {
  return briefly(stage, [146, 168], ball(22), async (shot) => {
    await leap(shot, [RIM[0], RIM[1] - 6], 330, { height: 130, turn: 300 });
    const net = findActor(stage, "net");
    net.before(shot);
    sound("pop");
    score();
    pop(net);
    await slide(shot, [RIM[0] + 8, HEAP[1] - 24], 130);
  });
}

/** A somersault, a dunk, and a swing on the rim. @param {SVGSVGElement} stage @param {number} seat */
async function dunk(stage, seat) {
  const flier = restyle(stage, seat, { ...inKit("glad", true), aloft: true });
  // A somersault turns about the waist.
  flier.style.transformOrigin = "0 -84px";
  sound("whoosh");
  await leap(flier, [134, 280], 560, { height: 110, turn: 360 });
  restyle(stage, seat, { ...inKit("glad"), aloft: true });
  sound("cheer");
  await Promise.all([
    exclaim(stage, [130, 60], t("Slam dunk!"), GOLD, 36),
    briefly(stage, RIM, ball(26), (shot) => leap(shot, HEAP, 260, { height: 0 })),
    burst(stage, RIM, [GOLD, RED, "#fff"], { count: 24, reach: 90 }),
    wobble(fill(findActor(stage, "giraffe"), ...giraffeHead(true))),
    wobble(findActor(stage, "net"), 20),
    wobble(flier, 8).then(() => leap(flier, SHOOTER, 300)),
  ]);
}

/** @type {Moment} */
async function attack({ player: seat, faces }, stage, { view }) {
  const showGain = (/** @type {number} */ balls) => {
    const points = view.points[seat] + sum(faces.slice(0, balls));
    fill(findActor(stage, "total"), total(points));
    fill(findActor(stage, "heap"), ...heap(points));
  };
  jump(restyle(stage, seat, inKit("glad")), 24);
  const shots = faces.map(async (/** @type {number} */ _, /** @type {number} */ nth) => {
    await pause((VOLLEY * nth) / faces.length);
    await shoot(stage, () => showGain(nth + 1));
  });
  await Promise.all(shots);
  showGain(faces.length);
  pop(findActor(stage, "total"));
  if (sum(faces) > GOOD_FACE * faces.length) await dunk(stage, seat);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: attack,
  });
}
