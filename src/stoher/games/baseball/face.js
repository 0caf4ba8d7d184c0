// Baseball with five dice: one hit, which each throw carries higher. Beyond the fence a dog waits for the ball.

import { ballplayer, pitch, withBat, withGlove } from "../../kit/batting.js";
import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { lineUp, react, tag } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, wobble } from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  disc,
  GOLD,
  INK,
  line,
  OUTLINE,
  pot,
  stack,
  sum,
  token,
  words,
} from "../../kit/scenery.js";
import { fill, set, svg } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { dog, rejoice } from "./dog.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").View} View */

const [BATTER_SIZE, FIELDER_SIZE] = [2.7, 1.35];
const HIGHEST_TOTAL = 30;
const MOST_RIVALS_SHOWN = 4;
const SEAMS = "M-27-28q27 13 54 0M-27 28q27-13 54 0";
/** @type {Record<string, Point>} */
const PLACES = {
  batter: [56, 240],
  cheering: [110, 240],
  fielder: [312, 320],
  dog: [324, 104],
  pitcher: [270, 250],
  bat: [146, 250],
  underTheTop: [214, 140],
  overTheTop: [214, 52],
  jaws: [324, 112],
  glove: [250, 246],
};

/** The other players' hands in this inning, best first. @param {View} view @param {number} thrower */
const rivalHands = ({ hands }, thrower) =>
  hands.filter(({ seat }) => seat !== thrower).sort((one, other) => other.rank[0] - one.rank[0]);

/** What it takes to clear the fence. For a pot, that is the best total so far. @param {View} view @param {number} thrower @returns {number | undefined} */
const mark = (view, thrower) => view.needed ?? rivalHands(view, thrower)[0]?.rank[0];

/** @param {number} total @returns {Point} */
function whereBallIs(total, needed = HIGHEST_TOTAL) {
  if (total >= needed) return PLACES.overTheTop;
  const [[x, y], [farX, farY]] = [PLACES.bat, PLACES.underTheTop];
  const share = total / (needed - 1);
  return [x + (farX - x) * share, y + (farY - y) * share];
}

/** @param {number | string} total */
const bigBall = (total) => [
  disc(0, 0, 40, "#fff", OUTLINE),
  line(SEAMS, "#d9463a", 1.5),
  set(line(SEAMS, "#d9463a", 6), { "stroke-dasharray": "1.6 5", "stroke-linecap": "butt" }),
  words(0, 1, total, 40, INK),
];

/** @param {number} total @param {number | undefined} needed */
function ballInFlight(total, needed) {
  const streaks = line("M-36 30l-12 18M-22 42l-18 28M-4 47l-10 16", "#fff", 5);
  return actor("ball", whereBallIs(total, needed), streaks, ...bigBall(total));
}

/** Drawn about the waist, for somersaults. @param {number} seat @param {import("../../kit/figure.js").Mood} mood */
const batter = (seat, mood = "plain") =>
  at(0, 76, 1, (mood === "glad" ? ballplayer : withBat)(seat, BATTER_SIZE, { mood }));

/** @param {number | undefined} needed */
const paintedOnFence = (needed) =>
  set(words(324, 182, needed ?? "?", 80, CREAM), { class: "outlined", stroke: "#17453c" });

/** @param {View} view @param {number} thrower */
function rivals(view, thrower) {
  if (view.needed)
    return [actor("fielder", PLACES.fielder, withGlove(1 - thrower, FIELDER_SIZE, { facesLeft: true }))];
  const best = rivalHands(view, thrower).slice(0, MOST_RIVALS_SHOWN);
  const hands = new Map(best.map((hand) => [hand.seat, hand.rank[0]]));
  return lineUp([...hands.keys()], [236, 246, 162, 78], (seat) => ({
    facesLeft: true,
    label: hands.get(seat),
    isLit: hands.get(seat) === mark(view, thrower),
  }));
}

/** @param {View} view @param {number} seat */
function atStake({ needed, bets, pot: inPot }, seat) {
  if (!needed) return inPot > 0 && at(186, 300, 0.85, pot(inPot, 0, 0, ""));
  const laid = bets[seat] > 0 && [stack(bets[seat], 186, 314, seat, 32), tag(220, 312, bets[seat])];
  return svg("g", { "data-place": "middle" }, box([174, 300, 24, 20], "none"), ...(laid || []));
}

/** The winner takes the field, and the dog keeps a ball that has cleared the fence. @param {View} view @param {number} winner */
function ending(view, winner) {
  return [
    token(winner, 324, 182, 64),
    actor("dog", PLACES.dog, ...dog("glad")),
    ...rivals(view, winner),
    actor("batter", PLACES.cheering, batter(winner, "glad")),
    view.needed && view.so_far >= view.needed && actor("ball", PLACES.jaws, ...bigBall(view.so_far)),
  ];
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const seat = starOf(state, view.thrower);
  if (state.winners.length) return ending(view, seat);
  const needed = mark(view, seat);
  const isHit = view.thrower === seat && view.so_far > 0;
  return [
    paintedOnFence(needed),
    actor("dog", PLACES.dog, ...dog("hopeful")),
    ...rivals(view, seat),
    atStake(view, seat),
    actor("batter", PLACES.batter, batter(seat)),
    isHit ? ballInFlight(view.so_far, needed) : actor("ball", PLACES.pitcher),
  ];
}

/** @type {Moment} */
async function hit({ player: seat, aside, thrown }, stage, { view }) {
  const total = sum(aside) + (view.needed ? Math.max(...thrown) : sum(thrown));
  const ball = findActor(stage, "ball");
  if (aside.length) sound("whoosh");
  else await pitch(stage, fill(ball, ...bigBall("")), [PLACES.pitcher, PLACES.bat]);
  fill(ball, ...bigBall(total));
  await leap(ball, whereBallIs(total, mark(view, seat)), 400, { height: 24, turn: 360 });
}

/** The dog has the ball at last, and the batter turns a somersault. @param {SVGSVGElement} stage @param {number} seat @param {number} total */
async function homeRun(stage, seat, total) {
  sound("cheer");
  exclaim(stage, [120, 80], t("A home run"), GOLD, 34);
  const ball = fill(findActor(stage, "ball"), ...bigBall(total));
  await leap(ball, PLACES.jaws, 450, { height: 60, turn: 360 });
  fill(findActor(stage, "dog"), ...dog("glad"));
  fill(findActor(stage, "fielder"), withGlove(1 - seat, FIELDER_SIZE, { mood: "sad", facesLeft: true }));
  const hero = fill(findActor(stage, "batter"), batter(seat, "glad"));
  await Promise.all([
    rejoice(stage),
    leap(hero, PLACES.cheering, 700, { height: 90, turn: 360 }),
    burst(stage, PLACES.jaws, undefined, { count: 24, reach: 70 }),
  ]);
}

/** The ball bangs on the boards, and drops into the banker's glove. @param {SVGSVGElement} stage @param {number} seat @param {number} total */
async function caught(stage, seat, total) {
  const [ball, fielder] = [fill(findActor(stage, "ball"), ...bigBall(total)), findActor(stage, "fielder")];
  await leap(ball, [250, 160], 200, { height: 8 });
  sound("thud");
  wobble(fill(findActor(stage, "dog"), ...dog("sad")), 5);
  fill(findActor(stage, "batter"), batter(seat, "sad"));
  await leap(ball, PLACES.glove, 300, { height: 30 });
  sound("pop");
  await jump(fill(fielder, withGlove(1 - seat, FIELDER_SIZE, { mood: "glad", facesLeft: true })), 8);
}

/** @param {SVGSVGElement} stage @param {number} winner @param {boolean} isBatting */
async function potWon(stage, winner, isBatting) {
  fill(findActor(stage, "dog"), ...dog("glad"));
  const joy = isBatting
    ? jump(fill(findActor(stage, "batter"), batter(winner, "glad")), 40)
    : react(stage, winner, true);
  await Promise.all([joy, rejoice(stage)]);
}

/** @type {Moment} */
async function verdict({ kind, player, total }, stage, { view: { thrower } }) {
  if (thrower === null) return;
  if (kind === "won") await homeRun(stage, thrower, total);
  if (kind === "round-over") await caught(stage, thrower, total);
  if (kind === "pot") await potWon(stage, player, player === thrower);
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
