// Ship, captain and crew: a 6 brings the ship in, a 5 makes you its captain, a 4 brings the mate, and the rest are sailors.

import { diceTable } from "../../kit/dice-table.js";
import { react, roundSoFar } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, leap, pop, wobble } from "../../kit/moments.js";
import { at, box, CREAM, dice, GOLD, INK, sum, words } from "../../kit/scenery.js";
import { fill, range, set } from "../../lib/dom.js";
import { animate, pause, pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { captain, hull, mate, rigging, sailor, washtub } from "./ship.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const OFFICERS = [6, 5, 4];
/** @type {Point} */
const BERTH = [190, 226];
/** @type {Point} */
const TUB = [362, 238];
const OUT_OF_SIGHT = 700;
const WATER = ["#fff", "#bfeaf0", "#3aa0a8"];

/** Whose ship is shown, and how far they have got. Once all have played, it is the best one. @param {View} view @param {State} state */
function voyage({ hands, aboard, crew }, { to_move }) {
  const best = hands.find((hand) => hand.highest);
  const isOver = to_move === null || hands.some((hand) => hand.seat === to_move);
  if (isOver && best)
    return { seat: best.seat, aboard: best.rank[0] ? OFFICERS.length : 0, crew: best.rank[0] };
  return { seat: to_move ?? 0, aboard, crew };
}

/** The dice that are needed, in order, and then the size of the crew. The next one has a gold frame. @param {number} aboard @param {number} crew */
function needs(aboard, crew) {
  const officers = OFFICERS.map((face, nth) =>
    at(
      -100 + 48 * nth,
      -26,
      1,
      nth === aboard && box([-21, -21, 42, 42], GOLD, { rx: 11 }),
      set(dice([face], 0, 0, 35), { opacity: nth > aboard ? 0.55 : null }),
    ),
  );
  return [
    ...officers,
    crew > 0 &&
      actor("crew", [66, -26], box([-28, -17, 56, 34], CREAM, { rx: 12 }), words(0, 0, crew, 27, INK)),
  ];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene(view, state) {
  const { seat, aboard, crew } = voyage(view, state);
  const sailors = range(crew).map((nth) =>
    actor(`sailor ${nth}`, [-42 + Math.min(22, 168 / crew) * nth, -48], ...sailor(nth + 1)),
  );
  const vessel = actor(
    "vessel",
    [0, 0],
    rigging(seat),
    aboard > 1 && actor("captain", [-128, -63], captain(seat, crew ? "glad" : "plain")),
    aboard > 2 && actor("mate", [-74, -48], mate()),
    ...sailors,
    ...hull(),
  );
  return [
    actor("ship", BERTH, set(vessel, { opacity: aboard ? null : 0.3 }), ...needs(aboard, crew)),
    aboard < 2 && actor("tub", TUB, ...washtub(seat, "plain")),
    ...roundSoFar(state, view.hands, [4, 256, 392, 68]),
  ];
}

/** From somewhere else to where it is drawn. @param {SVGElement} part @param {Point} from @param {number} milliseconds */
function comeFrom(part, from, milliseconds, manner = {}) {
  const to = pointOf(part);
  put(part, from);
  return leap(part, to, milliseconds, manner);
}

/** @type {((stage: SVGSVGElement) => Promise<unknown>)[]} */
const ARRIVALS = [
  (stage) => {
    sound("bell");
    return animate(findActor(stage, "vessel"), { translate: ["-460px 0px", "0px 0px"] }, 520, "ease-out");
  },
  (stage) => {
    sound("whoosh");
    return comeFrom(findActor(stage, "captain"), [TUB[0] - BERTH[0], 0], 520, { height: 110, turn: -360 });
  },
  (stage) => {
    sound("whistle");
    return comeFrom(findActor(stage, "mate"), [-36, -215], 380);
  },
];

/** @type {import("../../kit/dice-table.js").Moment} */
async function board({ aside, thrown }, stage, { view, redraw }) {
  let aboard = aside.length;
  while (thrown.includes(OFFICERS[aboard])) {
    redraw({ aboard: ++aboard, crew: 0 });
    await ARRIVALS[aboard - 1](stage);
  }
  if (aboard < OFFICERS.length) {
    if (aboard === aside.length) await wobble(findActor(stage, aboard < 2 ? "tub" : "captain"));
    return;
  }
  const crew = sum([...aside, ...thrown]) - sum(OFFICERS);
  redraw({ aboard, crew });
  const newcomers = range(crew).slice(view.crew);
  pop(findActor(stage, "crew"));
  await Promise.all(
    newcomers.map((nth) =>
      comeFrom(findActor(stage, `sailor ${nth}`), [150, 70], 380 + 35 * nth, { height: 70 }),
    ),
  );
}

/** @param {SVGSVGElement} stage */
async function setSail(stage) {
  const ship = findActor(stage, "ship");
  sound("bell");
  exclaim(stage, [70, 90], t("Ahoy!"), CREAM);
  await pause(250);
  put(ship, [OUT_OF_SIGHT + BERTH[0], BERTH[1]]);
  await animate(
    ship,
    { translate: [BERTH, pointOf(ship)].map(([x, y]) => `${x}px ${y}px`), rotate: ["0deg", "-4deg", "2deg"] },
    1000,
    "ease-in",
  );
}

/** With no crew, the tub goes down, or the ship rocks at its mooring. @param {SVGSVGElement} stage @param {number} seat @param {View} view */
async function founder(stage, seat, { aboard }) {
  if (aboard > 1) {
    fill(findActor(stage, "captain"), captain(seat, "sad"));
    sound("loss");
    return wobble(findActor(stage, "ship"), 5);
  }
  const tub = fill(findActor(stage, "tub"), ...washtub(seat, "startled"));
  await wobble(tub, 25);
  sound("splash");
  burst(stage, TUB, WATER, { count: 20, reach: 45, fall: 5 });
  exclaim(stage, [335, 165], t("Splash!"), CREAM);
  await leap(tub, TUB, 600, { height: 60, turn: 360 });
  fill(tub, ...washtub(seat, "sad"));
}

/** The best ship comes home, and fires a salute. @param {SVGSVGElement} stage @param {number} seat */
async function homecoming(stage, seat) {
  await comeFrom(findActor(stage, "ship"), [-300, BERTH[1]], 700, { height: 0 });
  sound("thud");
  sound("cheer");
  const salutes = [90, 200, 310].map((x) => burst(stage, [x, 110], [GOLD, "#ff9ec0", "#fff"], { reach: 70 }));
  await Promise.all([...salutes, react(stage, seat, true)]);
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
