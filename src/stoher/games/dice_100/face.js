// Dice 100 and Kostky: a chalkboard with what scores, this turn's points, and each player's way to the target.

import { diceTable } from "../../kit/dice-table.js";
import { backdrop, box, CREAM, dice, GOLD, line, RED, token, words } from "../../kit/scenery.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {{dice: number[], points: number}} Scored */

const CHALK = "#fff2";

/** What scores. @param {Scored[]} sets @param {number} height */
function legend(sets, height) {
  const size = height * 0.84;
  const middle = 18 + 0.56 * size * Math.max(...sets.map((set) => set.dice.length));
  return sets.flatMap((set, row) => {
    const y = 14 + (row + 0.5) * height;
    return [
      dice(set.dice, middle, y, size),
      words(2 * middle - 10, y, `= ${set.points}`, 17, CREAM, 62, "start"),
    ];
  });
}

/** @param {View} view @param {number[]} picked @param {number} y */
function worthOfPicked(view, picked, y) {
  /** @type {Scored | undefined} */
  const way = view.ways.find((/** @type {Scored} */ each) => String(each.dice) === String(picked));
  const told = way ? t("Picked: {n}", { n: way.points }) : t("Not all of these score");
  return picked.length > 0 && words(316, y, told, way ? 19 : 15, way ? GOLD : CREAM, 136);
}

/** How near this turn is to the least that can be banked. @param {View} view */
function wayToTheBank({ at_stake, least }) {
  return [
    box([252, 146, 128, 14], CHALK),
    box([252, 146, (128 * at_stake) / least, 14], GOLD),
    words(316, 175, t("Bank from {n}", { n: least }), 17, CREAM, 136),
  ];
}

/** Each player's total, in two columns if there are many. @param {View} view @param {State} state @param {number} top */
function lanes(view, state, top) {
  const columns = (310 - top) / view.points.length < 20 ? 2 : 1;
  const rows = Math.ceil(view.points.length / columns);
  const [width, height] = [380 / columns, Math.min(56, (310 - top) / rows)];
  const [length, bar] = [width - 100, Math.min(26, height * 0.6)];
  const finish = Math.max(view.target, ...view.points);
  const reach = (/** @type {number} */ points) => length * Math.min(1, points / finish);
  return view.points.flatMap((banked, seat) => {
    const [x, y] = [48 + width * Math.floor(seat / rows), top + ((seat % rows) + 0.5) * height];
    return [
      token(seat, x - 18, y, Math.min(30, height - 2)),
      box([x, y - bar / 2, length, bar], CHALK),
      seat === state.to_move && box([x, y - bar / 2, reach(banked + view.at_stake), bar], GOLD),
      box([x, y - bar / 2, reach(banked), bar], CREAM),
      words(x + length + 56, y, banked, Math.min(17, height), CREAM, 52, "end"),
    ];
  });
}

/** @param {number} y */
function lastRoundRibbon(y) {
  return [box([8, y - 13, 384, 26], RED), words(200, y, t("Last round"), 18)];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
const scene = (view, state, picked) => {
  const isLong = view.legend.length > 3;
  const rowHeight = isLong ? 25 : 37;
  const divide = 22 + rowHeight * view.legend.length;
  const isEnding = view.last_round && !state.over;
  return [
    backdrop("#a8703f"),
    box([8, 8, 384, 304], "#26332e"),
    ...legend(view.legend, rowHeight),
    words(316, 46, view.at_stake, 52, GOLD, 136),
    words(316, 84, t("at stake"), 16),
    worthOfPicked(view, picked, 114),
    ...(view.at_stake < view.least && !state.over ? wayToTheBank(view) : []),
    ...(isEnding ? lastRoundRibbon(divide + 7) : [line(`M20 ${divide}H380`, "#fff5", 2)]),
    ...lanes(view, state, divide + (isEnding ? 22 : 6)),
  ];
};

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, { scene, showsPicked: true });
  return {
    ...face,
    linger: { ...face.linger, "last-round": 1500 },

    /** Bank keeps its place before it is allowed, and says why it is not. @param {State<View>} state */
    offers({ actions, table: view }) {
      const isTooSoon = view.ways.length > 0 && actions.length > 0 && !actions.includes("bank");
      const label = t("Bank from {n}", { n: view.least });
      const why = t("This turn has too few points to bank.");
      return [...face.offers(), ...(isTooSoon ? [{ action: "", label, why, quiet: true }] : [])];
    },
  };
}
