// Whether moves can be chosen ahead of the turn. The code for that is fetched only when they can.

import { byId, one, set } from "../lib/dom.js";
import { lazyImport } from "../lib/errors.js";
import { recall, remember } from "../lib/memory.js";
import { sayError } from "./messages.js";

export class PremoveSetting {
  /** Once its code has come. @type {import("./premoves.js").Premoves | undefined} */
  premoves;
  #isFetched = false;
  #checkbox = one("#premoves", HTMLInputElement);

  /** @param {Omit<import("./premoves.js").Surroundings, "isOn">} surroundings */
  constructor(surroundings) {
    this.surroundings = surroundings;
    this.#checkbox.checked = recall("premoves", false);
    this.#checkbox.addEventListener("change", () => {
      remember("premoves", this.#checkbox.checked);
      this.draw();
    });
  }

  /** To be called whenever a state has been drawn. */
  draw() {
    const isChosenHere = this.#isPossible() && !this.surroundings.state().clock;
    set(byId("premove-setting"), { hidden: isChosenHere ? null : "" });
    if (this.#isOn() && !this.#isFetched) this.#load();
    this.premoves?.draw();
  }

  /** Two people at one screen have no time to wait in, and a small child must not set off a move unawares. */
  #isPossible() {
    const { mine, over } = this.surroundings.state();
    return mine.length === 1 && !over && !byId("table").classList.contains("with-child");
  }

  #isOn() {
    return this.#isPossible() && (Boolean(this.surroundings.state().clock) || this.#checkbox.checked);
  }

  async #load() {
    this.#isFetched = true;
    try {
      const { Premoves } = await lazyImport(() => import("./premoves.js"));
      this.premoves = new Premoves({ ...this.surroundings, isOn: () => this.#isOn() });
    } catch (error) {
      sayError(error, this.surroundings.state);
    }
  }
}
