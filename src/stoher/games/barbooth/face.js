// Barbooth: two flying carpets in a bazaar, the shooter's and the fader's. The winning one loops the loop.

import { bettor } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { restyle, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, box, CREAM, dice, GOLD, INK, inColourOf, line, shape, words } from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const [SHOOTER, FADER] = [0, 1];
/** @type {Point[]} */
const CARPETS = [
  [101, 262],
  [299, 262],
];
const CARPET = "M-80-22q40-9 80 0t80 0L92 22q-46 9-92 0t-92 0Z";
const LOOP_STEPS = 16;

/** A rug on the line, into which some throws are woven. @param {number} x @param {string} label @param {number[][]} throws @param {string} colour */
function rug(x, label, throws, colour) {
  const pairs = throws.map((values, index) =>
    actor(`throw ${values}`, [index % 2 ? 35 : -35, index < 2 ? 48 : 80], dice(values, 0, 0, 27)),
  );
  return svg(
    "g",
    { transform: `translate(${x} 6)` },
    set(shape("M-76 106H77", "none"), { stroke: CREAM, "stroke-width": 10, "stroke-dasharray": "2 3" }),
    box([-78, 0, 156, 104], colour, { rx: 3 }),
    box([-73, 5, 146, 94], "none", { stroke: GOLD, "stroke-width": 2, "stroke-dasharray": "6 3", rx: 1 }),
    words(0, 20, label, 17, CREAM, 136),
    ...pairs,
  );
}

/** The shooter or the fader stands in front, and whoever has bet on them rides along, or above on a mat. @param {View} view @param {State} state @param {number} side */
function carpet(view, state, side) {
  const [captain, inwards] = side === SHOOTER ? [view.shooter, 1] : [view.fader, -1];
  /** @type {number[]} */
  const riders = view.sides[side].filter((/** @type {number} */ seat) => seat !== captain && view.bets[seat]);
  const places = inRows(riders.length, [-62 - 26 * inwards, -140, 124, 142], [36, 74], 0.95);
  const manner = { facesLeft: side === FADER };
  return actor(
    `carpet ${side}`,
    CARPETS[side],
    line("M-80-22l-9-5M80-22l9-5M92 22l6 6M-92 22l-6 6", GOLD, 4),
    inColourOf(captain, shape(CARPET, "currentColor", { stroke: INK, "stroke-width": 2 })),
    shape(CARPET, "#0004", {
      stroke: GOLD,
      "stroke-width": 3,
      "stroke-dasharray": "7 4",
      transform: "scale(.88 .72)",
    }),
    ...places.map(
      ({ x, y, scale }) =>
        y < 0 && at(x, y, 0.22 * scale, shape(CARPET, "#1f8a8a", { stroke: GOLD, "stroke-width": 8 })),
    ),
    ...riders.map((seat, nth) => bettor(state, seat, places[nth], view.bets[seat], manner)),
    bettor(
      state,
      captain,
      { x: riders.length ? 56 * inwards : 0, y: 2, scale: 1.35 },
      view.bets[captain],
      manner,
    ),
  );
}

/** Somebody who has yet to choose a side waits between them. @param {View} view @param {State} state */
function undecided({ shooter, fader, verbs }, state) {
  const seat = state.to_move;
  if (seat === null || seat === shooter || seat === fader || !Object.keys(verbs).length) return null;
  return bettor(state, seat, { x: 200, y: 320, scale: 1 }, 0);
}

/** @type {Look["scene"]} */
function scene(view, state) {
  return [
    rug(101, `✓ ${t("wins")}`, view.winning, "#1c6b45"),
    rug(299, `✕ ${t("loses")}`, view.losing, "#a82a26"),
    ...[t("Shooter"), t("Fader")].flatMap((role, side) => [
      svg("ellipse", { cx: CARPETS[side][0], cy: 304, rx: 80, ry: 9, opacity: 0.2 }),
      tag(CARPETS[side][0], 306, role),
      carpet(view, state, side),
    ]),
    undecided(view, state),
  ];
}

/** @param {SVGSVGElement} stage @param {number} side */
function loopTheLoop(stage, side) {
  const [[x, y], way] = [CARPETS[side], side === SHOOTER ? 1 : -1];
  const flight = range(LOOP_STEPS + 1).map((step) => {
    const angle = (2 * Math.PI * step) / LOOP_STEPS;
    const across = way * (70 * Math.sin(angle) + 50 * (1 - Math.cos(angle)));
    return {
      translate: `${x + across}px ${y - 110 * (1 - Math.cos(angle))}px`,
      rotate: `${-way * angle}rad`,
    };
  });
  return animate(stage.appendChild(findActor(stage, `carpet ${side}`)), flight, 1300);
}

/** @param {SVGSVGElement} stage @param {number} side */
async function comeDown(stage, side) {
  const [[x, y], falling] = [CARPETS[side], findActor(stage, `carpet ${side}`)];
  await wobble(falling, 9);
  await leap(falling, [x, y + 18], 220, { height: 8 });
  sound("thud");
  await burst(stage, [x, y + 36], ["#f0d2a0", "#c9955c"], { reach: 90, fall: 0 });
  await leap(falling, [x, y], 200, { height: 0 });
}

/** @type {Moment} */
async function duel({ player, mood, faces }, stage, { view }) {
  const side = player === view.shooter ? SHOOTER : FADER;
  if (mood === "plain") {
    const hands = (/** @type {number} */ whose) => /** @type {Point} */ ([whose ? 272 : 128, 232]);
    await briefly(stage, hands(side), dice(faces, 0, 0, 17), (pair) =>
      leap(pair, hands(1 - side), 380, { height: 60, turn: 360 }),
    );
    await jump(findActor(stage, `carpet ${1 - side}`), -5);
    return;
  }
  const winner = mood === "good" ? side : 1 - side;
  await pop(findActor(stage, `throw ${faces.toSorted()}`));
  for (const each of [SHOOTER, FADER])
    for (const seat of view.sides[each])
      restyle(stage, seat, { mood: each === winner ? "glad" : "startled", facesLeft: each === FADER });
  sound("whoosh");
  await Promise.all([loopTheLoop(stage, winner), comeDown(stage, 1 - winner)]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: duel,
  });
}
