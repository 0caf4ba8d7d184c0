// Cee-lo: a night market. Each hand has its lantern, and the better the hand, the higher it hangs.

import { crown, member, shrug } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, tag } from "../../kit/line-up.js";
import {
  actor,
  briefly,
  burst,
  exclaim,
  findActor,
  fireworks,
  leap,
  pop,
  viewAfter,
  wobble,
} from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, CREAM, dice, disc, GOLD, line, RED, tokens, words } from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";
import { slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { fallenLantern, paperLantern, pot } from "./stall.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").Hand} Hand */

/** From the lowest up: 1-2-3, the six points, three alike, and 4-5-6. */
const LANTERNS = 9;
const [WORST, ALIKE, BEST] = [0, 7, 8];

/** @param {Hand} hand */
const lanternOf = ({ rank: [kind, face] }) => [WORST, face, ALIKE, BEST][kind];

/** @param {number} place @returns {Point} */
const hook = (place) => [24 + 44 * place, 106.6 - 9.9 * place];

/** @param {View} view */
const atTheStall = ({ points }) => inRows(points.length, [2, 222, 396, 76], [33, 56]);

/** @param {View} view @param {number} place */
function lantern({ hands, ladder }, place) {
  const seats = hands.filter((hand) => lanternOf(hand) === place).map((hand) => hand.seat);
  /** @type {number[] | undefined} */
  const three = { [WORST]: ladder[0], [ALIKE]: ladder[2], [BEST]: ladder[3] }[place]?.dice;
  const height = three ? 68 : 42;
  const isLit = seats.length > 0;
  return actor(
    `lantern ${place}`,
    hook(place),
    ...(isLit ? [46, 34] : []).map((radius) => disc(0, 4 + height / 2, radius, "#ffc85a30")),
    line(`M0 ${height}v18`, GOLD, 3),
    ...paperLantern(height, isLit ? "#ffb02e" : RED),
    ...(three?.map((value, nth) => dice([value], 0, 17 + 21 * nth, 20)) ?? [dice([place], 0, 25, 25)]),
    tokens(seats, 0, height + 24, 44, 22),
  );
}

/** @param {View} view @param {State} state */
function players(view, state) {
  return atTheStall(view).map((spot, seat) => {
    const hand = view.hands.find((each) => each.seat === seat);
    if (!hand)
      return member(state, seat, spot, { mood: state.scores[seat] || view.pot ? "plain" : "asleep" });
    const [kind, face] = hand.rank;
    const name = ["123", face, `3×${face}`, "456"][kind];
    const sign = tag(0, 10, name, hand.highest);
    if (!kind) return member(state, seat, spot, { mood: "sad", with: [fallenLantern()] }, sign);
    return member(state, seat, spot, hand.highest ? { mood: "glad", with: [crown()] } : {}, sign);
  });
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const lettering = (/** @type {string} */ name, /** @type {number} */ x, /** @type {number} */ room) =>
    words(x, 0, name, 14, "#ffe3a8", room);
  const alongTheString = svg(
    "g",
    { transform: "translate(0 100) rotate(-12.7)" },
    lettering(view.ladder[1].name, 184, 220),
    lettering(view.ladder[2].name, 336, 80),
  );
  return [
    alongTheString,
    pot(view.pot),
    ...range(LANTERNS).map((place) => lantern(view, place)),
    ...players(view, state),
  ];
}

/** @type {Moment} */
async function lightALantern({ player: seat, mood }, stage, story) {
  if (mood === "plain") return shrug(stage, seat);
  const { hands } = viewAfter(story);
  const hand = hands.find((each) => each.seat === seat);
  if (!hand) return;
  const { x, y, scale } = atTheStall(story.view)[seat];
  const place = lanternOf(hand);
  const [across, top] = hook(place);
  if (place === WORST) {
    sound("whoosh");
    await briefly(stage, [x, 20], at(0, 0, scale, fallenLantern()), (falling) => slide(falling, [x, y], 520));
    sound("thud");
    story.redraw({ hands });
    await Promise.all([wobble(findActor(stage, `seat ${seat}`), 18), burst(stage, [x, y - 60])]);
    return;
  }
  const spark = set(disc(0, 0, 5, CREAM), { stroke: "#ffb02e99", "stroke-width": 8 });
  await briefly(stage, [x, y - 50], spark, (part) => leap(part, [across, top + 28], 300));
  story.redraw({ hands });
  sound("bell");
  const lit = findActor(stage, `lantern ${place}`);
  if (place < ALIKE) return pop(lit);
  if (place === BEST) sound("cheer");
  /** @type {Point[]} */
  const sky = [
    [250, 50],
    [90, 50],
    [330, 130],
    [170, 110],
    [50, 150],
  ];
  await Promise.all([
    wobble(lit, 20),
    react(stage, seat, true, { with: [hand.highest && crown()] }),
    fireworks(stage, [x, y - 50], sky.slice(0, place === BEST ? 5 : 2)),
    exclaim(stage, [170, 200], hand.name, GOLD, 34),
  ]);
}

/** @type {Moment} */
async function takeThePot({ kind, player }, stage, { redraw }) {
  if (kind !== "pot") return;
  redraw({ pot: 0 });
  sound("coins");
  await Promise.all([wobble(findActor(stage, "paw"), 40), react(stage, player, true, { with: [crown()] })]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: takeThePot,
    afterLanding: lightALantern,
  });
}
