// The device's own voice, by the Web Speech API.

import { language, t } from "../lib/words.js";
import { bestVoice } from "./choosing.js";
import { SpeechQueue } from "./queue.js";

// In milliseconds.
const [WAIT_FOR_VOICES, WAIT_FOR_A_START, LONGEST_LETTER] = [3000, 1500, 150];

export const NO_VOICE = t("This device has no English voice. You may be able to add one in its settings.");

// The static site shows its pages in a frame. iOS asks each document for a touch, so the lasting one speaks.
/** @type {SpeechSynthesis | undefined} */
const synthesis = (frameElement ? parent : window).speechSynthesis;

/** @type {Promise<unknown> | undefined} */
let listing;
let [areListed, hasSpoken, isTouched] = [false, false, false];
/** Held here too, since Chrome forgets to end one that nothing refers to. @type {SpeechSynthesisUtterance | undefined} */
let current;

function voice() {
  return bestVoice(synthesis?.getVoices() ?? [], language, navigator.languages);
}

/** Some browsers list no voices until a while after they are first asked. */
export async function hasVoice() {
  if (synthesis && !synthesis.getVoices().length) {
    listing ??= new Promise((resolve) => {
      synthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, WAIT_FOR_VOICES);
    });
    await listing;
  }
  areListed = true;
  return Boolean(voice());
}

export function mayHaveVoice() {
  return Boolean(voice() || (synthesis && !areListed && !synthesis.getVoices().length));
}

/** @param {string} text @returns {Promise<boolean>} */
async function speak(text) {
  if (!synthesis) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  current = utterance;
  if (!voice()) await hasVoice();
  const chosen = voice();
  if (!chosen || utterance !== current) return false;
  Object.assign(utterance, { voice: chosen, lang: chosen.lang.replace("_", "-") });
  const isSaid = await new Promise((resolve) => {
    utterance.onstart = () => {
      hasSpoken = true;
    };
    utterance.onend = () => resolve(true);
    utterance.onerror = () => resolve(false);
    // Before the first touch, iOS does nothing and reports nothing.
    if (!isTouched) setTimeout(() => hasSpoken || synthesis.speaking || resolve(false), WAIT_FOR_A_START);
    // After the screen has been locked, the end may never be reported.
    setTimeout(resolve, 2 * WAIT_FOR_A_START + LONGEST_LETTER * text.length, true);
    synthesis.speak(utterance);
  });
  if (utterance === current) current = undefined;
  return isSaid;
}

function cancel() {
  current = undefined;
  synthesis?.cancel();
}

export const speech = new SpeechQueue({ speak, cancel }, () => dispatchEvent(new Event("stoher-speech")));

/** iOS lets a page speak only once it has done so in answer to a touch. @param {() => boolean} isWanted */
export function unlockByTouch(isWanted) {
  const unlock = () => {
    isTouched = true;
    if (!synthesis || hasSpoken || synthesis.speaking || !isWanted() || !mayHaveVoice()) return;
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { lang: language, volume: 0 }));
  };
  for (const touch of ["touchend", "click", "keydown"]) addEventListener(touch, unlock, { capture: true });
}

addEventListener("pagehide", () => speech.stop());
document.addEventListener("visibilitychange", () => document.hidden && speech.stop());
