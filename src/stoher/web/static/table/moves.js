// The table's list of moves, and looking back at an earlier position while the game goes on.
//
// The table has the class `looking-back` while the board shows such a position, and `lists-moves`
// while a small screen has the list in place of its panel.

import { ARROWS } from "../kit/arrow-keys.js";
import { inOwnLetters, moveList, moveNumber } from "../kit/move-list.js";
import { announce } from "../lib/announcer.js";
import { all, byId, fill, set } from "../lib/dom.js";
import { fit } from "./fit.js";
import { sayError } from "./messages.js";

/** @typedef {State<import("../kit/move-list.js").Notation & {opening_name: string | null}>} Notated */

/** How many plies each key goes on. @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const [root, face, list] = ["table", "face", "move-list"].map(byId);
const openers = all("[data-lists-moves]", HTMLElement);
const isInReview = () => !byId("review").hidden;

export class MovesPlayed {
  #list = moveList(list, (plies) => this.#goTo(plies));
  /** How many plies lead to the position on the board. */
  #shown = 0;
  /** The same for the position that was asked for, unless that is the game's own. @type {number | undefined} */
  #wanted;
  /** @type {Notated | undefined} */
  #past;
  #isFetching = false;
  /** Where the pointer last went down. @type {EventTarget | null} */
  #touched = null;

  /**
   * @param {object} table
   * @param {import("../lib/tables.js").TableClient} table.client
   * @param {import("./scene.js").Scene} table.scene
   * @param {() => Notated} table.state The game as it stands.
   * @param {() => void} table.redraw Draws what `onShow` gives.
   * @param {(seq: number) => void} table.review Takes the open review to a state.
   */
  constructor({ client, scene, state, redraw, review }) {
    this.client = client;
    this.redraw = redraw;
    this.state = state;
    this.review = review;
    scene.onDraw = (shown) => this.#draw(shown);
    for (const opener of openers) opener.addEventListener("click", () => this.#open());
    byId("move-back").addEventListener("click", () => this.#step(-1));
    byId("move-on").addEventListener("click", () => this.#step(1));
    byId("to-the-game").addEventListener("click", () => this.#leave());
    for (const type of ["pointerdown", "click"])
      root.addEventListener(type, (event) => this.#touch(event), { capture: true });
    addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** The state as the scene is to draw it. The turn, the clocks and the news stay the game's own. @param {State} state */
  onShow(state) {
    return this.#past ? { ...state, table: this.#past.table, scores: this.#past.scores, actions: [] } : state;
  }

  /** Whether an earlier position stays on the board. One's own turn, an undo and the end lead back. @param {Notated} next */
  staysBehind(next) {
    const isUndo = next.table.notation.length < this.state()?.table.notation.length;
    if (next.actions.length || next.over || isUndo) this.#leave();
    return this.#wanted !== undefined;
  }

  /** @param {Notated} shown */
  #draw({ table: view, events }) {
    const game = this.state().table;
    this.#shown = view.notation.length;
    this.#list.draw(game, this.#shown);
    set(byId("moves"), { hidden: game.notation.length ? null : "" });
    if (byId("opening-name").textContent !== (view.opening_name ?? ""))
      fill(byId("opening-name"), view.opening_name);
    for (const opener of openers) set(opener, { "aria-disabled": !game.notation.length });
    set(byId("move-back"), { "aria-disabled": this.#shown === 0 });
    set(byId("move-on"), { "aria-disabled": this.#shown === game.notation.length });
    for (const line of all("#news > li:not(#intro)", HTMLElement).slice(events.length || 1))
      line.classList.add("older");
  }

  #open() {
    root.classList.add("lists-moves");
    fit();
    list.focus({ preventScroll: true });
  }

  /** Back to the game, and to its panel. */
  #leave() {
    this.#showTheGame();
    if (!root.classList.contains("lists-moves")) return;
    const hadFocus = byId("moves").contains(document.activeElement);
    root.classList.remove("lists-moves");
    fit();
    if (hadFocus) [list, ...openers].find((element) => element.offsetParent)?.focus({ preventScroll: true });
  }

  #showTheGame() {
    const wasBehind = Boolean(this.#past);
    [this.#wanted, this.#past] = [undefined, undefined];
    root.classList.remove("looking-back");
    if (wasBehind) this.redraw();
  }

  /** @param {number} plies */
  #step(plies) {
    this.#goTo((this.#wanted ?? this.#shown) + plies);
  }

  /** @param {number} plies */
  #goTo(plies) {
    const { seq, table: game } = this.state();
    const count = Math.max(0, Math.min(plies, game.notation.length));
    const last = game.notation[count - 1];
    if (last) announce(`${moveNumber(game.first_ply + count - 1)} ${inOwnLetters(last, game.letters)}`);
    if (count === game.notation.length) {
      this.#showTheGame();
      if (isInReview()) this.review(seq);
      return;
    }
    if (!isInReview()) root.classList.add("lists-moves");
    this.#wanted = count;
    if (!this.#isFetching) this.#load();
  }

  /** One request at a time, however fast the keys are pressed. */
  async #load() {
    const plies = this.#wanted;
    this.#isFetching = true;
    const past = await this.client.call("get_state", { plies }).catch((error) => {
      this.#leave();
      sayError(error, this.state);
    });
    this.#isFetching = false;
    if (!past || this.#wanted === undefined) return;
    if (this.#wanted !== plies) this.#load();
    else if (isInReview()) this.#wanted = undefined;
    if (isInReview()) return this.review(past.seq);
    this.#past = /** @type {Notated} */ (past);
    root.classList.add("looking-back");
    this.redraw();
  }

  /** Whatever is meant for the game leads back to it. A touch on an earlier position moves nothing. @param {Event} event */
  #touch(event) {
    const { target } = event;
    if (event.type === "pointerdown") this.#touched = target;
    if (!(target instanceof Element) || !target.closest("#face, #dock, #ending")) return;
    if (this.#past && face.contains(target)) event.stopPropagation();
    this.#leave();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isModified || !(target instanceof Element) || target.closest("dialog, input, select")) return;
    const isOnTheBoard = face.contains(target);
    if (key === "Escape") this.#leave();
    else if (isOnTheBoard && (key === "Enter" || key === " ")) this.#touch(event);
    // The arrows belong to the board for somebody who came to it by keyboard, but not after a click.
    else if (key in KEYS && (!isOnTheBoard || target === this.#touched) && this.#hasMoves()) {
      event.preventDefault();
      event.stopPropagation();
      if (!isInReview()) this.#open();
      this.#step(KEYS[key]);
    } else if (key in ARROWS || key === "Tab") this.#touched = null;
  }

  #hasMoves() {
    return !byId("moves").hidden && !root.classList.contains("with-child");
  }
}
