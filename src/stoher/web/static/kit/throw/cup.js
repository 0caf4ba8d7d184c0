// The leather cup. It gathers the dice, rattles them as it is shaken, and pours them out.

import { html } from "../../lib/dom.js";
import { within } from "../../lib/geometry.js";
import { animate } from "../../lib/motion.js";
import { die } from "../dice.js";
import { clatter } from "./clatter.js";
import { placeOf } from "./flight.js";

const DRAWING = new URL("../../art/cup.svg", import.meta.url).href;
/** How the dice lie in its mouth: across and down in hundredths of the cup, and their angle. */
const HEAP = [
  [35, 20, -18],
  [65, 21, 24],
  [50, 26, 6],
];
const GATHERING = 200;
const BETWEEN_RATTLES = 85;
const MOST_LEAN = 22;

// Fetched now, so that the first cup is not late.
html("img", { src: DRAWING });

export class Cup {
  #lastRattle = 0;

  /** @param {HTMLElement} stage @param {SVGSVGElement[]} dice @param {Point} finger */
  constructor(stage, dice, finger) {
    this.dice = dice;
    this.room = stage.getBoundingClientRect();
    this.width = within(1.9 * placeOf(dice[0]).side, 84, 0.32 * this.room.height);
    this.inside = HEAP.slice(-dice.length).map(([x, y, angle], index) => {
      const inside = die(5 - index, dice[index].dataset.style);
      inside.style.cssText = `left: ${x}%; top: ${y}%; rotate: ${angle}deg`;
      return inside;
    });
    this.body = html(
      "div",
      {},
      html("img", { src: DRAWING, alt: "" }),
      html("div", { class: "mouth" }, ...this.inside),
    );
    this.element = html("div", { class: "dice-cup", "aria-hidden": true }, this.body);
    this.element.style.width = `${this.width}px`;
    this.mouth = this.#moveTo(finger);
    for (const one of dice) {
      const [x, y] = placeOf(one).at;
      const away = `translate(${this.mouth[0] - x}px, ${this.mouth[1] - y}px) scale(0.4) rotate(90deg)`;
      one.classList.add("away");
      animate(one, { transform: ["none", away], opacity: [1, 1] }, GATHERING, "ease-in");
    }
    stage.append(this.element);
    animate(this.body, { scale: [0.5, 1.06, 1], opacity: [0, 1, 1] }, GATHERING, "ease-out");
    animate(this.body.children[1], { opacity: [0, 0, 1] }, 1.3 * GATHERING).then(() => this.rattle(0.8));
  }

  /** The cup is held by its foot, and stays on the table. Returns where its mouth is. @param {Point} finger @returns {Point} */
  #moveTo([fingerX, fingerY]) {
    const { room, width } = this;
    const x = within(fingerX - room.x, 0.7 * width, room.width - 0.7 * width);
    const y = within(fingerY - room.y, 1.2 * width, room.height - 0.2 * width);
    this.element.style.translate = `${x - width / 2}px ${y - 1.1 * width}px`;
    return [room.x + x, room.y + y - 0.85 * width];
  }

  /** @param {Point} finger */
  follow(finger) {
    const [was, now] = [this.mouth, this.#moveTo(finger)];
    this.mouth = now;
    this.body.style.rotate = `${within(1.5 * (now[0] - was[0]), -MOST_LEAN, MOST_LEAN)}deg`;
    const force = Math.hypot(now[0] - was[0], now[1] - was[1]) / 14;
    if (force > 0.2) this.rattle(Math.min(force, 1));
  }

  /** @param {number} force Up to 1. */
  rattle(force) {
    if (performance.now() < this.#lastRattle + BETWEEN_RATTLES || !this.element.isConnected) return;
    this.#lastRattle = performance.now();
    clatter("cup", force);
    const wobble = (/** @type {number} */ most) => force * most * (2 * Math.random() - 1);
    for (const one of this.inside)
      one.style.transform = `translate(${wobble(22)}%, ${wobble(22) - 12 * force}%) rotate(${wobble(70)}deg)`;
  }

  /** As when the whole phone is shaken. */
  shake() {
    this.rattle(1);
    animate(this.body, { rotate: ["0deg", "-14deg", "14deg", "0deg"] }, 200);
  }

  /** It jerks after the dice, and is taken away. */
  pour() {
    this.body.children[1].remove();
    return this.#leave(["none", "translateY(-22%) scaleY(0.8)", "translateY(10%) scale(0.85)"]);
  }

  /** Nothing was thrown, so the dice lie as before. */
  putDown() {
    return this.#leave(["none", "scale(0.6)"]);
  }

  /** @param {string[]} transform */
  async #leave(transform) {
    for (const one of this.dice) one.classList.remove("away");
    await animate(this.body, { transform, opacity: [1, 0.9, 0] }, 260, "ease-out");
    this.element.remove();
  }
}
