// Heaven and Nine: the banker rides a dragon, whose scales are the throws that count. It swoops for a lost stake.

import { bettor, member, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { tag } from "../../kit/line-up.js";
import { actor, exclaim, findActor, pop, viewAfter, wobble } from "../../kit/moments.js";
import { at, box, CREAM, dice, disc, ems, GOLD, INK, line, OUTLINE, sum, words } from "../../kit/scenery.js";
import { animate } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { dragon, STRETCHES } from "./dragon.js";
import { coughUp, HEAD, spotOf, swoop } from "./settling.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {{name: string, ways: number[][], settles: boolean}} Throw */

/** @type {Point} */
const PEARL = [342, 206];

/** @param {View} view @param {number} seat */
const handOf = (view, seat) => view.hands.find((hand) => hand.seat === seat);
/** @param {View} view @param {number[]} rank @returns {Throw} */
const throwOf = (view, [suit, place]) => view.suits[suit][-place];
/** @param {Throw[]} throws */
const waysOf = (throws) => throws.flatMap(({ ways }) => ways);

/** The throws that win and lose: for the banker at once, or else against the banker's. @param {View} view */
function prospects(view) {
  const bank = handOf(view, view.banker);
  /** @type {Throw[][]} */
  const suits = view.suits;
  if (!bank || throwOf(view, bank.rank).settles)
    return {
      high: waysOf(suits.map((suit) => suit[0])),
      low: waysOf(suits.flatMap((suit) => suit.slice(-1))),
      signs: [t("The banker wins with"), t("The banker loses with")],
    };
  const [suit, place] = [suits[bank.rank[0]], -bank.rank[1]];
  return {
    high: waysOf(suit.slice(0, place)),
    low: waysOf(suit.slice(place + 1)),
    signs: [`✓ ${t("These win")}`, `✕ ${t("These lose")}`],
  };
}

/** @param {Point} point @param {string} text @param {boolean} isLit */
function sign([x, y], text, isLit) {
  const width = Math.min(230, 18 + 16 * ems(text));
  const plate = box([-width / 2, -11, width, 22], isLit ? GOLD : "#3d3440", { rx: 11, ...OUTLINE });
  return at(x, y, 1, plate, words(0, 0, text, 16, isLit ? INK : CREAM, width - 14));
}

/** It holds all that is staked, and then the banker's throw. @param {View} view */
function pearl(view) {
  const bank = handOf(view, view.banker);
  const staked = sum(view.bets);
  const held = bank
    ? [box([-38, -29, 76, 38], INK, { rx: 9 }), dice(bank.dice, 0, -10, 35, "chinese")]
    : [words(0, -10, staked || "?", 44, INK, 70)];
  const names = bank ? bank.name.split(/ (?=\S+$)/) : [t("at stake")];
  return actor(
    "pearl",
    PEARL,
    disc(0, 0, 56, "#fff3b866"),
    disc(0, 0, 49, "#fff6dc", OUTLINE),
    line("M-30-30q9-10 22-12", "#fff", 4),
    ...held,
    ...names.map((name, row) => words(0, 26 + 13 * row - 4 * names.length, name, 14, INK, 80 - 18 * row)),
  );
}

/** Above 0 if this player has won, and below it if they have lost. @param {View} view @param {number} seat */
function leadOf(view, seat) {
  const [bank, hand] = [handOf(view, view.banker), handOf(view, seat)];
  if (!bank) return 0;
  if (throwOf(view, bank.rank).settles) return bank.rank[1] ? 1 : -1;
  return hand ? hand.rank[1] - bank.rank[1] : 0;
}

/** @param {View} view @param {State} state @param {number} seat */
function opponent(view, state, seat) {
  const [hand, spot, lead] = [handOf(view, seat), spotOf(view, seat), leadOf(view, seat)];
  return [
    bettor(state, seat, spot, view.bets[seat], { mood: lead > 0 ? "glad" : lead < 0 ? "sad" : "plain" }),
    hand && lead !== 0 && at(spot.x, spot.y, spot.scale, dice(hand.dice, 0, 10, 13, "chinese")),
  ];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const { high, low, signs } = prospects(view);
  const others = [...view.bets.keys()].filter((seat) => seat !== view.banker);
  return [
    ...others.flatMap((seat) => opponent(view, state, seat)),
    pearl(view),
    actor(
      "dragon",
      HEAD,
      ...dragon(high, low),
      sign([STRETCHES.high[0], STRETCHES.high[1] - 47], signs[0], true),
      sign([STRETCHES.low[0], STRETCHES.low[1] - 41], signs[1], false),
      member(state, view.banker, { x: 0, y: -46, scale: 0.9 }, {}),
      tag(0, -39, t("Banker")),
    ),
  ];
}

/** @type {Moment} */
async function answer({ player: seat, faces, mood }, stage, story) {
  const { view, redraw } = story;
  const { hands, bets } = viewAfter(story);
  const isBanker = seat === view.banker;
  if (!hands.some((hand) => hand.seat === seat)) {
    exclaim(stage, [160, 232], t("The other suit"), CREAM, 22);
    await Promise.all([wobble(findActor(stage, "head")), shrug(stage, seat)]);
    return;
  }
  if (isBanker) redraw({ hands });
  if (mood === "plain") {
    sound("pop");
    const turned = isBanker ? ["pearl", "high", "low"] : ["pearl"];
    await Promise.all(turned.map((name) => pop(findActor(stage, name), 0.8)));
    return;
  }
  await animate(findActor(stage, `scale ${faces.toSorted().join("")}`), { scale: [1, 1.7, 1.7, 1] }, 300);
  const seats = isBanker ? [...view.bets.keys()].filter((each) => view.bets[each]) : [seat];
  if (seats.length) await (isBanker === (mood === "good") ? swoop : coughUp)(stage, view, seats);
  redraw({ hands, bets });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    diceStyle: () => "chinese",
    afterLanding: answer,
  });
}
