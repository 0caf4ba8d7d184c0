// What the charts of a game share: a line for each player, from the first step to the last.

import { svg } from "../lib/dom.js";

/**
 * @param {{width: number, height: number, left: number, right: number, top: number, bottom: number}} frame
 * @param {number} lastStep
 * @param {number[]} levels The values that are ruled and labelled, from the least to the most.
 */
export function lineChart({ width, height, left, right, top, bottom }, lastStep, levels) {
  const [least, most] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ step) => left + ((width - left - right) * step) / (lastStep || 1);
  const y = (/** @type {number} */ value) =>
    height - bottom - ((height - top - bottom) * (value - least)) / (most - least || 1);
  return {
    x,
    y,
    /** @param {string} title @param {string} label For a screen reader. @param {(value: number) => string} written */
    axes: (title, label, written) =>
      svg(
        "svg",
        { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
        svg("path", {
          class: "axis",
          d: levels.map((value) => `M${left} ${y(value)}H${width - right}`).join(""),
        }),
        svg("text", { x: left, y: 11 }, title),
        ...levels.map((value) =>
          svg("text", { x: left - 3, y: y(value) + 4, "text-anchor": "end" }, written(value)),
        ),
      ),
  };
}

/** The attributes that give a line the colour of a player's badge. @param {SVGElement} badge */
export function colourOf({ dataset }) {
  return { "data-seat": dataset.seat, "data-side": dataset.side };
}
