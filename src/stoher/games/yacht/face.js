// Yacht: each box is a sail or a porthole. Points set the sail, a 0 tears it, and the others race on the horizon.

import { standing } from "../../kit/line-up.js";
import { briefly, burst, leap, pop, wobble } from "../../kit/moments.js";
import {
  at,
  CREAM,
  disc,
  FINE_OUTLINE,
  INK,
  inColourOf,
  line,
  moving,
  OUTLINE,
  RED,
  shape,
  token,
} from "../../kit/scenery.js";
import { cloth } from "../../kit/sheet-boxes.js";
import { sheetFace } from "../../kit/sheet-face.js";
import { range } from "../../lib/dom.js";
import { animate, pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";

/** @typedef {import("../../kit/sheet-face.js").Look} Look */

const [WOOD, SEA] = ["#553418", "#1f7fb0"];
const MASTS = [76, 200, 324];
const [HORIZON, DECK, PORTHOLES] = [204, 232, 268];
const SAILS = {
  slack: "M-48-34H48Q46 0 53 34Q0 28-53 34Q-46 0-48-34Z",
  full: "M-48-34H48Q68 0 56 38Q4 24-50 38Q-58 0-48-34Z",
  torn: "M-48-34H48Q46-6 50 14l-9-5-5 20-10-9-8 14-14-5-12 7-10-14-10 9-6-16-16 8Q-45-6-48-34Z",
};
const cap = () => [shape("M-15-50q0-12 15-12t17 12Z", "#fff", FINE_OUTLINE), line("M-13-49H19", INK, 3.5)];

/** @type {Look["thing"]} */
function thing({ isForAFace, state }) {
  if (isForAFace) return [disc(0, 0, 32, "#d9a441", FINE_OUTLINE), cloth(disc(0, 0, 28.5, CREAM))];
  const outline = { filled: SAILS.full, struck: SAILS.torn, open: SAILS.slack, offered: SAILS.slack }[state];
  return [cloth(shape(outline, CREAM)), line("M-56-35H56", WOOD, 5)];
}

/** The further ahead a rival is, the nearer the bow. @param {number} seat @param {number} lead @param {number} lane From -1 to 1, so that level boats do not hide each other. */
function rival(seat, lead, lane) {
  const x = 255 + 105 * Math.tanh(lead / 40) + 28 * lane;
  const boat = [
    shape("M1-34Q16-20 17-7H1ZM-2-30-14-7H-2Z", "#fff", FINE_OUTLINE),
    inColourOf(seat, shape("M-18-5H20L13 4H-14Z", "currentColor", FINE_OUTLINE)),
    token(seat, 7, -15, 14),
  ];
  return moving(`boat ${seat}`, at(x, HORIZON + 2 + (seat % 3) * 4, 1, ...boat));
}

/** @type {Look["scene"]} */
function scene(seat, { scores }, manner) {
  const others = range(scores.length).filter((other) => other !== seat);
  return [
    ...others.map((other, nth) =>
      rival(other, scores[other] - scores[seat], (2 * nth + 1) / others.length - 1),
    ),
    line(`M8 ${DECK - 14}L${MASTS[0]} 6H${MASTS[2]}L416 ${DECK - 26}`, "#33241a88", 1),
    line(MASTS.map((x) => `M${x} ${DECK}V-2`).join(""), WOOD, 6),
    line(`M380 ${DECK - 4}l38-24`, WOOD, 6),
    inColourOf(
      seat,
      shape(MASTS.map((x) => `M${x + 3}-4l34 6-34 7Z`).join(""), "currentColor", FINE_OUTLINE),
    ),
    standing(seat, [32, DECK - 14], 1.05, {
      pose: manner.mood ? undefined : "reach",
      with: cap(),
      ...manner,
    }),
    line("M62 232v-50m-14 14h28m-24-10 20 20m0-20-20 20", "#e0a558", 3),
    disc(62, 196, 9, "none", { stroke: "#b9772f", "stroke-width": 4 }),
    shape(
      `M0 216H44l8 ${DECK - 216}H340Q380 ${DECK} 408 214Q398 290 366 316H22Q2 280 0 216Z`,
      "#8a4f26",
      OUTLINE,
    ),
    line("M4 246H398M10 268H392M16 290H382", "#0003", 1.5),
    inColourOf(seat, line(`M3 219H42l8 ${DECK - 216}H340Q380 ${DECK + 3} 405 219`, "currentColor", 5)),
    shape(`M-14 324V310${"q13-13 26 0".repeat(16)}v14Z`, SEA),
    line(`M-14 310${"q13-13 26 0".repeat(16)}`, "#fff", 3),
  ];
}

const dolphin = () =>
  at(
    0,
    0,
    1.2,
    shape(
      "M30 2 20-2Q14-12 2-11L-6-19-7-9Q-18-5-24 4l-10-2 6 7-2 9 9-9Q-8 3 2 5l-3 8 9-8Z",
      "#8fb4d4",
      FINE_OUTLINE,
    ),
    disc(15, -3, 1.5, INK),
  );

/** A dolphin leaps the higher for more points. @type {Look["filled"]} */
async function filled(stage, part, worth) {
  if (!worth) return wobble(part, 10);
  const isSail = pointOf(part)[1] < DECK;
  if (isSail) sound("whoosh");
  const setting = isSail
    ? animate(part, { scale: ["1 0.1", "1.15 1.1", "1 1"] }, 380, "ease-out")
    : pop(part);
  const leaping = briefly(stage, [110, 326], dolphin(), async (one) => {
    one.style.transform = "rotate(-60deg)";
    await leap(one, [300, 326], 650, { height: 40 + 3 * Math.min(worth, 50), turn: 120 });
    sound("splash");
    burst(stage, [300, 316], ["#fff", "#a8dcf2"], { reach: 26 });
  });
  await Promise.all([setting, leaping]);
}

/** @type {Look["float"]} */
const float = (load) => [
  line("M-10 0V-150", WOOD, 5),
  shape("M-16-144C-40-110-80-76-104-52h88ZM-3-132c40 22 70 50 84 80H-3Z", CREAM, OUTLINE),
  shape("M-66-92h50v16h-66ZM-8-152l30 7-30 8Z", RED, OUTLINE),
  ...load,
  shape("M-140-2H150L112 36H-118Z", "#8a4f26", OUTLINE),
  line("M-134 7H138", CREAM, 4),
  line(`M-190 38q13 12 26 0${"t26 0".repeat(13)}`, "#2b96c4", 16),
];

/** @type {Point[]} */
const places = [
  ...range(6).map((nth) => /** @type {Point} */ ([45 + 62 * nth, PORTHOLES])),
  ...[46, 120].flatMap((y) => MASTS.map((x) => /** @type {Point} */ ([x, y]))),
];

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const setting = new URL("setting.svg", import.meta.url);
  return sheetFace(root, table, { setting, scene, places, thing, labelWidth: 92, filled, float });
}
