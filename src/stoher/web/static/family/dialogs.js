// The family's dialogs, of which one is open at a time, and the one that asks before a thing is done.

import { all, byId, fill, one } from "../lib/dom.js";
import { showError } from "../lib/errors.js";

const [yes, refusal] = ["yes", "confirm-refusal"].map(byId);

/** @param {string} id */
export function openDialog(id) {
  closeDialog();
  one(`#${id}`, HTMLDialogElement).showModal();
}

export function closeDialog() {
  for (const dialog of all("dialog[open]", HTMLDialogElement)) dialog.close();
}

/**
 * @param {string} consequences
 * @param {string} label On the button that agrees.
 * @param {() => Promise<void>} act If it succeeds, it must close this dialog or open another.
 */
export function confirm(consequences, label, act) {
  fill(byId("question"), consequences);
  fill(refusal);
  fill(yes, label);
  yes.onclick = ({ detail: taps }) => {
    // The question may have opened under a finger that was tapping twice.
    if (taps <= 1) act().catch((error) => showError(refusal, error));
  };
  openDialog("confirm");
}
