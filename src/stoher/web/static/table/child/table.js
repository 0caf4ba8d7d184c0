// A table with a small child: pictures of what happens, what to touch, and buttons that must be held.

import { all, byId, set } from "../../lib/dom.js";
import { pause } from "../../lib/motion.js";
import { beckon } from "./beckoning.js";
import { mustBeHeld } from "./holding.js";
import { PictureNews } from "./picture-news.js";

// A child who is still tapping must see who has won before Again can be tapped.
const CEREMONY = 3000;
const AGAIN = "#ending :is(#again, button.primary:not(#share))";
const GUARDED = [
  '.bar :is(a, button):not([data-opens="rules"])',
  "#undo, #notice button, #ending :is(a, button)",
  '#offers [data-picture="play-itself"]',
  ...["reset", "draw", "drop", "skip", "stand-in"].map((action) => `#offers [data-action="${action}"]`),
].join();
const CHOICES = "#face:not([inert]) [data-playable]:not(.idle)";
const DICE =
  '#face:not([inert]) :is(.thrown.ready, .dice-row:not([hidden])), #opening [aria-current="true"] .die';

const root = byId("table");

export class ChildsTable {
  /** @type {State | undefined} */
  #state;

  /** @param {import("../scene.js").Scene} scene */
  constructor(scene) {
    this.news = new PictureNews(scene);
    const isAgain = (/** @type {Element} */ control) => control.matches(AGAIN) && !root.matches(".ceremony");
    mustBeHeld((control) => root.matches(".for-child") && control.matches(GUARDED) && !isAgain(control));
    beckon(root, () => this.#toTouch());
  }

  /** @param {GameEvent} event @param {State} next */
  act(event, next) {
    this.news.act(event, next);
  }

  /** @param {State} state */
  async draw(state) {
    const hasJustEnded = state.over && this.#state?.over === false;
    this.#state = state;
    this.news.draw(state);
    set(byId("panel"), { "data-seat": state.over ? state.winners[0] : state.to_move });
    if (!hasJustEnded) return;
    root.classList.add("ceremony");
    await pause(CEREMONY);
    root.classList.remove("ceremony");
  }

  /** @returns {import("./beckoning.js").Targets} */
  #toTouch() {
    const state = this.#state;
    const isAtRest = root.matches('.for-child[aria-busy="false"]:not(.ceremony)');
    if (!state || !isAtRest || document.querySelector("dialog[open]")) return {};
    if (state.over) return { buttons: all(`${AGAIN}.primary`, Element) };
    const buttons = all("#offers button", HTMLElement).filter(
      (button) => state.actions.includes(button.dataset.action ?? "") && !button.matches(GUARDED),
    );
    const takesAHand = buttons.filter((button) => button.matches('[data-action^="score "]'));
    if (takesAHand.length) return { buttons: takesAHand };
    const mayThrow = buttons.some((button) => button.dataset.action === "roll");
    return {
      buttons,
      // In a puzzle every match can be moved, and rings would only hide the figure.
      choices: root.dataset.kind === "matchsticks" ? [] : all(CHOICES, Element),
      dice: mayThrow ? all(DICE, Element).flatMap(diceIn) : [],
    };
  }
}

/** A row of dice is as wide as the table. @param {Element} holder */
function diceIn(holder) {
  return holder.matches(".dice-row") ? all("button", Element, holder) : [holder];
}
