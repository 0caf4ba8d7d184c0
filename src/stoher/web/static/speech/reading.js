// The buttons that read a text aloud. Each names its text in `data-reads`.

import { all, byId, fill, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { hasVoice, NO_VOICE, speech } from "./voice.js";

const BLOCKS = "h2, h3, p, li, tr, small";

/** Those that are on show. Drawn dice are said as their numbers. @param {Element} source */
export function sentencesIn(source) {
  return wordsIn(source)
    .split(/\n|(?<=[.!?])\s+(?=\p{Lu})/u)
    .map((sentence) => sentence.replace(/\s+/g, " ").replace(/ (?=[,.;:])|^ |[; ]+$/g, ""))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** @param {Node} node @returns {string} */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent?.replaceAll("\n", " ") ?? "";
  if (node.matches("[hidden], .read-aloud, .to-the-lab")) return "";
  if (node.matches("[role=img], img, svg")) return ` ${node.getAttribute("aria-label") ?? ""} `;
  const words = [...node.childNodes].map(wordsIn).join("");
  if (node.matches("th, td")) return words.trim() && `${words}; `;
  return node.matches(BLOCKS) ? `\n${words}\n` : words;
}

/** @param {(why: string) => void} [sayWhyNot] For a button that has no line of its own for that. */
export function offerReading(sayWhyNot) {
  /** @type {HTMLElement | undefined} */
  let pressed;
  const buttons = all("[data-reads]", HTMLElement);
  for (const button of buttons) {
    const note = button.parentElement?.querySelector("[role=status]");
    const explain = async () => {
      const why = (await hasVoice()) ? t("The device’s voice does not work just now.") : NO_VOICE;
      if (note) fill(note, why);
      else sayWhyNot?.(why);
    };
    const isOn = () => pressed === button && speech.isReading;
    button.addEventListener("click", () => {
      if (isOn()) return speech.stop();
      pressed = button;
      note?.replaceChildren();
      speech.read(sentencesIn(byId(button.dataset.reads ?? "")), explain);
    });
    button.closest("dialog")?.addEventListener("close", () => isOn() && speech.stop());
    addEventListener("stoher-speech", () => set(button, { "aria-pressed": isOn() }));
  }
}
