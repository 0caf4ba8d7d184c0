// States arrive as fast as the server makes them. The feed shows them one by one, at a pace that can be followed.

import { hurry } from "../lib/motion.js";
import { reload } from "../lib/navigation.js";

/** The seating can change without a move. @param {State} state @param {State | undefined} other */
export function isNewer(state, other) {
  return !other || (state.seq - other.seq || state.version - other.version) > 0;
}

export class Feed {
  /** @type {Map<number, State>} */
  #waiting = new Map();
  /** @type {State | undefined} */
  #newest;
  /** @type {State | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #running;
  /** Told of a state as it arrives, which may be well before it is shown. @type {((state: State) => void) | undefined} */
  onNewest;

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
    return this.#newest !== undefined && isNewer(this.#newest, this.#shown);
  }

  get newest() {
    return this.#newest;
  }

  get showing() {
    return Boolean(this.#running);
  }

  /** Resolves once the feed has caught up. @param {State} state */
  receive(state) {
    if (isNewer(state, this.#shown)) this.#waiting.set(state.seq, state);
    if (isNewer(state, this.#newest)) {
      this.#newest = state;
      this.onNewest?.(state);
    }
    this.#running ??= this.#run().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  /** After a lost connection, go straight to the true position. @param {State} state */
  resume(state) {
    // Only a server that has been restored from a backup goes back in time.
    if (this.#newest && isNewer(this.#newest, state)) reload();
    if (this.#newest && state.seq > this.#newest.seq + 1) this.skipping = true;
    return this.receive(state);
  }

  /** Show no more of the computer's play until a person is wanted. */
  skip() {
    this.skippingComputer = true;
    hurry(true);
  }

  async #run() {
    while (this.#newest && this.behind) await this.#showNext(this.#newest);
  }

  /** @param {State} newest */
  async #showNext(newest) {
    const jump = this.skipping || this.skippingComputer;
    const seq = (this.#shown?.seq ?? -1) + 1;
    this.skipping = false;
    // A gap that cannot be fetched is jumped: the newest state is always at hand.
    const state =
      jump || seq >= newest.seq
        ? newest
        : (this.#waiting.get(seq) ?? (await this.fetchState(seq).catch(() => newest)));
    this.#shown = state;
    for (const old of this.#waiting.keys()) if (old <= state.seq) this.#waiting.delete(old);
    await this.show(state, !jump && state.seq === seq);
    if (!state.computer_to_move) {
      this.skippingComputer = false;
      hurry(false);
    }
  }
}
