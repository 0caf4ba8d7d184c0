// The game's own face, shown as at a table where one person holds both seats.

import { isThrow } from "../kit/dice.js";
import { plainOffers } from "../kit/offers.js";
import { announce } from "../lib/announcer.js";
import { button, byId, fill, keepingFocus, one, set } from "../lib/dom.js";
import { hurry } from "../lib/motion.js";
import { NoAnswer } from "../lib/refusals.js";
import { whenReachable } from "../lib/transport.js";
import { t } from "../lib/words.js";
import { askForThrow } from "./dice.js";
import { say, sayError, setStatus } from "./status.js";
import { lastPlayable } from "./tree.js";

/** @typedef {import("./tree.js").Branch} Branch */

const root = byId("analysis");
/** What a face may offer that only a table has. @type {Offer} */
const NO_OFFER = { action: "none", label: "" };

export class Board {
  /** Told of each position before it is drawn. @type {(branch: Branch, position: App.Position) => void} */
  onPosition = () => {};
  /** Told once it is drawn, and again when the board is turned. @type {(branch: Branch) => void} */
  onDrawn = () => {};
  /** @type {App.Position | undefined} */
  position;
  letsDiceBeChosen = true;
  /** @type {State | undefined} */
  #state;
  /** @type {Branch | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #following;
  #isAsking = false;
  /** A new arrow would knock the piece out of somebody's hand. */
  #isTouched = false;
  /** @type {string | undefined} */
  #arrow;

  /** @param {import("./work.js").Work} work @param {(root: HTMLElement, table: Table) => Face} mount */
  constructor(work, mount) {
    this.work = work;
    this.face = mount(byId("face"), {
      play: (action) => this.#play([action]),
      listening: () => this.#isListening(),
      prompt: (text, tone) => say(text, tone),
      notNow: () => say(t("That cannot be chosen now."), "refusal"),
      reoffer: () => this.#showOffers(),
      turnOffer: NO_OFFER,
      drawOffer: NO_OFFER,
      seat: () => byId("sheet"),
    });
    for (const kind of ["pointerdown", "keydown"])
      byId("face").addEventListener(kind, () => {
        this.#isTouched = true;
      });
    // A click leaves the focus off the board, so that the arrows still step through the moves.
    one("#face .board", SVGElement).addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof SVGElement) document.activeElement.blur();
    });
    work.addEventListener("moved", () => this.follow());
  }

  /** Show the work's current move. Whatever is still moving arrives at once. */
  follow() {
    if (this.#following) hurry(true);
    else if (!this.#isAsking) this.#letGo();
    set(root, { "aria-busy": true });
    this.#following ??= this.#catchUp()
      .catch((error) => {
        sayError(error);
        if (error instanceof NoAnswer) whenReachable().then(() => this.follow());
      })
      .finally(() => {
        this.#following = undefined;
        set(root, { "aria-busy": false });
      });
    return this.#following;
  }

  /** For actions that do not come from the face. @param {string[]} actions */
  play(actions) {
    if (this.#isListening()) this.#letGo();
    return this.#play(actions);
  }

  /** A face acts out a move from the position as it is drawn, so a half-made one must be taken back first. */
  #letGo() {
    if (this.#state && this.#isTouched) this.face.draw({ ...this.#state });
  }

  /** @param {string[]} actions @param {number[]} [dice] */
  async #play(actions, dice) {
    if (!this.#isListening()) return;
    this.#isAsking = true;
    set(root, { "aria-busy": true });
    try {
      await this.work.play(actions, dice);
    } catch (error) {
      if (this.#state) this.face.draw(this.#state);
      this.#showOffers();
      sayError(error);
    }
    this.#isAsking = false;
    await this.#following;
    set(root, { "aria-busy": Boolean(this.#following) });
  }

  turn() {
    this.work.bottom = 1 - this.work.bottom;
    this.work.keepPlace();
    if (!this.#following) this.#draw();
  }

  /** Draw the engine's choice on the board, or with no action take it away. @param {string} [action] */
  pointOut(action) {
    const isNew = action !== this.#arrow;
    this.#arrow = action;
    if (isNew && !this.#following && !this.#isTouched && !this.#isAsking) this.#drawFace();
  }

  #isListening() {
    return !this.#following && !this.#isAsking && Boolean(this.#state?.actions.length);
  }

  async #catchUp() {
    const { work } = this;
    while (this.#shown !== work.current) {
      const branch = work.current;
      const position = await work.position(lastPlayable(branch));
      if (branch !== work.current) continue;
      hurry(false);
      this.#arrow = undefined;
      this.onPosition(branch, position);
      const isOneStepOn = this.#shown && branch.parent === this.#shown && branch.move.steps.length;
      if (isOneStepOn) await this.#actOut(this.#stateOf(branch, position));
      [this.#shown, this.position] = [branch, position];
      this.#draw();
      // So that the next step need not wait.
      if (branch === work.current && branch.children[0]?.move.steps.length) work.position(branch.children[0]);
    }
  }

  /** The opening throw is a table's own scene, and no face acts it out. @param {State} next */
  async #actOut(next) {
    for (const event of next.events.filter(({ kind }) => !kind.startsWith("opening"))) {
      await this.face.act?.(event, next);
      announce(event.text, "news");
    }
  }

  /** @param {Branch} branch @param {App.Position} position */
  #stateOf(branch, { state }) {
    const mine = [this.work.bottom, 1 - this.work.bottom];
    return { .../** @type {State} */ (state), mine, ...(branch !== lastPlayable(branch) && { actions: [] }) };
  }

  #draw() {
    if (!this.#shown || !this.position) return;
    const state = this.#stateOf(this.#shown, this.position);
    [this.#state, this.#isTouched] = [state, false];
    set(root, { "data-white-below": this.position.white === this.work.bottom });
    setStatus(this.#shown === lastPlayable(this.#shown) ? statusOf(state) : t("This move cannot be played."));
    this.#drawFace();
    this.onDrawn(this.#shown);
  }

  #drawFace() {
    const [state, action] = [this.#state, this.#arrow];
    if (!state) return;
    this.face.draw(state);
    // An action of one word is a button, and has no arrow.
    if (action && state.actions.includes(action) && !(action in state.labels))
      this.face.hint?.(action, { seq: 0, action, label: "", why: "", detail: null });
    this.#showOffers();
  }

  #showOffers() {
    const state = this.#state;
    if (!state) return;
    const offers = state.actions.length ? (this.face.offers?.(state) ?? plainOffers(state)) : [];
    const buttons = offers
      .filter((offer) => offer !== NO_OFFER)
      .flatMap((offer) =>
        isThrow(offer.action) && this.letsDiceBeChosen
          ? [offer, this.#choosingDice(offer.action, state)]
          : [offer],
      )
      .map(({ label, action, run, why }, index) =>
        button(
          {
            class: index || why ? "button" : "button primary",
            "data-key": `offer ${index}`,
            "aria-disabled": Boolean(why),
          },
          () => (why ? say(why, "refusal") : run ? run() : this.#play([action])),
          label,
        ),
      );
    keepingFocus(() => fill(byId("offers"), ...buttons));
  }

  /** @param {string} action @param {State} state @returns {Offer} */
  #choosingDice(action, state) {
    const run = () => askForThrow(Boolean(state.table.opening), (dice) => this.#play([action], dice));
    return { action: "choose", label: t("Choose the dice"), run };
  }
}

/** @param {State} state */
function statusOf({ result, names, to_move, table, events }) {
  if (result) return `${result.headline} ${result.why}`;
  if (table.opening) return t("Throw to see who starts, or choose the dice.");
  const turn = t("{name} to move", { name: names[to_move ?? 0] });
  const stuck = events.find(({ kind }) => kind === "stuck");
  return [stuck?.text, turn, table.opening_name].filter(Boolean).join(" · ");
}
