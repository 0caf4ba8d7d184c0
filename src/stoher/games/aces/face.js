// Aces: a ring of players round a wishing well. Ones go down to the frog, and twos and fives to the neighbours.

import { crown, member } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, pop } from "../../kit/moments.js";
import { at, dice, FINE_OUTLINE, GOLD, INK, line, shape } from "../../kit/scenery.js";
import { range, svg } from "../../lib/dom.js";
import { animate, pause } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** @type {Point} */
const WELL = [200, 190];
const WATER = ["#fff", "#bfeaf7", "#58bfe0"];
const RAINBOW = ["#e5563f", "#f59a3c", "#f7dc5a", "#5fc46a", "#4aa3e8", "#9a62c9"];
/** Where each die of a player's pile lies, in dice. More than these are only counted. */
const PILE = [
  [0, 0],
  [1, 0],
  [0.5, 1],
  [2, 0],
  [1.5, 1],
  [1, 2],
];

/** Clockwise, with a gap at the front through which the well shows. @param {View} view @param {number} seat */
function spotOf({ points: { length } }, seat) {
  const angle = Math.PI / 2 + (2 * Math.PI * (seat + 0.5)) / length;
  return { x: 200 + 162 * Math.cos(angle), y: 194 + 106 * Math.sin(angle), scale: length > 6 ? 0.85 : 1.2 };
}

/** @param {View} view @param {State} state @param {number} seat */
function player(view, state, seat) {
  const [spot, held] = [spotOf(view, seat), view.points[seat]];
  const inwards = spot.x > 201 ? -1 : 1;
  const pile = PILE.slice(0, held).map(([across, up], nth) =>
    dice([[3, 4, 6][nth % 3]], inwards * (24 + 14 * across), -7 - 14 * up, 14),
  );
  return member(state, seat, spot, { facesLeft: inwards < 0 }, ...pile, tag(0, 10, held, held > 0));
}

function frog() {
  return [
    shape(
      "M-17 0c-5-12 0-17 3-19-2-13 13-13 12-3h4c-1-10 14-10 12 3 3 2 8 7 3 19q-17 5-34 0Z",
      "#6cc24a",
      FINE_OUTLINE,
    ),
    line("M-8-22h0M8-22h0", "#fff", 8),
    line("M-8-22h0M8-22h0", INK, 3.5),
    line("M-9-12q9 8 18 0", INK, 1.5),
    at(0, 8, 0.65, crown()),
  ];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const farthestFirst = [...view.points.keys()].sort(
    (one, other) => spotOf(view, one).y - spotOf(view, other).y,
  );
  return [
    actor("frog", WELL, ...frog()),
    actor("count", [200, 220], at(0, 0, 1.2, tag(0, 0, view.centre))),
    ...farthestFirst.map((seat) => player(view, state, seat)),
  ];
}

/** @param {View} view @param {number} seat @returns {Point} */
function handsOf(view, seat) {
  const { x, y } = spotOf(view, seat);
  return [x, y - 28];
}

/** @type {Moment} */
async function travel({ kind, player: seat, other, count, face }, stage, { view, next, redraw }) {
  if (kind !== "travel") return;
  const points = view.points.with(seat, view.points[seat] - count);
  redraw({ points });
  restyle(stage, seat, { pose: "wave", facesLeft: spotOf(view, seat).x > 201 });
  const flights = range(count).map(async (nth) => {
    await pause(70 * nth);
    await briefly(stage, handsOf(view, seat), dice([face], 0, 0, 24), (die) =>
      leap(die, other === null ? WELL : handsOf(view, other), 400, { height: 55, turn: 360 }),
    );
  });
  await Promise.all(flights);
  sound(other === null ? "splash" : "knock");
  if (other !== null) {
    redraw({ points: points.with(other, points[other] + count) });
    return jump(findActor(stage, `seat ${other}`), 7);
  }
  redraw({ points, centre: view.centre + count });
  burst(stage, WELL, WATER, { reach: 36, fall: 6 });
  if (points.some(Boolean))
    await Promise.all([jump(findActor(stage, "frog")), pop(findActor(stage, "count"))]);
  else await lastDie(stage, seat, handsOf(view, seat), next.winners.includes(seat));
}

/** The frog leaps on to the thrower's head: under a rainbow, or in a shower. @param {SVGSVGElement} stage @param {number} seat @param {Point} hands @param {boolean} hasWon */
async function lastDie(stage, seat, [x, y], hasWon) {
  const bands = RAINBOW.map((colour, nth) =>
    line(`M${8 * nth - 170} 0a1 1 0 0 1 ${340 - 16 * nth} 0`, colour, 8.5),
  );
  const rainbow = { scale: [0, 1, 1, 1, 1], opacity: [1, 0.85, 0.85, 0.85, 0] };
  if (hasWon) briefly(stage, WELL, svg("g", {}, ...bands), (arch) => animate(arch, rainbow, 1900));
  const leaper = stage.appendChild(findActor(stage, "frog"));
  await leap(leaper, [x, y - 30], 800, { height: 110, turn: 360 });
  sound(hasWon ? "cheer" : "splash");
  await Promise.all([
    react(stage, seat, hasWon),
    burst(stage, [x, y - 30], hasWon ? RAINBOW : WATER, { count: 22, fall: 50 }),
    exclaim(stage, [200, 90], t("Ribbit!"), GOLD, 30),
  ]);
  await leap(leaper, WELL, 400, { height: 50 });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: travel,
  });
}
