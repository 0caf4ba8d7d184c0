// The set-up's clock: one of the usual ones, or a time for each seat.

import { badge, who } from "../kit/badge.js";
import { byId, fill, html, keepingFocus, one } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {import("./seats.js").Seat} Seat */

const OWN = "own";
const choice = one("#clock", HTMLSelectElement);
const increment = one("#increment", HTMLInputElement);
const delay = one("#delay", HTMLInputElement);

export class ClockField {
  /** As they are typed. @type {WeakMap<Seat, string>} */
  #minutes = new WeakMap();
  #usualMinutes = "10";

  /**
   * @param {Seat[]} seats
   * @param {App.TimeControl | null | undefined} last That of this game's last set-up.
   * @param {() => void} onChange
   */
  constructor(seats, last, onChange) {
    this.seats = seats;
    if (last) {
      this.#take(last);
      choice.value = JSON.stringify([last.seconds, last.increment, last.delay]);
      choice.value ||= OWN;
    }
    choice.addEventListener("change", () => {
      const usual = choice.value !== OWN && this.value(seats);
      if (usual) this.#take(usual);
      onChange();
    });
  }

  /** @param {string[]} names */
  show(names) {
    byId("clock-option").hidden = this.seats.length < 2;
    byId("own-clock").hidden = this.seats.length < 2 || choice.value !== OWN;
    const rows = this.seats.map((seat, index) => this.#row(seat, index, names[index]));
    keepingFocus(() => fill(byId("minutes"), ...rows));
    // A clock is remembered, so it must show without opening the options.
    if (this.value(this.seats)) byId("line-up").append(` · ${t("Clock")}: ${choice.selectedOptions[0].text}`);
  }

  /** What is no number goes as it is, for the application to explain. @param {Seat[]} seated @returns {App.TimeControl | null} */
  value(seated) {
    if (!choice.value || seated.length < 2) return null;
    if (choice.value !== OWN) {
      const [seconds, increment, delay] = JSON.parse(choice.value);
      return { seconds, increment, delay };
    }
    // A friend takes the time of the seat that they replace.
    const seconds = seated.map((_, index) => Math.round(60 * Number(this.#typed(this.seats[index]))));
    return { seconds, increment: Number(increment.value), delay: Number(delay.value) };
  }

  /** @param {App.TimeControl} control */
  #take(control) {
    const minutes = [control.seconds].flat().map((seconds) => String(Number((seconds / 60).toFixed(3))));
    this.#usualMinutes = minutes[0];
    for (const [index, seat] of this.seats.entries()) this.#minutes.set(seat, minutes[index] ?? minutes[0]);
    increment.value = String(control.increment);
    delay.value = String(control.delay);
  }

  /** @param {Seat} seat */
  #typed(seat) {
    return this.#minutes.get(seat) ?? this.#usualMinutes;
  }

  /** @param {Seat} seat @param {number} index @param {string} name */
  #row(seat, index, name) {
    const input = html("input", {
      type: "number",
      inputmode: "decimal",
      min: 0,
      step: "any",
      value: this.#typed(seat),
      "aria-label": `${t("Minutes")}: ${name}`,
      "data-key": `minutes ${index}`,
    });
    input.addEventListener("input", () => this.#minutes.set(seat, input.value));
    return html("label", { class: "option" }, who(badge(index), name), input);
  }
}
