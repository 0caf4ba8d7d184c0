// A greyed button says why when it is touched. Its reason is in `data-why`.

import { t } from "../lib/words.js";

/** @param {HTMLElement} root @param {(why: string) => void} say */
export function explainGreyedButtons(root, say) {
  // Before the button's own listener, which may be what greys it.
  root.addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest('.button[aria-disabled="true"]');
      // Even a greyed Undo can put back half a move, so it answers for itself.
      if (!button || button.id === "undo") return;
      event.stopPropagation();
      say(button.getAttribute("data-why") ?? t("That is not possible just now."));
    },
    { capture: true },
  );
}
