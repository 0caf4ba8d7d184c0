// Dice 100 and Kostky: a race of balloons. Each swells and rises with the turn's points, and its cloud waits at what is banked.

import { diceTable } from "../../kit/dice-table.js";
import { moverInFront, tag } from "../../kit/line-up.js";
import { actor, briefly, burst, exclaim, findActor, leap, pop, wobble } from "../../kit/moments.js";
import { at, CREAM, GOLD, INK, line, pointer, RED, shape, words } from "../../kit/scenery.js";
import { fill, set } from "../../lib/dom.js";
import { within } from "../../lib/geometry.js";
import { animate, pointOf, put, slide } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import {
  aeroplane,
  BALLOON_HEIGHT,
  balloon,
  crow,
  flame,
  LEGEND_ROW,
  legend,
  legendRows,
  swell,
} from "./art.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Story} Story */
/** @typedef {import("./art.js").Scored} Scored */

const FINISH = 46;
const ESCAPING_AIR = [{ pitch: 900, to: 140, length: 1, noise: 9, loudness: 14 }];

/** @param {View} view */
const sizeIn = ({ points }) => within(6.5 / points.length, 0.7, 1.15);

/** Where a basket is with this many points. @param {View} view @param {number} seat @param {number} points @returns {Point} */
function berth(view, seat, points) {
  const [lowest, highest] = [
    292 - LEGEND_ROW * legendRows(view.legend).length,
    FINISH + BALLOON_HEIGHT * sizeIn(view),
  ];
  const share = Math.min(1, points / Math.max(view.target, ...view.points));

  return [8 + (384 * (seat + 0.5)) / view.points.length, lowest + (highest - lowest) * share];
}

/** @param {View} view @param {number} seat @param {import("../../kit/figure.js").Mood} mood */
const flier = (view, seat, mood, isLimp = false, stake = 0) =>
  at(0, 0, sizeIn(view), balloon(seat, { mood }, isLimp, stake));

/** @param {View} view @param {number} seat */
function bankedCloud(view, seat) {
  const puffs = "M-22 21a9 9 0 0 1-3-17q4-8 13-4 12-6 24 0 9-4 13 4a9 9 0 0 1-3 17Z";
  const size = Math.min(1.1, 6.4 / view.points.length);
  return actor(
    `cloud ${seat}`,
    berth(view, seat, view.points[seat]),
    at(0, 1, size, shape(puffs, "#fff", { stroke: "#9db8dc", "stroke-width": 1.5 })),
    words(0, 1 + 11 * size, view.points[seat], 16, INK, 58 * size),
  );
}

/** What the banner says besides the stake. @param {View} view @param {State} state @param {number[]} picked */
function remark(view, state, picked) {
  /** @type {Scored | undefined} */
  const way = view.ways.find((/** @type {Scored} */ each) => String(each.dice) === String(picked));
  if (picked.length && view.ways.length)
    return way ? t("Picked: {n}", { n: way.points }) : t("Not all of these score");
  return view.at_stake < view.least && !state.over && t("Bank from {n}", { n: view.least });
}

/** @param {View} view @param {State} state @param {number[]} picked */
function banner(view, state, picked) {
  const said = remark(view, state, picked);
  const middle = said ? 90 : 176;
  return [
    ...aeroplane(CREAM),
    actor("stake", [middle, 18], words(0, 0, view.at_stake, 28, RED, 74, "end")),
    words(middle + 5, 20, t("at stake"), 15, INK, 64, "start"),
    said && words(246, 19, said, 17, "#17457a", 160),
  ];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
function scene(view, state, picked) {
  const seats = moverInFront([...view.points.keys()], state.to_move);
  const balloons = seats.map((seat) => {
    const isMover = seat === state.to_move;
    const stake = isMover ? view.at_stake : 0;
    return actor(
      `balloon ${seat}`,
      berth(view, seat, view.points[seat] + stake),
      flier(view, seat, state.winners.includes(seat) ? "glad" : "plain", false, stake),
      isMover && !stake && pointer(0, 3 - BALLOON_HEIGHT * sizeIn(view)),
    );
  });
  return [
    line(`M-300 ${FINISH}H700`, INK, 6),
    set(line(`M-300 ${FINISH}H700`, CREAM, 5), { "stroke-dasharray": 7, "stroke-linecap": "butt" }),
    ...legend(view.legend),
    ...seats.map((seat) => bankedCloud(view, seat)),
    ...balloons,
    ...banner(view, state, picked),
    view.last_round && !state.over && tag(200, FINISH, t("Last round"), true),
  ];
}

/** @param {SVGSVGElement} stage @param {number} seat @param {Story} story */
async function rise(stage, seat, { view, next, redraw }) {
  const [stake, craft] = [next.table.at_stake, findActor(stage, `balloon ${seat}`)];
  fill(craft, flier(view, seat, "glad", false, stake));
  const burner = craft.appendChild(at(0, -33 * sizeIn(view), sizeIn(view), ...flame()));
  const envelope = findActor(craft, "envelope");
  sound("whoosh");
  await Promise.all([
    animate(burner, { opacity: [0, 1, 0.6, 1, 0] }, 650),
    animate(envelope, { scale: [swell(view.at_stake) / swell(stake), 1.12, 1] }, 650),
    leap(craft, berth(view, seat, view.points[seat] + stake), 650, { height: 32 }),
  ]);
  burner.remove();
  redraw({ ways: [], at_stake: stake });
  pop(findActor(stage, "stake"));
}

/** A crow pecks the balloon, which whizzes about and drops to what is banked. @param {SVGSVGElement} stage @param {number} seat @param {Story} story */
async function puncture(stage, seat, { view, next, redraw }) {
  const craft = findActor(stage, `balloon ${seat}`);
  const [x, y] = pointOf(craft);
  const girth = sizeIn(view) * swell(view.at_stake);
  /** @type {Point} */
  const hole = [x + 24 * girth, y - 36 * sizeIn(view) - 26 * girth];
  const landing = berth(view, seat, next.table.points[seat]);
  await briefly(stage, [x + 190, y - 130], at(0, 0, 1, ...crow()), (bird) =>
    leap(bird, hole, 380, { height: -25 }),
  );
  sound("pop");
  soundParts(ESCAPING_AIR);
  briefly(stage, hole, at(0, 0, 1, ...crow()), (bird) => leap(bird, [x + 420, -160], 900, { turn: 720 }));
  burst(stage, hole, ["#fff", "#cdeefa"]);
  fill(craft, flier(view, seat, "startled", true));
  await leap(craft, [x + (x < 200 ? 70 : -70), Math.max(80, y - 50)], 420, { height: 30, turn: 360 });
  await Promise.all([
    leap(craft, landing, 480, { height: 24, turn: -360 }),
    slide(findActor(stage, `cloud ${seat}`), landing, 480),
  ]);
  sound("thud");
  redraw({ ways: [], at_stake: 0, points: next.table.points });
  wobble(fill(findActor(stage, `balloon ${seat}`), flier(view, seat, "sad", true)));
}

/** The cloud comes up under the basket. @param {SVGSVGElement} stage @param {number} seat @param {Story} story */
async function bank(stage, seat, { view, next: { table: after } }) {
  const [x, y] = berth(after, seat, after.points[seat]);
  fill(findActor(stage, `balloon ${seat}`), flier(view, seat, "glad"));
  put(findActor(stage, `balloon ${seat}`), [x, y]);
  sound("gain");
  exclaim(stage, [within(x, 45, 355), y + 36], `+${after.points[seat] - view.points[seat]}`);
  await slide(findActor(stage, `cloud ${seat}`), [x, y], 500);
  if (after.points[seat] < view.target) return;
  sound("cheer");
  await burst(stage, [x, FINISH], [GOLD, RED, "#fff"], { count: 30, reach: 110, fall: 120 });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const face = diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    showsPicked: true,
    beforeLanding: (event, stage, story) =>
      event.kind === "bank" ? bank(stage, event.player, story) : undefined,
    afterLanding: (event, stage, story) => (event.lost ? puncture : rise)(stage, event.player, story),
  });
  return {
    ...face,
    linger: { ...face.linger, "last-round": 1500 },

    /** Bank keeps its place before it is allowed, and says why it is not. @param {State<View>} state */
    offers({ actions, table: view }) {
      const isTooSoon = view.ways.length > 0 && actions.length > 0 && !actions.includes("bank");
      const label = t("Bank from {n}", { n: view.least });
      const why = t("This turn has too few points to bank.");
      return [...face.offers(), ...(isTooSoon ? [{ action: "", label, why, quiet: true }] : [])];
    },
  };
}
