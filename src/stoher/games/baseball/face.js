// Baseball with five dice: one hit, which each throw carries further. It has to clear the fence.

import { ballplayer, pitch, stitchedBall, withBat, withGlove } from "../../kit/batting.js";
import { diceTable } from "../../kit/dice-table.js";
import { tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap } from "../../kit/moments.js";
import {
  at,
  box,
  GOLD,
  INK,
  line,
  OUTLINE,
  pot,
  shape,
  stack,
  sum,
  token,
  words,
} from "../../kit/scenery.js";
import { scoreboard } from "../../kit/scoreboard.js";
import { fill, set, svg } from "../../lib/dom.js";
import { pointOf } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

const GROUND = 286;
const SIZE = 1.4;
/** How far above the pegs the ball is after each of the five throws. */
const HEIGHTS = [100, 150, 172, 160, 44];
/** From the pitcher's hand to the bat. @type {Point[]} */
const PITCH = [
  [190, 215],
  [84, 250],
];

/** @param {number} total */
const distance = (total) => 66 + 10.4 * total;

/** Where the ball has been, one point for each die that is set aside. @param {number[]} aside @returns {Point[]} */
const flight = (aside) =>
  aside.map((_, nth) => [distance(sum(aside.slice(0, nth + 1))), GROUND - HEIGHTS[nth]]);

/** The points that the ball has reached. For a pot, every throw is a whole hit. @param {Pick<View, "aside" | "thrown">} dice @param {boolean} isForAPot @returns {Point[]} */
function way({ aside, thrown }, isForAPot) {
  if (!sum(thrown)) return [];
  if (isForAPot) return [[distance(sum([...aside, ...thrown])), GROUND - 14]];
  return flight([...aside, Math.max(...thrown)]);
}

/** @param {number} total */
const numberedBall = (total) => [stitchedBall(14), tag(0, -25, total, true)];

/** @param {View} view */
function ball(view) {
  const points = way(view, !view.needed);
  const last = points.at(-1);
  if (!last) return [actor("ball", PITCH[0])];
  const trail = set(line(`M${[PITCH[1], ...points].join(" ")}`, "#fff", 4), { "stroke-dasharray": "0 10" });
  return [view.needed && trail, actor("ball", last, ...numberedBall(view.so_far))];
}

/** @param {number} needed */
function fence(needed) {
  return at(
    distance(needed - 0.5) - 14,
    GROUND,
    1,
    shape("M-34-52v-52l4-5 4 13 4-5 5 14 5-5 5 15 5-5 5 17 5-4 5 18V6Z", "#3f9a84", OUTLINE),
    line("M-26-96v52M-17-87v53M-7-77v55M3-65v55M-34-92l47 52M-34-64l47 56", "#1d5348", 1.5),
    box([-48, -128, 38, 26], GOLD, OUTLINE),
    words(-29, -115, needed, 20, INK),
  );
}

/** A pennant where each player's ball came down. @param {View} view */
const pennants = ({ hands }) =>
  hands.map(({ seat, rank: [total] }, nth) => {
    const height = 44 + 19 * hands.slice(0, nth).filter(({ rank }) => rank[0] === total).length;
    const rise = Math.min(140, height + 20 * (total % 2));
    return at(distance(total), GROUND, 1, line(`M0 0v${-rise}`, INK, 1.5), token(seat, 0, -rise, 20));
  });

/** @param {View} view @param {number} seat */
function atStake({ needed, bets, pot: inPot }, seat) {
  if (!needed) return inPot > 0 && at(42, 150, 0.8, pot(inPot, 0, 0, ""));
  const laid = bets[seat] > 0 && [stack(bets[seat], 20, 312, seat, 24), tag(50, 310, bets[seat])];
  return svg("g", { "data-place": "middle" }, box([8, 300, 24, 20], "none"), ...(laid || []));
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const seat = state.to_move ?? view.thrower ?? 0;
  return [
    scoreboard(view, state.scores, state.to_move, 320),
    view.needed && actor("fielder", [206, 256], withGlove(1 - seat, 1.05, { facesLeft: true })),
    ...(view.needed ? [fence(view.needed)] : pennants(view)),
    actor("batter", [42, GROUND], withBat(seat, SIZE)),
    ...ball(view),
    atStake(view, seat),
  ];
}

/** @type {Moment} */
async function hit({ aside, thrown }, stage, { view, redraw }) {
  const points = way({ aside, thrown }, !view.needed);
  if (points.length === 1) {
    redraw({ thrown: [] });
    await pitch(stage, fill(findActor(stage, "ball"), stitchedBall(14)), PITCH);
  } else sound("whoosh");
  const height = view.needed ? 6 * points.length : 130;
  await leap(findActor(stage, "ball"), points[points.length - 1], view.needed ? 380 : 480, { height });
  if (aside.length === HEIGHTS.length - 1) sound("thud");
}

/** Over the fence the batter turns a somersault. Short of it, the fielder has the ball. @type {Moment} */
async function verdict({ kind }, stage, { view: { thrower: seat, needed } }) {
  if (seat === null || !needed || (kind !== "won" && kind !== "round-over")) return;
  const [batter, fielder] = [findActor(stage, "batter"), findActor(stage, "fielder")];
  const [x, y] = pointOf(findActor(stage, "ball"));
  if (kind === "round-over") {
    fill(batter, withBat(seat, SIZE, { mood: "sad" }));
    await leap(fielder, [x - 24, GROUND], 300);
    fill(fielder, withGlove(1 - seat, 1.05, { mood: "glad" }));
    sound("pop");
    await Promise.all([leap(findActor(stage, "ball"), [x, GROUND - 42], 200), jump(fielder, 8)]);
    return;
  }
  sound("cheer");
  fill(fielder, withGlove(1 - seat, 1.05, { mood: "sad", pose: "rest" }));
  fill(batter, ballplayer(seat, SIZE, { mood: "glad" }));
  await Promise.all([
    leap(batter, [130, GROUND], 700, { height: 70, turn: 360 }),
    burst(stage, [x, y], undefined, { count: 24, reach: 70 }),
    exclaim(stage, [200, 120], t("A home run"), GOLD, 34),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: verdict,
    afterLanding: hit,
  });
}
