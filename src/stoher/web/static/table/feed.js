// States arrive as fast as the server makes them. The feed shows them one by one, at a pace that can be followed.

import { hurry } from "../lib/motion.js";

export class Feed {
  /** @type {Map<number, State>} */
  #waiting = new Map();
  #newest = -1;
  #shown = -1;
  /** @type {Promise<void> | undefined} */
  #running;

  /**
   * @param {(seq: number) => Promise<State>} fetchState
   * @param {(state: State, actOut: boolean) => Promise<void>} show
   * @param {boolean} fromTheStart Whether to act out what happened before this page was opened.
   */
  constructor(fetchState, show, fromTheStart) {
    this.fetchState = fetchState;
    this.show = show;
    this.skipping = !fromTheStart;
    this.skippingComputer = false;
  }

  /** Whether there is a newer state than the one on show. */
  get behind() {
    return this.#shown < this.#newest;
  }

  get showing() {
    return Boolean(this.#running);
  }

  /** Resolves once the feed has caught up. @param {State} state */
  receive(state) {
    if (state.seq > this.#shown) this.#waiting.set(state.seq, state);
    this.#newest = Math.max(this.#newest, state.seq);
    this.#running ??= this.#run().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  /** Show no more of the computer's play until a person is wanted. */
  skip() {
    this.skippingComputer = true;
    hurry(true);
  }

  async #run() {
    while (this.behind) await this.#showNext();
  }

  async #showNext() {
    const jump = this.skipping || this.skippingComputer;
    const seq = jump ? this.#newest : this.#shown + 1;
    // A gap that cannot be fetched is jumped: the newest state is always at hand.
    const state =
      this.#waiting.get(seq) ?? (await this.fetchState(seq).catch(() => this.#waiting.get(this.#newest)));
    if (!state) return;
    this.#shown = state.seq;
    this.skipping = false;
    for (const old of this.#waiting.keys()) if (old <= state.seq) this.#waiting.delete(old);
    await this.show(state, !jump && state.seq === seq);
    if (!state.computer_to_move) {
      this.skippingComputer = false;
      hurry(false);
    }
  }
}
