// A move that is chosen while the turn is elsewhere. It is only a path of places until the turn comes,
// and is then looked up among the legal moves.

import { announce } from "../lib/announcer.js";
import { set } from "../lib/dom.js";
import { isRepeat } from "../lib/double-tap.js";
import { hurry, put } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { showPrompt } from "./dock.js";

/**
 * @typedef {object} Surroundings
 * @property {Premoving} board
 * @property {Table} table
 * @property {import("./feed.js").Feed} feed
 * @property {Send} send
 * @property {() => State} state The one on show. The feed may have a newer one.
 * @property {() => boolean} isOn
 */

export class Premoves {
  /** The places chosen so far. @type {string[]} */
  #path = [];
  #isWhole = false;
  /** The path is for a turn later than the state with this seq. */
  #after = -1;
  /** The picture of a piece that is being dragged. @type {SVGElement | undefined} */
  #carried;
  /** The last premove to be sent. It stays marked until it is seen to be played. */
  #sent = { seq: -1, path: /** @type {string[]} */ ([]) };

  /** @param {Surroundings} surroundings */
  constructor({ board, table, feed, send, state, isOn }) {
    this.board = board;
    this.table = table;
    this.feed = feed;
    this.send = send;
    this.state = state;
    this.isOn = isOn;
    /** @type {Hand} */
    const hand = { tap: (at) => this.#tap(at), lift: (at) => this.#lift(at), cancel: () => this.cancel() };
    // What began like the second half of a double tap may yet become a drag.
    const onlyDragging = { ...hand, tap: () => {} };
    table.earlyHand = () => (isOn() ? (isRepeat() ? onlyDragging : hand) : undefined);
    feed.onNewest = ({ events, clock }) => {
      // A move would end the pause.
      if (clock?.paused || events.some(({ kind }) => kind === "undo")) this.cancel();
      else this.#goOn();
    };
    addEventListener("pointerdown", ({ target, button }) => {
      if (button || !(target instanceof Node && board.element.contains(target))) this.cancel();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    board.element.addEventListener("contextmenu", (event) => {
      if (!isOn()) return;
      event.preventDefault();
      // A finger that rests on a piece asks for the menu too.
      if (!("pointerType" in event && event.pointerType === "touch")) this.cancel();
    });
  }

  /** Whether a premove has already taken this state's turn. @param {State} state */
  hasAnswered({ seq }) {
    return seq === this.#sent.seq;
  }

  draw() {
    if (!this.isOn()) this.cancel();
    this.#show();
    this.#goOn();
  }

  cancel() {
    if (this.#isWhole) this.table.prompt();
    this.#carried?.remove();
    [this.#path, this.#isWhole, this.#carried] = [[], false, undefined];
    this.#show();
  }

  get #newest() {
    return this.feed.newest ?? this.state();
  }

  #show() {
    const isUnseen = this.state().seq <= this.#sent.seq;
    this.board.mark([...new Set([...this.#path, ...(isUnseen ? this.#sent.path : [])])]);
    if (this.#isWhole) showPrompt(this.#inWords(), "step");
  }

  #inWords() {
    return t("Premove: {move}. A touch elsewhere cancels it.", { move: this.#path.join("–") });
  }

  /** @param {string[]} path */
  #begin(path) {
    this.cancel();
    this.#path = path;
    this.#after = Math.max(this.state().seq, this.#sent.seq);
    this.#show();
  }

  /** @param {string | undefined} target */
  #finish(target) {
    if (!target) return this.cancel();
    [this.#path, this.#isWhole] = [[...this.#path, target], true];
    this.#show();
    announce(this.#inWords());
  }

  /** The second tap may be on one's own piece, which the opponent may be about to take. @param {Point} point */
  #tap(point) {
    const name = this.board.placeAt(point);
    if (this.#path.length && !this.#isWhole) this.#finish(name === this.#path[0] ? undefined : name);
    else {
      const hadOne = this.#isWhole;
      this.#begin(this.board.pick(point, this.#newest)?.path ?? []);
      if (!hadOne && name && this.board.takesANewPiece?.(name, this.#newest)) this.#finish(name);
    }
    this.#goOn();
  }

  /** @param {Point} point @returns {Drag | undefined} */
  #lift(point) {
    const picked = this.board.pick(point, this.#newest);
    if (!picked) return;
    this.#begin(picked.path);
    const figure = this.board.element.appendChild(set(picked.figure, { "aria-hidden": true }));
    this.#carried = figure;
    return {
      move: (to) => put(figure, to),
      drop: (at) => {
        if (this.#carried !== figure) return;
        figure.remove();
        this.#carried = undefined;
        const target = this.board.placeAt(at);
        if (target !== this.#path[0]) this.#finish(target);
        this.#goOn();
      },
    };
  }

  /** Once the turn has come, send the move or drop it. What needs another choice goes to the board, half made. */
  #goOn() {
    const [path, newest] = [this.#path, this.#newest];
    if (!path.length || this.#carried) return;
    const isDue = this.#isWhole && this.isOn() && newest.seq > this.#after && newest.actions.length > 0;
    const actions = isDue ? this.board.actionsFor(path, newest) : [];
    if (actions.length === 1) this.#play(newest, actions[0]);
    else if (isDue && !actions.length) this.cancel();
    else if (this.table.listening()) {
      const isStillMeant = isDue || !this.#isWhole;
      this.cancel();
      if (isStillMeant) this.board.takeOver(path);
    }
  }

  /** @param {State} state @param {string} action */
  async #play({ seq, clock }, action) {
    this.#sent = { seq, path: this.#path };
    [this.#path, this.#isWhole] = [[], false];
    // Or the board would fall behind the clock, with two moves to act out.
    if (clock && this.feed.behind) hurry(true);
    const error = await this.send("play", { seq, action, thought: clock ? 0 : undefined });
    if (!error || this.#sent.seq !== seq) return;
    this.#sent = { seq: -1, path: [] };
    this.#show();
  }
}
