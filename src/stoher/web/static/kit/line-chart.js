// What the charts of a game share: a line for each player, from the first step to the last.

import { svg } from "../lib/dom.js";

/**
 * Places are in hundredths of the chart's width and height, so that it fills a box of any shape.
 * @param {object} chart
 * @param {string} chart.title
 * @param {string} chart.label For a screen reader.
 * @param {number} chart.lastStep
 * @param {[least: number, most: number]} chart.range
 * @param {(value: number) => string} chart.written
 */
export function lineChart({ title, label, lastStep, range: [least, most], written }) {
  const x = (/** @type {number} */ step) => (100 * step) / (lastStep || 1);
  const y = (/** @type {number} */ value) => 100 - (100 * (value - least)) / (most - least || 1);
  const lines = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const element = svg(
    "svg",
    { role: "img", "aria-label": label },
    ...["0", "50%", "100%"].map((level) => svg("line", { class: "axis", x2: "100%", y1: level, y2: level })),
    svg("text", { y: -6 }, title),
    ...[least, most].map((value) =>
      svg("text", { x: -3, y: `${y(value)}%`, dy: 4, "text-anchor": "end" }, written(value)),
    ),
    lines,
  );
  return {
    element,
    x,
    y,
    /** @param {SVGElement} badge @param {[step: number, value: number][]} points */
    addLine(badge, points) {
      const places = points.map(([step, value]) => [x(step), y(value)]);
      lines.append(svg("polyline", { ...colourOf(badge), points: places.join(" ") }));
    },
  };
}

/** The attributes that give a mark the colour of a player's badge. @param {SVGElement} badge */
export function colourOf({ dataset }) {
  return { "data-seat": dataset.seat, "data-side": dataset.side };
}
