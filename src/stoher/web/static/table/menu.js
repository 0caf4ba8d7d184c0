// The menu: settings, and the ways to end a game early.

import { die } from "../kit/dice.js";
import { button, byId, fill, html, one, refill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";
import { confirm } from "./dialogs.js";

const menu = one("#menu", HTMLDialogElement);
const soundSwitch = one("#sound", HTMLInputElement);
const pace = one("#pace", HTMLSelectElement);
const drawButton = one("#draw", HTMLButtonElement);

byId("turn-board").addEventListener("click", () => menu.close());

// The other language opens where this one was, in Review too.
const otherLanguage = one("#menu [hreflang]", HTMLAnchorElement);
otherLanguage.addEventListener("click", () => {
  otherLanguage.hash = location.hash;
});

soundSwitch.checked = recall("sound", true);
soundSwitch.addEventListener("change", () => remember("sound", soundSwitch.checked));
pace.value = recall("pace", "normal");
pace.addEventListener("change", () => remember("pace", pace.value));

/** @param {State} state @param {{resign(seat: number): void, draw(): void, undo(): void, delete(): void}} ask */
export function showMenu(state, ask) {
  byId("tally").hidden = !state.tally.some(Boolean);
  refill(
    one("#tally ol", HTMLElement),
    ...state.tally.map((count, index) => html("li", {}, die(index + 1), count)),
  );

  const playing = state.over ? [] : state.mine.filter((seat) => !state.resigned.includes(seat));
  const resignations = playing.map((seat) => {
    const name = state.names[seat];
    const question =
      state.names.length > 1
        ? t("{name} gives up, and cannot win this game.", { name })
        : t("This ends the game.");
    const label = state.mine.length > 1 ? t("Resign: {name}", { name }) : t("Resign");
    return button({ class: "button" }, () => confirm(question, () => ask.resign(seat)), label);
  });
  // The computer's moves must not pull a button from under a finger.
  const list = byId("resignations");
  if (list.textContent !== resignations.map((one) => one.textContent).join("")) fill(list, ...resignations);

  drawButton.hidden = drawButton.disabled || !playing.length;
  const drawQuestion = state.shared
    ? t("If your opponent agrees, the game ends in a draw.")
    : t("If the computer agrees, the game ends in a draw.");
  drawButton.onclick = () =>
    confirm(playing.length > 1 ? t("Do you both agree to a draw?") : drawQuestion, ask.draw);

  byId("delete").hidden = !state.host;
  byId("delete").onclick = () =>
    confirm(t("The table and its game will be gone for good, for everybody at it."), ask.delete);

  byId("take-back").hidden = !(state.over && state.can_undo);
  byId("take-back").onclick = () => {
    menu.close();
    ask.undo();
  };
}
