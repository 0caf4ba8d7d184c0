// Multiplication: a bakery. The first two dice fill a shelf with cakes, and the third says how many such shelves.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { restyle, roundSoFar, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  FINE_OUTLINE,
  GOLD,
  line,
  OUTLINE,
  pot,
  RED,
  shape,
  words,
} from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const ICINGS = ["#ff9ec0", "#8fdcf0"];
const [CAKE_WIDTH, SHELF_HEIGHT] = [21.3, 28];
const BIG_BATCH = 48;

const hat = () => shape("M-9-51v-7c-10-6-2-16 4-11 2-8 10-8 12 0 7-5 13 6 3 11v7Z", "#fff", FINE_OUTLINE);

/** Cupcakes side by side, from this place on a shelf. @param {number} first @param {number} count @param {string} icing */
function cakes(first, count, icing) {
  const each = (/** @type {string} */ outline) =>
    range(count)
      .map((nth) => `M${CAKE_WIDTH * (first + nth)} 0${outline}`)
      .join("");
  return [
    shape(each("m5 0-2-9h16l-2 9Z"), "#f0c987"),
    shape(each("m3-8c-4-4 1-7 3-7 0-7 10-7 10 0 2 0 7 3 3 7Z"), icing),
    line(each("m11-21h0"), "#ff4a3d", 5),
  ];
}

/** The shelves are filled from the top, and each ends in the count so far. @param {number[]} kept */
function shelves([first = 0, second = 0, rows = 1]) {
  return range(first ? rows : 0).map((row) =>
    actor(
      `shelf ${row}`,
      [102, 97 + SHELF_HEIGHT * row],
      actor(`first ${row}`, [0, 0], ...cakes(0, first, ICINGS[0])),
      actor(`second ${row}`, [0, 0], ...cakes(first, second, ICINGS[1])),
      words(275, -12, (first + second) * (row + 1), 18, row === rows - 1 ? GOLD : CREAM),
    ),
  );
}

/** Each die is framed in the colour of what it brings. @param {View} view */
function sumOnTheBoard({ highest, total }) {
  const signs = Object.entries({ "(": 52, "+": 122, ")": 192, "×": 215, "=": 299 });
  return [
    ...signs.map(([sign, x]) => words(x, 30, sign, 30)),
    ...[84, 160, 256].map((x, index) =>
      actor(
        `die ${index}`,
        [x, 31],
        box([-22, -22, 44, 44], ICINGS[index] ?? "#d9a35f", { rx: 11 }),
        dice([highest[index] ?? 0], 0, 0, 37),
      ),
    ),
    actor("total", [350, 31], words(0, 0, total ?? "?", 42, GOLD)),
  ];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene(view, state) {
  const [winner] = state.winners;
  const mood =
    winner !== undefined || view.total >= BIG_BATCH ? "glad" : view.highest[2] === 1 ? "sad" : "plain";
  const baker = figure(winner ?? view.thrower ?? state.to_move ?? 0, {
    mood,
    pose: mood === "plain" ? "reach" : undefined,
    with: [hat()],
  });
  return [
    ...sumOnTheBoard(view),
    ...shelves(view.highest),
    actor("baker", [54, 252], at(0, 0, 1.65, baker)),
    view.pot > 0 && at(56, 92, 0.75, pot(view.pot, 0, 0, ""), tag(0, 40, t("Pot"))),
    ...roundSoFar(state, view.hands, [4, 254, 392, 68]),
  ];
}

/** @type {import("../../kit/dice-table.js").Moment} */
async function bake({ player, aside, faces }, stage, { next, redraw }) {
  const kept = [...aside, Math.max(...faces)];
  redraw({ highest: kept, thrower: player, total: null });
  pop(findActor(stage, `die ${aside.length}`));
  jump(findActor(stage, "baker"), 8);
  if (kept.length < 3) {
    sound("pop");
    const batch = findActor(stage, aside.length ? "second 0" : "first 0");
    return animate(
      batch,
      { translate: ["-70px 100px", "-20px -16px", "0px 0px"], scale: [0.2, 0.9, 1] },
      420,
    );
  }
  await multiply(stage, kept[2]);
  const { total } = next.table;
  redraw({ total });
  pop(findActor(stage, "total"), 0.3);
  if (total < BIG_BATCH) return;
  sound("bell");
  await Promise.all([
    jump(findActor(stage, "baker"), 30),
    burst(stage, [240, 150], [...ICINGS, GOLD], { count: 30, reach: 130, fall: 90 }),
  ]);
}

/** Each further shelf drops out of the one above, a note higher. @param {SVGSVGElement} stage @param {number} rows */
async function multiply(stage, rows) {
  const copies = range(rows)
    .slice(1)
    .map((row) => findActor(stage, `shelf ${row}`));
  for (const shelf of copies) shelf.style.opacity = "0";
  for (const [index, shelf] of copies.entries()) {
    const [x, y] = pointOf(shelf);
    shelf.style.opacity = "";
    soundParts([{ pitch: 440 + 110 * index, length: 0.12 }]);
    await animate(shelf, { translate: [`${x}px ${y - SHELF_HEIGHT}px`, `${x}px ${y}px`] }, 160, "ease-out");
  }
}

/** The round's winner has to catch a cake far too big for them. @param {SVGSVGElement} stage @param {number} seat */
async function prize(stage, seat) {
  const winner = restyle(stage, seat, { mood: "startled" });
  const [x, y] = pointOf(winner);
  const tiers = [44, 33, 21].flatMap((half, tier) => [
    box([-half, -26 * (tier + 1), 2 * half, 26], ICINGS[tier % 2], OUTLINE),
    shape(
      `M${-half} ${-26 * (tier + 1)}v6${`q${half / 4} 12 ${half / 2} 0`.repeat(4)}v-6Z`,
      CREAM,
      FINE_OUTLINE,
    ),
  ]);
  const cake = at(0, 0, 1, ...tiers, line("M-50 1H50", "#dfe7ee", 5), line("M0-85h0", RED, 15));
  await briefly(stage, [x, -120], cake, async (part) => {
    await leap(part, [x, y - 44], 420, { height: 30 });
    sound("thud");
    await Promise.all([wobble(part, 16), wobble(winner)]);
    restyle(stage, seat, { mood: "glad" });
    await pause(350);
    burst(stage, [x, y - 80], [...ICINGS, CREAM], { count: 26, reach: 80, fall: 70 });
  });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: (event, stage) => (event.kind === "won" ? prize(stage, event.player) : undefined),
    afterLanding: bake,
  });
}
