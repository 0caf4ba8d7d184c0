// What has just happened, and who has won, with no words: a player's badge, their dice, and a sign.

import { die } from "../../kit/dice.js";
import { byId, fill, html, icon, one } from "../../lib/dom.js";
import { faceAt } from "../scene.js";

/** @typedef {{seat: number, values: number[], sign?: string}} Deed */

const [MOST_PICTURES, MOST_DICE, MOST_WINNERS] = [8, 6, 3];
/** By an event's mood, or else by its kind. @type {Record<string, string>} */
const SIGNS = {
  good: "glad",
  bad: "sad",
  walk: "onward",
  move: "onward",
  "opening-won": "onward",
  flight: "glad",
  capture: "glad",
  won: "crown",
  home: "home",
  hold: "bank",
  bank: "bank",
  stand: "stand",
  stuck: "close",
  miss: "wait",
  bust: "sad",
  displace: "sad",
};

export class PictureNews {
  /** @type {Deed[]} */
  #deeds = [];
  #seq = -1;
  #strip = byId("picture-news");
  #rosette = one(".stage", HTMLElement).appendChild(html("div", { class: "rosette", "aria-hidden": true }));

  /** @param {import("../scene.js").Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /** @param {GameEvent} event @param {State} next */
  act(event, next) {
    this.#seq = next.seq;
    this.#note(event);
    this.#showDeeds(next);
  }

  /** @param {State} state */
  draw(state) {
    // After an undo, a jump or a reload, nothing was acted out.
    if (state.seq > this.#seq) {
      [this.#deeds, this.#seq] = [[], state.seq];
      for (const event of state.events) this.#note(event);
    }
    const winners = () =>
      (state.over ? state.winners.slice(0, MOST_WINNERS) : []).map((seat) => this.#crowned(seat, state));
    fill(this.#rosette, ...winners());
    if (!state.over) this.#showDeeds(state);
    else
      fill(this.#strip, ...winners(), !state.winners.length && icon(state.names.length > 1 ? "draw" : "sad"));
  }

  /** @param {GameEvent} event */
  #note(event) {
    const { player: seat, faces, kind, other } = event;
    const sign = signOf(event);
    if (typeof seat !== "number" || !(faces || sign)) return;
    const last = this.#deeds.at(-1);
    if (last?.seat === seat && !faces) last.sign = sign;
    else this.#deeds.push({ seat, values: (faces ?? []).slice(0, MOST_DICE), sign });
    if (kind === "capture" && typeof other === "number")
      this.#deeds.push({ seat: other, values: [], sign: "sad" });
    const pictures = () => this.#deeds.reduce((sum, deed) => sum + deed.values.length + 2, 0);
    while (pictures() > MOST_PICTURES) this.#deeds.shift();
  }

  /** @param {State} state */
  #showDeeds(state) {
    const style = state.table.opening ? undefined : this.scene.face.diceStyle?.(state);
    const shown = this.#deeds.map(({ seat, values, sign }) =>
      html(
        "span",
        { class: "deed", "data-seat": seat, "data-sign": sign },
        this.scene.badge(seat, state),
        ...values.map((value) => die(value, style)),
        sign && icon(sign),
      ),
    );
    fill(this.#strip, ...shown);
  }

  /** @param {number} seat @param {State} state */
  #crowned(seat, state) {
    return html(
      "span",
      { class: "crowned", "data-seat": seat },
      icon("crown"),
      this.scene.badge(seat, state),
      faceAt(seat, state),
    );
  }
}

/** A square of a track may help, hinder or hold. @param {GameEvent} event */
function signOf({ kind, mood, origin, square }) {
  if (kind === "special") return square === origin ? "wait" : square > origin ? "glad" : "sad";
  return SIGNS[mood] ?? SIGNS[kind];
}
