// Pig's scene: the piggy bank holds the turn's points, and each player stands on a pile of what they have banked.

import { figure } from "../../kit/figure.js";
import { tag } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
import { at, box, CREAM, dice, GOLD, INK, line, pointer, words } from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const MOST_DICE_SHOWN = 9;
const MOST_BESIDE_THE_PIG = 4;
const COIN_HEIGHT = 6;
const COIN_EDGE = "#8a5a14";
/** @typedef {{pig: Point, pigSize: number, left: number, right: number, foot: number, top: number}} Layout */
/** @type {Layout} */
const BESIDE = { pig: [116, 208], pigSize: 1.16, left: 228, right: 398, foot: 290, top: 66 };
/** @type {Layout} */
const BEHIND = { pig: [200, 236], pigSize: 0.88, left: 2, right: 398, foot: 152, top: 48 };

/** A few piles stand beside the pig, and many behind it. @param {View} view */
export const layoutOf = ({ banked }) => (banked.length > MOST_BESIDE_THE_PIG ? BEHIND : BESIDE);

/** The top of a seat's pile, if it had this many points. @param {View} view @param {number} seat @param {number} points @returns {Point} */
export function topOfPile(view, seat, points) {
  const { left, right, foot, top } = layoutOf(view);
  return [
    left + ((right - left) * (seat + 0.5)) / view.banked.length,
    foot - (foot - top) * Math.min(1, points / view.target),
  ];
}

export const coin = () =>
  svg(
    "g",
    {},
    svg("circle", { r: 10, fill: GOLD, stroke: COIN_EDGE, "stroke-width": 2 }),
    line("M-4-1a4 4 0 0 1 4-4", "#fff", 2),
  );

/** @param {View} view @param {number} seat @param {State} state */
function pile(view, seat, { to_move: mover, winners }) {
  const { left, right, foot } = layoutOf(view);
  const width = Math.min(44, (right - left) / view.banked.length - 7);
  const stake = seat === mover ? view.at_stake : 0;
  const [x, y] = topOfPile(view, seat, view.banked[seat]);
  const [, hoped] = topOfPile(view, seat, view.banked[seat] + stake);
  const rims = range(Math.floor((foot - y) / COIN_HEIGHT)).map(
    (nth) => `M${x - width / 2} ${foot - COIN_HEIGHT * (nth + 1)}q${width / 2} 6 ${width} 0`,
  );
  const size = Math.min(1, width / 34);
  return [
    stake > 0 &&
      box([x - width / 2, hoped, width, y - hoped], "#fff8d8b0", {
        rx: 3,
        stroke: COIN_EDGE,
        "stroke-width": 2,
        "stroke-dasharray": "4 3",
      }),
    actor(
      `pile ${seat}`,
      [0, 0],
      box([x - width / 2, y - 2, width, foot - y + 5], GOLD, { stroke: COIN_EDGE, "stroke-width": 1.5 }),
      line(rims.join(""), "#b9862c", 1.3),
      line(`M${x - width / 4} ${y + 2}V${foot}`, "#fff7", 3),
    ),
    actor(
      `seat ${seat}`,
      [x, y],
      at(0, 0, size, figure(seat, { mood: winners.includes(seat) ? "glad" : "plain" })),
      seat === mover && pointer(0, -57 * size),
    ),
    tag(x, foot + 14, view.banked[seat], seat === mover),
  ];
}

/** @param {View} view @param {"glad" | "sad"} mood */
export function piggyBank(view, mood) {
  const amount = set(words(-12, -4, view.at_stake, 46, "#5b2330", 84), {
    "text-decoration": mood === "sad" ? "line-through" : null,
  });
  return at(
    0,
    0,
    layoutOf(view).pigSize,
    svg("use", { href: `#${mood}-pig` }),
    amount,
    words(-12, 27, t("at stake"), 15, "#5b2330", 80),
  );
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(view, state) {
  const { pig, pigSize, left, right, foot, top } = layoutOf(view);
  const finish = `M${left} ${top}H${right}`;
  return [
    line(`M${left} ${foot}V${top - 8}M${right} ${foot}V${top - 8}`, "#7a4c28", 3.5),
    line(finish, INK, 6),
    set(line(finish, CREAM, 5), { "stroke-dasharray": 7, "stroke-linecap": "butt" }),
    ...range(view.banked.length).flatMap((seat) => pile(view, seat, state)),
    at(...pig, pigSize, svg("ellipse", { cy: 66, rx: 72, ry: 8, opacity: 0.25 })),
    actor("pig", pig, piggyBank(view, "glad")),
    dice(view.soFar.slice(-MOST_DICE_SHOWN), pig[0], 308, 22),
  ];
}
