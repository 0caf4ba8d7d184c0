// The scene: the thrower on the elephant's fountain, and the player to beat on a balcony. Better hands are higher.

import { crown } from "../../kit/company.js";
import { standing } from "../../kit/line-up.js";
import { at, box, CREAM, dice, GOLD, line, OUTLINE, pointer, sum, token, words } from "../../kit/scenery.js";
import { set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { elephant, fountain, PLUM, TRUNK_TIP } from "./elephant.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Hand} Hand */

const [LOWEST, STOREY] = [250, 25];
const [BLANKET, BALCONY] = [84, 355];
const LONGEST_LINE = 8;
/** @type {Point} */
const ELEPHANTS_BACK = [104, 97];

/** A rank as one number: its kind of hand, and a fraction for its faces. @param {number[]} rank */
const strength = (rank) => sum(rank.map((part, place) => part / 7 ** place));

/** @param {number[]} rank */
export const levelOf = (rank) => LOWEST - STOREY * strength(rank);

/** The thrower's, until the leg is cleared away. @param {View} view @returns {number[] | undefined} */
export function rankOnShow({ rank, hands, thrower }) {
  return rank ?? hands.find((hand) => hand.seat === thrower)?.rank;
}

/** The best of the others' hands, or the worst where a leg has a loser. @param {View} view @returns {Hand | undefined} */
function handToBeat({ hands, thrower, losses }) {
  const others = hands.filter((hand) => hand.seat !== thrower);
  return others.sort((one, other) => strength(other.rank) - strength(one.rank)).at(losses ? -1 : 0);
}

/** The dice as they count, with each wild one as the face that it stands for. @param {View} view @param {number[]} rank @returns {number[]} */
function asCounted({ groups }, [rung, ...faces]) {
  return faces.flatMap((face, nth) => Array(groups[rung][nth]).fill(face));
}

/** @param {View} view @param {number[]} rank */
function onTheBlanket(view, rank) {
  /** @type {string} */
  const name = view.ladder[rank[0]];
  const lines = name.length > LONGEST_LINE ? name.split(/ (?=\S+$)/) : [name];
  return [
    ...lines.map((text, nth) => words(BLANKET, 167 + 29 * nth - 15 * lines.length, text, 30, GOLD, 112)),
    dice(asCounted(view, rank), BLANKET + 1, 201, 22),
  ];
}

/** @param {View} view @param {Hand} hand @param {boolean} isBeaten */
function balcony(view, { seat, rank, name }, isBeaten) {
  const [y, faces] = [levelOf(rank), asCounted(view, rank)];
  const isStillTheMark = Boolean(view.rank) || isBeaten === Boolean(view.losses);
  const banner = at(
    BALCONY,
    y,
    1,
    box([-42, 0, 84, 84], PLUM, { stroke: GOLD, "stroke-width": 2 }),
    box([-45, -2, 89, 7], CREAM, { ...OUTLINE, rx: 3 }),
    isStillTheMark && words(0, 15, t("to beat"), 13, CREAM, 78),
    words(0, 30, view.ladder[rank[0]], 14, GOLD, 80),
    dice(faces.slice(0, 3), 0, 50, 19),
    dice(faces.slice(3), 0, 71, 19),
  );
  return [
    set(line(`M${TRUNK_TIP[0] - 40} ${y}H${BALCONY}`, PLUM, 3), { "stroke-dasharray": "5 7" }),
    set(banner, { role: "img", "aria-label": name }),
    standing(seat, [BALCONY, y - 2], 0.95, {
      facesLeft: true,
      mood: isBeaten ? "sad" : view.losses ? "worried" : "plain",
      with: [!isBeaten && !view.losses && crown()],
    }),
  ];
}

/** @param {number} seat */
function rider(seat) {
  const [x, y] = ELEPHANTS_BACK;
  return [standing(seat, ELEPHANTS_BACK, 1.2, { pose: "wave" }), pointer(x, y - 70)];
}

/** The winner is lifted as high as their last hand, or rides the elephant if they have none. @param {View} view @param {number} seat */
function triumph(view, seat) {
  const rank = view.hands.find((hand) => hand.seat === seat)?.rank;
  /** @type {import("../../kit/figure.js").Manner} */
  const manner = { mood: "glad", aloft: true, with: [crown()] };
  if (!rank)
    return [...elephant(true, token(seat, BLANKET, 170, 60)), standing(seat, ELEPHANTS_BACK, 1.4, manner)];
  return [
    ...fountain(levelOf(rank)),
    ...elephant(true, ...onTheBlanket(view, rank)),
    standing(seat, [TRUNK_TIP[0], levelOf(rank)], 1.25, manner),
  ];
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(view, { to_move: mover, winners }) {
  if (winners.length) return triumph(view, winners[0]);
  const [rank, rival, { thrower }] = [rankOnShow(view), handToBeat(view), view];
  if (!rank || thrower === null)
    return [...elephant(false, words(BLANKET, 166, "?", 64, GOLD)), ...(mover === null ? [] : rider(mover))];
  const lead = rival ? strength(rank) - strength(rival.rank) : 0;
  const mood = lead > 0 ? "glad" : lead < 0 ? "worried" : "plain";
  return [
    ...fountain(levelOf(rank)),
    ...elephant(lead > 0, ...onTheBlanket(view, rank)),
    ...(rival ? balcony(view, rival, lead > 0) : []),
    ...(mover === null || mover === thrower ? [] : rider(mover)),
    standing(thrower, [TRUNK_TIP[0], levelOf(rank)], 1.25, { mood, aloft: true }),
  ];
}
