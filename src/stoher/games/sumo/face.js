// Sumo: the cup is lifted, and the wrestler whom the dice favour bounces the other out of the ring.

import { diceTable } from "../../kit/dice-table.js";
import { lineUp, react } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, swing, wobble } from "../../kit/moments.js";
import { at, box, CREAM, dice, GOLD, line, moving, OUTLINE, shape, sum, words } from "../../kit/scenery.js";
import { fill, svg } from "../../lib/dom.js";
import { pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { BELTS, wrestler } from "./wrestlers.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

const SIDES = [0, 1];
/** @type {Point} */
const CUP_DOWN = [200, 228];
/** @type {Point} */
const CUP_UP = [200, 62];
const PLAQUE = "#2b1a0ed0";
const DUST = ["#f3dca0", "#fff"];

/** So far from the middle of the ring, towards a side's end of it. @param {number} side @param {number} distance @returns {Point} */
const inRing = (side, distance) => [200 + (side ? distance : -distance), 176];

/** @param {number} side */
const nameOf = (side) => (side ? t("Odd (han)") : t("Even (chō)"));

/** @param {number[]} faces */
const underCup = (faces) => dice(faces, 0, -20, 38);

const cup = () => [
  shape("M-30-52q30-8 60 0L43 0Q0 12-43 0Z", "#e2b95f", OUTLINE),
  line("M-33-37q33 6 66 0M-38-19q38 9 76 0M-15-53l-6 56M0-54V5M15-53l6 56", "#a87a30", 2),
  line("M-42-1Q0 11 42-1", "#7a4c28", 4),
];

/** @param {number} side */
const banner = (side) =>
  at(
    side ? 322 : 78,
    221,
    1,
    box([-74, -13, 148, 26], BELTS[side], { stroke: GOLD, "stroke-width": 2 }),
    words(0, 0, nameOf(side), 18, CREAM, 138),
  );

/** Each stands under the banner that they have bet on, or else in the middle. @param {View} view @param {State} state @param {number | null} winner */
function audience({ sides, bets }, { scores, to_move: mover }, winner) {
  const undecided = [...scores.keys()].filter((seat) => scores[seat] && !sides.flat().includes(seat));
  const [even, odd] = SIDES.map((side) => Math.min(200, (400 * sides[side].length) / scores.length));
  const backers = SIDES.flatMap((side) =>
    lineUp(sides[side], side ? [400 - odd, 238, odd, 78] : [0, 238, even, 78], (seat) => ({
      facesLeft: side === 1,
      mood: winner === null ? "plain" : winner === side ? "glad" : "sad",
      label: winner === null ? bets[seat] : winner === side ? "✓" : "✕",
    })),
  );
  const waiting = lineUp(undecided, [even, 238, 400 - even - odd, 78], (seat) => ({
    label: seat === mover ? "▲" : undefined,
    isLit: true,
  }));
  return [...backers, ...waiting];
}

/** @param {number[]} faces */
const lastThrow = (faces) =>
  at(
    200,
    44,
    1,
    box([-46, -12, 92, 50], PLAQUE),
    words(0, -1, t("Last throw"), 13, CREAM, 86),
    dice(faces, 0, 21, 26),
  );

/** @type {Look["scene"]} */
function scene(view, state) {
  const isLifted = state.over && view.thrower !== null;
  const winner = isLifted ? sum(view.thrown) % 2 : null;
  const wrestlers = SIDES.map((side) => {
    const mood = winner === null ? "ready" : winner === side ? "glad" : "dizzy";
    return moving(`side ${side}`, actor(`side ${side}`, inRing(side, 84), wrestler(side, mood)));
  });
  return [
    view.thrower !== null && !isLifted && lastThrow(view.thrown),
    box([290, 2, 106, 22], PLAQUE, { "data-place": "middle" }),
    words(343, 13, t("House: {n}", { n: view.house }), 14, CREAM, 98),
    ...wrestlers,
    svg("ellipse", { cx: 200, cy: 225, rx: 50, ry: 11, fill: "#24160d", stroke: GOLD }),
    actor("dice", CUP_DOWN, isLifted && underCup(view.thrown)),
    moving("cup", actor("cup", isLifted ? CUP_UP : CUP_DOWN, ...cup())),
    ...SIDES.map(banner),
    ...audience(view, state, winner),
  ];
}

/** Each lifts a leg, and stamps. @param {SVGGElement[]} wrestlers */
async function stamp(wrestlers) {
  await Promise.all(wrestlers.map((one, side) => swing(one, [0, side ? 18 : -18, side ? 20 : -20, 0], 460)));
  sound("thud");
}

/** @param {SVGSVGElement} stage @param {SVGGElement[]} wrestlers @param {number} winner */
async function bout(stage, wrestlers, winner) {
  const loser = 1 - winner;
  await Promise.all(wrestlers.map((one, side) => slide(one, inRing(side, 32), 180)));
  sound("pop");
  fill(wrestlers[loser], wrestler(loser, "dizzy"));
  burst(stage, [200, 125]);
  await leap(wrestlers[loser], inRing(loser, 150), 600, { height: 70, turn: loser ? 360 : -360 });
  sound("thud");
  fill(wrestlers[winner], wrestler(winner, "glad"));
  await Promise.all([
    swing(wrestlers[loser], [0, loser ? 30 : -30, loser ? 22 : -22], 300),
    burst(stage, inRing(loser, 150), DUST, { fall: 4 }),
    jump(wrestlers[winner]),
  ]);
}

/** @type {Moment} */
async function lift({ kind, faces }, stage, { view, redraw }) {
  if (kind !== "throw") return;
  redraw({ thrower: null });
  const wrestlers = SIDES.map((side) => findActor(stage, `side ${side}`));
  const [lid, winner] = [findActor(stage, "cup"), sum(faces) % 2];
  sound("dice");
  await Promise.all([wobble(lid, 10), stamp(wrestlers)]);
  fill(findActor(stage, "dice"), underCup(faces));
  await slide(lid, CUP_UP, 300);
  await pause(200);
  await bout(stage, wrestlers, winner);
  await Promise.all([
    exclaim(stage, [200, 100], nameOf(winner)),
    ...SIDES.flatMap((side) =>
      view.sides[side].map((/** @type {number} */ seat) =>
        react(stage, seat, side === winner, { facesLeft: side === 1 }),
      ),
    ),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    diceInScene: true,
    anticipate: (action, stage) => action === "roll" && wobble(findActor(stage, "cup"), 6),
    beforeLanding: lift,
  });
}
