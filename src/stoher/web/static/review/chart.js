// The chances through a game: a line for each player, and a ring at each costly decision.

import { colourOf, lineChart } from "../kit/line-chart.js";
import { set, svg } from "../lib/dom.js";
import { nearest, pointIn } from "../lib/geometry.js";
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
  const { x, y, axes } = lineChart(CHART, last, [least, (least + most) / 2, most]);

  const cursor = svg("path", { class: "cursor" });
  const element = axes(measure, measure, (value) => written(findings, value));
  element.append(
    cursor,
    ...chart[0].values.map((_, seat) =>
      svg("polyline", {
        ...colourOf(badge(seat)),
        points: chart.map(({ step, values }) => [x(step), y(values[seat])]).join(" "),
      }),
    ),
    ...lessons.map(({ step, seat }) =>
      svg("circle", {
        ...colourOf(badge(seat)),
        class: "lesson",
        cx: x(step),
        cy: y(valuesAt(findings, step)[seat]),
        r: 3.5,
      }),
    ),
  );
  element.addEventListener("click", (event) => {
    const [touched] = pointIn(element, event);
    const lesson = nearest(lessons, ({ step }) => Math.abs(x(step) - touched), 8);
    goTo(lesson?.step ?? Math.round((last * (touched - left)) / (width - left - right)));
  });
  return {
    element,
    /** @param {number} step */
    pointAt: (step) => set(cursor, { d: `M${x(step)} ${top - 3}V${height - bottom + 3}` }),
  };
}
