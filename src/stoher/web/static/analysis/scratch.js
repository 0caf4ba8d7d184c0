// What the board shows in "Learn from your mistakes": a puzzle's position, and a try at it. Nothing is kept.

import { call } from "../lib/transport.js";
import { Work } from "./work.js";

/** @typedef {import("./tree.js").Branch} Branch */

export class Scratch extends Work {
  /** The one position in which a move can be made. @type {Branch | undefined} */
  open;
  /** @type {(tried: Branch) => void} */
  onTry = () => {};

  /** @param {Branch} branch */
  async position(branch) {
    const position = await super.position(branch);
    return branch === this.open ? position : { ...position, state: { ...position.state, actions: [] } };
  }

  /** @param {string[]} actions @param {number[]} [dice] */
  async play(actions, dice) {
    const tried = await this.show(actions[0], dice);
    if (tried) this.onTry(tried);
  }

  /** Make a move in the open position, unless another is opened meanwhile. @param {string} action @param {number[]} [dice] */
  async show(action, dice) {
    const parent = this.open;
    if (!parent) return undefined;
    const { moves } = await call("try_moves", { ...this.place(parent), actions: [action], dice });
    if (parent !== this.open) return undefined;
    this.goTo({ move: moves[0], parent, children: [] });
    return this.current;
  }

  keepPlace() {}
}
