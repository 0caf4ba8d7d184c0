// Every throw of one, two or three dice, as tables with a square for each.

import { die } from "../kit/dice.js";
import { all, html, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { barsOf, FACES } from "./throws.js";

export const MOST_DICE = 3;

/** Three dice take six tables: one for each face of the first. @param {Lab.Question} question */
export function squares(question, { blank = false } = {}) {
  const { dice = 1, bars } = question;
  const isNumbered = bars.every(({ label }) => String(label).length < 5) && isOneBarEach(question);

  /** @param {number[]} faces */
  function square(faces) {
    const counted = barsOf(question, faces);
    const bar = counted.length === 1 && !blank ? bars[counted[0]] : undefined;
    const attributes = {
      "data-throw": faces.join(""),
      "data-bars": counted.join(" "),
      "data-mood": bar?.mood,
    };
    const counts = html("span", { class: "unseen counts" }, t("counts"));
    return html("td", attributes, isNumbered && bar?.label, counts);
  }

  /** @param {number[]} first */
  function table(first) {
    const heads = FACES.map((face) => html("th", { scope: "col" }, die(face)));
    /** @param {number[]} before */
    const row = (before) => FACES.map((face) => square([...before, face]));
    if (dice === 1) return html("table", {}, html("tr", {}, ...heads), html("tr", {}, ...row([])));
    const corner = html("td", { class: "corner" }, ...first.map((face) => die(face)));
    const rows = FACES.map((face) =>
      html("tr", {}, html("th", { scope: "row" }, die(face)), ...row([...first, face])),
    );
    return html("table", {}, html("tr", {}, corner, ...heads), ...rows);
  }

  const tables = dice === MOST_DICE ? FACES.map((face) => table([face])) : [table([])];
  return html("div", { class: "squares", "data-dice": dice, "data-numbered": isNumbered || null }, ...tables);
}

/** @param {Element} tables @param {number} bar @param {number[]} [thrown] Its square is ringed. */
export function lightUp(tables, bar, thrown) {
  for (const square of all("[data-throw]", HTMLElement, tables)) {
    const isLit = square.dataset.bars?.split(" ").includes(String(bar));
    set(square, {
      "data-lit": isLit || null,
      "data-thrown": square.dataset.throw === thrown?.join("") || null,
    });
  }
}

/** @param {Lab.Question} question */
function isOneBarEach({ bars, dice = 1 }) {
  return bars.reduce((ways, { fraction }) => ways + (fraction?.[0] ?? 0), 0) === 6 ** dice;
}
