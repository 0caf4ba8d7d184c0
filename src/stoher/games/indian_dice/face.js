// Indian dice: an elephant lifts the thrower on a fountain, the higher the better the hand is.

import { crown } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { burst, findActor, fireworks, leap, viewAfter, wobble } from "../../kit/moments.js";
import { GOLD } from "../../kit/scenery.js";
import { animate, pause, pointOf } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { FOAM, TRUNK_TIP, WATER } from "./elephant.js";
import { levelOf, rankOnShow, scene } from "./river.js";

/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const TRUMPET = [440, 554].map((pitch) => ({ pitch, to: 1.7 * pitch, rise: 0.08, length: 0.6 }));
const PETALS = ["#ff9a1f", GOLD, "#f08ab0"];
/** As long as the thrower takes to glide to a new place. */
const RISING = 450;
/** @type {Point[]} */
const ROCKETS = [
  [180, 40],
  [70, 50],
  [350, 40],
];

/** @type {Moment} */
async function spout({ player: seat }, stage, story) {
  const rank = rankOnShow(viewAfter(story));
  if (!rank) return;
  const before = story.view.thrower === seat && rankOnShow(story.view);
  const [x, tip] = TRUNK_TIP;
  const [from, to] = [before ? levelOf(before) : tip, levelOf(rank)];
  story.redraw({ thrower: seat, rank });
  sound(to < from ? "whoosh" : "step");
  burst(stage, [x, to], [FOAM, WATER], { count: 8, fall: 60 });
  await Promise.all([
    animate(findActor(stage, "jet"), { scale: [`1 ${(tip - from) / (tip - to)}`, "1 1"] }, RISING),
    animate(findActor(stage, "foam"), { translate: [`${x}px ${from}px`, `${x}px ${to}px`] }, RISING),
    wobble(findActor(stage, "ear")),
  ]);
  if (rank[0] === story.view.ladder.length - 1) await somersault(stage, seat);
}

/** For five alike. @param {SVGSVGElement} stage @param {number} seat */
function somersault(stage, seat) {
  const flier = restyle(stage, seat, { mood: "glad", aloft: true });
  soundParts(TRUMPET);
  return Promise.all([
    leap(flier, pointOf(flier), 1000, { height: 40, turn: 720 }),
    wobble(findActor(stage, "ear"), 28),
    fireworks(stage, TRUNK_TIP, ROCKETS),
  ]);
}

/** The elephant trumpets, and showers the leg's winner with petals, or its loser with the river. @type {Moment} */
async function shower({ kind, player: seat }, stage) {
  if (kind !== "won" && kind !== "round-over") return;
  const [hasWon, [x, y]] = [kind === "won", pointOf(findActor(stage, `seat ${seat}`))];
  soundParts(TRUMPET);
  if (!hasWon) sound("splash");
  const showers = [0, 1, 2].map(async (nth) => {
    await pause(160 * nth);
    await burst(stage, [x, y - 70], hasWon ? PETALS : [FOAM, WATER], { fall: 80 });
  });
  await Promise.all([
    ...showers,
    wobble(findActor(stage, "ear"), 28),
    react(stage, seat, hasWon, { aloft: true, with: [hasWon && crown()] }),
  ]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: shower,
    afterLanding: spout,
  });
}
