// The set-up form's fields for the game's options.

import { all } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {Record<string, unknown>} Options */

export const fields = [...all("[data-option]", HTMLInputElement), ...all("[data-option]", HTMLSelectElement)];

/** @returns {Options} */
export function optionsInTheForm() {
  return Object.fromEntries(fields.map((field) => [field.dataset.option, valueIn(field)]));
}

/** A field whose option is not among them stays as it is. @param {Options} options */
export function putInTheForm(options) {
  for (const field of fields) {
    const value = options[field.dataset.option ?? ""];
    if (typeof value === "boolean" && field instanceof HTMLInputElement) field.checked = value;
    else if (value !== undefined) field.value = String(value ?? "");
  }
}

/** Its label, and what is chosen. @param {string} option */
export function fieldInWords(option) {
  const field = fields.find((each) => each.dataset.option === option);
  const label = field?.closest("label")?.querySelector(":scope > span")?.textContent;
  if (field instanceof HTMLSelectElement) return `${label} – ${field.selectedOptions[0].text}`;
  return `${label} – ${field?.checked ? t("yes") : t("no")}`;
}

/** What is not a whole number goes as typed, for the server to explain. @param {HTMLInputElement | HTMLSelectElement} field */
function valueIn(field) {
  if (field instanceof HTMLSelectElement) return field.value;
  if (field.type === "checkbox") return field.checked;
  if (field.placeholder && !field.value.trim()) return null;
  if (field.type === "text") return field.value.trim();
  return /^-?\d+$/.test(field.value) ? Number(field.value) : field.value;
}
