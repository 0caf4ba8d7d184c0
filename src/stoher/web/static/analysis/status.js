// The line under the moves: whose turn it is, or what has just gone wrong.

import { announce } from "../lib/announcer.js";
import { byId, fill, set } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";

const line = byId("said");
let usual = "";

/** What the line says when there is nothing else to say. @param {string} text */
export function setStatus(text) {
  usual = text;
  say();
}

/** With no text, the usual one comes back. @param {string} [text] @param {string} [tone] @param {HTMLElement} [offer] */
export function say(text, tone, offer) {
  fill(set(line, { "data-tone": text && tone }), text ?? usual, offer);
  if (text) announce(text);
}

/** @param {unknown} error */
export function sayError(error) {
  say(reasonFor(error), "refusal");
}
