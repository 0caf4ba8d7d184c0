// The slider that tries a simple rule against perfect play. Every place of it was worked out beforehand.

import { fill, html, set, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { mean, percent } from "./numbers.js";

/** @param {Lab.Trial} trial @param {number} index */
export function drawTrial({ asks, lesson, places, best, first, is_a_chance }, index) {
  const written = is_a_chance ? percent : mean;
  const figures = [best, ...places.flatMap(({ result, margin = 0 }) => [result - margin, result + margin])];
  const [low, high] = [Math.min(...figures), Math.max(...figures)];
  const x = (/** @type {number} */ place) => (100 * place) / Math.max(1, places.length - 1);
  const y = (/** @type {number} */ figure) => (high > low ? 8 + (84 * (high - figure)) / (high - low) : 50);
  /** @param {number} side Of the margin: 1 above the result, -1 below it, or 0. */
  const points = (side) =>
    places.map(({ result, margin = 0 }, place) => `${x(place)},${y(result + side * margin)}`);

  const dot = html("i", { class: "dot" });
  const curve = html(
    "div",
    { class: "curve", "aria-hidden": true },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { class: "margin", points: [...points(1), ...points(-1).toReversed()].join(" ") }),
      svg("polyline", { class: "own", points: points(0).join(" ") }),
      svg("polyline", { class: "best", points: `0,${y(best)} 100,${y(best)}` }),
    ),
    ...[...new Set([high, low])].map((figure) => {
      const mark = html("small", {}, written(figure));
      mark.style.top = `${y(figure)}%`;
      return mark;
    }),
    dot,
  );
  const rule = html("label", { for: `rule-${index}`, class: "rule" });
  const slider = html("input", {
    id: `rule-${index}`,
    type: "range",
    min: 0,
    max: places.length - 1,
    value: first,
    "aria-label": t("Your rule"),
  });
  const own = html("dd");

  function show() {
    const place = places[slider.valueAsNumber];
    const result = written(place.result) + (place.margin ? ` ± ${written(place.margin)}` : "");
    fill(rule, place.rule);
    fill(own, result);
    set(slider, { "aria-valuetext": `${place.rule} ${result}. ${t("Perfect play")}: ${written(best)}` });
    Object.assign(dot.style, { left: `${x(slider.valueAsNumber)}%`, top: `${y(place.result)}%` });
  }

  /** @param {MouseEvent} event */
  function point({ clientX }) {
    const { left, width } = curve.getBoundingClientRect();
    slider.valueAsNumber = Math.round(((clientX - left) / width) * (places.length - 1));
    show();
  }

  slider.addEventListener("input", show);
  curve.addEventListener("click", point);
  curve.addEventListener("pointermove", (event) => event.buttons && point(event));
  show();
  const method = places[0].margin
    ? t(
        "The rule’s results are estimates from simulated games. 19 times in 20, the true figure is within the margin.",
      )
    : t("These results are worked out exactly, and then rounded.");
  return html(
    "section",
    { class: "paper trial" },
    html(
      "div",
      { class: "about" },
      html("h2", {}, t("Try a rule")),
      html("p", {}, asks),
      html(
        "dl",
        {},
        html("div", { class: "own" }, html("dt", {}, t("Your rule")), own),
        html("div", { class: "best" }, html("dt", {}, t("Perfect play")), html("dd", {}, written(best))),
      ),
    ),
    html("div", { class: "sliding" }, curve, slider, rule),
    html(
      "div",
      { class: "after" },
      html("details", {}, html("summary", {}, t("What does it show?")), html("p", {}, lesson)),
      html("p", { class: "note" }, method),
    ),
  );
}
