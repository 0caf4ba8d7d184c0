// What a table says: to a screen reader through the live region, or else aloud. Never both.

import { byId, html } from "./dom.js";

/** @typedef {import("../speech/queue.js").Line} Line */

/** @type {(line: Line) => boolean} */
let sayAloud = () => false;

/** @param {typeof sayAloud} voice Returns whether it takes the line. */
export function announceAloud(voice) {
  sayAloud = voice;
}

/** @param {string} text @param {Line["topic"]} [topic] By default, it answers what somebody has just done. */
export function announce(text, topic = "answer") {
  const ifUnsaid = () => tellScreenReader(text);
  if (!sayAloud({ text, topic, ifUnsaid })) ifUnsaid();
}

/** @param {string} text */
function tellScreenReader(text) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > 8) announcer.firstElementChild?.remove();
}
