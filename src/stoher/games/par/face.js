// Par: each throw is a golf stroke. A ball that is short of the flag sinks in the pond, and one beyond it shakes the apple tree.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { briefly, burst, exclaim, findActor, jump, leap, pop, swing, wobble } from "../../kit/moments.js";
import { at, CREAM, disc, GOLD, INK, line, OUTLINE, RED, shape, sum, words } from "../../kit/scenery.js";
import { fill, range } from "../../lib/dom.js";
import { animate, pause, pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import {
  ball,
  golfing,
  HOLE,
  lie,
  moodAt,
  NEST,
  prospect,
  ripples,
  scene,
  TEE,
  THOUGHT,
  teedUp,
  thought,
} from "./course.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const WATER = ["#fff", "#bfeaf7", "#58bfe0"];
const SWISH = "M-70 8Q24 36 30-84 6 12-70 8Z";
const LEAVES = ["#4c9a4f", "#8fd070"];
/** The angles of the club, and of the golfer, at the top of the swing. */
const [BACKSWING, LEAN] = [190, -12];

/** While the dice roll, a ball is teed up and the club goes back. @param {SVGSVGElement} stage @param {number} seat */
function windUp(stage, seat) {
  for (const name of ["thought", "ripples"]) fill(findActor(stage, name));
  put(fill(findActor(stage, "ball"), teedUp()), TEE);
  swing(restyle(stage, seat, golfing("plain", true)), [0, LEAN], 600);
  swing(findActor(stage, "club"), [BACKSWING + 70, BACKSWING], 600);
}

/** @type {Moment} */
async function stroke({ player: seat, thrown, aside }, stage, { view: { par } }) {
  const total = sum([...aside, ...thrown]);
  const golfer = restyle(stage, seat, golfing());
  const [club, struck] = [findActor(stage, "club"), findActor(stage, "ball")];
  const spot = lie(total, par);
  swing(golfer, [LEAN, 9, 6, 0], 600);
  await swing(club, [BACKSWING, 0], 110);
  sound("knock");
  briefly(stage, TEE, shape(SWISH, "#fff"), (swish) => animate(swish, { opacity: [0.9, 0] }, 400));
  await Promise.all([
    swing(club, [0, -120, -120, 0], 500),
    leap(fill(struck, ...ball(total)), spot, 500, { height: 190, turn: 360 }),
    animate(struck, { scale: [0.42, 1.15, 1] }, 500),
  ]);
  sound(total < par ? "splash" : "thud");
  if (total < par) fill(findActor(stage, "ripples"), ripples(spot));
  restyle(stage, seat, golfing(moodAt(total - par)));
  burst(stage, [spot[0], spot[1] + 24], total < par ? WATER : LEAVES, { reach: 55, fall: 6 });
  await Promise.all([
    pop(fill(findActor(stage, "thought"), ...prospect(total - par)), 0.3),
    jump(struck, 10),
  ]);
}

/** A golden apple falls for each die that shows the point. @type {Moment} */
async function harvest({ player: seat, faces }, stage, { view: { point } }) {
  const count = faces.filter((/** @type {number} */ face) => face === point).length;
  const worth = findActor(stage, "thought");
  const apples = range(count).map(async (nth) => {
    await pause(260 * nth);
    const apple = at(
      0,
      0,
      1,
      line("M0-20l5-10", "#2f7a36", 6),
      disc(0, 0, 22, GOLD, OUTLINE),
      words(0, 0, point, 28, INK),
    );
    await briefly(stage, [330 + 12 * nth, 70], apple, async (falling) => {
      await leap(falling, [356, 166], 300, { height: 24 });
      sound("knock");
      await leap(falling, THOUGHT, 520, { height: 90, turn: -360 });
    });
    sound("coins");
    await pop(fill(worth, ...thought(point * (nth + 1))));
  });
  await Promise.all([...apples, burst(stage, [350, 80], LEAVES, { fall: 110 })]);
  if (!count) fill(worth, ...thought(0));
  await react(stage, seat, count > 0, golfing());
}

/** The ball sinks, and the duck comes up wearing it. @param {SVGSVGElement} stage @param {number} seat @param {number} total */
async function sink(stage, seat, total) {
  const [lost, diver] = [findActor(stage, "ball"), findActor(stage, "duck")];
  const [x, y] = pointOf(lost);
  restyle(stage, seat, golfing("sad"));
  await Promise.all([leap(lost, [x, y + 24], 240, { height: 0 }), animate(lost, { scale: [1, 0] }, 240)]);
  lost.remove();
  sound("splash");
  await Promise.all([
    burst(stage, [x, y + 24], WATER, { count: 22, reach: 75, fall: 6 }),
    leap(diver, [x, y + 26], 450, { height: 50, turn: 360 }),
  ]);
  diver.append(at(0, -56, 0.7, ...ball(total)));
  await Promise.all([jump(diver, 30), exclaim(stage, [x, 150], t("Quack!"), CREAM, 34)]);
  fill(findActor(stage, "ripples"));
  await leap(diver, NEST, 250, { height: 0 });
}

/** @param {SVGSVGElement} stage @param {number} seat */
async function holeOut(stage, seat) {
  const holed = findActor(stage, "ball");
  await Promise.all([leap(holed, HOLE, 400, { height: 30 }), animate(holed, { scale: [1, 1, 0] }, 400)]);
  holed.remove();
  sound("cheer");
  await Promise.all([
    wobble(findActor(stage, "flag")),
    react(stage, seat, true, golfing()),
    burst(stage, HOLE, [GOLD, RED, "#fff"], { count: 30, reach: 100 }),
  ]);
}

/** @type {Moment} */
async function windUpOrSettle({ kind, player, under, total }, stage, { view, next }) {
  if (kind === "throw" && !view.point) windUp(stage, player);
  if (kind !== "result") return;
  const seat = next.table.thrower ?? 0;
  await (under ? sink(stage, seat, total) : holeOut(stage, seat));
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: windUpOrSettle,
    afterLanding: (event, stage, story) => (story.view.point ? harvest : stroke)(event, stage, story),
  });
}
