// Opening and closing the table's dialogs, and the two that ask and tell.

import { connectDialogs } from "../kit/dialogs.js";
import { byId, fill, one } from "../lib/dom.js";
import { isRepeat, tableChanged } from "../lib/double-tap.js";

const confirmation = one("#confirm", HTMLDialogElement);

connectDialogs();

// The question may open with its Yes under the finger that is tapping twice.
confirmation.addEventListener(
  "click",
  (event) => {
    if (!isRepeat()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

/** @param {string} question @param {() => void} onYes */
export function confirm(question, onYes) {
  one("#menu", HTMLDialogElement).close();
  fill(byId("question"), question);
  confirmation.returnValue = "";
  confirmation.onclose = () => confirmation.returnValue === "yes" && onYes();
  confirmation.showModal();
  tableChanged();
}

/** For when what was asked about has passed. */
export function withdrawQuestion() {
  confirmation.close();
}

/** @param {string} title @param {string} text @param {() => void} [afterwards] */
export function inform(title, text, afterwards) {
  const dialog = one("#information", HTMLDialogElement);
  fill(byId("information-title"), title);
  fill(byId("information-text"), text);
  dialog.onclose = afterwards ?? null;
  dialog.showModal();
}
