// Stepping through a finished game, back and forth.

import { byId, fill, one, set } from "../lib/dom.js";
import { t } from "../lib/words.js";

const slider = one("#review-slider", HTMLInputElement);

export class Review {
  /** @type {number[]} */
  #seqs = [];
  #shown = -1;
  /** @type {Promise<void> | undefined} */
  #following;

  /**
   * @param {object} table
   * @param {import("../lib/api.js").TableClient} table.client
   * @param {import("./scene.js").Scene} table.scene
   * @param {Face} table.face
   * @param {() => State} table.state The finished game.
   * @param {(panel: "review") => void} table.showPanel
   * @param {() => void} table.leave Draws the finished game again.
   */
  constructor({ client, scene, face, state, showPanel, leave }) {
    this.client = client;
    this.scene = scene;
    this.face = face;
    byId("start-review").addEventListener("click", () => {
      showPanel("review");
      this.start(state().history?.seqs ?? []);
      byId("review-forward").focus();
    });
    byId("review-done").addEventListener("click", async () => {
      await this.stop();
      leave();
      byId("start-review").focus();
    });
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    byId("review-back").addEventListener("click", () => this.#goTo(slider.valueAsNumber - 1));
    byId("review-forward").addEventListener("click", () => this.#goTo(slider.valueAsNumber + 1));
  }

  /** @param {number[]} seqs The start, and each step that was not taken back. */
  start(seqs) {
    this.#seqs = seqs;
    this.#shown = seqs.length - 1;
    slider.max = String(seqs.length - 1);
    this.#goTo(0);
  }

  /** Resolves once the review has let go of the scene. */
  async stop() {
    this.#seqs = [];
    await this.#following;
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    slider.value = String(wanted);
    const [step, last] = [slider.valueAsNumber, this.#seqs.length - 1];
    fill(byId("review-step"), t("Step {step} of {last}", { step, last }));
    set(byId("review-back"), { "aria-disabled": step === 0 });
    set(byId("review-forward"), { "aria-disabled": step === last });
    this.#following ??= this.#follow().finally(() => {
      this.#following = undefined;
    });
  }

  async #follow() {
    while (this.#seqs.length && this.#shown !== slider.valueAsNumber) {
      const step = slider.valueAsNumber;
      const state = await this.client.stateAt(this.#seqs[step]).catch(() => null);
      if (!state) return;
      const still = { ...state, actions: [] };
      if (step === this.#shown + 1) await this.scene.actOut(still);
      this.scene.draw(still);
      this.#shown = step;
    }
  }
}
