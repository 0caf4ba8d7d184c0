// The menu: settings, and the ways to end a game early.

import { die } from "../kit/dice.js";
import { button, byId, fill, html, one, refill } from "../lib/dom.js";
import { isRepeat, tableChanged } from "../lib/double-tap.js";
import { recall, remember } from "../lib/memory.js";
import { linkTo } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { confirm } from "./dialogs.js";

/** @typedef {{resign(seat: number): void, concede(seat: number, size: string): void, draw(): void, undo(): void, delete(): void}} Requests */

const menu = one("#menu", HTMLDialogElement);
const soundSwitch = one("#sound", HTMLInputElement);
const pace = one("#pace", HTMLSelectElement);
const drawButton = one("#draw", HTMLButtonElement);
const concession = one("#concession", HTMLDialogElement);
/** The seat that the open dialog would give up a game for. */
let conceding = 0;

for (const id of ["turn-board", "pause"]) byId(id).addEventListener("click", () => menu.close());

soundSwitch.checked = recall("sound", true);
soundSwitch.addEventListener("change", () => remember("sound", soundSwitch.checked));
pace.value = recall("pace", "normal");
pace.addEventListener("change", () => remember("pace", pace.value));

/** @param {State} state @param {Requests} ask */
export function showMenu(state, ask) {
  byId("tally").hidden = !state.tally.some(Boolean);
  refill(
    one("#tally ol", HTMLElement),
    ...state.tally.map((count, index) => html("li", {}, die(index + 1), count)),
  );

  const playing = state.over ? [] : state.mine.filter((seat) => !state.resigned.includes(seat));
  replaceIfChanged(
    byId("resignations"),
    playing.flatMap((seat) => waysToGiveUp(state, seat, ask)),
  );
  showConcessions(state, ask);
  offerAnalysis(state);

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

/** Until the game is over, it is help like a hint. @param {State} state */
function offerAnalysis({ game, id, over, mine, hints, unaided }) {
  const link = document.getElementById("to-the-analysis");
  if (!link) return;
  const isPlaying = !over && mine.length > 0;
  link.hidden = isPlaying && (!hints || mine.some((seat) => unaided.includes(seat)));
  link.setAttribute("href", linkTo(`/analysis/${game}?table=${id}`));
  one("small", HTMLElement, link).hidden = !isPlaying;
}

/** @param {State} state @param {number} seat @param {Requests} ask */
function waysToGiveUp(state, seat, ask) {
  const name = state.names[seat];
  /** @param {string} label @param {() => void} run */
  const way = (label, run) =>
    button({ class: "button" }, run, state.mine.length > 1 ? `${label}: ${name}` : label);
  /** @param {string} label @param {string} question */
  const resignation = (label, question) => way(label, () => confirm(question, () => ask.resign(seat)));
  if (state.names.length === 1) return [resignation(t("Resign"), t("This ends the game."))];
  if (!Object.keys(state.concessions).length)
    return [resignation(t("Resign"), t("{name} gives up for good, and cannot win.", { name }))];
  return [
    way(t("Give up this game"), () => {
      conceding = seat;
      menu.close();
      concession.showModal();
      tableChanged();
    }),
    resignation(t("Resign the match"), t("{name} gives up the whole match.", { name })),
  ];
}

/** What each is worth changes with the cube. @param {State} state @param {Requests} ask */
function showConcessions({ concessions, over }, ask) {
  if (over) concession.close();
  const sizes = Object.entries(concessions).map(([size, label]) => {
    const choose = () => {
      if (isRepeat()) return;
      concession.close();
      ask.concede(conceding, size);
    };
    return button({ class: "button" }, choose, label);
  });
  replaceIfChanged(byId("sizes"), sizes);
}

/** The computer's moves must not pull a button from under a finger. @param {HTMLElement} list @param {HTMLElement[]} buttons */
function replaceIfChanged(list, buttons) {
  if (list.textContent !== buttons.map((each) => each.textContent).join("")) fill(list, ...buttons);
}
