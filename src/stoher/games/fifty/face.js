// Fifty: an archery match. Each double puts a player's arrow nearer to the gold.

import { diceTable } from "../../kit/dice-table.js";
import { lineUp, react, restyle, standing } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, swing, wobble } from "../../kit/moments.js";
import { at, box, CREAM, dice, disc, GOLD, INK, line, shape, token, words } from "../../kit/scenery.js";
import { svg } from "../../lib/dom.js";
import { pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { goat } from "./goat.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

/** @type {Point} */
const BULL = [284, 124];
/** @type {Point} */
const BOW = [140, 276];
/** @type {Point} */
const PASTURE = [352, 314];
const RING_WIDTH = 21;

/** Each seat has its own side of the target, clear of the numbers. @param {View} view @param {number} seat @param {number} points @returns {Point} */
function mark({ points: all, target }, seat, points) {
  const angle = -Math.PI / 2 + (2 * Math.PI * (seat + 1)) / (all.length + 1);
  const radius = points >= target ? 0 : RING_WIDTH * (0.5 + (target - points) / 10);
  return [BULL[0] + radius * Math.cos(angle), BULL[1] + radius * Math.sin(angle)];
}

/** Its point is at 0,0. @param {number} seat */
function arrow(seat) {
  return svg(
    "g",
    { "data-seat": seat },
    disc(0, 0, 3.5, INK),
    line("M0 0-36 12", INK, 5.5),
    line("M0 0-36 12", "#f0d39c", 2.5),
    shape("M-18 6-32-4l-14 4 8 13-2 14 14-4Z", "var(--seat)", { stroke: "#fff", "stroke-width": 1.5 }),
    token(seat, -34, 11, 20),
  );
}

/** @returns {import("../../kit/figure.js").Manner} */
const withBow = () => ({
  pose: "reach",
  with: [
    line("M10-50 14 0", CREAM, 0.8),
    line("M10-50Q38-26 14 0", INK, 4.5),
    line("M10-50Q38-26 14 0", "#c9853f", 2.4),
  ],
});

function prizes() {
  return at(
    6,
    4,
    1,
    line("M22 90v76M122 90v76", "#6b4020", 6),
    box([0, 0, 144, 111], "#5a3718", { stroke: "#c9955a", "stroke-width": 3 }),
    ...[6, 3, 1].map((face, row) => dice([face, face], 38, 18 + 29 * row, 25)),
    ...["+25", "= 0", "+5"].map((worth, row) =>
      words(104, 18 + 29 * row, worth, 21, row === 1 ? "#ffb5ab" : GOLD),
    ),
    words(72, 98, t("other doubles"), 13, CREAM, 134),
  );
}

/** @type {Look["scene"]} */
function scene(view, { to_move: mover, winners }) {
  const [seats, archer] = [[...view.points.keys()], mover ?? winners[0] ?? 0];
  const arrows = seats
    .filter((seat) => view.points[seat])
    .map((seat) => actor(`arrow ${seat}`, mark(view, seat, view.points[seat]), arrow(seat)));
  const waiting = seats.filter((seat) => seat !== archer);
  return [
    prizes(),
    ...arrows,
    ...lineUp(waiting, [2, 140, 164, 84], () => ({}), 0.9).reverse(),
    standing(archer, [96, 318], 1.6, winners.includes(archer) ? { mood: "glad" } : withBow()),
    actor("goat", PASTURE, ...goat()),
  ];
}

/** The arrow falls short, the more so the lower the dice. @param {SVGSVGElement} stage @param {number} seat @param {number} total */
function miss(stage, seat, total) {
  return briefly(stage, BOW, arrow(seat), async (shot) => {
    await leap(shot, [160 + 11 * total, 304], 380, { height: 20 + 7 * total, turn: 80 });
    sound("step");
    await swing(shot, [80, 92, 72, 84, 80], 260);
  });
}

/** @param {SVGSVGElement} stage @param {number} seat */
async function eat(stage, seat) {
  const [thief, meal] = [findActor(stage, "goat"), findActor(stage, `arrow ${seat}`)];
  restyle(stage, seat, { mood: "startled" });
  const [x, y] = meal.isConnected ? pointOf(meal) : BULL;
  await leap(thief, [x + 30, y + 46], 450, { height: 40 });
  sound("knock");
  meal.remove();
  thief.append(at(-22, -46, 1, arrow(seat)));
  await leap(thief, PASTURE, 450, { height: 40 });
  restyle(stage, seat, { mood: "sad" });
  await Promise.all([
    wobble(thief, 6),
    burst(stage, [PASTURE[0] - 44, PASTURE[1] - 40], ["#f0d39c", "#fff"], { reach: 30 }),
    exclaim(stage, [300, 250], t("Munch!"), CREAM),
  ]);
}

/** @type {Moment} */
async function shoot({ player: seat, faces, mood }, stage, { view, next }) {
  sound("whoosh");
  if (mood === "plain") return miss(stage, seat, faces[0] + faces[1]);
  if (mood === "bad") return eat(stage, seat);
  const points = next.table.points[seat];
  const [x, y] = mark(view, seat, points);
  const shot = stage.appendChild(actor("shot", BOW, arrow(seat)));
  await leap(shot, [x, y], 340, { height: 30 });
  findActor(stage, `arrow ${seat}`).remove();
  sound(points < view.target ? "knock" : "cheer");
  await Promise.all([
    wobble(shot, 22),
    react(stage, seat, true),
    exclaim(stage, [Math.min(x, 350), y - 14], `+${points - view.points[seat]}`, GOLD, 32),
    faces[0] === 6 || points >= view.target
      ? burst(stage, [x, y], undefined, { count: 24, reach: 90 })
      : null,
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: shoot,
  });
}
