// What the transport rejects with.

/** A refusal or a failure, in words that are fit to show. */
export class Refusal extends Error {
  /** @param {string} message @param {string} [option] The one at fault in a set-up. */
  constructor(message, option = undefined) {
    super(message);
    this.option = option;
  }
}

/** The table has changed since the page saw it. */
export class Conflict extends Refusal {}

/** The application cannot be reached for now. `whenReachable` tells when it is back. */
export class NoAnswer extends Refusal {}
