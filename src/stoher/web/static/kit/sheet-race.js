// The totals of a score sheet as a race above it. Each player rides the game's float, and points drive it on.

import { fill, html, range, svg } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { figure } from "./figure.js";
import { moverInFront } from "./line-up.js";
import { at, INK, words } from "./scenery.js";

/** @typedef {{points: number, part: SVGGElement}} Placed Something on the course. */

const BETWEEN_LANDMARKS = 25;
/** At least this many points of the course are in sight. */
const NARROWEST = 95;
/** The riders spread over no more than this share of what is in sight. Of the rest, this share is behind them. */
const [FULLEST, BEHIND] = [0.6, 0.28];
/** With more points in sight than this, every other landmark is left out. */
const CROWDED = 200;
/** A landmark within this many hundredths of either end would be cut off. */
const EDGE = 7;

/** It is drawn in a frame that is as high as the course, from y = -160 to 95. @param {SVGElement[]} drawing */
function onTheCourse(...drawing) {
  const frame = { viewBox: "0 -160 1 255", preserveAspectRatio: "xMinYMid", overflow: "visible" };
  return svg("g", {}, svg("svg", frame, ...drawing));
}

/**
 * @param {import("./sheet-moments.js").Float} float
 * @param {() => SVGElement[]} landmark It stands on y = 10, and has a pale place for a number about 0,-105.
 */
export function sheetRace(float, landmark) {
  const [landscape, field] = [svg("g", {}), svg("g", {})];
  /** @type {Placed[]} */
  const landmarks = [];
  /** @type {Placed[]} */
  let riders = [];
  let sight = { from: 0, width: NARROWEST };

  /** In hundredths of the course's width. @param {number} points */
  const across = (points) => (100 * (points - sight.from)) / sight.width;

  /** Each seat has a lane of its own, a little lower than the last. @param {number} seat @param {number} count */
  function rider(seat, count) {
    const lane = count > 1 ? (45 * seat) / (count - 1) : 25;
    return onTheCourse(
      at(0, lane, 1, ...float([at(0, 0, 2.5, figure(seat, { pose: "wave", aloft: true }))])),
    );
  }

  /** @param {Placed} placed @param {number} nudge In hundredths of the course's height. */
  function move({ points, part }, nudge = 0) {
    const [from, to] = [part.style.translate, `calc(${across(points).toFixed(2)}cqw + ${nudge}cqh)`];
    part.style.translate = to;
    if (from && from !== part.style.translate) animate(part, { translate: [from, to] }, 600, "ease-out");
  }

  /** Of those who are level, each is a little further on, so that all can be seen. */
  function moveRiders() {
    for (const [seat, placed] of riders.entries())
      move(placed, 30 * riders.slice(0, seat).filter(({ points }) => points === placed.points).length);
  }

  function moveLandmarks() {
    while (BETWEEN_LANDMARKS * landmarks.length < sight.from + sight.width) {
      const points = BETWEEN_LANDMARKS * (landmarks.length + 1);
      const part = onTheCourse(...landmark(), words(0, -105, points, 54, INK, 104));
      landmarks.push({ points, part: landscape.appendChild(part) });
    }
    for (const [nth, placed] of landmarks.entries()) {
      const isWhole = Math.abs(across(placed.points) - 50) < 50 - EDGE;
      placed.part.style.display = isWhole && (sight.width <= CROWDED || nth % 2) ? "" : "none";
      move(placed);
    }
  }

  return {
    element: html("div", { class: "sheet-race", "aria-hidden": true }, svg("svg", {}, landscape, field)),

    /** The view follows the riders. @param {State} state */
    draw({ scores, to_move: mover, winners }) {
      riders = scores.map((points, seat) => ({
        points,
        part: riders[seat]?.part ?? rider(seat, scores.length),
      }));
      const spread = Math.max(...scores) - Math.min(...scores);
      const width = Math.max(NARROWEST, spread / FULLEST);
      sight = { from: Math.min(...scores) - BEHIND * (width - spread), width };
      fill(
        field,
        ...moverInFront(range(scores.length), mover ?? winners[0]).map((seat) => riders[seat].part),
      );
      moveRiders();
      moveLandmarks();
    },

    /** @param {number} seat @param {number} points */
    advance(seat, points) {
      riders[seat].points += points;
      moveRiders();
    },
  };
}
