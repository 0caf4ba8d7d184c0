// The set-up's level field: each seat's head start, and who may have hints and undo.

import { badge, who } from "../kit/badge.js";
import { stepsInWords, stepsToChoose } from "../kit/head-start.js";
import { all, byId, fill, html, keepingFocus } from "../lib/dom.js";
import { family, personCalled } from "../lib/family.js";
import { household } from "../lib/household.js";
import { t } from "../lib/words.js";
import { isComputer } from "./seats.js";

/** @typedef {import("./seats.js").Seat} Seat */
/** @typedef {{person?: string, steps?: number, isUnaided?: boolean}} Chosen */

const section = byId("level-field");
const hasSteps = "hasSteps" in section.dataset;

export class LevelField {
  /** What has been chosen for a seat holds until somebody else of the family takes it. @type {WeakMap<Seat, Chosen>} */
  #chosen = new WeakMap();
  #isOpen = false;

  /**
   * @param {Seat[]} seats
   * @param {{seats: Seat[], options: Record<string, any>, unaided?: number[]}} last This game's last set-up.
   * @param {() => void} onChange
   */
  constructor(seats, last, onChange) {
    this.seats = seats;
    this.onChange = onChange;
    byId("even-out").addEventListener("click", () => {
      this.#isOpen = true;
      onChange();
      all("select, input", HTMLElement, section)[0]?.focus();
    });
    if (JSON.stringify(seats) !== JSON.stringify(last.seats)) return;
    for (const [index, seat] of seats.entries()) {
      // The household knows better what its own people have.
      const steps = this.#owner(seat) ? undefined : last.options.head_start?.[index];
      this.#choose(seat, { steps, isUnaided: last.unaided?.includes(index) });
    }
  }

  /** @param {string[]} names */
  show(names) {
    const rows = this.seats.map((seat, index) => this.#row(seat, index, names[index]));
    keepingFocus(() => fill(byId("levelled"), ...rows));
    const { head_start } = this.options(this.seats.length);
    // It is one tap away until somebody needs it.
    this.#isOpen ||= Boolean(head_start || this.unaided().length);
    section.hidden = this.seats.length < 2 || !this.#isOpen;
    byId("even-out").hidden = this.seats.length < 2 || this.#isOpen;
    const lineUp = names.map((name, index) =>
      head_start?.[index] ? `${name} (${stepsInWords(head_start[index])})` : name,
    );
    fill(byId("line-up"), lineUp.join(", "));
  }

  /** For a table of so many. A friend's seat may have been added. @param {number} players @returns {{head_start?: number[] | null}} */
  options(players) {
    if (!hasSteps || players < 2) return {};
    const steps = Array.from({ length: players }, (_, index) => this.#steps(this.seats[index]));
    return { head_start: steps.some(Boolean) ? steps : null };
  }

  unaided() {
    const isUnaided = (/** @type {Seat} */ seat) =>
      !isComputer(seat.player) && this.#choiceFor(seat).isUnaided;
    return this.seats.flatMap((seat, index) => (this.seats.length > 1 && isUnaided(seat) ? [index] : []));
  }

  /** The id under which the household remembers the steps of a seat. @param {Seat} seat */
  #owner(seat) {
    if (seat.player !== "human") return undefined;
    const isAlone = this.seats.every((other) => other === seat || isComputer(other.player));
    return isAlone && !seat.name.trim() ? "nameless" : this.#person(seat);
  }

  /** @param {Seat} seat */
  #person(seat) {
    return seat.player === "human" ? personCalled(family(), seat.name)?.id : undefined;
  }

  /** @param {Seat} seat @returns {Chosen} */
  #choiceFor(seat) {
    const chosen = this.#chosen.get(seat);
    return chosen && chosen.person === this.#person(seat) ? chosen : {};
  }

  /** @param {Seat} seat @param {Chosen} change */
  #choose(seat, change) {
    this.#chosen.set(seat, { ...this.#choiceFor(seat), ...change, person: this.#person(seat) });
  }

  /** @param {Seat | undefined} seat */
  #steps(seat) {
    if (!seat) return 0;
    return this.#choiceFor(seat).steps ?? household().head_starts[this.#owner(seat) ?? ""] ?? 0;
  }

  /** @param {Seat} seat @param {number} index @param {string} name */
  #row(seat, index, name) {
    const steps = html(
      "select",
      { "aria-label": `${t("Head start")}: ${name}`, "data-key": `steps ${index}` },
      ...stepsToChoose(this.#steps(seat)),
    );
    steps.addEventListener("change", () => {
      this.#choose(seat, { steps: Number(steps.value) });
      this.onChange();
    });
    const help = html("input", {
      type: "checkbox",
      "aria-label": `${section.dataset.help}: ${name}`,
      "data-key": `help ${index}`,
    });
    help.checked = !this.#choiceFor(seat).isUnaided;
    help.addEventListener("change", () => this.#choose(seat, { isUnaided: !help.checked }));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, who(badge(index), name)),
      hasSteps && html("td", {}, steps),
      html("td", {}, !isComputer(seat.player) && html("label", {}, help)),
    );
  }
}
