// The dock: whose turn it is, what they may do, and the buttons for doing it.

import { who } from "../kit/badge.js";
import { all, byId, fill, html, set } from "../lib/dom.js";
import { t } from "../lib/words.js";

const prompt = byId("prompt");
const offers = byId("offers");
/** @type {Offer[]} */
let onOffer = [];

/** @param {State} state */
export function turnLine(state) {
  const name = state.names[state.to_move ?? 0];
  if (state.names.length === 1 && state.actions.length) return t("Your turn");
  return state.resigned.includes(state.to_move ?? -1)
    ? t("The computer plays for: {name}", { name })
    : t("{name} to play", { name });
}

/** @param {State} state */
export function promptLine(state) {
  if (state.computer_to_move) return t("The computer is playing…");
  return state.actions.length
    ? (state.prompt ?? "")
    : t("You are watching. Only the browser that began this game can play it.");
}

/** @param {State} state @param {SVGElement} badge */
export function showTurn(state, badge) {
  fill(byId("turn"), who(badge, turnLine(state)));
  showPrompt(promptLine(state));
  set(byId("undo"), { "aria-disabled": !state.can_undo || state.computer_to_move });
  set(byId("hint"), { "aria-disabled": !state.actions.length });
}

/** @param {string} text @param {"refusal" | "hint"} [tone] @param {string} [heading] */
export function showPrompt(text, tone, heading) {
  fill(set(prompt, { "data-tone": tone }), heading && html("strong", {}, `${heading}. `), text);
}

/** Buttons are reused, so that the focus stays on the main one from turn to turn. @param {Offer[]} offered */
export function showOffers(offered) {
  onOffer = offered;
  while (offers.childElementCount > offered.length) offers.lastElementChild?.remove();
  for (const [index, { label, action, quiet }] of offered.entries()) {
    const button = offers.children[index] ?? offers.appendChild(html("button"));
    set(button, {
      class: index || quiet ? "button" : "button primary",
      "data-action": action,
      "aria-disabled": !action,
    });
    fill(button, label);
  }
}

/** @param {string} action */
export function markHinted(action) {
  for (const button of all("button", HTMLElement, offers))
    button.classList.toggle("hinted", button.dataset.action === action);
}

/** @param {(action: string) => void} play */
export function whenOffered(play) {
  offers.addEventListener("click", ({ target }) => {
    const offer = onOffer.find((_, index) => offers.children[index] === target);
    if (offer?.run) offer.run();
    else if (offer?.action) play(offer.action);
  });
}
