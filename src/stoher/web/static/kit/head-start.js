// A head start: its sign, and choosing its steps.

import { html, range } from "../lib/dom.js";
import { counted, t } from "../lib/words.js";

const MOST = 3;

/** A chevron for each step. @param {number} steps @param {string} label */
export function stepsSign(steps, label) {
  return html(
    "span",
    { class: "steps-sign", role: "img", title: label, "aria-label": label },
    "›".repeat(steps),
  );
}

/** @param {number} steps */
export function stepsInWords(steps) {
  return counted("{n} step ahead", "{n} steps ahead", steps);
}

/** The options of a `<select>`. @param {number} chosen */
export function stepsToChoose(chosen) {
  return range(MOST + 1).map((value) =>
    html(
      "option",
      { value, selected: value === chosen ? "" : null },
      value ? t("{steps} of {most}", { steps: value, most: MOST }) : t("none"),
    ),
  );
}
