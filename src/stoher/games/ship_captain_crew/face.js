// Ship, captain and crew: a 6 brings the ship in, a 5 makes you its captain, a 4 brings the mate, and the rest are sailors.

import { diceTable } from "../../kit/dice-table.js";
import { react, restyle } from "../../kit/line-up.js";
import { burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { CREAM, GOLD, sum } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { animate, pause, pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { BERTH, dressed, OFFICERS, scene } from "./harbour.js";
import { lifebuoy } from "./ship.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const OUT_OF_SIGHT = 700;
const WATER = ["#fff", "#bfeaf0", "#3aa0a8"];

/** From somewhere else to where it is drawn. @param {SVGElement} part @param {Point} from @param {number} milliseconds */
function comeFrom(part, from, milliseconds, manner = {}) {
  const to = pointOf(part);
  put(part, from);
  return leap(part, to, milliseconds, manner);
}

/** @type {((stage: SVGSVGElement, seat: number) => Promise<unknown>)[]} */
const ARRIVALS = [
  (stage) => {
    sound("bell");
    return comeFrom(findActor(stage, "ship"), [-200, BERTH[1]], 420, { height: 0 });
  },
  (stage, seat) => {
    sound("whoosh");
    burst(stage, [58, 50]);
    return jump(findActor(stage, `seat ${seat}`), 30);
  },
  (stage) => {
    sound("whistle");
    return comeFrom(findActor(stage, "mate"), [24, -240], 340);
  },
];

/** @type {import("../../kit/dice-table.js").Moment} */
async function board({ player, aside, thrown }, stage, { view, redraw }) {
  let aboard = aside.length;
  while (thrown.includes(OFFICERS[aboard])) {
    redraw({ aboard: ++aboard, crew: 0 });
    await ARRIVALS[aboard - 1](stage, player);
  }
  if (aboard < OFFICERS.length) {
    if (aboard === aside.length) await wobble(findActor(stage, aboard ? "ship" : "duck"), aboard ? 2 : 7);
    return;
  }
  const crew = sum([...aside, ...thrown]) - sum(OFFICERS);
  redraw({ aboard, crew });
  const newcomers = range(crew).slice(view.crew);
  await Promise.all([
    pop(findActor(stage, "sign")),
    ...newcomers.map((nth) =>
      comeFrom(findActor(stage, `sailor ${nth}`), [150, 70], 360 + 25 * nth, { height: 70 }),
    ),
  ]);
}

/** @param {SVGSVGElement} stage */
async function setSail(stage) {
  const ship = findActor(stage, "ship");
  sound("bell");
  exclaim(stage, [64, 36], t("Ahoy!"), CREAM);
  await pause(250);
  put(ship, [OUT_OF_SIGHT + BERTH[0], BERTH[1]]);
  await animate(
    ship,
    { translate: [BERTH, pointOf(ship)].map(([x, y]) => `${x}px ${y}px`), rotate: ["0deg", "-4deg", "2deg"] },
    1000,
    "ease-in",
  );
}

/** With no crew, the ship rocks at its mooring, or the duck throws its rider. @param {SVGSVGElement} stage @param {number} seat @param {View} view */
async function founder(stage, seat, { aboard }) {
  if (aboard) {
    restyle(stage, seat, dressed(aboard, "sad"));
    sound("loss");
    return wobble(findActor(stage, "ship"), 5);
  }
  const rider = restyle(stage, seat, dressed(aboard, "startled"));
  // The dream is over, and the rider flies in front of the duck.
  findActor(stage, "dream").remove();
  findActor(stage, "duck").append(rider);
  sound("whoosh");
  await Promise.all([
    wobble(findActor(stage, "duck"), 16),
    leap(rider, [190, 4], 650, { height: 120, turn: 360 }),
  ]);
  restyle(stage, seat, dressed(aboard, "sad"));
  rider.append(...lifebuoy());
  sound("splash");
  await Promise.all([
    burst(stage, [324, 245], WATER, { count: 24, reach: 70, fall: 5 }),
    exclaim(stage, [324, 118], t("Splash!"), CREAM),
  ]);
}

/** The best ship comes home, and fires a salute. @param {SVGSVGElement} stage @param {number} seat */
async function homecoming(stage, seat) {
  await comeFrom(findActor(stage, "ship"), [-300, BERTH[1]], 700, { height: 0 });
  sound("thud");
  sound("cheer");
  const salutes = [90, 200, 310].map((x) => burst(stage, [x, 110], [GOLD, "#ff9ec0", "#fff"], { reach: 70 }));
  await Promise.all([...salutes, react(stage, seat, true, dressed(OFFICERS.length, "glad"))]);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding({ kind, player, worth }, stage, { view }) {
      if (kind === "turn-over") return worth ? setSail(stage) : founder(stage, player, view);
      return kind === "won" ? homecoming(stage, player) : undefined;
    },
    afterLanding: board,
  });
  return { ...face, linger: { ...face.linger, "turn-over": 250, won: 700 } };
}
