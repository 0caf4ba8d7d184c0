// Finding games by a name, a number or a kind.

import { plain } from "../lib/words.js";

/** @typedef {string[][]} Names Each as a list of plain words. */

/** @param {string} text */
export function wordsOf(text) {
  return [...(plain(text).match(/\p{L}+|\p{N}+/gu) ?? [])];
}

/**
 * The games with a name that goes on as was typed. If there are none, those that have each word somewhere.
 * @template Game
 * @param {Map<Game, Names>} games
 * @param {string} typed
 */
export function found(games, typed) {
  const words = wordsOf(typed);
  const those = (/** @type {(names: Names) => boolean} */ fit) =>
    [...games].flatMap(([game, names]) => (fit(names) ? [game] : []));
  const byPhrase = those((names) => names.some((name) => hasPhrase(name, words.join(""))));
  return byPhrase.length ? byPhrase : those((names) => words.every((word) => hasWord(names.flat(), word)));
}

/** @param {Names} names @param {string} typed */
export function isCalled(names, typed) {
  return names.some((name) => name.join("") === wordsOf(typed).join(""));
}

/** Whether one of them begins as was typed, with at least four letters. @param {Names} names @param {string} typed */
export function isBegun(names, typed) {
  const phrase = wordsOf(typed).join("");
  return phrase.length > 3 && names.some((name) => name.join("").startsWith(phrase));
}

/** Spaces do not count, so "ceelo" and "654" are found. A bare number must be whole. @param {string[]} name @param {string} phrase */
function hasPhrase(name, phrase) {
  return name.some((_, start) => {
    const rest = name.slice(start);
    if (!isNumber(phrase)) return rest.join("").startsWith(phrase);
    return rest.some((_, end) => rest.slice(0, end + 1).join("") === phrase);
  });
}

/** @param {string[]} known @param {string} word */
function hasWord(known, word) {
  return known.some((each) => (isNumber(word) ? each === word : each.includes(word)));
}

/** @param {string} text */
function isNumber(text) {
  return /^\d+$/.test(text);
}
