// Basketball: each die is a ball through the hoop, and a good throw ends with a dunk.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { restyle, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { at, CREAM, disc, GOLD, line, shape, sum } from "../../kit/scenery.js";
import { scoreboard } from "../../kit/scoreboard.js";
import { fill, range } from "../../lib/dom.js";
import { pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const [ORANGE, SEAM] = ["#f08a30", "#4a2410"];
const [RIM, FLOOR, SIZE] = [132, 296, 1.5];
const [POINTS_IN_A_BALL, WIDEST_ROW] = [5, 7];
const AVERAGE_FACE = 3.5;

/** The first player shoots to the left, and the second to the right. @param {number} seat @param {number} fromTheMiddle @param {number} y @returns {Point} */
const towards = (seat, fromTheMiddle, y) => [200 + (seat ? fromTheMiddle : -fromTheMiddle), y];

const ball = (radius = 12) =>
  at(
    0,
    0,
    radius / 10,
    disc(0, 0, 10, ORANGE, { stroke: SEAM, "stroke-width": 1.2 }),
    line("M-10 0h20M0-10v20M-7-7q6 7 0 14M7-7q-6 7 0 14", SEAM, 1),
  );

/** @param {number} seat */
const net = (seat) =>
  actor(
    `net ${seat}`,
    towards(seat, 148, RIM),
    line("M-20 0l9 38M20 0l-9 38M-20 0 11 38M20 0l-31 38M-7 0l22 21L0 38l-15-17L7 0", "#fff", 1.6),
    line("M-23 0q23 8 46 0-23-6-46 0", "#e8561f", 4),
  );

/** The balls that have gone in, stacked under the basket. @param {number} seat @param {number} points */
function heap(seat, points) {
  const spots = range(WIDEST_ROW)
    .flatMap((row) => range(WIDEST_ROW - row).map((nth) => [14 * nth + 7 * row - 42, -12 * row]))
    .slice(0, Math.ceil(points / POINTS_IN_A_BALL));
  const each = (/** @type {string} */ drawing) => spots.map((spot) => `M${spot}${drawing}`).join("");
  return actor(
    `heap ${seat}`,
    towards(seat, 144, FLOOR - 10),
    shape(each("m-7 0a7 7 0 1 0 14 0 7 7 0 1 0-14 0"), ORANGE, { stroke: SEAM }),
    line(each("m-7 0h14m-7-7v14"), SEAM, 0.7),
    at(0, 21, 1.4, tag(0, 0, points)),
  );
}

/** @param {number} seat @param {State} state */
function player(seat, { to_move: mover, over, winners }) {
  const mood = !over ? "plain" : winners.includes(seat) ? "glad" : "sad";
  const hasBall = seat === mover;
  const drawn = figure(seat, {
    mood,
    facesLeft: !seat,
    pose: hasBall ? "reach" : undefined,
    with: [line("M-13-48q13-4 26 0", CREAM, 3.5), hasBall && at(26, -33, 1, ball(8))],
  });
  return actor(`seat ${seat}`, towards(seat, 34, FLOOR), at(0, 0, SIZE, drawn));
}

/** @type {Look["scene"]} */
const scene = (view, state) => [
  scoreboard(view, view.points, state.to_move, 250),
  ...[0, 1].flatMap((seat) => [heap(seat, view.points[seat]), player(seat, state), net(seat)]),
];

/** @param {SVGSVGElement} stage @param {number} seat @param {SVGElement} shot @param {number} points */
async function dropThrough(stage, seat, shot, points) {
  sound("pop");
  pop(findActor(stage, `net ${seat}`));
  exclaim(stage, towards(seat, 75 + 6 * points, RIM - 12 * points + 40), `+${points}`, CREAM, 20);
  await slide(shot, towards(seat, 146, FLOOR - 30), 240);
}

/** @param {SVGSVGElement} stage @param {number} seat @param {number} points */
function shoot(stage, seat, points) {
  return briefly(stage, towards(seat, 60, FLOOR - 76), ball(), async (shot) => {
    await leap(shot, towards(seat, 148, RIM - 4), 460, { height: 90 + 6 * points, turn: 300 });
    await dropThrough(stage, seat, shot, points);
  });
}

/** A somersault, a dunk, and a swing on the rim. @param {SVGSVGElement} stage @param {number} seat @param {number} points */
async function dunk(stage, seat, points) {
  const flier = restyle(stage, seat, {
    mood: "glad",
    aloft: true,
    facesLeft: !seat,
    with: [at(22, -48, 1, ball(8))],
  });
  sound("whoosh");
  await leap(flier, towards(seat, 100, RIM + 58), 520, { height: 90, turn: seat ? 360 : -360 });
  restyle(stage, seat, { mood: "glad", aloft: true, facesLeft: !seat });
  sound("cheer");
  exclaim(stage, [200, 110], t("Slam dunk!"), GOLD, 30);
  await Promise.all([
    briefly(stage, towards(seat, 148, RIM), ball(), (shot) => dropThrough(stage, seat, shot, points)),
    burst(stage, towards(seat, 148, RIM)),
    wobble(flier),
  ]);
  await leap(flier, towards(seat, 34, FLOOR), 300);
}

/** @type {Moment} */
async function attack({ player: seat, faces }, stage, { view }) {
  const isGood = sum(faces) > AVERAGE_FACE * faces.length + 1;
  const shots = isGood ? faces.slice(0, -1) : faces;
  let points = view.points[seat];
  const count = (/** @type {number} */ gain) => {
    points += gain;
    fill(findActor(stage, `heap ${seat}`), ...heap(seat, points).children);
  };
  const shooter = restyle(stage, seat, { pose: "cheer", facesLeft: !seat });
  jump(shooter);
  const flights = [];
  for (const face of shots) {
    flights.push(shoot(stage, seat, face).then(() => count(face)));
    await pause(100);
  }
  if (isGood) flights.push(dunk(stage, seat, faces.at(-1)).then(() => count(faces.at(-1))));
  await Promise.all(flights);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: attack,
  });
}
