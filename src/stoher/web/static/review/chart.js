// The chances through a game: a line for each player, and a ring at each costly decision.

import { set, svg } from "../lib/dom.js";
import { language } from "../lib/words.js";

const CHART = { width: 340, height: 92, left: 41, right: 10, top: 18, bottom: 7 };
const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** Only what is certain is called 0% or 100%. @param {Findings} findings @param {number} value */
export function written(findings, value) {
  if (findings.in_points) return String(Math.round(value));
  return PERCENT.format(Number.isInteger(value) ? value : Math.min(Math.max(value, 0.01), 0.99));
}

/** The last values that are known by this step. @param {Findings} findings @param {number} step */
export function valuesAt({ chart }, step) {
  return (chart.filter((point) => point.step <= step).pop() ?? chart[0]).values;
}

/**
 * @param {Findings} findings
 * @param {(seat: number) => SVGElement} badge
 * @param {(step: number) => void} goTo
 */
export function chancesChart(findings, badge, goTo) {
  const { width, height, left, right, top, bottom } = CHART;
  const { chart, lessons, measure } = findings;
  const last = chart[chart.length - 1].step;
  const every = chart.flatMap((point) => point.values);
  const [least, most] = findings.in_points ? [Math.min(...every), Math.max(...every)] : [0, 1];
  const x = (/** @type {number} */ step) => left + ((width - left - right) * step) / (last || 1);
  const y = (/** @type {number} */ value) =>
    height - bottom - ((height - top - bottom) * (value - least)) / (most - least || 1);
  const colours = (/** @type {number} */ seat) => {
    const { dataset } = badge(seat);
    return { "data-seat": dataset.seat, "data-side": dataset.side };
  };

  const cursor = svg("path", { class: "cursor" });
  const levels = [least, (least + most) / 2, most];
  const element = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": measure },
    svg("path", {
      class: "axis",
      d: levels.map((value) => `M${left} ${y(value)}H${width - right}`).join(""),
    }),
    svg("text", { x: left, y: 10 }, measure),
    ...levels.map((value) =>
      svg("text", { x: left - 3, y: y(value) + 4, "text-anchor": "end" }, written(findings, value)),
    ),
    cursor,
    ...chart[0].values.map((_, seat) =>
      svg("polyline", {
        ...colours(seat),
        points: chart.map(({ step, values }) => [x(step), y(values[seat])]).join(" "),
      }),
    ),
    ...lessons.map(({ step, seat }) =>
      svg("circle", {
        ...colours(seat),
        class: "lesson",
        cx: x(step),
        cy: y(valuesAt(findings, step)[seat]),
        r: 3.5,
      }),
    ),
  );
  element.addEventListener("click", ({ clientX, clientY }) => {
    const touched = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM()?.inverse()).x;
    const distance = (/** @type {number} */ step) => Math.abs(x(step) - touched);
    const [nearest] = lessons.map(({ step }) => step).sort((one, other) => distance(one) - distance(other));
    goTo(distance(nearest) < 8 ? nearest : Math.round((last * (touched - left)) / (width - left - right)));
  });
  return {
    element,
    /** @param {number} step */
    pointAt: (step) => set(cursor, { d: `M${x(step)} ${top - 3}V${height - bottom + 3}` }),
  };
}
