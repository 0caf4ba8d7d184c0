// Cee-lo: a night market. Each hand is a lantern that rises, and only the best stays up over the panda's pot.

import { crown, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle, standing, tag } from "../../kit/line-up.js";
import { actor, burst, findActor, fireworks, pop, viewAfter, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, GOLD, token } from "../../kit/scenery.js";
import { fill } from "../../lib/dom.js";
import { animate, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { banner, lantern, panda, pandaFace } from "./stall.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").Hand} Hand */
/** @typedef {import("../../kit/figure.js").Manner} Manner */

const [WORST, POINT, BEST] = [0, 1, 3];
const [STAR_SIZE, HELD_SIZE] = [2.6, 0.42];
/** @type {Record<string, Point>} */
const { STAR, HELD, HEAD, SKY, POT } = {
  STAR: [66, 310],
  HELD: [142, 202],
  HEAD: [68, 176],
  SKY: [156, 72],
  POT: [314, 160],
};
/** @type {Point[]} */
const ROCKETS = [
  [260, 30],
  [60, 120],
  [350, 50],
  [200, 170],
];

/** @param {Hand} hand */
const sign = ({ rank: [kind, face] }) => ["123", face, `3×${face}`, "456"][kind];

/** @param {View} view @param {number} seat */
const handOf = ({ hands }, seat) => hands.find((hand) => hand.seat === seat);

/** @param {View} view @param {State} state @param {number} seat @returns {Manner} */
function manner(view, { over, winners, scores }, seat) {
  const hand = handOf(view, seat);
  if (over ? winners.includes(seat) : hand?.highest && hand.rank[0] > WORST)
    return { mood: "glad", with: [crown()] };
  if (over || hand) return { mood: "sad" };
  return { mood: scores[seat] || view.pot ? "plain" : "asleep" };
}

/** The best hand so far, or at the end the biggest pile. @param {View} view @param {State} state */
function greatLantern(view, { over, winners, scores }) {
  const best = view.hands.filter((hand) => hand.highest);
  const owners = over ? winners : best.map((hand) => hand.seat);
  const step = Math.min(30, 110 / owners.length);
  const badges = owners.map((seat, nth) => token(seat, step * (nth - (owners.length - 1) / 2), 62, 30));
  if (over) return [lantern(scores[winners[0]], t("Counters")), ...badges];
  if (!best.length) return [lantern()];
  const challenge = best[0].rank[0] === BEST ? undefined : t("to beat");
  return [lantern(sign(best[0]), view.taker === undefined ? challenge : t("takes the pot")), ...badges];
}

/** @param {View} view @param {State} state @param {number} star */
function rivals(view, state, star) {
  const seats = [...view.points.keys()].filter((seat) => seat !== star);
  return inRows(seats.length, [116, 238, 282, 64], [34, 56], 1).flatMap(({ x, y, scale }, nth) => {
    const hand = !state.over && handOf(view, seats[nth]);
    return [
      standing(seats[nth], [x, y], scale, manner(view, state, seats[nth])),
      hand && at(x, y + 10, scale, tag(0, 0, sign(hand), hand.highest)),
    ];
  });
}

/** A round's winner is the `taker` while the pot is paid. @type {Look["scene"]} */
function scene(view, state) {
  const star = (state.over ? state.winners[0] : (view.taker ?? state.to_move)) ?? 0;
  const hand = handOf(view, star);
  const isHolding = !state.over && !hand?.highest;
  return [
    at(34, 10, 1, ...banner(view.ladder)),
    at(314, 234, 1, ...panda(view.pot, state.over || view.taker !== undefined)),
    actor("best", SKY, ...greatLantern(view, state)),
    ...rivals(view, state, star),
    isHolding && actor("held", HELD, at(0, 0, HELD_SIZE, lantern(hand && sign(hand)))),
    standing(star, STAR, STAR_SIZE, { ...manner(view, state, star), pose: isHolding ? "wave" : undefined }),
  ];
}

/** The worst hand's lantern comes down on its owner's head. @param {SVGSVGElement} stage @param {number} seat @param {SVGElement} held */
async function flop(stage, seat, held) {
  stage.append(held);
  await slide(held, HEAD, 600, 130);
  sound("thud");
  fill(findActor(stage, "panda"), ...pandaFace("startled"));
  await Promise.all([
    wobble(restyle(stage, seat, { mood: "startled" })),
    wobble(held, 30),
    burst(stage, HEAD),
  ]);
  await slide(held, HELD, 250);
}

/** @type {Moment} */
async function lightALantern({ player: seat, mood }, stage, story) {
  if (mood === "plain") return shrug(stage, seat);
  const after = viewAfter(story);
  const hand = handOf(after, seat);
  if (!hand) return;
  const [kind] = hand.rank;
  const held = fill(findActor(stage, "held"), at(0, 0, HELD_SIZE, lantern(sign(hand))));
  sound("whoosh");
  if (kind === WORST) await flop(stage, seat, held);
  else if (!hand.highest) await slide(held, HELD, 560, 50);
  else
    await Promise.all([
      slide(held, SKY, 360),
      animate(held, { scale: [1, 1 / HELD_SIZE] }, 360),
      animate(findActor(stage, "best"), { scale: [1, 0.3], opacity: [1, 0] }, 360),
    ]);
  story.redraw({ hands: after.hands });
  if (!hand.highest || kind === WORST) return;
  sound("bell");
  const best = findActor(stage, "best");
  if (kind === POINT) return pop(best);
  sound("cheer");
  await Promise.all([
    wobble(best, 20),
    wobble(fill(findActor(stage, "panda"), ...pandaFace("glad"))),
    react(stage, seat, true, { with: [crown()] }),
    fireworks(stage, POT, ROCKETS.slice(0, kind === BEST ? 4 : 2)),
  ]);
}

/** @type {Moment} */
async function takeThePot({ kind, player }, stage, { redraw }) {
  if (kind === "won") redraw({ taker: player });
  if (kind !== "pot") return;
  redraw({ pot: 0 });
  sound("coins");
  await Promise.all([
    wobble(findActor(stage, "panda")),
    burst(stage, POT, [GOLD], { count: 20, reach: 80, fall: 60 }),
    react(stage, player, true, { with: [crown()] }),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: takeThePot,
    afterLanding: lightALantern,
  });
}
