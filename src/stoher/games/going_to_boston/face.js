// Going to Boston: each kept die is a wagon. With three the train leaves, and goes as far along the viaduct as their sum.

import { diceTable } from "../../kit/dice-table.js";
import { tag } from "../../kit/line-up.js";
import { actor, briefly, burst, findActor, jump, leap, viewAfter } from "../../kit/moments.js";
import { at, disc, GOLD, moving, pot, RED, sum } from "../../kit/scenery.js";
import { range, set } from "../../lib/dom.js";
import { animate, pause, pointOf, put, slide } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { distantEngine, engine, wagon } from "./train.js";

/** @typedef {import("../../kit/dice-table.js").Hand} Hand */

const [RAILS, VIADUCT, ENGINE_X] = [299, 99, 242];
const [BOSTON, OUT_OF_SIGHT] = [372, 720];
const HIGHEST_SUM = 18;
const WAGON_COLOURS = ["#2e8b4f", "#e9852a", "#7a5cb8"];
const TOOT = [0, 0.24].flatMap((start) =>
  [587, 740, 880].map((pitch) => ({ start, pitch, rise: 0.04, length: 0.25 + start, loudness: 0.5 })),
);
const CHUFFS = [0.2, 0.42, 0.6, 0.74, 0.86, 0.96].map((start) => ({
  start,
  pitch: 900,
  length: 0.1,
  noise: 1,
  loudness: 3,
}));

/** Over that number on the viaduct. A head start can take a train a little past the last. @param {number} total */
const milestone = (total) => 20 * Math.min(total, HIGHEST_SUM + 1) - 34;

/** Trains that stop at the same number ride on each other's roofs. @param {Hand[]} hands */
function arrivals(hands) {
  return hands.map(({ seat, rank: [total], highest }, index) => {
    const level = hands.filter((other) => milestone(other.rank[0]) === milestone(total));
    const below = level.indexOf(hands[index]);
    const height = Math.min(24, 60 / level.length) * below;
    const isLabelled = (highest || total > HIGHEST_SUM) && below === level.length - 1;
    return actor(
      `train ${seat}`,
      [milestone(total), VIADUCT - height],
      at(0, 0, 1.1, distantEngine(seat)),
      isLabelled && tag(0, -40, total, highest),
    );
  });
}

/** @param {number} driver @param {number[]} kept @param {number} x */
function train(driver, kept, x) {
  const wagons = WAGON_COLOURS.map((colour, nth) =>
    set(actor(`wagon ${nth}`, [ENGINE_X - 44 - 77 * nth, 0], ...wagon(kept[nth] ?? 0, colour)), {
      opacity: kept[nth] ? null : 0.3,
    }),
  );
  const locomotive = actor(
    "engine",
    [ENGINE_X, 0],
    engine(driver, sum(kept), kept.length === 3 ? "glad" : "plain"),
  );
  return moving("train", actor("train", [x, RAILS], ...wagons, locomotive));
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene({ highest, hands, thrower, pot: inPot, isLeaving }, { to_move, winners }) {
  const hasLeft = highest.length === 3 && !isLeaving;
  // Between a departure and the next turn, the next train waits out of sight.
  const x = hasLeft && thrower === to_move ? -OUT_OF_SIGHT : 0;
  return [
    inPot > 0 && at(36, 26, 0.7, pot(inPot, 0, 0, ""), tag(0, 40, t("Pot"))),
    ...arrivals(hands),
    train(to_move ?? winners[0] ?? 0, hasLeft ? [] : highest, x),
  ];
}

/** @param {SVGSVGElement} stage @param {number} count */
function smoke(stage, count) {
  const puffs = range(count).map(async (nth) => {
    await pause(110 * nth);
    const x = ENGINE_X + 112 + 5 * nth * nth;
    await briefly(stage, [x, RAILS - 112], disc(0, 0, 12, "#fff"), (puff) =>
      Promise.all([
        leap(puff, [x - 70, RAILS - 165], 700),
        animate(puff, { scale: [0.5, 2], opacity: [1, 0.9, 0] }, 700),
      ]),
    );
  });
  return Promise.all(puffs);
}

/** @type {import("../../kit/dice-table.js").Moment} */
async function couple({ player: seat, aside, faces }, stage, { next, redraw }) {
  const highest = [...aside, Math.max(...faces)];
  redraw({ highest, thrower: seat, isLeaving: true });
  const added = findActor(stage, `wagon ${aside.length}`);
  await animate(added, { translate: ["-200px 0px", `${pointOf(added)[0]}px 0px`] }, 340, "ease-in");
  sound("knock");
  smoke(stage, highest.length < 3 ? 1 : 6);
  await jump(findActor(stage, "engine"), 7);
  if (highest.length < 3) return;

  soundParts([...TOOT, ...CHUFFS]);
  const leaving = findActor(stage, "train");
  put(leaving, [OUT_OF_SIGHT, RAILS]);
  await animate(leaving, { translate: [`0px ${RAILS}px`, `${OUT_OF_SIGHT}px ${RAILS}px`] }, 750, "ease-in");
  put(leaving, [-OUT_OF_SIGHT, RAILS]);
  const { hands } = viewAfter({ next });
  redraw({ hands, isLeaving: false });
  const distant = findActor(stage, `train ${seat}`);
  const [x, y] = pointOf(distant);
  await animate(distant, { translate: [`-90px ${VIADUCT}px`, `${x}px ${y}px`] }, 600, "ease-out");
}

/** The round's winner steams on into the city. @param {SVGSVGElement} stage @param {number} seat */
async function arrive(stage, seat) {
  const winner = findActor(stage, `train ${seat}`);
  soundParts(TOOT);
  await slide(winner, [BOSTON, VIADUCT], 500);
  sound("cheer");
  const fireworks = [330, 240, 370].map(async (x, nth) => {
    await pause(220 * nth);
    await burst(stage, [x, 50], [GOLD, RED, "#fff", "#2166b5"], { count: 16, reach: 55, fall: 30 });
  });
  await Promise.all([...fireworks, leap(winner, [BOSTON, VIADUCT], 700, { height: 45, turn: -360 })]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: (event, stage) => (event.kind === "won" ? arrive(stage, event.player) : undefined),
    afterLanding: couple,
  });
  return { ...face, linger: { ...face.linger, won: 600 } };
}
