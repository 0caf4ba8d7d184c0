// The totals of a score sheet as a race above it. Each player rides the game's float, and points drive it on.

import { fill, html, range, svg } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { figure } from "./figure.js";
import { moverInFront } from "./line-up.js";
import { at } from "./scenery.js";

const [SHORTEST_COURSE, BETWEEN_POSTS] = [250, 50];
/** Where 0 and the end of the course are, in hundredths of the width. */
const [START, END] = [10, 90];

/** @param {import("./sheet-moments.js").Float} float */
export function sheetRace(float) {
  const course = svg("svg", {});
  /** @type {SVGGElement[]} */
  let riders = [];
  /** @type {number[]} */
  let totals = [];
  let length = SHORTEST_COURSE;

  /** @param {number} points */
  const across = (points) => START + ((END - START) * Math.min(points, length)) / length;

  /** Each seat has a lane of its own, a little lower than the last. @param {number} seat @param {number} count */
  function rider(seat, count) {
    const lane = count > 1 ? (45 * seat) / (count - 1) : 25;
    const riding = float([at(0, 0, 2.7, figure(seat, { pose: "wave", aloft: true }))]);
    const frame = { viewBox: "0 -160 1 255", preserveAspectRatio: "xMinYMid", overflow: "visible" };
    return svg("g", {}, svg("svg", frame, at(0, lane, 1, ...riding)));
  }

  /** @param {number} points */
  function post(points) {
    const x = `${across(points)}%`;
    return svg(
      "g",
      {},
      svg("line", { x1: x, x2: x, y1: "34%", y2: "100%", stroke: "#fff6", "stroke-dasharray": "3 3" }),
      svg("text", { x, y: "26%", "text-anchor": "middle" }, points),
    );
  }

  /** Of those who are level, each is a little further on, so that all can be seen. @param {number} seat */
  function drive(seat) {
    const level = totals.slice(0, seat).filter((total) => total === totals[seat]).length;
    const [from, to] = [riders[seat].style.translate, `calc(${across(totals[seat])}cqw + ${20 * level}cqh)`];
    riders[seat].style.translate = to;
    return { translate: [from, to] };
  }

  return {
    element: html("div", { class: "sheet-race", "aria-hidden": true }, course),

    /** @param {State} state */
    draw({ scores, to_move: mover, winners }) {
      totals = [...scores];
      length = Math.max(SHORTEST_COURSE, BETWEEN_POSTS * Math.ceil(Math.max(...totals) / BETWEEN_POSTS));
      if (!riders.length) riders = totals.map((_, seat) => rider(seat, totals.length));
      for (const seat of totals.keys()) drive(seat);
      fill(
        course,
        ...range(length / BETWEEN_POSTS).map((nth) => post(BETWEEN_POSTS * (nth + 1))),
        ...moverInFront([...totals.keys()], mover ?? winners[0]).map((seat) => riders[seat]),
      );
    },

    /** @param {number} seat @param {number} points */
    advance(seat, points) {
      totals[seat] += points;
      return animate(riders[seat], drive(seat), 600, "ease-out");
    },
  };
}
