// The page's own words. The server puts their translations in the page; the keys are the English.

import { byId } from "./dom.js";

export const language = document.documentElement.lang;
const LOCALE = language === "en" ? "en-GB" : language;

/** @type {Record<string, string | string[]>} */
const translations = JSON.parse(byId("words").textContent);
const plurals = new Intl.PluralRules(language);

// A language that was asked for by name is kept for the pages that follow.
if (new URLSearchParams(location.search).get("lang") === language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is withheld from plain HTTP.
  document.cookie = `stoher-lang=${language}; path=/; max-age=31536000; samesite=lax`;
}

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  return filled(String(translations[key] ?? key), values);
}

/** @param {string} key @param {string} plural @param {number} n @param {Record<string, string | number>} values */
export function counted(key, plural, n, values = {}) {
  const forms = translations[key] ?? [key, plural];
  const form = { one: 0, few: 1 }[String(plurals.select(n))] ?? forms.length - 1;
  return filled(forms[form], { n, ...values });
}

/** "Ada, Bo and Cy". @param {string[]} items */
export function inAList(items) {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** @param {number} time Milliseconds since 1970. @param {Intl.DateTimeFormatOptions} [style] */
export function dateInWords(time, style = { dateStyle: "long" }) {
  return new Date(time).toLocaleString(LOCALE, style);
}

/** Without case, accents or punctuation. @param {string} text */
export function plain(text) {
  return text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase();
}

/** @param {string} pattern @param {Record<string, string | number>} values */
function filled(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
