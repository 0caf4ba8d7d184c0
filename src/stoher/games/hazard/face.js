// Hazard: a mouse between a cheese and a cat. The totals on the cheese win for the caster, and those on the cat lose.

import { bettor } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { box, CREAM, GOLD, INK, OUTLINE, shape, words } from "../../kit/scenery.js";
import { fill, set } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { cat, cheese, dome, mouse } from "./creatures.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {{total: number, meaning: string}} Total */

/** Where each stands on the sideboard, and where the numbers on two of them are. @type {Record<string, Point>} */
const { CHEESE, MOUSE, CAT, ON_THE_CHEESE, ON_THE_CAT, OVER_THE_MOUSE } = {
  CHEESE: [84, 194],
  MOUSE: [203, 194],
  CAT: [316, 194],
  ON_THE_CHEESE: [84, 151],
  ON_THE_CAT: [316, 143],
  OVER_THE_MOUSE: [200, 76],
};
const [WINNING, LOSING] = ["#14602f", "#b32d24"];

/** @param {View} view @param {string} wanted @returns {number[]} */
const totalsThat = ({ totals }, wanted) =>
  totals.flatMap((/** @type {Total} */ { total, meaning }) => (meaning === wanted ? total : []));

/** One total is huge, and more go two to a line. @param {number[]} totals @param {string} colour @param {number} width */
function numbers(totals, colour, width) {
  const lines = [totals.slice(0, 2), totals.slice(2)].filter((each) => each.length);
  const size = lines.length > 1 ? 34 : 74;
  return lines.map((each, nth) => {
    const text = each.join(", ") + (nth < lines.length - 1 ? "," : "");
    return words(0, size * (nth - (lines.length - 1) / 2), text, size, colour, width);
  });
}

/** The signs under the cheese and the cat. @param {View} view */
function signs({ main, chance }) {
  if (!main) return [[], []];
  const atOnce = [t("Wins at once"), t("Loses at once")];
  const [wins, loses] = chance ? [t("The chance wins"), t("The main loses")] : atOnce;
  const sign = (/** @type {number} */ x, /** @type {string} */ colour, /** @type {string} */ text) => [
    box([x, 199, 186, 25], colour, { stroke: CREAM, "stroke-width": 1.5 }),
    words(x + 93, 212, text, 18, CREAM, 178),
  ];
  return [sign(5, WINNING, `✓ ${wins}`), sign(209, LOSING, `✕ ${loses}`)];
}

/** The mouse says what is still to be set. @param {View} view */
function bubble({ main }) {
  return actor(
    "bubble",
    [178, 36],
    shape(
      "M-62-32H62q12 0 12 12v40q0 12-12 12H34L24 56 12 32h-74q-12 0-12-12v-40q0-12 12-12Z",
      CREAM,
      OUTLINE,
    ),
    main ? words(0, -10, t("Any other total"), 16, INK, 138) : words(0, -10, "5–9", 38, INK),
    words(0, main ? 11 : 19, main ? t("sets the chance") : t("sets the main"), 16, INK, 138),
  );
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
  const [underTheCheese, underTheCat] = signs(view);
  const winning = actor("winning", [0, -43], ...numbers(totalsThat(view, "wins"), WINNING, 110));
  const losing = actor("losing", [0, -51], ...numbers(totalsThat(view, "loses"), LOSING, 96));
  return [
    ...underTheCheese,
    actor("cheese", CHEESE, ...cheese(), winning),
    !view.main && actor("dome", CHEESE, ...dome()),
    ...underTheCat,
    actor("cat", CAT, ...cat(view.main ? "watching" : "asleep"), losing),
    actor("mouse", MOUSE, ...mouse("plain")),
    !view.chance && !state.over && bubble(view),
    ...players(view, state),
  ];
}

/** @param {SVGSVGElement} stage @param {number} total @param {Point} from @param {Point} to */
function fly(stage, total, from, to) {
  const number = set(words(0, 0, total, 64), { class: "outlined", stroke: INK });
  return briefly(stage, from, number, (part) => leap(part, to, 550, { height: 60 }));
}

/** @type {Moment} */
async function decide({ total, meaning }, stage, { view, next, redraw }) {
  if (meaning === "again") {
    sound("step");
    exclaim(stage, [200, 104], total, CREAM, 44);
    await wobble(findActor(stage, "mouse"), 9);
    return;
  }
  findActor(stage, "bubble").remove();
  if (meaning === "wins" || meaning === "loses") {
    const hasWon = meaning === "wins";
    await fly(stage, total, OVER_THE_MOUSE, hasWon ? ON_THE_CHEESE : ON_THE_CAT);
    for (const [seat, bet] of view.bets.entries())
      if (bet) react(stage, seat, hasWon === (seat === view.caster));
    await (hasWon ? feast(stage) : pounce(stage));
    return;
  }
  // The main lands on the cheese. The chance then takes its place, and sends it over to the cat.
  for (const name of ["winning", "losing"]) fill(findActor(stage, name));
  await Promise.all([
    fly(stage, total, OVER_THE_MOUSE, ON_THE_CHEESE),
    view.main
      ? fly(stage, view.main, ON_THE_CHEESE, ON_THE_CAT)
      : leap(findActor(stage, "dome"), [84, -150], 550),
  ]);
  const { main, chance, totals } = next.table;
  redraw({ main, chance, totals });
  sound("pop");
  await Promise.all(["winning", "losing"].map((name) => pop(findActor(stage, name))));
}

/** The mouse lifts the whole cheese over its head. @param {SVGSVGElement} stage */
async function feast(stage) {
  const [winner, prize] = [fill(findActor(stage, "mouse"), ...mouse("glad")), findActor(stage, "cheese")];
  sound("cheer");
  await Promise.all([
    leap(winner, CHEESE, 450, { height: 20 }),
    leap(prize, [CHEESE[0], CHEESE[1] - 84], 450, { height: 50, turn: -360 }),
  ]);
  await Promise.all([
    jump(winner),
    jump(prize, 26),
    burst(stage, [CHEESE[0], 70], undefined, { count: 22, reach: 90, fall: 100 }),
    exclaim(stage, [230, 80], t("Cheese!"), GOLD, 40),
  ]);
}

/** The cat lands where the mouse was, a moment too late. @param {SVGSVGElement} stage */
async function pounce(stage) {
  const [runner, hunter] = [fill(findActor(stage, "mouse"), ...mouse("startled")), findActor(stage, "cat")];
  fill(hunter, ...cat("pouncing"), findActor(stage, "losing"));
  sound("loss");
  exclaim(stage, [130, 60], t("Miaow!"), CREAM, 44);
  await Promise.all([pop(hunter), jump(runner, 30)]);
  await Promise.all([
    leap(hunter, [MOUSE[0] + 20, MOUSE[1]], 480, { height: 50 }),
    leap(runner, [-340, 120], 700, { height: 110, turn: -900 }),
  ]);
  sound("thud");
  await wobble(hunter, 6);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: decide,
  });
}
