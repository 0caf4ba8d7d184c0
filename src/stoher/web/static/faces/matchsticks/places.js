// Where matches lie, in the board's own units: a match is 100 long, and y points down.

import { bearing, distance, nearest } from "../../lib/geometry.js";
import { language, t } from "../../lib/words.js";

/** @typedef {number[]} Ends As the server has them: x, y and perhaps a height for each end, with y up. */
/** @typedef {{matches: (Ends | null)[], button: number[] | null}} Layout A match that is null is in the tray. */
/** @typedef {{places: Ends[], angles: number[], free: boolean, turns_itself: boolean, lift: "lean" | "layer" | null}} Snapping */
/** @typedef {{corners: number[][], dots: number[][], colon: number[][], picture: Ends[]}} Scenery */
/** @typedef {Layout & {task: string, gist: string, budget: {move: number, remove: number, add: number, button: boolean}, left_to_lay: number, left_to_remove: number, start: Ends[], fixed: number[], counted: number[][][][], at_fault: number[], scenery: Scenery, snapping: Snapping}} View */
/** @typedef {{at: Point, angle: number, span: number, raised: boolean}} Pose The angle is clockwise, in degrees. */
/** @typedef {Pose & {ends: Ends}} Place */

export const LENGTH = 100;
// A match that is laid between the places still keeps to a fine grid.
const GRAIN = 5;
// Where places crowd together, one that joins another match draws from this many times as far.
const PULL = 2;

/** @param {number[]} coordinates @returns {Point} */
export function onBoard([x, y]) {
  return [x * LENGTH, -y * LENGTH];
}

/** @param {Point} point */
export function fromBoard([x, y]) {
  return [x / LENGTH, -y / LENGTH].map((value) => Number(value.toFixed(3)) + 0);
}

/** The lower end first. @param {Ends} ends */
export function endsInSpace(ends) {
  const half = ends.length / 2;
  return [ends.slice(0, half), ends.slice(half)]
    .map(([x, y, z = 0]) => [x, y, z])
    .sort((one, other) => one[2] - other[2]);
}

/** @param {Ends} ends @returns {Place} */
export function placeOf(ends) {
  const [foot, top] = endsInSpace(ends);
  return { ...poseBetween(onBoard(foot), onBoard(top)), raised: top[2] > 0, ends };
}

/** @param {Point} from @param {Point} to @returns {Pose} */
export function poseBetween(from, to) {
  return {
    at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
    angle: bearing(from, to),
    span: distance(from, to),
    raised: false,
  };
}

/** @param {Point} point @param {number} angle @param {number} length @returns {Point} */
export function along([x, y], angle, length) {
  const radians = (angle * Math.PI) / 180;
  return [x + length * Math.cos(radians), y + length * Math.sin(radians)];
}

/** @param {Pose} pose */
export function tips({ at, angle, span }) {
  return [along(at, angle, -span / 2), along(at, angle, span / 2)];
}

/** How far apart two slants are, whichever end leads. @param {number} one @param {number} other */
export function slantBetween(one, other) {
  return Math.abs(one - other - 180 * Math.round((one - other) / 180));
}

/** @param {Point} point @param {Pose} pose */
export function distanceToMatch(point, { at, angle, span }) {
  const [x, y] = along([0, 0], angle, 1);
  const ahead = (point[0] - at[0]) * x + (point[1] - at[1]) * y;
  return distance(point, along(at, angle, Math.max(-span / 2, Math.min(span / 2, ahead))));
}

/** @param {Pose} one @param {Pose} other */
export function samePlace(one, other) {
  return (
    distance(one.at, other.at) < 3 && slantBetween(one.angle, other.angle) < 3 && one.raised === other.raised
  );
}

/** @param {Ends} ends @param {(Ends | null)[]} others */
export function isAmong(ends, others) {
  return others.some((other) => other && samePlace(placeOf(ends), placeOf(other)));
}

/** As an action has it. @param {Ends} ends */
export function notation(ends) {
  return `${ends.slice(0, ends.length / 2)} ${ends.slice(ends.length / 2)}`;
}

/** @param {number[]} coordinates */
export function pointInWords(coordinates) {
  return coordinates.map((value) => value.toLocaleString(language, { maximumFractionDigits: 2 })).join("; ");
}

/** @param {Ends} ends */
export function placeInWords(ends) {
  const half = ends.length / 2;
  return t("from {start} to {end}", {
    start: pointInWords(ends.slice(0, half)),
    end: pointInWords(ends.slice(half)),
  });
}

/** The places that one match could be laid in. */
export class Places {
  /** @param {View} view @param {number} index */
  constructor(view, index) {
    this.snapping = view.snapping;
    this.corners = view.scenery.corners.map(onBoard);
    const others = view.matches.flatMap((ends, other) => (ends && other !== index ? [placeOf(ends)] : []));
    this.open = view.snapping.places
      .map(placeOf)
      .filter((place) => !others.some((other) => overlap(place, other)));
    const joins = (/** @type {Pose} */ place) =>
      others.some((other) => endsOn(place, other) || endsOn(other, place));
    this.joining = new Set(view.snapping.free ? this.open.filter(joins) : []);
  }

  /** The places for a match held like this. One at an odd angle may take any. @param {Pose} pose */
  suiting({ angle, raised }) {
    const anyAngle = this.#isOdd(angle) || (raised && this.snapping.lift === "lean");
    return this.open.filter(
      (place) => place.raised === raised && (anyAngle || slantBetween(angle, place.angle) < 1),
    );
  }

  /**
   * The place that a match held like this is drawn to.
   * @param {Pose} pose
   * @param {boolean} keepAngle Whether the player has chosen its angle.
   */
  snapped({ at, angle, raised }, keepAngle) {
    const anyAngle = (this.snapping.turns_itself && !keepAngle) || (raised && this.snapping.lift === "lean");
    /** @param {Place} place */
    const cost = (place) => {
      const [away, turn] = [distance(at, place.at), slantBetween(angle, place.angle)];
      // Some matches begin at an angle that no other can be turned to, and must be able to go back.
      const goesHome = away < 20 && !keepAngle && this.#isOdd(place.angle);
      if (place.raised !== raised || !(anyAngle || goesHome || turn < 1)) return Infinity;
      return (away < LENGTH / 5 && this.joining.has(place) ? away / PULL : away) + turn / 100;
    };
    return nearest(this.open, cost);
  }

  /**
   * As `snapped`, but where the puzzle allows it, a match out of `reach` of any place stays where it is held.
   * @param {Pose} pose
   * @param {boolean} keepAngle
   * @param {number} reach
   */
  landing(pose, keepAngle, reach) {
    const place = this.snapped(pose, keepAngle);
    const away = place ? distance(place.at, pose.at) : Infinity;
    const mayRest = this.snapping.free && !(pose.raised && this.snapping.lift === "lean");
    const loose = mayRest && away > reach && this.#between(pose);
    return loose || (away < LENGTH ? place : undefined);
  }

  /** Whether no match can be turned to it. @param {number} angle */
  #isOdd(angle) {
    return this.snapping.angles.every((usual) => slantBetween(-usual, angle) > 1);
  }

  /** @param {Pose} pose */
  #between(pose) {
    const at = /** @type {Point} */ (pose.at.map((value) => GRAIN * Math.round(value / GRAIN)));
    const ends = tips({ ...pose, at, span: LENGTH });
    const [[left, bottom], [right, top]] = this.corners;
    if (!ends.every(([x, y]) => x >= left && x <= right && y >= top && y <= bottom)) return undefined;
    const height = pose.raised ? this.open.find((place) => place.raised)?.ends.slice(2, 3) : [];
    return height && placeOf(ends.flatMap((end) => [...fromBoard(end), ...height]));
  }
}

/** Whether an end of one is on an end or the middle of the other. @param {Pose} one @param {Pose} other */
function endsOn(one, other) {
  return tips(one).some((tip) => [other.at, ...tips(other)].some((point) => distance(tip, point) < 1));
}

/** @param {Pose} one @param {Pose} other */
function overlap(one, other) {
  if (Math.min(one.span, other.span) < 0.9 * LENGTH) return samePlace(one, other);
  return (
    slantBetween(one.angle, other.angle) < 3 &&
    distance(one.at, other.at) < 0.96 * LENGTH &&
    tips(one).some((tip) => distanceToMatch(tip, other) < 4)
  );
}
