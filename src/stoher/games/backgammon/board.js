// The backgammon board's geometry and woodwork. Points are numbered as their player sees them: 0 is off, 25 the bar.

import { range, svg } from "../../lib/dom.js";

export const [OFF, BAR] = [0, 25];
export const WIDTH = 1330;
// Any lower, and the stacks of five would be hard to count.
export const LOWEST = 1200;
export const TRAY = 112;
const POINT = 100;
const MIDDLE = 90;
const RIM = 52;
const STACK = 5;
const PRINTED_HEIGHT = 1040;
// On a wide stage the trays stand in a column on the right, and the points get their height.
const COLUMN = 130;
const IN_THE_COLUMN = (WIDTH + COLUMN) / 2 + 2;

/** The layout that best fills this many pixels. @param {number} width @param {number} height @param {number} bottom */
export function boardToFit(width, height, bottom) {
  // On a large screen, longer points are worth slightly smaller men.
  const isWide = width / (WIDTH + COLUMN) > ((height > 500 ? 0.94 : 1) * height) / LOWEST;
  const [across, lowest] = isWide ? [WIDTH + COLUMN, LOWEST - 2 * TRAY] : [WIDTH, LOWEST];
  return new BackgammonBoard(Math.max(lowest, Math.min(1900, (across * height) / width)), bottom, isWide);
}

export class BackgammonBoard {
  /** @param {number} height Of the whole drawing, trays included. @param {number} bottom The seat whose home is at the bottom right. */
  constructor(height, bottom, isWide = false) {
    this.isWide = isWide;
    this.width = isWide ? WIDTH + COLUMN : WIDTH;
    this.height = height;
    this.bottom = bottom;
    // From the centre to where the points begin.
    this.edge = height / 2 - (isWide ? 0 : TRAY) - RIM;
  }

  /** 1 for what is drawn below the centre, and -1 above. @param {number} seat @param {number} point */
  half(seat, point) {
    return (seat === this.bottom) === point <= 12 ? 1 : -1;
  }

  /** @param {number} point */
  across(point) {
    const column = point <= 12 ? 12 - point : point - 13;
    return (column - 5.5) * POINT + (column < 6 ? -MIDDLE : MIDDLE) / 2;
  }

  /** Where a man lies. A tall stack is squeezed. @param {number} seat @param {number} point @param {number} index @param {number} count @returns {Point} */
  place(seat, point, index, count) {
    const half = this.half(seat, point);
    if (point === OFF && this.isWide) return [IN_THE_COLUMN, half * (this.height / 2 - 22 - 24 * index)];
    if (point === OFF) return [590 - 35 * index, this.#trayRow(half)];
    if (point === BAR) {
      const length = this.edge - (this.isWide ? 225 : 190);
      return [0, half * (135 + index * Math.min(POINT, length / Math.max(1, count - 1)))];
    }
    const room = Math.min(
      (this.edge - 2 * POINT + 40) / Math.max(1, count - 1),
      count > STACK ? (POINT * STACK) / count : POINT,
      POINT,
    );
    return [this.across(point), half * (this.edge - POINT / 2 - index * room)];
  }

  /** A man that is off is seen from its side. */
  offMan() {
    const [width, height] = this.isWide ? [88, 21] : [30, 88];
    return { x: -width / 2, y: -height / 2, width, height, rx: 6 };
  }

  /** @param {number} seat @returns {Point} */
  pipCountAt(seat) {
    const half = this.half(seat, OFF);
    return this.isWide ? [IN_THE_COLUMN, half * 60] : [-650, this.#trayRow(half)];
  }

  /** @param {number | null} holder @returns {Point} */
  cubeAt(holder) {
    if (holder === null) return [0, 0];
    const half = this.half(holder, OFF);
    return [0, this.isWide ? half * (this.edge + 2) : this.#trayRow(half)];
  }

  /** @param {number} half */
  #trayRow(half) {
    return half * (this.height / 2 - TRAY / 2 + 4);
  }

  /** @param {number} half */
  #tray(half) {
    if (!this.isWide) return { x: 70, y: this.#trayRow(half) - 50, width: 550, height: 100 };
    return { x: IN_THE_COLUMN - 52, y: half * (this.height / 2 - 190) - 187, width: 104, height: 374 };
  }

  /** The point under a finger, as this seat numbers it. @param {number} seat @param {Point} touch */
  pointAt(seat, [x, y]) {
    if (this.isWide ? x > WIDTH / 2 : Math.abs(y) > this.edge + RIM) return OFF;
    if (Math.abs(x) < MIDDLE / 2) return BAR;
    const column = Math.max(0, Math.min(11, Math.floor((x - (Math.sign(x) * MIDDLE) / 2) / POINT + 6)));
    return y > 0 === (seat === this.bottom) ? 12 - column : 13 + column;
  }

  /** @param {number} seat Whose numbers the points show. */
  drawing(seat) {
    const { edge } = this;
    const length = Math.min(edge - 70, 560);
    const points = range(24).flatMap((index) => {
      const [point, half] = [index + 1, this.half(seat, index + 1)];
      const x = this.across(point);
      const dark = (point + Number(seat === this.bottom)) % 2;
      return [
        svg("path", {
          class: dark ? "point dark" : "point",
          d: `M${x - 48} ${half * edge}h96L${x} ${half * (edge - length)}Z`,
        }),
        svg("text", { class: "point-number", x, y: half * (edge + RIM / 2) }, point),
      ];
    });
    return [
      svg("rect", {
        class: "case",
        x: -WIDTH / 2 + 3,
        y: -edge - RIM,
        width: WIDTH - 6,
        height: 2 * (edge + RIM),
        rx: 16,
      }),
      ...[-645, 45].map((x) =>
        svg("rect", { class: "field", x, y: -edge, width: 6 * POINT, height: 2 * edge }),
      ),
      ...points,
      ...[-1, 1].map((half) => svg("rect", { class: "tray", ...this.#tray(half), rx: 12 })),
    ];
  }
}

/**
 * The board is printed on two leaves that meet at the bar. On one, its points would be too narrow for the men.
 * @param {string} half "left" or "right"
 */
export function printedPart(half) {
  const woodwork = new BackgammonBoard(PRINTED_HEIGHT + 2 * TRAY, 0).drawing(0);
  const [width, height] = [WIDTH / 2, PRINTED_HEIGHT];
  const viewBox = `${half === "left" ? -width : 0} ${-height / 2} ${width} ${height}`;
  // The inner drawing cuts off the other half, and the trays.
  const inner = svg("svg", { viewBox, width, height }, ...woodwork);
  return svg("svg", { class: "board", role: "none", viewBox: `0 0 ${width} ${height}` }, inner);
}
