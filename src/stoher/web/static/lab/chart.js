// The histogram. Each bar has an outline for its exact chance, and a filling for what has been thrown.

import { all, byId, fill, html, one, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { percent, whole } from "./numbers.js";
import { chanceOf } from "./throws.js";

export const BATCH = 1000;
/** From so many throws on, their filling is high enough to be seen. */
export const SEVERAL = 25;
// The tallest outline leaves this much of the room, for a filling that is luckier than it should be.
const HEADROOM = 1.12;
const GAP_BETWEEN_LABELS = 3;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

export class Chart {
  #element = byId("chart");
  /** @type {HTMLElement[]} */
  #options = [];
  /** @type {Lab.Bar[]} */
  #bars = [];
  #chosen = 0;
  #top = 1;

  /** @param {(bar: number) => void} choose */
  constructor(choose) {
    /** @param {MouseEvent} event */
    const touch = ({ target }) => {
      const bar = this.#options.findIndex((option) => target instanceof Node && option.contains(target));
      if (bar >= 0 && bar !== this.#chosen) choose(bar);
    };
    new ResizeObserver(() => this.#thinLabels()).observe(this.#element);
    this.#element.addEventListener("click", touch);
    // A finger can slide along the columns, some of which are too thin to hit.
    this.#element.addEventListener("pointerdown", ({ target, pointerId }) => {
      if (target instanceof Element && target.hasPointerCapture(pointerId))
        target.releasePointerCapture(pointerId);
    });
    this.#element.addEventListener("pointermove", (event) => {
      if (event.buttons && this.#element.className === "columns") touch(event);
    });
    this.#element.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      choose(Math.max(0, Math.min(this.#bars.length - 1, this.#chosen + STEPS[event.key])));
    });
  }

  /** @param {Lab.Question} question */
  draw({ bars, dice }) {
    const longest = Math.max(...bars.map(({ label }) => String(label).length));
    const inColumns = longest < 8 && bars.some(({ label }) => /^\d/.test(String(label)));
    const hasFigures = !inColumns || bars.length <= (dice && dice <= 3 ? 17 : 7);
    this.#bars = bars;
    this.#top = HEADROOM * Math.max(...bars.map(chanceOf));
    this.#options = bars.map((bar, index) => {
      const figure = dice && bar.fraction ? whole(bar.fraction[0]) : percent(chanceOf(bar));
      const label = html("span", { class: "label", "aria-hidden": true }, bar.label);
      const track = html(
        "span",
        { class: "track", "aria-hidden": true },
        html("i", { class: "exact" }),
        html("i", { class: "came-up" }),
        hasFigures && html("small", {}, figure),
      );
      const option = html(
        "div",
        { id: `bar-${index}`, role: "option", "data-mood": bar.mood },
        label,
        track,
        html("span", { class: "unseen" }),
      );
      option.style.setProperty("--exact", String(chanceOf(bar) / this.#top));
      return option;
    });
    set(this.#element, {
      class: inColumns ? "columns" : "rows",
      "aria-orientation": inColumns ? "horizontal" : "vertical",
    });
    fill(this.#element, ...this.#options);
    this.#thinLabels();
  }

  /** Where the columns are too thin for their labels, only every second or third has one. */
  #thinLabels() {
    const labels = all(".columns .label", HTMLElement);
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const fits = (/** @type {number} */ step) =>
      boxes.every(
        (box, index) => index % step || !index || boxes[index - step].right + GAP_BETWEEN_LABELS < box.left,
      );
    let step = 1;
    while (!fits(step)) step++;
    for (const [index, label] of labels.entries()) label.style.visibility = index % step ? "hidden" : "";
  }

  /** @param {number} chosen */
  mark(chosen) {
    this.#chosen = chosen;
    for (const [index, option] of this.#options.entries()) set(option, { "aria-selected": index === chosen });
    set(this.#element, { "aria-activedescendant": `bar-${chosen}` });
  }

  /** The first thousand grow up to the outlines, and later ones settle onto them. @param {Lab.Tally} tally */
  show({ tries, counts }) {
    set(this.#element, { "data-has-throws": tries >= SEVERAL || null });
    for (const [index, option] of this.#options.entries()) {
      const share = counts[index] / Math.max(tries, BATCH) / this.#top;
      option.style.setProperty("--came-up", String(Math.min(share, 1.1)));
    }
  }

  /** For a screen reader. @param {Lab.Tally} tally */
  describe({ tries, counts }) {
    for (const [index, bar] of this.#bars.entries()) {
      const ways = bar.fraction && partOf(...bar.fraction);
      const cameUp = tries > 0 && `${t("Came up")}: ${partOf(counts[index], tries)}`;
      const said = [ways, percent(chanceOf(bar)), cameUp].filter(Boolean).join(", ");
      fill(one(".unseen", HTMLElement, this.#options[index]), `${bar.label}: ${said}`);
    }
  }
}

/** @param {number} part @param {number} total */
export function partOf(part, total) {
  return t("{part} of {all}", { part: whole(part), all: whole(total) });
}
