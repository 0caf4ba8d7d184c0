// Buck dice: the point number is a cloud that rains into your bucket. At a buck, the billy goat butts it.

import { member, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle, tag } from "../../kit/line-up.js";
import {
  actor,
  briefly,
  burst,
  exclaim,
  findActor,
  leap,
  pop,
  viewAfter,
  wobble,
} from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { CREAM, GOLD, inColourOf, moving, shape } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { within } from "../../lib/geometry.js";
import { pause, pointOf, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { bucket, goat, rainCloud } from "./farm.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

/** @type {Point} */
const HAY = [345, 132];
const CLOUD_HEIGHT = 46;
const BESIDE = 46;
const WATER = ["#fff", "#bfeaf7", "#2f8fd8"];

/** @param {View} view @param {number} seat */
function spotOf({ points: { length } }, seat) {
  const { x, y, scale } = inRows(length, [2, 150, 396, 158], [96, 80], 1.6)[seat];
  return { x: x - 29 * scale, y, scale };
}

/** @param {View} view @param {number} seat @returns {Point} */
function rimOf(view, seat) {
  const { x, y, scale } = spotOf(view, seat);
  return [x + BESIDE * scale, y - 52 * scale];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const players = view.points.map((points, seat) => {
    const own = actor(`bucket ${seat}`, [BESIDE, 0], inColourOf(seat, ...bucket(points, view.full)));
    return member(state, seat, spotOf(view, seat), { mood: points === view.full ? "glad" : "plain" }, own);
  });
  const across = state.to_move === null ? 200 : within(rimOf(view, state.to_move)[0], 70, 330);
  return [
    view.losses && tag(165, 122, t("Each game lost counts −1")),
    actor("goat", HAY, ...goat()),
    moving("cloud", actor("cloud", [across, CLOUD_HEIGHT], ...rainCloud(view.point))),
    ...players,
  ];
}

/** @param {SVGSVGElement} stage @param {Point} rim @param {number} drops */
async function rain(stage, rim, drops) {
  const [x, y] = pointOf(findActor(stage, "cloud"));
  const falls = range(drops).map(async (nth) => {
    await pause(55 * nth);
    const drop = shape("M0-14C12 2 8 9 0 9S-12 2 0-14Z", "#2f8fd8", { stroke: "#fff", "stroke-width": 1.5 });
    await briefly(stage, [x + [0, -24, 24][nth % 3], y + 34], drop, (part) => slide(part, rim, 330));
    sound("pop");
  });
  await Promise.all(falls);
}

/** The goat leaps at a point, does something there, and goes back to the hay. @param {SVGSVGElement} stage @param {Point} target @param {() => Promise<unknown>} then */
async function butt(stage, [x, y], then) {
  const buck = stage.appendChild(findActor(stage, "goat"));
  await wobble(buck);
  await leap(buck, [x + 30, y + 30], 320, { height: 24 });
  sound("thud");
  await Promise.all([leap(buck, HAY, 600, { height: 40, turn: 360 }), then()]);
}

/** @type {Moment} */
async function fillUp({ player: seat, faces, too_many: isTooMany }, stage, story) {
  const { view, redraw } = story;
  const { point, points } = viewAfter(story);
  const [rim, gain, cloud] = [rimOf(view, seat), points[seat] - view.points[seat], findActor(stage, "cloud")];
  if (view.point === null) {
    redraw({ point });
    return pop(findActor(stage, "cloud"));
  }
  if (isTooMany) {
    await rain(stage, rim, 3);
    sound("splash");
    restyle(stage, seat, { mood: "startled" });
    await Promise.all([
      burst(stage, rim, WATER, { count: 20, fall: 50 }),
      wobble(findActor(stage, `bucket ${seat}`)),
    ]);
    return;
  }
  if (!gain) return shrug(stage, seat);
  if (faces.length === 3 && new Set(faces).size === 1) {
    const [x, y] = pointOf(cloud);
    await butt(stage, [Math.min(x + 40, 330), y], () =>
      Promise.all([
        wobble(cloud, 20),
        rain(stage, rim, gain),
        exclaim(stage, [200, 140], t("Maa!"), CREAM, 32),
      ]),
    );
  } else await rain(stage, rim, gain);
  redraw({ points });
  exclaim(stage, [rim[0], rim[1] - 20], `+${gain}`, GOLD);
  await pop(findActor(stage, `bucket ${seat}`));
  if (points[seat] === view.full) await Promise.all([react(stage, seat, true), burst(stage, rim)]);
}

/** The last one left is butted head over heels. @type {Moment} */
async function seeOff({ kind, player: seat }, stage, { view }) {
  if (kind !== "round-over") return;
  const { x, y } = spotOf(view, seat);
  await butt(stage, [x + 14, y - 34], () =>
    leap(restyle(stage, seat, { mood: "startled", aloft: true }), [0, 0], 800, { height: 110, turn: -720 }),
  );
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: seeOff,
    afterLanding: fillUp,
  });
}
