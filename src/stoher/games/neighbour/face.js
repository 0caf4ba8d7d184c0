// Neighbour: a street whose house numbers are dice. When yours comes up, you toss a counter into the dog's cart.

import { heap, member } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle, tag } from "../../kit/line-up.js";
import {
  actor,
  briefly,
  burst,
  exclaim,
  findActor,
  jump,
  leap,
  pop,
  viewAfter,
  wobble,
} from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  FINE_OUTLINE,
  GOLD,
  INK,
  inColourOf,
  line,
  OUTLINE,
  RED,
  shape,
  stack,
  words,
} from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const [DOORSTEP, PAVEMENT] = [228, 244];
/** @type {Point} */
const CART = [168, 322];
const WALLS = ["#fbe3c4", "#e3eef7", "#fdf0b8", "#e0f0d4", "#f3dff0", "#fbd9c9"];
const COAT = "#a85a28";

/** The middle of a house, and half of its width. @param {View} view @param {number} seat */
function plotOf({ left: { length } }, seat) {
  return { x: (400 * (seat + 0.5)) / length, half: Math.min(66, 200 / length - 5) };
}

/** @param {View} view @param {number} seat */
function house(view, seat) {
  const { x, half } = plotOf(view, seat);
  const eaves = seat % 2 ? -146 : -132;
  const panes = (half > 40 ? [-0.5, 0.5] : [0]).map((share) => {
    const middle = share * half;
    return [
      box([middle - 12, eaves + 12, 24, 26], "#8fd0f0", { rx: 2, ...FINE_OUTLINE }),
      line(`M${middle} ${eaves + 13}v24m-11-13h22`, CREAM, 2),
      line(`M${middle - 10} ${eaves + 39}h0m7 0h0m7 0h0m7 0h0`, "#e0507a", 7),
    ];
  });
  return at(
    x,
    DOORSTEP,
    1,
    box([0.4 * half, eaves - 40, 12, 34], "#a8553c", { rx: 1, ...OUTLINE }),
    box([-half, eaves, 2 * half, -eaves], WALLS[seat], { rx: 0, ...OUTLINE }),
    inColourOf(
      seat,
      shape(`M${-half - 4} ${eaves}L0 ${eaves - 46}L${half + 4} ${eaves}Z`, "currentColor", OUTLINE),
    ),
    ...panes.flat(),
    shape("M-26 0v-36a13 13 0 0 1 26 0V0Z", "#7a4c28", FINE_OUTLINE),
    actor(
      `number ${seat}`,
      [0, -72],
      box([-15 * view.faces[seat].length - 1, -16, 30 * view.faces[seat].length + 2, 32], "#27436b"),
      dice(view.faces[seat], 0, 0, 27),
    ),
  );
}

/** @param {View} view @param {State} state @param {number} seat */
function resident(view, state, seat) {
  const left = view.left[seat];
  const spot = { x: plotOf(view, seat).x - 13, y: PAVEMENT, scale: 0.95 };
  return member(state, seat, spot, {}, stack(left, 31, -4, seat, 26), tag(31, 12, left));
}

/** @param {number} count */
function dogCart(count) {
  const dog = [
    actor("tail", [56, -18], line("M0 0q-8-4-7-15", COAT, 4)),
    line("M62-12v10h3M92-12v10h3", COAT, 6),
    box([54, -25, 48, 17], COAT, { rx: 8, ...FINE_OUTLINE }),
    shape("M92-24c-4-20 16-20 20-11l12 4c0 9-18 11-32 7Z", COAT, FINE_OUTLINE),
    line("M97-35q-4 6-2 14", "#5a2e14", 7),
    line("M107-34h0M123-31h0", INK, 3.5),
    line("M40-18H84m0-6v15", RED, 3),
  ];
  return actor(
    "cart",
    CART,
    ...dog,
    at(0, -30, 0.85, heap(count)),
    shape("M-46-32h92l-5 24h-82Z", "#b9372c", OUTLINE),
    line("M-32-4h0M32-4h0", INK, 14),
    line("M-32-4h0M32-4h0", GOLD, 6),
    words(0, -21, `${t("Pot")}: ${count}`, 15, CREAM, 80),
  );
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const seats = range(view.left.length);
  return [
    ...seats.map((seat) => house(view, seat)),
    ...seats.map((seat) => resident(view, state, seat)),
    dogCart(view.pot),
  ];
}

/** @type {Moment} */
async function ringTheBells(_event, stage, story) {
  const { view, redraw } = story;
  const { left, pot } = viewAfter(story);
  const payers = range(left.length).flatMap((seat) => range(view.left[seat] - left[seat]).map(() => seat));
  if (!payers.length) return wobble(findActor(stage, "tail"), 30);
  sound("knock");
  const tosses = payers.map(async (seat, nth) => {
    await pause(130 * nth);
    pop(findActor(stage, `number ${seat}`));
    jump(restyle(stage, seat, { mood: "glad", pose: "wave" }), 8);
    await briefly(stage, [plotOf(view, seat).x + 16, PAVEMENT - 36], stack(1, 0, 0, seat, 26), (counter) =>
      leap(counter, [CART[0], CART[1] - 42], 430, { height: 70, turn: 360 }),
    );
  });
  await Promise.all(tosses);
  sound("coins");
  redraw({ left, pot });
}

/** The dog takes the pot to the winner. @type {Moment} */
async function deliver({ kind, player: seat }, stage, { view }) {
  if (kind !== "won") return;
  const [cart, { x }] = [findActor(stage, "cart"), plotOf(view, seat)];
  sound("whoosh");
  await leap(cart, [x, CART[1]], 600, { height: 26 });
  sound("cheer");
  await Promise.all([
    react(stage, seat, true),
    wobble(findActor(stage, "tail"), 40),
    burst(stage, [x, CART[1] - 44], [GOLD, "#d9a13c"], { count: 30, reach: 80, fall: -30 }),
    exclaim(stage, [Math.min(340, x + 90), 280], t("Woof!"), CREAM),
    exclaim(stage, [x, 130], `+${view.pot}`, GOLD, 38),
  ]);
  await slide(cart, CART, 400);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: deliver,
    afterLanding: ringTheBells,
  });
}
