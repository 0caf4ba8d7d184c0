// Sheep and rams: the thrower's sheep meets the one before it, head on. The others watch over the wall.

import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { standing } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, pop, swing, viewAfter } from "../../kit/moments.js";
import { at, box, CREAM, dice, GOLD, moving, words } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { animate, pointOf, slide } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { FIVE_ALIKE, ram } from "./ram.js";

/** @typedef {import("../../kit/dice-table.js").Hand} Hand */
/** @typedef {import("../../kit/figure.js").Mood} Mood */

/** The left is for the hand to beat, and the right for the thrower. */
const SIDES = [92, 308];
const [GRASS, WALL] = [280, 104];
const PLATE = "#2b1a0ee0";
const BLEAT = [0, 1, 2, 3].map((nth) => ({
  start: 0.07 * nth,
  pitch: 430 - 12 * nth,
  to: 370,
  length: 0.11,
}));

/** @param {Hand[]} hands @param {number} seat */
const handOf = (hands, seat) => hands.find((hand) => hand.seat === seat);

/** The hand that this seat's is compared with. @param {Hand[]} hands @param {number} seat */
function handBefore(hands, seat) {
  const index = hands.findIndex((hand) => hand.seat === seat);
  return index < 0 ? hands.at(-1) : hands[index - 1];
}

/** @param {number} seat @param {Hand | undefined} hand @param {number} side @param {Mood} [mood] */
const mounted = (seat, hand, side, mood) =>
  at(0, 0, 1.28, ram(seat, hand?.rank[0] ?? 0, { facesLeft: side > 0, mood }));

/** @param {number} seat @param {Hand | undefined} hand @param {number} side */
function contender(seat, hand, side) {
  const x = SIDES[side];
  return [
    // The unseen box keeps a ram that grows from counting as one that has moved.
    moving(
      `seat ${seat}`,
      at(
        0,
        0,
        1,
        box([x - 120, 60, 240, 230], "none"),
        actor(`ram ${side}`, [x, GRASS], mounted(seat, hand, side)),
      ),
    ),
    box([x - 76, 288, 152, 33], side ? GOLD : PLATE, { rx: 9 }),
    dice(hand?.dice ?? [0, 0, 0, 0, 0], x, 304.5, 27),
  ];
}

/** With a hand, the face of its three alike and the sum of the rest are on the wall. @param {number} seat @param {number} players @param {Hand} [hand] */
function onlooker(seat, players, hand) {
  const step = Math.min(70, 396 / players);
  const x = 200 + step * (seat - (players - 1) / 2);
  const result = hand && [
    box([x - 16, WALL + 1, 32, 36], PLATE),
    dice([hand.dice[2]], x, WALL + 12, 18),
    words(x, WALL + 29, `+${hand.rank[1]}`, 13, CREAM, 31),
  ];
  return [standing(seat, [x, WALL + 1], Math.min(0.9, step / 42)), ...(result ?? [])];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene({ hands }, state) {
  const { names } = state;
  const thrower = starOf(state, hands.at(-1)?.seat);
  const before = handBefore(hands, thrower);
  const others = [...names.keys()].filter((seat) => seat !== thrower && seat !== before?.seat);
  return [
    ...others.flatMap((seat) => onlooker(seat, names.length, handOf(hands, seat))),
    ...(before ? contender(before.seat, before, 0) : []),
    ...contender(thrower, handOf(hands, thrower), 1),
  ];
}

/** @type {import("../../kit/dice-table.js").Moment} */
async function meet({ player: seat, mood }, stage, { view, next, redraw }) {
  const { hands } = viewAfter({ next });
  const hand = handOf(hands, seat);
  if (mood !== "good" || !hand) {
    soundParts(BLEAT);
    exclaim(stage, [236, 200], t("Baa!"), CREAM, 20);
    return swing(findActor(stage, "ram 1"), [0, -9, -5, -9, 0], 400);
  }
  redraw({ hands });
  sound("pop");
  await pop(findActor(stage, "ram 1"), 0.6);
  const before = handBefore(hands, seat);
  if (hand.rank[0] === FIVE_ALIKE) await stamp(stage, view.points.length);
  else if (before && next.events.some((event) => event.kind === "pay")) await butt(stage, [before, hand]);
}

/** @param {SVGSVGElement} stage @param {Hand[]} pair By side. */
async function butt(stage, pair) {
  const rams = pair.map((_, side) => findActor(stage, `ram ${side}`));
  const [left, right] = pair.map(({ rank }) => rank);
  const loser = (left[0] - right[0] || left[1] - right[1]) > 0 ? 1 : 0;
  const charge = (/** @type {(hand: Hand) => number} */ distance, /** @type {number} */ milliseconds) =>
    Promise.all(
      rams.map((one, side) =>
        slide(one, [200 + (side ? 1 : -1) * distance(pair[side]), GRASS], milliseconds),
      ),
    );
  await charge(() => 135, 260);
  await charge(({ rank }) => 62 + 4.9 * rank[0], 130);
  sound("knock");
  burst(stage, [200, 215], [GOLD, "#fffaf0"], { count: 18, reach: 70, fall: 55 });
  exclaim(stage, [200, 170], t("Bonk!"));
  await Promise.all(
    rams.map((one, side) => {
      const isLoser = side === loser;
      fill(one, mounted(pair[side].seat, pair[side], side, isLoser ? "sad" : "glad"));
      return leap(
        one,
        [SIDES[side], GRASS],
        620,
        isLoser ? { height: 95, turn: side ? 360 : -360 } : { height: 10 },
      );
    }),
  );
}

/** The golden ram lands so hard that everybody else is thrown in the air. @param {SVGSVGElement} stage @param {number} players */
async function stamp(stage, players) {
  const golden = findActor(stage, "ram 1");
  sound("whoosh");
  await Promise.all([
    leap(golden, pointOf(golden), 800, { height: 110 }),
    animate(golden, { scale: [1, 1.5, 1] }, 800),
  ]);
  sound("thud");
  sound("cheer");
  const other = findActor(stage, "ram 0");
  await Promise.all([
    burst(stage, [SIDES[1], 250], [GOLD, "#fff"], { count: 30, reach: 120 }),
    leap(other, pointOf(other), 800, { height: 120, turn: -360 }),
    ...range(players).map((seat) => jump(findActor(stage, `seat ${seat}`), 45)),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: meet,
  });
}
