// What cannot be used says so when it is touched. A greyed button has its reason in `data-why`.

import { t } from "../lib/words.js";

/** @param {HTMLElement} root @param {(why: string) => void} say */
export function explainGreyedButtons(root, say) {
  // Before the button's own listener, which may be what greys it.
  root.addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element && event.target.closest('.button[aria-disabled="true"]');
      // Undo is left alone: even when greyed, it can cancel a move that is half entered.
      if (!button || button.id === "undo") return;
      event.stopPropagation();
      say(button.getAttribute("data-why") ?? t("That is not possible just now."));
    },
    { capture: true },
  );
}

/** A dice game's picture has much in it that only looks as if it could be chosen. @param {HTMLElement} face @param {Table} table */
export function explainIdleTouches(face, table) {
  face.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && !target.closest('button, input, [role="button"], [data-tappable]'))
        table.notNow();
    },
    { capture: true },
  );
}
