// The analyses in this browser's storage, so that a reload or the Back button loses nothing.

import { forget, recall, remember, storedTexts } from "../lib/memory.js";

/** @typedef {{analysis: App.Analysis, time: number, isEdited: boolean}} Kept */
/** Where somebody is in an analysis, and the editor's position while that is open. @typedef {{at: number, bottom: number, setup?: App.Setup}} Place */

/** The oldest go first. The room is shared with the tokens of this browser's tables, which must always fit. */
const [MOST_EDITED, MOST_UNTOUCHED, MOST_LETTERS] = [100, 10, 2_000_000];

/** @param {string} id @returns {Kept | null} */
export function recallAnalysis(id) {
  return recall(`analysis:${id}`, null);
}

/** Returns false if the browser will not store it. @param {string} id @param {App.Analysis} analysis @param {boolean} isEdited */
export function keepAnalysis(id, analysis, isEdited) {
  return remember(`analysis:${id}`, { analysis, time: Date.now(), isEdited });
}

/** @param {string} id */
export function forgetAnalysis(id) {
  forget(`analysis:${id}`);
  forget(`analysis-place:${id}`);
}

/** @param {string} id @returns {Place} */
export function recallPlace(id) {
  return recall(`analysis-place:${id}`, { at: 0, bottom: 0 });
}

/** @param {string} id @param {Place} place */
export function keepPlace(id, place) {
  remember(`analysis-place:${id}`, place);
}

/** The newest first. */
export function keptAnalyses() {
  return storedTexts(/^analysis:/)
    .flatMap(([key, text]) => {
      const id = key.slice("analysis:".length);
      const kept = recallAnalysis(id);
      return kept?.analysis ? [{ id, letters: text.length, ...kept }] : [];
    })
    .sort((one, other) => other.time - one.time);
}

/** Before a new one is kept. */
export function makeRoom() {
  const kept = keptAnalyses();
  const [edited, untouched] = [true, false].map((wanted) =>
    kept.filter(({ isEdited }) => isEdited === wanted),
  );
  let letters = 0;
  const fitting = [...edited.slice(0, MOST_EDITED), ...untouched.slice(0, MOST_UNTOUCHED)].filter((each) => {
    const fits = letters < MOST_LETTERS;
    letters += each.letters;
    return fits;
  });
  for (const each of kept) if (!fitting.includes(each)) forgetAnalysis(each.id);
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
