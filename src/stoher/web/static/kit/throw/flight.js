// Shows a throw on a canvas over the stage. The page's own flat dice are unseen until it has landed on them.

import { html, set } from "../../lib/dom.js";
import { nearest, within } from "../../lib/geometry.js";
import { afterTheFrame, animate, paced, pause } from "../../lib/motion.js";
import { clatter } from "./clatter.js";
import { edgePaint, paintCube, paintShadow, riseOf } from "./cube.js";
import { marksOf } from "./marks.js";
import { pathsOf, STEPS } from "./paths.js";
import { added, ROCKING_STEPS, stretched, turned, turnsAlong } from "./turning.js";

/** @typedef {import("./turning.js").Vector} Vector */
/** @typedef {{starts: Point[], aim?: Point}} Release Where on the screen the dice leave the hand, and how they are flicked. */
/** @typedef {{at: Point, side: number, angle: number}} Place Where on the screen a flat die lies. */

const MILLISECONDS = 850;
const FADING = 110;
/** We look down from a little in front, as at the flat dice. In radians. */
const TILT = 0.06;
/** For each side of height, a die is drawn this much further up the screen, and this much larger. */
const LIFT = 0.3;
const NEARNESS = 0.17;
/** A canvas's pixels to one of the page's. More cannot be seen on a moving die. */
const SHARPEST = 1.5;
/** A device that has been this many milliseconds late with its frames gets coarser dice for the rest of the throw. */
const TOO_LATE = 25;
const FRAME = 1000 / 60;
/** The part of a throw in which the ear cannot tell two knocks apart. */
const ONE_KNOCK = 0.035;
/** The part of the throw after which the flat dice's row has stopped moving. */
const SETTLED = 0.4;

/** @param {SVGSVGElement} die @returns {Place} */
export function placeOf(die) {
  const inScene = die.ownerSVGElement && die.querySelector("use")?.getScreenCTM();
  if (inScene) {
    const { a, b, e, f } = inScene;
    return { at: [e, f], side: 100 * Math.hypot(a, b), angle: Math.atan2(b, a) };
  }
  const { x, y, width, height } = die.getBoundingClientRect();
  return { at: [x + width / 2, y + height / 2], side: Math.min(width, height), angle: 0 };
}

/** @param {HTMLElement} stage @param {SVGSVGElement[]} dice @param {number[]} values @param {Release} [release] */
export async function fly(stage, dice, values, release) {
  for (const die of dice) die.classList.add("away");
  const marks = marksOf(dice[0].dataset.style ?? "die");
  const room = stage.getBoundingClientRect();
  const planned = dice.map(placeOf);
  const { side } = planned[0];
  /** @param {Point} point @returns {Point} */
  const onTable = ([x, y]) => [(x - room.x) / side, (y - room.y) / side];
  const { paths, impacts } = pathsOf({
    size: onTable([room.right, room.bottom]),
    places: planned.map(({ at }) => onTable(at)),
    starts: release && dice.map((_, index) => onTable(release.starts[index % release.starts.length])),
    aim: release?.aim,
  });
  const turns = paths.map((path) => turnsAlong(path));
  for (const { end } of paths)
    impacts.push({ time: end - ROCKING_STEPS / STEPS, against: "table", force: 0.4 });

  const canvas = html("canvas", { class: "flight", "aria-hidden": true });
  let pen = penFor(canvas, room, side, paths, Math.min(devicePixelRatio, SHARPEST));
  let places = planned;

  /** @param {number} time */
  function poses(time) {
    // If the row has moved since the throw was planned, the dice drift after it.
    const drift = within((time - SETTLED) / SETTLED, 0, 1);
    return paths.map(({ way }, index) => {
      const [x, y, hop] = between(time, (step) => way[step]);
      const rolled = [0, 1, 2].map((axis) => between(time, (step) => turns[index][step][axis]));
      const [was, now] = [planned[index], places[index]];
      return {
        value: values[index],
        x: x + (drift * (now.at[0] - was.at[0])) / side,
        y: y + (drift * (now.at[1] - was.at[1])) / side,
        scale: 1 + drift * (now.side / side - 1),
        height: hop + riseOf(rolled),
        axes: turned(turned(rolled, [1, 0, 0], TILT), [0, 0, 1], now.angle),
      };
    });
  }

  stage.append(canvas);
  // The page has much to lay out in this frame, so the dice wait in the hand until that is over.
  if (pen) paint(pen, poses(0), marks);
  await afterTheFrame();
  let [heard, isCoarse] = [0, false];
  await eachFrame((time, lateness) => {
    if (time > SETTLED && places === planned) places = dice.map(placeOf);
    if (lateness > TOO_LATE && !isCoarse) [pen, isCoarse] = [penFor(canvas, room, side, paths, 1), true];
    if (pen) paint(pen, poses(time), marks);
    const due = impacts.filter((impact) => impact.time > heard && impact.time <= time);
    const loudest = nearest(due, ({ force }) => -force);
    if (!loudest) return;
    clatter(loudest.against, loudest.force);
    heard = time + ONE_KNOCK;
  });
  for (const die of dice) die.classList.remove("away");
  if (pen) paint(pen, poses(1), marks, false);
  animate(canvas, { opacity: [1, 0] }, FADING).then(() => canvas.remove());
  canvas.style.opacity = "0";
}

/** @param {number} time @param {(step: number) => Vector} atStep */
function between(time, atStep) {
  const step = Math.min(Math.floor(time * STEPS), STEPS - 1);
  const share = time * STEPS - step;
  return added(stretched(atStep(step), 1 - share), atStep(step + 1), share);
}

/**
 * Ends at once if the table is hurried.
 * @param {(time: number, lateness: number) => void} show Is told how far the throw has got, up to 1, and how many milliseconds of frames were missed.
 */
async function eachFrame(show) {
  const [began, duration] = [performance.now(), paced(MILLISECONDS)];
  let due = 0;
  let frame = requestAnimationFrame(function next(now) {
    frame = requestAnimationFrame(next);
    due = due ? due + FRAME : now;
    show(within((now - began) / duration, 0, 1), now - due);
  });
  await pause(MILLISECONDS);
  cancelAnimationFrame(frame);
}

/**
 * Lays the canvas over no more of the stage than the dice cross. Its pen measures in dice.
 * @param {HTMLCanvasElement} canvas @param {DOMRect} room @param {number} side @param {import("./paths.js").Path[]} paths
 * @param {number} sharpness
 */
function penFor(canvas, room, side, paths, sharpness) {
  const passed = paths.flatMap(({ way }) => way);
  const [[left, width], [top, height]] = [room.width, room.height].map((length, axis) => {
    const reached = passed.map((point) => point[axis]);
    const from = Math.max(0, Math.floor(side * (Math.min(...reached) - 1.6)));
    return [from, Math.floor(Math.min(length, side * (Math.max(...reached) + 1.6))) - from];
  });
  set(canvas, { width: Math.round(width * sharpness), height: Math.round(height * sharpness) });
  canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  const pen = canvas.getContext("2d");
  pen?.setTransform(side * sharpness, 0, 0, side * sharpness, -left * sharpness, -top * sharpness);
  if (pen) pen.fillStyle = edgePaint(pen);
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{value: number, x: number, y: number, scale: number, height: number, axes: Vector[]}[]} poses
 * @param {import("./marks.js").Marks[]} marks
 */
function paint(pen, poses, marks, hasShadows = true) {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  /** @param {number} x @param {number} y @param {number} scale @param {() => void} draw */
  const at = (x, y, scale, draw) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    draw();
    pen.restore();
  };
  for (const { x, y, scale, height } of hasShadows ? poses : [])
    at(x, y, scale, () => paintShadow(pen, height));
  for (const { value, x, y, scale, height, axes } of poses.sort((one, other) => one.height - other.height))
    at(x, y - LIFT * height, scale * (1 + NEARNESS * height), () => paintCube(pen, axes, value, marks));
}
