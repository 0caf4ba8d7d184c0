// Taps, drags, the wheel, keys and tools: each picks a thing up, adjusts it or lays it down.

import { ARROWS } from "../../../kit/arrow-keys.js";
import { announce } from "../../../lib/announcer.js";
import { distance } from "../../../lib/geometry.js";
import { t } from "../../../lib/words.js";
import { Hand } from "./hand.js";
import { distanceToMatch, LENGTH, placeInWords, placeOf, pointInWords, tips } from "./places.js";
import { cross } from "./snapping.js";
import { KEYS } from "./tools.js";

/** @typedef {import("./cloth.js").Thing} Thing */

// In pixels: how far a finger may miss a match, from how far a match snaps to a place, and one notch of a wheel.
const FINGER = 26;
const MAGNET = 22;
const NOTCH = 40;

export class Controls {
  /** @type {Hand | undefined} */
  hand;
  #wheeled = 0;

  /** @param {Table} table @param {import("./display.js").Display} display @param {import("./help.js").Help} help */
  constructor(table, display, help) {
    this.help = help;
    this.table = table;
    this.display = display;
    this.cloth = display.cloth;
    this.onlyRemoving = !this.view.budget.move && !this.view.budget.add;
    display.board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    addEventListener("keydown", (event) => this.#key(event), { capture: true });
  }

  get view() {
    return this.display.state.table;
  }

  /** @param {Thing | undefined} thing */
  hold(thing) {
    const { view, cloth, table } = this;
    const stays = thing === "button" ? !view.budget.button : view.fixed.some((index) => index === thing);
    cloth.lay(view);
    this.hand =
      thing === undefined || stays
        ? undefined
        : new Hand(thing, cloth.poseOf(thing), view, Math.max(15, cloth.pixels(MAGNET)));
    const hinted = this.hand && this.help.hintFor(this.hand.thing);
    if (this.hand) this.hand.aim = hinted?.place;
    this.display.showHand(this.hand);
    if (stays) table.prompt(t("That must stay where it is."), "refusal");
    else if (hinted && !byKeys()) table.prompt(hinted.words, "hint");
    else table.prompt(this.hand && !this.onlyRemoving ? instruction(this.hand) : undefined);
  }

  /** @param {Point} point */
  tap(point) {
    const { hand } = this;
    const thing = this.#thingAt(point);
    if (this.onlyRemoving) this.#toggle(this.#vacancyAt(point, thing) ?? thing);
    else if (hand?.lay && this.cloth.isInTray(point)) this.use("remove");
    else if (hand && this.#meansToLay(hand, point, thing)) {
      hand.moveTo(point);
      this.#layDown();
    } else if (!hand && thing === undefined) this.#refuse(t("Tap a match first."));
    else this.hold(thing === hand?.thing ? undefined : thing);
  }

  /** @param {Point} point @returns {Drag | undefined} */
  lift(point) {
    const pivot = this.hand?.pivotFor(point);
    const onHeld = this.hand && distanceToMatch(point, this.hand.pose) < this.cloth.pixels(FINGER / 2);
    if (!pivot && !onHeld) this.hold(this.#thingAt(point));
    const { hand } = this;
    if (!hand) return;
    const grip = [hand.pose.at[0] - point[0], hand.pose.at[1] - point[1]];
    hand.dragged = true;
    return {
      move: (to) => {
        if (hand !== this.hand) return;
        if (pivot) hand.swing(pivot, to);
        else hand.moveTo([to[0] + grip[0], to[1] + grip[1]]);
        this.display.showHand(hand);
      },
      drop: (at) => {
        if (hand !== this.hand) return;
        if (this.onlyRemoving) this.#toggle(hand.thing);
        else if (!pivot && this.cloth.isInTray(at) && hand.thing !== "button") this.use("remove");
        else this.#layDown();
      },
    };
  }

  /** @param {import("./tools.js").Tool} tool */
  use(tool) {
    const { hand } = this;
    if (!this.table.listening()) return;
    if (!hand) this.table.prompt(t("Tap a match first."), "refusal");
    else if (tool === "lay") this.#layDown();
    else if (hand.thing === "button") this.table.prompt(t("The button can only be moved."), "refusal");
    else if (tool === "remove") hand.lay ? this.#toggle(hand.thing) : this.hold(undefined);
    else if (
      tool === "raise" &&
      this.view.snapping.lift === "lean" &&
      !hand.places?.open.some(({ raised }) => raised)
    )
      this.table.prompt(needsABase(), "refusal");
    else {
      if (tool !== "raise") hand.turn(tool === "left" ? -1 : 1);
      else if (this.view.snapping.lift) hand.toggleRaised();
      this.#showAdjusted(hand);
    }
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.hold(undefined);
    this.table.prompt(reason, "refusal");
  }

  /** @param {Point} point */
  #thingAt(point) {
    return this.cloth.thingAt(point, Math.max(LENGTH / 4, this.cloth.pixels(FINGER)));
  }

  /** A tap with a match in hand may be on its new place, or on another match. @param {Hand} hand @param {Point} point @param {Thing | undefined} thing */
  #meansToLay(hand, point, thing) {
    if (this.cloth.isInTray(point)) return false;
    if (thing === undefined || hand.adjusted || !hand.lay || hand.isHinted(point)) return true;
    const pose = this.cloth.poseOf(thing);
    const place = hand.places?.snapped({ ...hand.pose, at: point }, { turned: false, carried: true });
    if (place && this.view.snapping.turns_itself)
      return distance(point, place.at) < distance(point, pose.at) - 1;
    // A match that slides by half its length, or hangs from another, has its middle on the end of a match.
    const isNear = (/** @type {Point} */ other) => distance(point, other) < LENGTH / 5;
    const onAnEnd = place && isNear(place.at) && tips(pose).some(isNear);
    const across =
      place && this.view.snapping.crossing && thing !== hand.thing && isNear(place.at) && cross(place, pose);
    return onAnEnd || across || distanceToMatch(point, pose) > this.cloth.pixels(FINGER / 2);
  }

  /** The match whose empty place is nearer than that thing. @param {Point} point @param {Thing | undefined} thing */
  #vacancyAt(point, thing) {
    const { start, matches } = this.view;
    const reach = thing === undefined ? LENGTH / 4 : distanceToMatch(point, this.cloth.poseOf(thing));
    const index = start.findIndex(
      (ends, each) => !matches[each] && distanceToMatch(point, placeOf(ends)) < reach,
    );
    return index < 0 ? undefined : index;
  }

  /** @param {Thing | undefined} thing */
  #toggle(thing) {
    if (typeof thing === "number")
      this.#play(`${this.view.matches[thing] ? "remove" : "return"} ${thing + 1}`);
    else this.#refuse(t("Tap a match to take it away."));
  }

  #layDown() {
    const { action, thing, landing, pose } = this.hand ?? {};
    const fromTools = this.display.tools.element.contains(document.activeElement);
    if (thing !== undefined && fromTools) this.display.focus(thing);
    if (action) this.#play(action);
    else if (landing || !pose || this.cloth.isInTray(pose.at)) this.hold(undefined);
    else if (pose.raised && this.view.snapping.lift === "lean") this.#refuse(needsABase());
    else this.#refuse(t("A match cannot lie there."));
  }

  /** A move beyond the budget is sent too, so that the player is told why it is refused. @param {string} action */
  async #play(action) {
    const { hand } = this;
    await this.table.play(action);
    if (hand && hand === this.hand) this.hold(undefined); // The table was not listening.
  }

  /** @param {Hand} hand */
  #showAdjusted(hand) {
    this.display.showHand(hand);
    const ends = hand.landing?.ends;
    if (ends) announce(hand.places ? placeInWords(ends) : pointInWords(ends));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.hand?.places || this.onlyRemoving) return;
    event.preventDefault();
    this.#wheeled += event.deltaY * (event.deltaMode ? NOTCH : 1); // A touchpad sends a stream of small steps.
    if (Math.abs(this.#wheeled) < NOTCH) return;
    this.use(this.#wheeled < 0 ? "left" : "right");
    this.#wheeled = 0;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { hand } = this;
    const tool = KEYS[event.key.toLowerCase()];
    const pressesAButton =
      tool === "lay" && event.target instanceof HTMLElement && event.target !== document.body;
    const forElsewhere =
      event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (!hand || pressesAButton || forElsewhere || this.onlyRemoving) return;
    if (event.key in ARROWS) {
      hand.step(ARROWS[event.key]);
      this.#showAdjusted(hand);
    } else if (event.key === "Escape") this.hold(undefined);
    else if (tool) this.use(tool);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function needsABase() {
  return t("A raised match must stand on the end of one that already lies flat.");
}

function byKeys() {
  return Boolean(document.querySelector(".spot:focus-visible"));
}

/** @param {Hand} hand */
function instruction({ places, hasHandles }) {
  if (byKeys()) {
    return places
      ? t("Move it with the arrow keys, turn it with Q and E, and put it down with Enter.")
      : t("Move it with the arrow keys, and put it down with Enter.");
  }
  if (!places) return t("Choose a place for the button.");
  if (places.snapping.turns_itself) return t("Choose a place for this match.");
  return hasHandles
    ? t("Choose a new place for this match. To turn it, drag a ring or use the buttons.")
    : t("Turn the match with the buttons if you like, and choose a place for it.");
}
