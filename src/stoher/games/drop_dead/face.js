// Drop dead: friendly ghosts make off with the twos and fives, while the score swells each player's pumpkin.

import { member } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { actor, briefly, exclaim, findActor, jump, leap, pop } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, CREAM, dice, FINE_OUTLINE, GOLD, INK, line, shape, words } from "../../kit/scenery.js";
import { fill, range, svg } from "../../lib/dom.js";
import { animate, slide } from "../../lib/motion.js";
import { soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const LIVING = [1, 3, 4, 6, 3];
const DEADLY = [2, 5];
const DICE_ROW = 350;
const PRIZE_PUMPKIN = 60;
const WAIL = [
  { pitch: 330, to: 620, rise: 0.15, length: 0.35 },
  { start: 0.25, pitch: 620, to: 300, rise: 0.05, length: 0.5 },
];

/** @param {View} view @param {number} seat */
function spotOf({ points: { length } }, seat) {
  const [top, height] = length > 3 ? [50, 268] : [100, 200];
  const { x, y, scale } = inRows(length, [2, top, 396, height], [128, 122], 1.7)[seat];
  return { x: x - 34 * scale, y: y - 28 * scale, scale };
}

/** Where a die lies, from its owner's feet. @param {number} nth @returns {Point} */
const onTheGrass = (nth) => [23.5 * nth - 13, 15];

/** Where its ghost hovers. @param {number} nth @returns {Point} */
const inTheAir = (nth) => [23.5 * nth - 13, nth % 2 ? -84 : -76];

function ghost() {
  return [
    shape("M-10-3C-10-17 10-17 10-3l4-2-3 8v10l-4-3-3.5 4L0 10l-3.5 4L-7 10l-4 3V3l-3-8Z", "#f4f4ff"),
    line("M-3.5-6v1.5M3.5-6v1.5", INK, 2.6),
    shape("M-3-1h6a3 3.5 0 0 1-6 0Z", "#8c2f5a"),
  ];
}

/** @param {number} points */
function pumpkin(points) {
  const size = 1 + 0.6 * Math.min(1, points / PRIZE_PUMPKIN);
  const fruit = [
    line("M0-28q0-7 5-8", "#5c9e4f", 4),
    shape("M0-28C-28-38-30 6 0-1 30 6 28-38 0-28Z", "#f59a2e", FINE_OUTLINE),
    line("M-8-27q-11 13-1 25M8-27q11 13 1 25", "#d9741a", 1.5),
  ];
  return [at(0, 0, size, ...fruit), words(0, -15 * size, points, 20, INK, 38 * size)];
}

/** @param {View} view @param {State} state @param {number} seat */
function player(view, state, seat) {
  const alive = view.alive[seat];
  const own = LIVING.map((face, nth) =>
    nth < alive
      ? actor(`die ${seat} ${nth}`, onTheGrass(nth), dice([face], 0, 0, 22))
      : at(...inTheAir(nth), 1, ...ghost()),
  );
  const score = actor(`pumpkin ${seat}`, [56, 0], ...pumpkin(view.points[seat]));
  return member(state, seat, spotOf(view, seat), { mood: alive ? "plain" : "asleep" }, score, ...own);
}

/** @type {Look["scene"]} */
const scene = (view, state) => [
  at(20, 24, 1.3, ...ghost()),
  dice(DEADLY, 70, 24, 27),
  words(104, 24, t("drop dead"), 16, CREAM, 104, "start"),
  ...view.points.map((_, seat) => player(view, state, seat)),
];

/** A ghost rises from a thrown die, and carries it off. @param {SVGSVGElement} stage @param {number} face @param {Point} from @param {Point} to */
function carryOff(stage, face, from, to) {
  const thief = svg("g", {}, ...ghost(), dice([face], 0, 12, 14));
  return briefly(stage, from, thief, (part) =>
    Promise.all([leap(part, to, 720, { height: 110 }), animate(part, { scale: [1.5, 3.6, 3, 1] }, 720)]),
  );
}

/** @param {SVGSVGElement} stage @param {number} seat @param {import("../../kit/rows.js").Spot} spot */
function boo(stage, seat, { x, y }) {
  const looming = { scale: [0.5, 8, 7, 7.5, 9], opacity: [0, 0.95, 0.95, 0.95, 0] };
  return Promise.all([
    briefly(stage, [x, y - 60], svg("g", {}, ...ghost()), (big) =>
      Promise.all([slide(big, [200, 120], 300), animate(big, looming, 1100)]),
    ),
    exclaim(stage, [200, 190], t("Boo!"), GOLD, 44),
    jump(restyle(stage, seat, { mood: "startled", aloft: true }), 46),
  ]);
}

/** @type {Moment} */
async function haunt({ player: seat, faces }, stage, { view, next, redraw }) {
  const { alive, points } = next.table;
  const spot = spotOf(view, seat);
  const lost = range(faces.length).filter((index) => DEADLY.includes(faces[index]));
  if (!lost.length) {
    redraw({ points });
    exclaim(
      stage,
      [spot.x + 56 * spot.scale, spot.y - 50 * spot.scale],
      `+${points[seat] - view.points[seat]}`,
    );
    await Promise.all([pop(findActor(stage, `pumpkin ${seat}`), 0.8), react(stage, seat, true)]);
    return;
  }
  soundParts(WAIL);
  restyle(stage, seat, { mood: "worried" });
  const thefts = lost.map((index, nth) => {
    const [x, y] = inTheAir(alive[seat] + nth);
    fill(findActor(stage, `die ${seat} ${alive[seat] + nth}`));
    const across = 200 + 64 * (index - (faces.length - 1) / 2);
    return carryOff(
      stage,
      faces[index],
      [across, DICE_ROW],
      [spot.x + x * spot.scale, spot.y + y * spot.scale],
    );
  });
  await Promise.all(thefts);
  redraw({ alive });
  if (!alive[seat]) await boo(stage, seat, spot);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: haunt,
  });
}
