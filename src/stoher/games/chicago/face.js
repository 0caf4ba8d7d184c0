// Chicago: a tower for each number. Whoever throws the round's number leaps from the train to its roof, and lights it.

import { member, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { restyle } from "../../kit/line-up.js";
import { actor, exclaim, findActor, fireworks, leap, pop } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import {
  at,
  box,
  CREAM,
  FINE_OUTLINE,
  GOLD,
  INK,
  inColourOf,
  line,
  shape,
  sum,
  token,
  words,
} from "../../kit/scenery.js";
import { set, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {{number: number, hits: number[]}} Tower */

const STREET = 262;
const WALLS = ["#232a5c", "#33306b", "#1d3560"];
const ROOFS = [
  "M-11 0v-8h22V0Z",
  "M-17 0 0-20 17 0Z",
  "M-12 0v-7h5v-8h6v-14h2v14h6v8h5V0Z",
  "M-9 0v-24h2V0ZM7 0v-20h2V0Z",
];

/** @param {number} number @returns {Point} */
const roofOf = (number) => [20 + 36 * (number - 2), 166 - 10 * number + [0, 14, -10][number % 3]];

/** @param {View} view */
const carriages = ({ points }) => inRows(points.length, [8, 220, 384, 72], [32, 56], 1);

/** @param {Tower} tower @param {boolean} isTarget */
function tower({ number, hits }, isTarget) {
  const [x, top] = roofOf(number);
  const [height, wall] = [STREET - top, isTarget ? "#b5482f" : WALLS[number % 3]];
  const edge = { stroke: isTarget ? GOLD : "#7472bd", "stroke-width": 1.2 };
  const panes = [-9, 0, 9].map((across) => `M${across} 34V${height - 4}`).join("");
  const windows = (/** @type {string} */ stroke) =>
    shape(panes, "none", { stroke, "stroke-width": 5.5, "stroke-dasharray": "7 4" });
  const floor = Math.min(25, (height - 84) / hits.length);
  return at(
    x,
    top,
    1,
    shape(ROOFS[number % 4], wall, edge),
    box([-17, 0, 34, height], wall, { rx: 0, ...edge }),
    windows(hits.length ? "#ffd75e" : "#0c0f2e99"),
    set(actor(`lights ${number}`, [0, 0], windows("#fff6d8")), { opacity: 0 }),
    actor(
      `number ${number}`,
      [0, 16],
      isTarget && box([-17, -15, 34, 30], GOLD),
      words(0, 0, number, isTarget ? 23 : 19, isTarget ? INK : CREAM, 32),
    ),
    ...hits.map((seat, nth) => token(seat, 0, 46 + floor * nth, 24)),
  );
}

/** @param {number} target */
function searchlights(target) {
  const [x] = roofOf(target);
  return shape(`M${x - 8} ${STREET}l-42-412h100L${x + 8} ${STREET}Z`, "#fff3b844");
}

/** @param {View} view @param {State} state */
function train(view, state) {
  const places = carriages(view);
  const half = places.length > 1 ? (places[1].x - places[0].x) / places[0].scale / 2 - 1 : 32;
  return places.flatMap((spot, seat) => {
    const cabin = [
      box([-half, -62, 2 * half, 60], "#c3c9d9", { rx: 9, ...FINE_OUTLINE }),
      box([2.5 - half, -57, 2 * half - 5, 50], "#ffe9a8", { rx: 6 }),
    ];
    const side = [
      line(`M${6 - half} 14h0M${half - 6} 14h0`, "#8d93a8", 7),
      box([-half, -8, 2 * half, 21], "#dfe3ec", FINE_OUTLINE),
      inColourOf(seat, line(`M${2 - half} -7H${half - 2}`, "currentColor", 3)),
      words(0, 4, view.points[seat], 15, INK, 2 * half - 2),
    ];
    return [at(spot.x, spot.y, spot.scale, ...cabin), member(state, seat, spot, { aloft: true }, ...side)];
  });
}

/** @type {Look["scene"]} */
const scene = (view, state) => [
  svg("g", {}, !state.over && searchlights(view.target)),
  ...view.towers.map((/** @type {Tower} */ each) => tower(each, each.number === view.target && !state.over)),
  ...train(view, state),
];

/** @type {Moment} */
async function lightUp({ player: seat, faces, mood }, stage, { view, next, redraw }) {
  const total = sum(faces);
  const flicker = () => animate(findActor(stage, `lights ${total}`), { opacity: [0, 1, 0.3, 1, 0] }, 560);
  if (mood !== "good") {
    await Promise.all([flicker(), pop(findActor(stage, `number ${total}`), 1.8), shrug(stage, seat)]);
    return;
  }
  redraw({ towers: next.table.towers, points: next.table.points });
  const [{ x, y, scale }, [across, top]] = [carriages(view)[seat], roofOf(total)];
  const hero = restyle(stage, seat, { mood: "glad", aloft: true });
  sound("whoosh");
  await leap(hero, [(across - x) / scale, (top - y) / scale], 520, { height: 50, turn: 360 });
  sound("cheer");
  await Promise.all([
    flicker(),
    exclaim(stage, [across < 200 ? across + 50 : across - 50, top], `+${total}`, GOLD, 32),
    fireworks(
      stage,
      [across, top],
      [
        [110, 60],
        [290, 40],
        [200, 20],
      ],
    ),
  ]);
  await leap(hero, [0, 0], 340);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: lightUp,
  });
}
