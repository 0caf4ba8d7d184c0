// Centennial: the player rides the hand of the town clock round to 12, and back again. The cuckoo shows the number needed.

import { starOf } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { figure } from "../../kit/figure.js";
import { lineUp, restyle } from "../../kit/line-up.js";
import { actor, exclaim, findActor, fireworks, jump, swing, wobble } from "../../kit/moments.js";
import { at, box, disc, GOLD, INK, line, OUTLINE, shape, words } from "../../kit/scenery.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { callTheHour, cuckoo, flap } from "./cuckoo.js";

/** @typedef {import("../../kit/dice-table.js").View} View */

const [TOP, LAST] = [12, 23];
const DEGREES_AN_HOUR = 30;
/** @type {Point} */
const CLOCK = [140, 176];
/** How far they are from the middle of the clock. */
const [NUMERALS, RIDER] = [84, 103];
const RIDER_SIZE = 1.5;
/** @type {import("../../kit/scenery.js").Area} */
const SQUARE = [254, 204, 146, 122];
/** @type {Point[]} */
const ROCKETS = [
  [50, 60],
  [330, 50],
  [100, 110],
  [250, 90],
];
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
const WAY_UP = { arrow: "↑", colour: GOLD, goal: () => t("Up to 12") };
const WAY_DOWN = { arrow: "↓", colour: "#9fdcf5", goal: () => t("Back to 1") };

/** @param {number} made How many numbers a player has made. */
const wayOf = (made) => (made < TOP ? WAY_UP : WAY_DOWN);

/** @param {number} made */
const hourOf = (made) => TOP - Math.abs(TOP - made);

/** @param {number} hour @returns {Point} */
function numeral(hour) {
  const angle = (hour * Math.PI) / 6;
  return [CLOCK[0] + NUMERALS * Math.sin(angle), CLOCK[1] - NUMERALS * Math.cos(angle)];
}

/** @param {number} hour @param {string} colour */
const litNumeral = (hour, colour) =>
  at(...numeral(hour), 1, disc(0, 0, 19, colour, OUTLINE), words(0, 0, hour, 23, INK));

/** The rider's basket hangs level, whatever the hour. @param {number} seat @param {number} made */
function hand(seat, made) {
  const rider = figure(seat, { mood: made === LAST ? "glad" : "plain", aloft: true });
  const basket = actor(
    "basket",
    [0, -RIDER],
    actor(`seat ${seat}`, [0, 36], at(0, 0, RIDER_SIZE, rider)),
    shape("M-28 27h56q-3 18-28 18t-28-18Z", "#8a4f26", OUTLINE),
  );
  const arm = actor(
    "hand",
    CLOCK,
    shape(`M0 38-13 26-6 12-10-44-19-54-5-${RIDER}H5L19-54 10-44 6 12 13 26Z`, "#27305e", OUTLINE),
    disc(0, 0, 13, GOLD, OUTLINE),
    basket,
  );
  arm.style.rotate = `${DEGREES_AN_HOUR * hourOf(made)}deg`;
  basket.style.rotate = `${-DEGREES_AN_HOUR * hourOf(made)}deg`;
  return arm;
}

/** @param {typeof WAY_UP} way */
const signpost = ({ arrow, colour, goal }) => [
  box([266, 172, 128, 28], colour, { ...OUTLINE, rx: 14 }),
  words(330, 186, `${arrow} ${goal()}`, 18, INK, 116),
];

const bell = () =>
  actor(
    "bell",
    [CLOCK[0], -2],
    line("M0 20v9", INK, 7),
    shape("M-18 26q6-5 6-14c0-16 24-16 24 0q0 9 6 14Z", GOLD, OUTLINE),
  );

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene({ points, track }, state) {
  const rider = starOf(state);
  const made = points[rider];
  const [way, needed] = [wayOf(made), state.over ? undefined : track[made]];
  const rivals = [...points.keys()].filter((seat) => seat !== rider);
  return [
    bell(),
    needed && litNumeral(needed, way.colour),
    ...lineUp(rivals, SQUARE, (seat) => ({
      facesLeft: true,
      label: points[seat],
    })),
    hand(rider, made),
    ...(needed ? signpost(way) : []),
    cuckoo(needed),
  ];
}

/** The scene already shows the step as made. @param {GameEvent} event @param {SVGSVGElement} stage @param {View} view */
async function tick({ player: seat, number }, stage, { points }) {
  const made = points[seat];
  const [from, to] = [hourOf(made - 1), number].map((hour) => DEGREES_AN_HOUR * hour);
  const angles = [from, to + (to - from) / 4, to];
  soundParts([{ pitch: 392 * 2 ** (MAJOR_SCALE[number - 1] / 12), length: 0.6, loudness: 1.4 }]);
  if (made === TOP) findActor(stage, "cuckoo").replaceWith(cuckoo(TOP));
  await Promise.all([
    swing(findActor(stage, "hand"), angles, 420),
    swing(
      findActor(stage, "basket"),
      angles.map((angle) => -angle),
      420,
    ),
    flap(stage, 1, 420),
  ]);
  if (made === TOP) await strikeTwelve(stage, seat);
  if (made === LAST)
    await Promise.all([
      jump(findActor(stage, `seat ${seat}`), 30),
      flap(stage, 5, 1200),
      fireworks(stage, [200, 300], ROCKETS),
    ]);
}

/** The bell shakes whoever is under it, and sets off the cuckoo. @param {SVGSVGElement} stage @param {number} seat */
async function strikeTwelve(stage, seat) {
  const ringer = restyle(stage, seat, { mood: "startled", aloft: true });
  sound("bell");
  exclaim(stage, [66, 60], t("Bong!"));
  swing(findActor(stage, "bell"), [0, 45, -45, 35, -30, 18, -8, 0], 1500);
  await wobble(ringer, 20);
  await callTheHour(stage);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: (event, stage, { view }) =>
      event.kind === "advance" ? tick(event, stage, view) : undefined,
  });
  return { ...face, linger: { ...face.linger, advance: 80 } };
}
