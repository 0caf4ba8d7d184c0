// The dock: whose turn it is, what they may do, and the buttons for doing it.

import { badgeWithLine } from "../kit/badge.js";
import { all, byId, html, icon, refill, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { pictureFor } from "./button-pictures.js";
import { declining, isAbsent } from "./presence.js";
import { faceAt } from "./scene.js";

const prompt = byId("prompt");
const offers = byId("offers");
/** @type {Offer[]} */
let onOffer = [];

/** @param {State} state */
export function turnLine(state, name = state.names[state.to_move ?? 0]) {
  const seat = state.to_move ?? 0;
  const aloneHere = state.names.length === 1 || (state.shared && state.mine.length === 1);
  if (aloneHere && state.actions.length) return t("Your turn");
  if (state.seats[seat] === "open") return t("Waiting for a friend");
  return state.resigned.includes(seat) || state.away.includes(seat)
    ? t("The computer plays for: {name}", { name })
    : t("{name} to play", { name });
}

/** @param {State} state */
export function promptLine(state) {
  const seat = state.to_move ?? 0;
  if (state.computer_to_move) return t("The computer is playing…");
  if (state.actions.length) return state.prompt ?? "";
  if (state.seats[seat] === "open") return t("The game goes on when somebody takes the free seat.");
  if (!state.mine.length && !state.host) return t("You are watching.");
  if (state.declined.includes(seat)) return declining([seat], state);
  return isAbsent(seat, state)
    ? t("{name} is not connected just now.", { name: state.names[seat] })
    : t("Wait for your turn.");
}

/** @param {State} state @param {SVGElement} badge */
export function showTurn(state, badge) {
  const seat = state.to_move ?? 0;
  const line = badgeWithLine(badge, state.names[seat], (name) => turnLine(state, name));
  badge.after(faceAt(seat, state) || "");
  refill(byId("turn"), line);
  showPrompt(promptLine(state));
}

/** @param {State} state */
export function whyNoUndo(state) {
  if (!state.mine.length) return t("You have no seat at this table.");
  return state.computer_to_move ? t("Wait until the computer has played.") : state.why_no_undo;
}

/** @param {State} state */
export function showTools(state) {
  set(byId("undo"), { "aria-disabled": Boolean(whyNoUndo(state)) });
  const isNobodysHere = state.mine.length > 0 && state.mine.every((seat) => state.unaided.includes(seat));
  const isOffered = state.has_choices && state.hints && !isNobodysHere;
  set(byId("hint"), {
    "aria-disabled": !state.actions.length || (isOffered && Boolean(state.why_no_hint)),
    "data-why": state.actions.length ? state.why_no_hint : t("A hint is for the player whose turn it is."),
  }).hidden = !isOffered;
}

/** What holds the place of the buttons while there are none. @param {State} state @returns {Offer} */
export function idleOffer(state) {
  return state.actions.length
    ? { action: "", label: t("Choose on the table") }
    : { action: "", label: "…", picture: "wait", why: promptLine(state) };
}

/** @param {string} text @param {"refusal" | "hint" | "step"} [tone] @param {string} [heading] */
export function showPrompt(text, tone, heading) {
  refill(set(prompt, { "data-tone": tone }), heading && html("strong", {}, `${heading}. `), text);
}

/** Buttons are reused, so that the focus stays on the main one from turn to turn. @param {Offer[]} offered */
export function showOffers(offered) {
  onOffer = offered;
  while (offers.childElementCount > offered.length) offers.lastElementChild?.remove();
  for (const [index, { label, action, quiet, why }] of offered.entries()) {
    const picture = pictureFor(offered[index]);
    const button = offers.children[index] ?? offers.appendChild(html("button"));
    set(button, {
      class: index || quiet ? "button" : "button primary",
      "data-action": action,
      "data-picture": picture,
      "aria-disabled": !action,
      "data-why": action ? null : (why ?? t("First touch your choice on the table.")),
    });
    refill(button, icon(picture), label);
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
