// Numbers as the reader's language writes them.

import { html } from "../lib/dom.js";
import { language } from "../lib/words.js";

export const whole = new Intl.NumberFormat(language, { maximumFractionDigits: 0 }).format;
const TENTHS = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

/** Only what is certain is called 0% or 100%. @param {number} chance */
export function percent(chance) {
  if (chance >= 0.001 && chance <= 0.999) return TENTHS.format(chance);
  return chance.toLocaleString(language, {
    style: "percent",
    maximumSignificantDigits: chance < 0.5 ? 2 : 5,
  });
}

/** @param {number} number */
export function mean(number) {
  const places = number < 100 ? 2 : 0;
  return number.toLocaleString(language, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** @param {[number, number]} fraction */
export function stacked([over, under]) {
  const slash = html("span", { class: "unseen" }, "/");
  return html(
    "span",
    { class: "fraction" },
    html("span", {}, whole(over)),
    slash,
    html("span", {}, whole(under)),
  );
}

/** "6 × 6 = 36". @param {number} dice */
export function allThrows(dice) {
  return dice > 1 ? `${Array(dice).fill(6).join(" × ")} = ${whole(6 ** dice)}` : "6";
}

/** "=" if `percent` loses nothing of it. @param {number} chance */
export function equalSign(chance) {
  return Math.abs(1000 * chance - Math.round(1000 * chance)) < 1e-9 ? "=" : "≈";
}
