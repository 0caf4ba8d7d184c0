// Indian dice: each hand is a tower in the river, and a better one is higher. An elephant tosses the players on to theirs.

import { crown, member } from "../../kit/company.js";
import { diceTable } from "../../kit/dice-table.js";
import { moverInFront, react, restyle, tag } from "../../kit/line-up.js";
import { burst, exclaim, findActor, fireworks, leap, swing, viewAfter, wobble } from "../../kit/moments.js";
import { inRows } from "../../kit/rows.js";
import { at, box, CREAM, dice, GOLD, INK, token, words } from "../../kit/scenery.js";
import { set } from "../../lib/dom.js";
import { pause, put } from "../../lib/motion.js";
import { sound, soundParts } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { elephant } from "./elephant.js";

/** @typedef {import("../../kit/dice-table.js").Look} Look */
/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Moment} Moment */

const EXAMPLES = [[], [5, 5], [5, 5, 2, 2], [5, 5, 5], [5, 5, 5, 2, 2], [5, 5, 5, 5], [5, 5, 5, 5, 5]];
const TOP_STEP = EXAMPLES.length - 1;
const SIZE = 0.85;
const WATERLINE = 312;
/** When there are many, they stand on each other's heads. @type {import("../../kit/scenery.js").Area} */
const ELEPHANTS_BACK = [2, 96, 94, 140];
const TRUMPET = [440, 554].map((pitch) => ({ pitch, to: 1.7 * pitch, rise: 0.08, length: 0.6 }));

/** The middle of its top. @param {number} rung @returns {Point} */
const towerAt = (rung) => [151 + 38 * rung, 272 - 31 * rung];

/** Null for those who wait on the elephant. @param {View} view @param {number} seat @returns {number | null} */
function rungOf({ hands, thrower, rung }, seat) {
  return hands.find((hand) => hand.seat === seat)?.rank[0] ?? (seat === thrower ? rung : null);
}

/** @param {View} view @param {number} seat */
function spotOf(view, seat) {
  const rung = rungOf(view, seat);
  const here = [...view.points.keys()].filter((other) => rungOf(view, other) === rung);
  if (rung === null)
    return inRows(here.length, ELEPHANTS_BACK, [27, 50], SIZE)[here.length - 1 - here.indexOf(seat)];
  const offset = here.indexOf(seat) - (here.length - 1) / 2;
  const [x, y] = towerAt(rung);
  return { x: x + offset * Math.min(16, 34 / here.length), y, scale: SIZE };
}

/** Each tower's hand, in a window that is lit while the thrower has it. @param {View} view */
function windows({ ladder, rung: reached }) {
  return EXAMPLES.map((example, rung) => {
    const [x, y] = towerAt(rung);
    const step = Math.min(26, (WATERLINE - y - 20) / example.length);
    const height = Math.max(20, step * example.length + 4);
    const lit = rung === reached;
    const drawn = [
      box([-15.5, 0, 31, height], lit ? GOLD : "#6e1a44", { rx: 7 }),
      ...example.map((face, nth) => dice([face], 0, 2 + step * (nth + 0.5), step - 1)),
      !example.length && words(0, 10, "–", 18, lit ? INK : CREAM),
    ];
    return set(at(x, y + 14, 1, ...drawn), { role: "img", "aria-label": ladder[rung] });
  });
}

/** @param {View} view */
function nameOfTheHand({ ladder, rung }) {
  return rung !== null && tag(Math.min(345, towerAt(rung)[0]), WATERLINE + 4, ladder[rung], true);
}

/** @param {import("../../kit/dice-table.js").Hand} best */
function handToBeat({ seat, name }) {
  const banner = box([0, -14, 240, 28], "#6e1a44", { rx: 14, stroke: GOLD, "stroke-width": 1.5 });
  return at(6, 20, 1, banner, token(seat, 15, 0), words(32, 0, name, 15, CREAM, 200, "start"));
}

/** @type {Look["scene"]} */
function scene(view, state) {
  const best = view.hands.find((hand) => hand.highest);
  const moverLast = moverInFront([...view.points.keys()], state.to_move);
  const players = moverLast.map((seat) => {
    const leads = view.hands.some((hand) => hand.seat === seat && hand.highest);
    return member(
      state,
      seat,
      spotOf(view, seat),
      leads ? { mood: "glad", pose: "rest", with: [crown()] } : {},
    );
  });
  return [
    ...windows(view),
    nameOfTheHand(view),
    at(50, WATERLINE, 1, ...elephant()),
    best && handToBeat(best),
    ...players,
  ];
}

/** @type {Moment} */
async function toss({ player: seat }, stage, story) {
  const { view, redraw } = story;
  const rung = rungOf(viewAfter(story), seat) ?? 0;
  const before = rungOf(view, seat);
  if (rung === before) {
    await wobble(findActor(stage, `seat ${seat}`), 7);
    return;
  }
  const changes = { thrower: seat, rung };
  const [from, to] = [spotOf(view, seat), spotOf({ ...view, ...changes }, seat)];
  redraw(changes);
  const flier = restyle(stage, seat, { mood: rung > (before ?? 0) ? "glad" : "startled", aloft: true });
  put(flier, [(from.x - to.x) / SIZE, (from.y - to.y) / SIZE]);
  if (before === null) swing(findActor(stage, "trunk"), [0, -130, 0], 500);
  sound("whoosh");
  await leap(
    flier,
    [0, 0],
    before === null ? 620 : 400,
    before === null ? { height: 90, turn: 360 } : { height: 34 },
  );
  sound("step");
  if (rung < TOP_STEP) return;
  exclaim(stage, [150, 130], t("Five alike!"), GOLD, 30);
  await Promise.all([
    react(stage, seat, true),
    fireworks(
      stage,
      [372, 10],
      [
        [230, 50],
        [110, 70],
        [340, 40],
      ],
    ),
  ]);
}

/** The elephant trumpets, and showers the leg's winner with petals, or its loser with the river. @type {Moment} */
async function shower({ kind, player: seat }, stage, { view }) {
  if (kind !== "won" && kind !== "round-over") return;
  const [hasWon, { x, y }, trunk] = [kind === "won", spotOf(view, seat), findActor(stage, "trunk")];
  soundParts(TRUMPET);
  await swing(trunk, [0, -105], 280);
  const colours = hasWon ? ["#ff9a1f", GOLD, "#f08ab0"] : ["#fff", "#bfeaf7", "#58bfe0"];
  const jets = [0.2, 0.45, 0.7, 1].map(async (share, nth) => {
    await pause(90 * nth);
    await burst(stage, [122 + (x - 122) * share, 220 + (y - 290) * share], colours, {
      count: 12,
      reach: 16 + 24 * share,
      fall: 60 * share,
    });
  });
  if (!hasWon) sound("splash");
  await Promise.all([...jets, react(stage, seat, hasWon, { with: [hasWon && crown()] })]);
  await swing(trunk, [-105, 0], 240);
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, {
    setting: new URL("setting.svg", import.meta.url),
    scene,
    beforeLanding: shower,
    afterLanding: toss,
  });
}
