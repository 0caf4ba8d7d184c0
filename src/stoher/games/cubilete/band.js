// The scene: the thrower's parrots, a sign with what five of them are worth, and on a drum the player to beat.

import { crown } from "../../kit/company.js";
import { standing } from "../../kit/line-up.js";
import { actor } from "../../kit/moments.js";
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
  OUTLINE,
  pointer,
  RED,
  token,
  words,
} from "../../kit/scenery.js";
import { range } from "../../lib/dom.js";
import { counted, t } from "../../lib/words.js";
import { missingParrot, parrot } from "./parrot.js";

/** @typedef {import("../../kit/dice-table.js").View} View */
/** @typedef {import("../../kit/dice-table.js").Hand} Hand */

const [ACE, KING] = [1, 2];
export const BAND = 5;
const [BANDLEADER, WINGS, DRUM] = /** @type {Point[]} */ ([
  [80, 314],
  [20, 282],
  [345, 262],
]);

/** @param {number} place @returns {Point} */
export const perch = (place) => [44 + 78 * place, 144];

/** The positions of the dice that come nearest to five alike, aces among them. @param {number[]} thrown */
export function alike(thrown) {
  const matching = (/** @type {number} */ face) =>
    [...thrown.keys()].filter((index) => thrown[index] === face || thrown[index] === ACE);
  return [2, 3, 4, 5, 6].map(matching).reduce((best, each) => (each.length > best.length ? each : best));
}

/** Where five of these would be on the ladder, from the top. @param {number[]} faces */
function placeOnLadder(faces) {
  const face = Math.max(...faces);
  return face > KING || (face === KING && faces.includes(ACE)) ? face : face - 1;
}

/** For a figure that cheers. */
export function maracas() {
  return [-1, 1].flatMap((side) => [
    line(`M${21 * side}-37l${2 * side}-10`, "#7a4c28", 2.5),
    disc(24 * side, -51, 6, side < 0 ? RED : "#3cae55", FINE_OUTLINE),
    line(`M${24 * side - 4}-51h8`, GOLD, 2),
  ]);
}

/** @param {string} fill @param {import("../../lib/dom.js").Child[]} lettering */
const sign = (fill, ...lettering) =>
  actor("sign", [210, 194], box([-80, 0, 160, 96], fill, { ...OUTLINE, rx: 10 }), ...lettering);

/** @param {string} name @param {number} points @param {string | false} remark */
function worth(name, points, remark) {
  const y = remark ? 20 : 28;
  return sign(
    points && !remark ? GOLD : CREAM,
    words(0, y, name, 18, INK, 148),
    words(0, y + 30, counted("{n} point", "{n} points", points), 34, points ? "#a3200f" : INK, 148),
    remark && words(0, 80, remark, 15, INK, 148),
  );
}

/** @param {View} view @param {number[]} faces @param {Hand} [rival] */
function prospect({ ladder }, faces, rival) {
  const place = placeOnLadder(faces);
  const { name, points } = ladder[place];
  if (rival && rival.rank[1] >= -place) return worth(name, 0, t("not enough"));
  const count = BAND - faces.length;
  return worth(name, points, count > 0 && counted("with {n} more parrot", "with {n} more parrots", count));
}

/** @param {Hand} hand */
function toBeat({ seat, name }) {
  return [
    standing(seat, DRUM, 1.05, { facesLeft: true, with: [crown()] }),
    at(
      DRUM[0],
      DRUM[1] + 12,
      1,
      box([-52, 0, 104, 40], INK, { stroke: GOLD, "stroke-width": 2, rx: 8 }),
      words(0, 11, t("to beat"), 13, CREAM, 96),
      words(0, 28, name, 16, GOLD, 98),
    ),
  ];
}

/** @param {number[]} faces @param {import("./parrot.js").Mood} mood */
function onThePerch(faces, mood) {
  return range(BAND).map((place) =>
    actor(`parrot ${place}`, perch(place), ...(faces[place] ? parrot(faces[place], mood) : missingParrot())),
  );
}

/** @param {number | null} seat */
function beforeTheRound(seat) {
  return [
    ...onThePerch([], "plain"),
    sign(
      CREAM,
      words(0, 28, t("Get five alike"), 22, "#a3200f", 148),
      box([-67, 48, 38, 38], INK, { rx: 8 }),
      dice([ACE], -48, 67, 36, "poker"),
      words(-24, 67, t("is wild"), 20, INK, 96, "start"),
    ),
    seat !== null && standing(seat, BANDLEADER, 1.75, { pose: "cheer", with: maracas() }),
  ];
}

/** For a winner with no five alike to show, as when the others have resigned. @param {number} seat @param {string} name */
function serenade(seat, name) {
  return [
    ...onThePerch([2, 3, 4, 5, 6], "singing"),
    sign(GOLD, token(seat, 0, 32, 44), words(0, 74, name, 24, INK, 148)),
    standing(seat, BANDLEADER, 1.75, { mood: "glad", with: [...maracas(), crown()] }),
  ];
}

/** The winner's own parrots come back, whoever threw last. @param {number} winner @param {View} view @returns {View} */
export function wonBy(winner, view) {
  const hand = view.hands.find(({ seat, rank }) => seat === winner && rank[0] > 0);
  return hand ? { ...view, thrower: winner, thrown: hand.dice, hands: [hand] } : view;
}

/** @type {import("../../kit/dice-table.js").Look["scene"]} */
export function scene(shown, { to_move: mover, winners: [winner], names }) {
  const view = winner === undefined ? shown : wonBy(winner, shown);
  if (winner !== undefined && view === shown) return serenade(winner, names[winner]);
  const { thrower, thrown, hands } = view;
  const finished = hands.find((hand) => hand.seat === thrower);
  if (thrower === null || !(finished || view.mid_turn)) return beforeTheRound(mover);
  const faces = alike(thrown).map((index) => thrown[index]);
  const rival = hands.find((hand) => hand.highest && hand.rank[0] > 0 && hand !== finished);
  const isFull = faces.length === BAND;
  const hasFailed = finished && !isFull;
  const waits = mover !== null && mover !== thrower;
  return [
    ...onThePerch(faces, isFull ? "singing" : hasFailed ? "glum" : "plain"),
    hasFailed ? worth(finished.name, 0, false) : prospect(view, faces, rival),
    ...(rival ? toBeat(rival) : []),
    ...(waits ? [standing(mover, WINGS, 0.85), pointer(WINGS[0], WINGS[1] - 50)] : []),
    standing(
      thrower,
      BANDLEADER,
      1.75,
      hasFailed ? { mood: "sad" } : { mood: isFull ? "glad" : "plain", pose: "cheer", with: maracas() },
    ),
  ];
}
