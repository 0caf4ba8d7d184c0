// Par: a golf hole. A ball that is short of the flag sinks in the pond, and one beyond it shakes the apple tree.

import { diceTable } from "../../kit/dice-table.js";
import { lineUp, react, restyle, standing, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, swing, wobble } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  GOLD,
  INK,
  line,
  OUTLINE,
  RED,
  shape,
  sum,
  words,
} from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { animate, pause, pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

const LOWEST_MARK = 15;
/** @type {Point} */
const TEE = [46, 188];
/** @type {Point} */
const NEST = [128, 172];
const WATER = ["#fff", "#bfeaf7", "#58bfe0"];

/** The marks lie in two rows, as the setting has them. @param {number} total @returns {Point} */
function lie(total) {
  if (total < LOWEST_MARK) return [58, 186];
  return [60 + 21.5 * (total - LOWEST_MARK), total % 2 ? 215 : 190];
}

/** @param {number} total */
const ball = (total) => [disc(0, 0, 18, "#fff", OUTLINE), words(0, 0, total, 21, INK)];

/** @returns {import("../../kit/figure.js").Manner} */
const withClub = () => ({
  pose: "hold",
  with: [actor("club", [17, -18], line("M0-3 4 17", INK, 2), line("M4 17h6", "#5d6a75", 4.5))],
});

const duck = () => [
  shape("M-16-8q6 2 10-2-6-16 6-16 10 1 6 14 8 4 16-4 2 18-18 18-18 0-20-10Z", "#ffe27a", OUTLINE),
  shape("M-6-21l-10 3 10 3Z", "#f08a30", { stroke: INK }),
  disc(-1, -20, 1.6, INK),
];

/** @param {number} par */
function flag(par) {
  const [x] = lie(par);
  const cloth = [shape("M-2-112l-62 22 62 22Z", RED, OUTLINE), words(-21, -90, par, 20)];
  return actor("flag", [x, 182], line("M0 0v-114", INK, 5), line("M0 0v-114", CREAM, 2.5), ...cloth);
}

/** @param {number} point */
const pointSign = (point) =>
  at(
    66,
    46,
    1,
    box([-60, -40, 120, 72], "#2b1a0ee0"),
    words(0, -26, t("Point number"), 14, CREAM, 112),
    dice([point], 0, 6, 40),
  );

/** @type {Look["scene"]} */
function scene(view, { to_move: mover, scores, winners }) {
  const total = view.point ? view.par + view.point : sum([...view.aside, ...view.thrown]);
  const isInPlay = total > 0 && view.thrower === mover;
  const others = [...scores.keys()].filter((seat) => seat !== mover);
  /** @type {Parameters<typeof lineUp>[2]} */
  const looks = (seat) => ({
    mood: winners.includes(seat) ? "glad" : scores[seat] ? "plain" : "sad",
    label: view.hands.find((hand) => hand.seat === seat)?.rank[0] ?? "–",
  });
  return [
    flag(view.par),
    actor("duck", NEST, ...duck()),
    tag(192, 165, t("gives")),
    tag(338, 162, t("collects"), true),
    mover !== null && standing(mover, [21, 193], 1.3, withClub()),
    isInPlay ? actor("ball", lie(total), ...ball(total)) : actor("ball", TEE, disc(0, 0, 5, "#fff", OUTLINE)),
    view.point && pointSign(view.point),
    ...lineUp(others, [4, 242, 392, 78], looks, 1.05),
  ];
}

/** A golden apple falls for each die that shows the point. @param {SVGSVGElement} stage @param {number} seat @param {number} count @param {number} point */
async function harvest(stage, seat, count, point) {
  const apples = range(count).map(async (nth) => {
    await pause(160 * nth);
    const apple = at(
      0,
      0,
      1,
      disc(0, 0, 13, GOLD, OUTLINE),
      line("M0-13l3-6", "#2f7a36", 4),
      words(0, 0, point, 16, INK),
    );
    await briefly(stage, [304 + 18 * nth, 70], apple, async (falling) => {
      await leap(falling, [300 + 18 * nth, 186], 300, { height: 24 });
      sound("coins");
      await leap(falling, [26, 140], 520, { height: 90, turn: -360 });
    });
  });
  await Promise.all([...apples, burst(stage, [338, 80], ["#4c9a4f", "#8fd070"], { fall: 80 })]);
  await react(stage, seat, count > 0);
}

/** @type {Moment} */
async function stroke({ player: seat, thrown, aside, faces }, stage, { view: { point } }) {
  if (point)
    return harvest(stage, seat, faces.filter((/** @type {number} */ face) => face === point).length, point);
  const [total, struck] = [sum([...aside, ...thrown]), findActor(stage, "ball")];
  if (!aside.length) {
    put(struck, TEE);
    await swing(findActor(stage, "club"), [0, 150, -40], 240);
    sound("knock");
  }
  fill(struck, ...ball(total));
  await leap(struck, lie(total), 420, { height: aside.length ? 30 : 120 });
  sound("step");
}

/** The ball sinks, and the duck comes up wearing it. @param {SVGSVGElement} stage @param {number} seat @param {number} total */
async function sink(stage, seat, total) {
  const [lost, diver] = [findActor(stage, "ball"), findActor(stage, "duck")];
  const [x, y] = pointOf(lost);
  restyle(stage, seat, { ...withClub(), mood: "sad" });
  lost.remove();
  sound("splash");
  await Promise.all([
    burst(stage, [x, y], WATER, { count: 18, fall: 6 }),
    leap(diver, [x, y + 8], 500, { height: 0 }),
  ]);
  diver.append(at(0, -37, 0.7, ...ball(total)));
  await Promise.all([jump(diver), exclaim(stage, [Math.max(x, 70), 120], t("Quack!"), CREAM)]);
  await leap(diver, NEST, 250, { height: 0 });
}

/** @type {Moment} */
async function result({ kind, under, total }, stage, { view }) {
  const seat = view.thrower;
  if (kind !== "result" || seat === null) return;
  if (under) return sink(stage, seat, total);
  const holed = findActor(stage, "ball");
  await animate(holed, { scale: [1, 1.1, 0] }, 300);
  holed.remove();
  sound("cheer");
  await Promise.all([
    wobble(findActor(stage, "flag")),
    react(stage, seat, true),
    burst(stage, lie(view.par)),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: result,
    afterLanding: stroke,
  });
}
