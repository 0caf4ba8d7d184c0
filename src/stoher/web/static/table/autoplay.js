// "Play by itself", in a game without choices.

import { pause } from "../lib/motion.js";
import { NoAnswer } from "../lib/refusals.js";
import { whenReachable } from "../lib/transport.js";
import { t } from "../lib/words.js";

const BETWEEN_THROWS = 550;

export class Autoplay {
  on = false;

  /**
   * @param {object} table
   * @param {() => State} table.state
   * @param {() => boolean} table.busy
   * @param {Send} table.send
   * @param {() => void} table.reoffer
   */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Offer} */
  offer() {
    const label = this.on ? t("Stop") : t("Play by itself");
    const picture = this.on ? "stop" : "play-itself";
    return { action: "play-itself", label, picture, quiet: true, run: () => this.switch(!this.on) };
  }

  /** @param {boolean} on */
  switch(on) {
    if (on === this.on) return;
    this.on = on;
    this.table.reoffer();
    this.goOn();
  }

  /** To be called whenever the table comes to rest. */
  async goOn() {
    if (!this.on) return;
    const { state, busy, send } = this.table;
    const { seq, actions } = state();
    await pause(BETWEEN_THROWS);
    if (!this.on || busy() || seq !== state().seq || !actions.length) return;
    const error = await send("play", { seq, action: actions[0] });
    if (error instanceof NoAnswer) whenReachable().then(() => this.goOn());
    else if (error) this.switch(false);
  }
}
