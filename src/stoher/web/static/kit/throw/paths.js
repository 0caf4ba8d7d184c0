// Where thrown dice go, seen from above. A die's side is 1, and so is the time of the whole throw.
// They fly, bounce and knock freely, while a growing pull brings each to its place.

import { range } from "../../lib/dom.js";
import { distance, nearest, within } from "../../lib/geometry.js";

/**
 * @typedef {object} Toss
 * @property {Point} size Of the table, whose edges are its walls.
 * @property {Point[]} places Where the dice come to rest.
 * @property {Point[]} [starts] Where they leave the hand. Without them, they come in from across the table.
 * @property {Point} [aim] The way of a flick. Its length, up to 1, is the force.
 */
/** @typedef {{time: number, against: "table" | "wall" | "die", force: number}} Impact The force is up to 1. */
/** @typedef {{way: Vector[], end: number}} Path A die's place and height at each step, and when it stops. */
/** @typedef {import("./turning.js").Vector} Vector */
/**
 * @typedef {object} Body
 * @property {Point} at
 * @property {Point} speed
 * @property {number} height
 * @property {number} place Which of the places it is bound for.
 * @property {number[]} landings When each of its hops begins or ends.
 * @property {number} homeward When it turns towards its place.
 * @property {number} end
 * @property {boolean} [isOnTheTable] The walls hold it in only once it is.
 * @property {Vector[]} way
 */

export const STEPS = 60;
const STEP = 1 / STEPS;
const GRAVITY = 130;
const HOPS = [0.24, 0.17, 0.11];
const BOUNCINESS = 0.6;
/** A middle stays this far from a wall. */
const CLEARANCE = 0.75;
const USUAL_REACH = 5;
const LEAST_REACH = 2;
/** At 2, a die slows evenly to a halt. At less, it still has the speed to tip over a last edge. */
const BRAKING = 1.6;
const GRIP = 11;
const HARD_KNOCK = 14;
const LAST_SWAP = 0.7;

/** @param {Point} one @param {Point} other @returns {Point} */
const plus = (one, other, times = 1) => [one[0] + times * other[0], one[1] + times * other[1]];
/** @param {Point} point @param {number} times @returns {Point} */
const scaled = (point, times) => [point[0] * times, point[1] * times];
/** @param {Point[]} points */
const middleOf = (points) => points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0]);

/** The paths are in the order of the places. @param {Toss} toss @returns {{paths: Path[], impacts: Impact[]}} */
export function pathsOf(toss, random = Math.random) {
  /** @param {number} most */
  const wobble = (most) => most * (2 * random() - 1);
  const walls = wallsOf(toss);
  const bodies = toss.starts
    ? fromTheHand(toss, toss.starts, walls, wobble)
    : fromAcross(toss, walls, wobble);
  /** @type {Impact[]} */
  const impacts = [];
  for (const step of range(STEPS + 1)) {
    const time = step * STEP;
    /** @param {Impact["against"]} against @param {number} force */
    const hit = (against, force) =>
      force > 0.08 && impacts.push({ time, against, force: Math.min(force, 1) });
    for (const body of bodies) {
      if (step) advance(body, toss.places[body.place], time);
      bounce(body, time, wobble, hit);
    }
    for (const [index, one] of bodies.entries())
      for (const other of bodies.slice(0, index)) {
        if (time < LAST_SWAP) sharePlaces(one, other, toss.places);
        knock(one, other, time, hit);
      }
    for (const body of bodies) {
      rebound(body, walls, hit);
      body.way.push([...body.at, body.height]);
    }
  }
  return { paths: bodies.sort((one, other) => one.place - other.place), impacts };
}

/** The least and the most that a middle can be, across and down. @param {Toss} toss @returns {Point[]} */
function wallsOf({ size, places }) {
  return size.map((length, axis) => {
    const needed = places.map((place) => place[axis]);
    return [Math.min(CLEARANCE, ...needed), Math.max(length - CLEARANCE, ...needed)];
  });
}

/** @param {Point} point @param {Point[]} walls @returns {Point} */
function inside([x, y], [across, down]) {
  return [within(x, ...across), within(y, ...down)];
}

/** How many times `way` it is to a wall. @param {Point} from @param {Point} way @param {Point[]} walls */
function reach(from, way, walls) {
  return Math.min(
    ...walls.map((ends, axis) => Math.abs((ends[way[axis] > 0 ? 1 : 0] - from[axis]) / way[axis])),
  );
}

/** 1 if there is more room below, and else -1. @param {Point} point @param {Point[]} walls */
function roomySide(point, [, [top, bottom]]) {
  return point[1] - top < 0.7 * (bottom - point[1]) ? 1 : -1;
}

/**
 * @param {number} place @param {Point} at @param {Point} speed
 * @param {Point} flight When its first hop begins and ends. @param {(most: number) => number} wobble
 * @returns {Body}
 */
function newBody(place, at, speed, flight, wobble) {
  const landings = [...flight];
  for (const hop of HOPS) landings.push(landings[landings.length - 1] + hop * (0.85 + wobble(0.15)));
  const end = Math.round(STEPS * (0.93 + wobble(0.07))) * STEP;
  return { place, at, speed, height: 0, landings, homeward: 0, end, way: [] };
}

/** Against a wall and back. @param {Toss} toss @param {Point[]} starts @param {Point[]} walls @param {(most: number) => number} wobble */
function fromTheHand({ aim, places }, starts, walls, wobble) {
  const hand = inside(middleOf(starts), walls);
  const way = aim ? offNearWalls(aim, hand, walls) : anyWay(hand, walls, wobble);
  const target = plus(hand, way, reach(hand, way, walls));
  const force = aim ? Math.hypot(...aim) : 0.4;
  const middle = middleOf(places);
  return starts.map((start, index) => {
    const spread = scaled(plus(places[index], middle, -1), 0.6);
    const goal = inside(plus(plus(target, spread), [wobble(0.4), wobble(0.4)]), walls);
    const flight = 0.3 - 0.14 * force + wobble(0.04);
    const speed = scaled(plus(goal, start, -1), 1 / flight);
    return { ...newBody(index, start, speed, [0, flight], wobble), homeward: flight, isOnTheTable: true };
  });
}

/** A flick at a wall that is right there glances off it. @param {Point} aim @param {Point} hand @param {Point[]} walls @returns {Point} */
function offNearWalls(aim, hand, walls) {
  const [x, y] = walls.map(([least, most], axis) => {
    const ahead = aim[axis] > 0 ? most - hand[axis] : hand[axis] - least;
    return ahead < Math.min(LEAST_REACH, (most - least) / 2) ? -aim[axis] : aim[axis];
  });
  return [x, y];
}

/** @param {Point} hand @param {Point[]} walls @param {(most: number) => number} wobble */
function anyWay(hand, walls, wobble) {
  const ways = range(3)
    .map(() => wobble(0.9))
    .map((angle) => /** @type {Point} */ ([Math.sin(angle), roomySide(hand, walls) * Math.cos(angle)]));
  return nearest(ways, (way) => Math.abs(reach(hand, way, walls) - USUAL_REACH)) ?? ways[0];
}

/** Over the far wall, already falling. @param {Toss} toss @param {Point[]} walls @param {(most: number) => number} wobble */
function fromAcross({ places }, walls, wobble) {
  const middle = middleOf(places);
  const side = roomySide(middle, walls);
  const [x, y] = inside(plus(middle, [wobble(3.5), side * 1000]), walls);
  return places.map((place, index) => {
    const behind = 1.6 + (index % 2) + wobble(0.2);
    /** @type {Point} */
    const start = [x + 0.6 * (place[0] - middle[0]), y + side * behind];
    const speed = plus(scaled(plus(place, start, -1), BRAKING), [wobble(3), 0]);
    return newBody(index, start, speed, [-0.16, 0.2 + wobble(0.04)], wobble);
  });
}

/** @param {Body} body @param {Point} place @param {number} time */
function advance(body, place, time) {
  const left = body.end - time + STEP;
  if (left < 1.5 * STEP) {
    [body.at, body.speed] = [place, [0, 0]];
    return;
  }
  if (time > body.homeward) {
    const wanted = scaled(plus(place, body.at, -1), BRAKING / left);
    const hasJustTurned = body.homeward > 0 && time - STEP <= body.homeward;
    const pull = hasJustTurned ? 1 : Math.min(1, (GRIP * STEP) / (left + 0.15) ** 1.2);
    body.speed = plus(body.speed, plus(wanted, body.speed, -1), pull);
  }
  body.at = plus(body.at, body.speed, STEP);
}

/** @typedef {(against: Impact["against"], force: number) => void} Hit */

/** A die lands on a corner, which sends it a little astray. @param {Body} body @param {number} time @param {(most: number) => number} wobble @param {Hit} hit */
function bounce(body, time, wobble, hit) {
  const hop = body.landings.findLastIndex((landing) => landing <= time);
  const [from, to = time] = body.landings.slice(hop);
  body.height = (GRAVITY / 2) * (time - from) * (to - time);
  if (!hop || time - from >= STEP || time >= body.end) return;
  hit(from === body.homeward ? "wall" : "table", 1 / hop);
  body.speed = plus(body.speed, [body.speed[1], -body.speed[0]], wobble(0.55));
}

/** @param {Body} body @param {Point[]} walls @param {Hit} hit */
function rebound(body, walls, hit) {
  const allowed = inside(body.at, walls);
  body.isOnTheTable ||= !distance(allowed, body.at);
  if (!body.isOnTheTable) return;
  for (const axis of [0, 1]) {
    if ((body.at[axis] - allowed[axis]) * body.speed[axis] <= 0) continue;
    hit("wall", Math.abs(body.speed[axis]) / HARD_KNOCK);
    body.speed[axis] *= -BOUNCINESS;
  }
  body.at = allowed;
}

/** No die has a face yet, so two can swap places rather than cross. @param {Body} one @param {Body} other @param {Point[]} places */
function sharePlaces(one, other, places) {
  const apart = plus(one.at, other.at, -1);
  const placesApart = plus(places[one.place], places[other.place], -1);
  if (apart[0] * placesApart[0] + apart[1] * placesApart[1] < 0)
    [one.place, other.place] = [other.place, one.place];
}

/** Dice knock as balls do. A tumbling one needs more room than one in the cup or at rest. @param {Body} one @param {Body} other @param {number} time @param {Hit} hit */
function knock(one, other, time, hit) {
  const room = Math.min(8 * time, 1.25, 0.95 + (1 - time));
  const gap = distance(one.at, other.at);
  if (!gap || gap >= room || Math.abs(one.height - other.height) > 1) return;
  const normal = scaled(plus(one.at, other.at, -1), 1 / gap);
  const relative = plus(other.speed, one.speed, -1);
  const closing = Math.max(0, relative[0] * normal[0] + relative[1] * normal[1]);
  for (const [body, sign] of /** @type {const} */ ([
    [one, 1],
    [other, -1],
  ])) {
    if (time > body.end - STEP / 2) continue;
    body.at = plus(body.at, normal, (sign * (room - gap)) / 2);
    body.speed = plus(body.speed, normal, (sign * closing * (1 + BOUNCINESS)) / 2);
  }
  hit("die", (2 * closing) / HARD_KNOCK);
}
