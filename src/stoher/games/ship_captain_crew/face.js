// Ship, captain and crew: a 6 brings the ship in, a 5 makes you its captain, a 4 brings the mate, and the rest are sailors.

import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { lineUp, react, restyle } from "../../kit/line-up.js";
import { actor, burst, exclaim, findActor, jump, leap, pop, wobble } from "../../kit/moments.js";
import { at, box, CREAM, disc, GOLD, INK, OUTLINE, sum, token, words } from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { animate, pause, pointOf, put } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import {
  captainsHat,
  duck,
  hull,
  lifebuoy,
  mate,
  PORTHOLES,
  paperHat,
  rigging,
  sailor,
  sailorsHead,
  wash,
} from "./ship.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/figure.js").Mood} Mood */

const OFFICERS = [6, 5, 4];
/** @type {Point} */
const BERTH = [200, 250];
/** @type {Point} */
const MOORING = [134, 250];
const [ON_DECK, OUT_OF_SIGHT] = [6, 700];
const WATER = ["#fff", "#bfeaf0", "#3aa0a8"];

/** Whose ship is shown, and how far they have got. Once all have played, it is the winner's. @param {View} view @param {State} state */
function voyage({ hands, aboard, crew }, { to_move, over, winners, scores }) {
  if (over && winners.length) return { seat: winners[0], aboard: OFFICERS.length, crew: scores[winners[0]] };
  const best = hands.find((hand) => hand.highest);
  if (best && hands.some((hand) => hand.seat === to_move))
    return { seat: best.seat, aboard: best.rank[0] ? OFFICERS.length : 0, crew: best.rank[0] };
  return { seat: to_move ?? 0, aboard, crew };
}

/** @param {number} aboard @param {Mood} mood */
const dressed = (aboard, mood) => ({ mood, aloft: true, with: aboard > 1 ? captainsHat() : paperHat() });

/** @param {number} seat @param {number} aboard @param {Point} point */
const skipper = (seat, aboard, point, size = 2) =>
  actor(`seat ${seat}`, point, at(0, 0, size, figure(seat, dressed(aboard, aboard > 2 ? "glad" : "plain"))));

/** A picture of what is needed next, beside the number that brings it. @param {number} seat @param {number} aboard */
function wish(seat, aboard) {
  const pictures = [
    () => at(-44, 32, 0.25, rigging(seat), hull(seat)),
    () => at(-42, 112, 2, ...captainsHat()),
    () => at(-42, 30, 0.95, mate()),
  ];
  return [pictures[aboard](), words(44, 0, `${OFFICERS[aboard]}?`, 58, INK, 78)];
}

/** With no ship yet, a player dreams of one. @param {number} seat */
const dreamer = (seat) => [
  actor("duck", MOORING, skipper(seat, 0, [-42, -62], 2.1), ...duck(), wash(-99, 9)),
  disc(138, 90, 5, CREAM, OUTLINE),
  disc(161, 76, 9, CREAM, OUTLINE),
  actor("sign", [284, 52], box([-104, -46, 208, 92], CREAM, { rx: 40, ...OUTLINE }), ...wish(seat, 0)),
];

/** The first sailors stand on deck, and the rest look out of the portholes. @param {number} seat @param {number} aboard @param {number} crew */
function ship(seat, aboard, crew) {
  const sailors = range(Math.min(crew, ON_DECK + PORTHOLES.length)).map((nth) =>
    nth < ON_DECK
      ? actor(`sailor ${nth}`, [-32 + 31 * nth, -66], at(0, 0, 1.55, ...sailor(nth + 1)))
      : actor(`sailor ${nth}`, [PORTHOLES[nth - ON_DECK], -27], at(0, 0, 1.55, ...sailorsHead(nth))),
  );
  const onSail =
    aboard < OFFICERS.length
      ? wish(seat, aboard)
      : [crew ? words(0, 0, crew, 84, INK) : token(seat, 0, 0, 66)];
  return actor(
    "ship",
    BERTH,
    rigging(seat),
    actor("sign", [28, -172], ...onSail),
    skipper(seat, aboard, [-142, -84]),
    aboard > 2 && actor("mate", [-76, -66], mate()),
    at(aboard > 2 ? 160 : 70, aboard > 2 ? -78 : -66, aboard > 2 ? 0.2 : 0.36, ...duck()),
    ...sailors.slice(0, ON_DECK),
    hull(seat),
    ...sailors.slice(ON_DECK),
    wash(-165, 15),
  );
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene(view, state) {
  const { seat, aboard, crew } = voyage(view, state);
  const ashore = [...state.names.keys()].filter((other) => other !== seat);
  return [
    ...(aboard ? [ship(seat, aboard, crew)] : dreamer(seat)),
    ...lineUp(ashore, [4, 256, 392, 66], (other) => {
      const hand = view.hands.find((each) => each.seat === other);
      const isLeading = !state.over && hand?.highest && hand.rank[0] > 0;
      return { label: hand?.rank[0] ?? "–", mood: isLeading ? "glad" : "plain" };
    }),
  ];
}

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
