// Aces: the frog snaps up the ones, and twos and fives hop to the thrower's neighbours.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { briefly, exclaim, findActor, leap } from "../../kit/moments.js";
import { edgedDice, GOLD, INK, line } from "../../kit/scenery.js";
import { fill, range, svg } from "../../lib/dom.js";
import { animate, pause, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { gape, MOUTH, PERCH, smile, TONGUE } from "./frog.js";
import { FRONT, LEFT, RIGHT, scene } from "./glade.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** Where a die that is leaving sets off. @type {Point} */
const HAND = [232, 284];
const [FLIGHT, FLYING_DIE] = [460, 42];
const RAINBOW = ["#e5563f", "#f59a3c", "#f7dc5a", "#5fc46a", "#4aa3e8", "#9a62c9"];

/** @param {SVGSVGElement} stage @param {number} count */
function snapUp(stage, count) {
  const stretched = `M0 0Q40 70 ${HAND[0] - MOUTH[0]} ${HAND[1] - MOUTH[1]}`;
  const tongue = svg("g", {}, line(stretched, INK, 23), line(stretched, TONGUE, 18));
  fill(findActor(stage, "mouth"), gape());
  sound("whoosh");
  return Promise.all([
    briefly(stage, MOUTH, tongue, (part) => animate(part, { scale: [0.1, 1, 0.1] }, FLIGHT, "linear")),
    briefly(stage, HAND, edgedDice(Array(count).fill(1), 0, 0, FLYING_DIE), async (ones) => {
      await pause(FLIGHT / 2);
      await Promise.all([slide(ones, MOUTH, FLIGHT / 2), animate(ones, { scale: [1, 0.7] }, FLIGHT / 2)]);
    }),
  ]);
}

/** @param {SVGSVGElement} stage @param {GameEvent} travel @param {number} players */
function pass(stage, { player, other, count, face }, players) {
  const [x, y] = (other === (player + 1) % players ? LEFT : RIGHT).count;
  restyle(stage, other, { mood: "startled" });
  const hops = range(count).map((nth) =>
    briefly(stage, HAND, edgedDice([face], 0, 0, FLYING_DIE), (die) =>
      leap(die, [x, y + 40], FLIGHT, { height: 70 + 46 * nth + 8 * face, turn: x < HAND[0] ? -360 : 360 }),
    ),
  );
  return Promise.all(hops);
}

/** The last die is one too many: the frog blows up like a balloon, and croaks them all out again. @param {SVGSVGElement} stage @param {number} seat @param {boolean} hasWon */
async function burp(stage, seat, hasWon) {
  const king = findActor(stage, "frog");
  restyle(stage, seat, { mood: "startled" });
  await animate(king, { scale: ["1", "1.2 1.04", "1.12 1", "1.45 1.12"] }, 500);
  fill(findActor(stage, "mouth"), gape());
  sound(hasWon ? "cheer" : "splash");
  if (hasWon) rainbow(stage);
  const fountain = range(14).map(async (nth) => {
    await pause(35 * nth);
    // A loser gets them all on the head.
    const x = hasWon ? 20 + ((nth * 139) % 360) : FRONT.feet[0] - 30 + ((nth * 23) % 60);
    await briefly(stage, MOUTH, edgedDice([1], 0, 0, 30), (die) =>
      leap(die, [x, hasWon ? 310 : 250], 750, { height: 170, turn: nth % 2 ? 360 : -360 }),
    );
  });
  await Promise.all([
    ...fountain,
    animate(king, { scale: ["1.45 1.12", "0.9 1.06", "1"] }, 500),
    exclaim(stage, [200, 232], t("Ribbit!"), GOLD, 52),
    react(stage, seat, hasWon),
  ]);
  fill(findActor(stage, "mouth"), smile());
}

/** It opens behind everybody. @param {SVGSVGElement} stage */
function rainbow(stage) {
  const bands = RAINBOW.map((colour, nth) =>
    line(`M${11 * nth - 196} 0a1 1 0 0 1 ${392 - 22 * nth} 0`, colour, 11.5),
  );
  return briefly(stage, PERCH, svg("g", {}, ...bands), (arch) => {
    stage.prepend(arch);
    return animate(arch, { scale: [0.3, 1, 1, 1, 1], opacity: [1, 1, 1, 1, 0] }, 1200, "linear");
  });
}

/** All the dice that a throw sends away go at once. @type {Moment} */
async function sendOff({ player: seat }, stage, { view, next, redraw }) {
  const travels = next.events.filter((event) => event.kind === "travel");
  if (!travels.length) return;
  const { points, centre } = next.table;
  redraw({ points: view.points.with(seat, points[seat]) });
  restyle(stage, seat, { pose: "wave" });
  await Promise.all(
    travels.map((travel) =>
      travel.other === null ? snapUp(stage, travel.count) : pass(stage, travel, points.length),
    ),
  );
  redraw({ points, centre });
  if (centre === view.centre) return sound("knock");
  sound("pop");
  if (!points.some(Boolean)) return burp(stage, seat, next.winners.includes(seat));
  await animate(findActor(stage, "frog"), { scale: ["1", "1.14 0.92", "1"] }, 220);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    afterLanding: sendOff,
  });
}
