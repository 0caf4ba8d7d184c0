// Hazard: a mouse runs to each total that is thrown. The caster wins at the cheese, and loses at the cat or a crab.

import { bettor } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, box, CREAM, GOLD, INK, sum, words } from "../../kit/scenery.js";
import { fill, set } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { cat, cheese, crab, cup, mouse } from "./creatures.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {{total: number, meaning: string}} Total */

/** The mouse's hole is where a total of 1 would be. */
const HOLE = 1;
const ON_A_SHELF = 6;
/** The sign after a total, the colour of its label, and what it means. @type {Record<string, string[]>} */
const MEANINGS = {
  main: ["", CREAM, t("sets the main")],
  chance: ["", CREAM, t("sets the chance")],
  wins: [" ✓", "#1f7a41", t("the caster wins")],
  loses: [" ✕", "#b32d24", t("the caster loses")],
  again: ["", INK, t("throw again")],
};

/** @param {number} total @returns {Point} */
const placeOf = (total) => [40 + 64 * ((total - HOLE) % ON_A_SHELF), total > ON_A_SHELF ? 177 : 83];

/** @param {number} total @returns {Point} */
function beside(total) {
  const [x, y] = placeOf(total);
  return [total === HOLE ? x + 4 : x - 20, y + 1];
}

/** @param {View} view @param {Total} total */
function thingAt({ main }, { total, meaning }) {
  if (meaning === "wins") return cheese();
  if (meaning === "loses") return total === main ? cat(false) : crab();
  return meaning === "again" ? [set(at(0, 0, 0.8, ...cup(false)), { opacity: 0.45 })] : cup(true);
}

/** @param {View} view @param {Total} total */
function shelved(view, { total, meaning }) {
  const [x, y] = placeOf(total);
  const [sign, colour, label] = MEANINGS[meaning];
  const ticket = [
    box([-23, -10, 46, 20], colour),
    words(0, 0, `${total}${sign}`, 16, colour === CREAM ? INK : CREAM, 44),
  ];
  const role = { [view.main]: t("Main"), [view.chance]: t("Chance") }[total];
  return [
    sign &&
      box([x - 30, y - 66, 60, 66], meaning === "wins" ? colour : "#451418", {
        stroke: colour,
        "stroke-width": 3,
      }),
    actor(`total ${total}`, [x, y], ...thingAt(view, { total, meaning })),
    set(at(x, y + 10, 1, ...ticket), { role: "img", "aria-label": `${total}: ${label}` }),
    role && tag(x, y - 57, role, true),
  ];
}

/** What the caster is throwing for, on a sign under the shelves. @param {View} view */
function signs({ main, totals }) {
  if (!main)
    return [box([50, 199, 300, 23], CREAM), words(200, 211, t("First, 5 to 9 must come up"), 16, INK, 288)];
  const list = (/** @type {string} */ wanted) =>
    totals.flatMap((/** @type {Total} */ { total, meaning }) => (meaning === wanted ? total : [])).join(", ");
  const edge = { stroke: CREAM, "stroke-width": 1.5 };
  return [
    box([6, 199, 166, 23], MEANINGS.wins[1], edge),
    words(89, 211, `✓ ${t("Wins: {totals}", { totals: list("wins") })}`, 16, CREAM, 158),
    box([178, 199, 216, 23], MEANINGS.loses[1], edge),
    words(286, 211, `✕ ${t("Loses: {totals}", { totals: list("loses") })}`, 16, CREAM, 208),
  ];
}

/** @param {View} view @param {State} state */
function players({ bets, caster }, state) {
  const others = [...bets.keys()].filter((seat) => seat !== caster);
  const isCrowd = others.length > 4;
  const places = inRows(others.length, [122, 220, isCrowd ? 274 : 204, 84], [42, 66], 1.05);
  const heading = (/** @type {number} */ x, /** @type {string} */ text) =>
    set(words(x, 278, text, 15, GOLD, 62), { class: "outlined", stroke: INK });
  return [
    heading(32, t("Caster")),
    !isCrowd && heading(places[places.length - 1].x + 58, t("Against")),
    bettor(state, caster, { x: 82, y: 304, scale: 1.05 }, bets[caster]),
    ...others.map((seat, nth) => bettor(state, seat, places[nth], bets[seat], { facesLeft: true })),
  ];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const isBetting = Object.keys(view.verbs).length > 0;
  return [
    ...view.totals.flatMap((/** @type {Total} */ total) => shelved(view, total)),
    actor("mouse", beside((!isBetting && sum(view.thrown)) || HOLE), ...mouse()),
    ...signs(view),
    ...players(view, state),
  ];
}

/** @type {Moment} */
async function run({ total, meaning, faces }, stage, { view, next, redraw }) {
  const runner = findActor(stage, "mouse");
  await leap(runner, beside(total), 340, { height: 34 });
  if (meaning === "again") {
    sound("step");
    await wobble(findActor(stage, `total ${total}`), 8);
  } else if (meaning === "wins" || meaning === "loses") {
    const hasWon = meaning === "wins";
    for (const [seat, bet] of view.bets.entries())
      if (bet) react(stage, seat, hasWon === (seat === view.caster));
    await (hasWon ? feast(stage, total) : flee(stage, total, total === view.main));
  } else {
    const { main, chance, totals } = next.table;
    redraw({ main, chance, totals, thrown: faces });
    sound("pop");
    await Promise.all(
      totals.map((/** @type {Total} */ each) => pop(findActor(stage, `total ${each.total}`), 0)),
    );
  }
}

/** The mouse carries the cheese home. @param {SVGSVGElement} stage @param {number} total */
async function feast(stage, total) {
  const [x, y] = placeOf(total);
  sound("gain");
  fill(findActor(stage, `total ${total}`));
  const runner = fill(findActor(stage, "mouse"), ...mouse(), at(0, -19, 0.9, ...cheese()));
  burst(stage, [x, y - 20]);
  exclaim(stage, [200, 130], t("Cheese!"), GOLD, 32);
  await jump(runner, 22);
  await leap(runner, beside(HOLE), 700, { height: 45, turn: -360 });
}

/** @param {SVGSVGElement} stage @param {number} total @param {boolean} isTheCat */
async function flee(stage, total, isTheCat) {
  const [x, y] = beside(HOLE);
  const [runner, hunter] = [findActor(stage, "mouse"), findActor(stage, `total ${total}`)];
  if (isTheCat) fill(hunter, ...cat(true));
  sound("loss");
  exclaim(stage, [200, 130], isTheCat ? t("Miaow!") : t("Snip!"), CREAM, 32);
  await Promise.all([pop(hunter), jump(runner, 34)]);
  await Promise.all([
    leap(runner, [x, y], 480, { height: 40, turn: -720 }).then(() => fill(runner)),
    isTheCat ? leap(hunter, [x + 26, y], 760, { height: 60 }) : wobble(hunter, 25),
  ]);
  if (!isTheCat) return;
  sound("thud");
  await wobble(hunter);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: run,
  });
}
