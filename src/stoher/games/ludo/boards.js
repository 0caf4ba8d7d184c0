// The ludo boards. Each is drawn as one arm, turned about 0,0 as often as there are arms.

import { ring as disc } from "../../kit/board.js";
import { range, svg } from "../../lib/dom.js";

const CELL = 40;

/**
 * @typedef {object} Layout
 * @property {number} arms
 * @property {Point} size Cells across and down.
 * @property {Point[]} ring One arm's share of the track, from the start square.
 * @property {number} lastOnTrack
 * @property {Point[]} column
 * @property {Point[]} yard
 * @property {Point[]} centre Where finished pieces stand, on a board that has a centre.
 * @property {string[]} motto Painted between the arms, in reading order.
 * @property {(layout: Layout) => SVGElement[]} arm
 * @property {() => SVGElement[]} [card] What lies under the arms, if not a square.
 */

/** @param {string} cells @returns {Point[]} */
function points(cells) {
  return cells.split(" ").map((cell) => {
    const [x, y] = cell.split(",").map(Number);
    return [x * CELL, y * CELL];
  });
}

/** @param {Point} point */
function arrow([x, y], turn = 0, kind = "way") {
  return svg("path", {
    class: kind,
    d: "M-9 0H8M1-7 8 0 1 7",
    transform: `translate(${x} ${y}) rotate(${turn})`,
  });
}

/** @param {Point} point @param {number} side @param {string} kind */
function square([x, y], side, kind, rx = 5) {
  return svg("rect", { class: kind, x: x - side / 2, y: y - side / 2, width: side, height: side, rx });
}

const [SIX_YARD] = points("-2.65,4.59");

/** @type {Record<string, Layout>} */
const LAYOUTS = {
  cross: {
    arms: 4,
    size: [15, 15],
    ring: points("-1,6 -1,5 -1,4 -1,3 -1,2 -2,1 -3,1 -4,1 -5,1 -6,1 -7,1 -7,0 -7,-1"),
    lastOnTrack: 50,
    column: points("0,6 0,5 0,4 0,3 0,2"),
    yard: points("-5.4,3.7 -3.6,3.7 -5.4,5.5 -3.6,5.5"),
    centre: points("-0.75,1.2 -0.25,1.2 0.25,1.2 0.75,1.2"),
    motto: [],
    arm: ({ ring, column, yard }) => [
      square([-4.5 * CELL, 4.5 * CELL], 5.7 * CELL, "own", 18),
      square([-4.5 * CELL, 4.5 * CELL], 4.2 * CELL, "plain", 26),
      ...yard.map((point) => disc(point, 26, "pale")),
      ...ring.map((point, index) => square(point, CELL - 2, index ? "plain" : "own")),
      ...column.map((point) => square(point, CELL - 2, "pale")),
      svg("path", { class: "own", d: "M0 0-59 59H59Z" }),
      arrow(ring[0], -90),
      arrow([0, 7 * CELL], -90, "way turning"),
    ],
  },
  czech: {
    arms: 4,
    size: [11, 11],
    ring: points("-1,5 -1,4 -1,3 -1,2 -1,1 -2,1 -3,1 -4,1 -5,1 -5,0"),
    lastOnTrack: 39,
    column: points("0,4 0,3 0,2 0,1"),
    yard: points("-4.8,3.65 -3.7,3.65 -4.8,4.85 -3.7,4.85"),
    centre: [],
    motto: ["Člověče,", "nezlob se", "a házej", "dál!"],
    arm: ({ ring, column, yard }) => [
      svg("path", { class: "road", d: "M-40 183V40H-200V-23" }),
      square([-4.25 * CELL, 4.25 * CELL], 2.35 * CELL, "own", 22),
      ...yard.map((point) => disc(point, 17, "pale")),
      ...ring.map((point, index) => disc(point, 17, index ? "plain" : "own")),
      ...column.map((point) => disc(point, 16, "pale")),
      arrow(ring[0], -90),
    ],
  },
  six: {
    arms: 6,
    size: [13, 11.6],
    ring: points(
      "-1.02,5.25 -1.02,4.25 -1.02,3.25 -1.3,2.252 -2.305,2.508 -3.171,3.008 -4.037,3.508 -4.547,2.625",
    ),
    lastOnTrack: 47,
    column: points("0,4.25 0,3.27 0,2.29 0,1.31"),
    yard: points("-2.81,3.98 -2.04,4.43 -3.26,4.75 -2.49,5.2"),
    centre: [],
    motto: [],
    card: () => [hexagon(SIX_YARD, 54), rosette()],
    arm: ({ ring, column, yard }) => [
      road([...ring, turned(ring[0], 60)]),
      disc(SIX_YARD, 44, "own"),
      ...yard.map((point) => disc(point, 15, "pale")),
      ...ring.map((point, index) => disc(point, 17, index ? "plain" : "own")),
      ...column.map((point) => disc(point, 16, "pale")),
      arrow(ring[0], -90),
    ],
  },
};

/** Clockwise about 0,0. @param {Point} point @param {number} degrees @returns {Point} */
function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [Number((x * cos - y * sin).toFixed(1)), Number((x * sin + y * cos).toFixed(1))];
}

/** The line that joins the squares of one arm. It stops short of the next arm's start. @param {Point[]} squares */
function road(squares) {
  const [[x, y], [endX, endY]] = squares.slice(-2);
  const end = [x + 0.58 * (endX - x), y + 0.58 * (endY - y)];
  return svg("polyline", { class: "road", points: [...squares.slice(0, -1), end].join(" ") });
}

/** Its corners are rounded about the six turns of one point. @param {Point} middle @param {number} radius */
function hexagon([x, y], radius) {
  const corners = range(6).map(
    (turn) =>
      `${turned([x, y + radius], 60 * turn)}A${radius} ${radius} 0 0 1 ${turned([-x, y + radius], 60 * (turn + 1))}`,
  );
  return svg("path", { class: "card", d: `M${corners.join("L")}Z` });
}

function rosette() {
  const petals = range(6).map((turn) =>
    svg("path", { d: "M0 0Q12 17 0 34-12 17 0 0", transform: `rotate(${30 + 60 * turn})` }),
  );
  return svg("g", { class: "rosette" }, ...petals);
}

export class LudoBoard {
  /** @param {string} name @param {number[]} corners By seat. @param {number} bottom The seat whose yard is at the bottom left. */
  constructor(name, corners, bottom) {
    this.name = name;
    this.layout = LAYOUTS[name];
    this.corners = corners;
    this.bottom = bottom;
    /** Half its width and height. */
    this.half = this.layout.size.map((cells) => (cells * CELL) / 2 + 9);
  }

  /** In degrees. @param {number} corner */
  angle(corner) {
    return ((corner - this.corners[this.bottom]) * 360) / this.layout.arms;
  }

  /** @param {number} place */
  inCentre(place) {
    return place > this.layout.lastOnTrack + this.layout.column.length;
  }

  /** Where a piece stands after so many steps; -1 is the yard. @param {number} seat @param {number} piece @param {number} place */
  point(seat, piece, place) {
    const { ring, lastOnTrack, column, yard, centre } = this.layout;
    const corner = this.corners[seat];
    if (place < 0) return turned(yard[piece], this.angle(corner));
    if (place <= lastOnTrack)
      return turned(ring[place % ring.length], this.angle(corner + Math.floor(place / ring.length)));
    return turned(column[place - lastOnTrack - 1] ?? centre[piece], this.angle(corner));
  }

  /** @param {number} seat @returns {Point} */
  middleOfYard(seat) {
    const [[left, top], [right, bottom]] = [0, 3].map((piece) => this.point(seat, piece, -1));
    return [(left + right) / 2, (top + bottom) / 2];
  }

  /** @param {boolean} hasSafeStarts */
  drawing(hasSafeStarts) {
    const { half, layout, corners } = this;
    // An empty corner still has a colour: one that no player has.
    const spare = range(layout.arms).filter((seat) => seat >= corners.length);
    const arms = range(layout.arms).map((corner) => {
      const taken = corners.includes(corner);
      const seat = taken ? corners.indexOf(corner) : spare.shift();
      const angle = this.angle(corner);
      // Six colours are too many to tell apart by colour alone.
      const symbols = (taken && layout.arms > 4 ? layout.column : []).map((point) =>
        svg("use", {
          class: "sign",
          href: `#symbol-${seat}`,
          transform: `translate(${point}) rotate(${-angle})`,
        }),
      );
      return svg(
        "g",
        { "data-seat": seat, class: taken ? null : "unused", transform: `rotate(${angle})` },
        ...layout.arm(layout),
        ...symbols,
        taken && hasSafeStarts && disc(layout.ring[0], 20, "safe"),
      );
    });
    return svg(
      "g",
      { class: `ludo-${this.name}`, "aria-hidden": true },
      ...(layout.card?.() ?? [square([0, 0], 2 * half[0] - 4, "card", 14)]),
      ...arms,
      ...layout.motto.map((word, index) =>
        svg("text", { class: "motto", x: index % 2 ? 135 : -135, y: index < 2 ? -88 : 88 }, word),
      ),
    );
  }
}
