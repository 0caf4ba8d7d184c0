// Telling the player why not, in whichever panel is on show.

import { announce } from "../lib/announcer.js";
import { all, byId, fill } from "../lib/dom.js";
import { reasonFor } from "../lib/errors.js";
import { NoAnswer } from "../lib/refusals.js";
import { whenReachable } from "../lib/transport.js";
import { promptLine, showPrompt } from "./dock.js";

/** @param {string} text */
export function sayWhyNot(text) {
  const place = placeOnShow();
  if (place.id === "prompt") showPrompt(text, "refusal");
  else fill(place, text);
  announce(text);
}

/** If the server does not answer, the message goes when it is back. @param {unknown} error @param {() => State} state */
export function sayError(error, state) {
  for (const dialog of all("#menu, #seating, #invitation", HTMLDialogElement)) dialog.close();
  const [reason, place] = [reasonFor(error), placeOnShow()];
  sayWhyNot(reason);
  if (!(error instanceof NoAnswer)) return;
  whenReachable().then(() => {
    if (place.textContent !== reason) return;
    if (place.id === "prompt") showPrompt(promptLine(state()));
    else fill(place, place.id === "why" && state().result?.why);
  });
}

function placeOnShow() {
  if (!byId("review").hidden) return byId("review-note");
  return byId(byId("ending").hidden ? "prompt" : "why");
}
