// What a page's dialogs have in common.

import { all, one } from "../lib/dom.js";

/** A button opens the dialog that its `data-opens` names, and a click outside a dialog closes it. */
export function connectDialogs() {
  for (const opener of all("[data-opens]", HTMLElement)) {
    opener.addEventListener("click", () => {
      opener.closest("dialog")?.close();
      one(`#${opener.dataset.opens}`, HTMLDialogElement).showModal();
    });
  }
  for (const dialog of all("dialog", HTMLDialogElement)) {
    dialog.addEventListener("click", ({ target, x, y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }
}
