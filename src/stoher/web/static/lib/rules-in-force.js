// A rule page holds the rules for all settings. This shows those of one table, and hides the rest.

import { all, fill } from "./dom.js";

/** @typedef {Record<string, unknown>} Settings Every option's value, and the number of `players`. */
/** @typedef {[name: string, values: string[], isAmong: boolean][][]} Condition As in `engine/conditions.py`. */

/** @param {ParentNode} within @param {Settings} settings */
export function showRulesInForce(within, settings) {
  for (const passage of all("[data-if]", HTMLElement, within))
    passage.hidden = !holds(JSON.parse(passage.dataset.if ?? ""), settings);
  for (const value of all("[data-setting]", HTMLElement, within)) {
    const { setting = "", forms } = value.dataset;
    fill(value, inWords(settings[setting], forms ? forms.split(",") : []));
  }
}

/** @param {Condition} condition @param {Settings} settings */
export function holds(condition, settings) {
  return condition.some((terms) =>
    terms.every(([name, values, isAmong]) => values.includes(String(settings[name] ?? null)) === isAmong),
  );
}

/** @param {unknown} number @param {string[]} forms Of the word that follows it: for one, for two to four, and for more. */
function inWords(number, forms) {
  const form = number === 1 ? 0 : [2, 3, 4].includes(Number(number)) ? 1 : forms.length - 1;
  return forms.length ? `${number} ${forms[form]}` : String(number);
}
