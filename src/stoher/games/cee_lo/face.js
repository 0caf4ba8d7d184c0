// Cee-lo: a night market. Each hand has its lantern, and the better the hand, the higher it hangs.

import { crown, heap, member, shrug, spots, viewAfter } from "../../kit/company.js";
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
  wobble,
} from "../../kit/moments.js";
import {
  at,
  box,
  CREAM,
  dice,
  disc,
  FINE_OUTLINE,
  GOLD,
  INK,
  line,
  RED,
  shape,
  tokens,
  words,
} from "../../kit/scenery.js";
import { range, set, svg } from "../../lib/dom.js";
import { slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */
/** @typedef {import("../../kit/dice-table.js").Hand} Hand */

/** From the lowest up: 1-2-3, the six points, three alike, and 4-5-6. */
const LANTERNS = 9;
const [WORST, ALIKE, BEST] = [0, 7, 8];
/** @type {Point} */
const POT = [330, 192];

/** @param {Hand} hand */
const lanternOf = ({ rank: [kind, face] }) => [WORST, face, ALIKE, BEST][kind];

/** @param {number} place @returns {Point} */
const hook = (place) => [24 + 44 * place, 106.6 - 9.9 * place];

/** @param {View} view */
const atTheStall = ({ points }) => spots(points.length, [2, 222, 396, 76], [33, 56]);

/** It hangs from 0,0. @param {number} height @param {string} colour */
function paperLantern(height, colour) {
  return [
    box([-9, 0, 18, height + 8], "#d9a13c", { rx: 2 }),
    box([-20, 4, 40, height], colour, { rx: 17, stroke: "#5a1014", "stroke-width": 1.5 }),
    box([-12, 5, 24, height - 2], "#fff3", { rx: 12 }),
  ];
}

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

const fallenLantern = () => at(0, -70, 0.8, ...paperLantern(28, RED));

/** The stall's lucky cat minds the pot. @param {number} count */
function pot(count) {
  const cat = [
    actor("paw", [14, -20], line("M0 0l7-19", INK, 11), line("M0 0l7-19", CREAM, 8)),
    shape("M-13-24C-22-8-18 0-12 0h24c6 0 10-8 1-24Z", CREAM, FINE_OUTLINE),
    shape("M-15-38l-1-15 11 6h10l11-6-1 15c6 20-36 20-30 0Z", CREAM, FINE_OUTLINE),
    line("M-10-37q3-4 6 0M4-37q3-4 6 0M-4-31q2 3 4 0 2 3 4 0", INK, 1.4),
    line("M-11-22q11 5 22 0", RED, 3.5),
    disc(0, -16, 4, GOLD, FINE_OUTLINE),
  ];
  const stand = [line("M-52 10v58M52 10v58", "#3d1f14", 6), box([-64, 0, 128, 22], "#7a231c", FINE_OUTLINE)];
  const label = words(0, 11, `${t("Pot")}: ${count}`, 16, GOLD, 120);
  return at(...POT, 1, ...stand, at(38, 0, 1, ...cat), at(-22, -3, 1, heap(count)), label);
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
    react(stage, seat, true),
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
