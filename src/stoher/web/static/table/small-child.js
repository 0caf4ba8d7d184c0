// Whether a small child plays at this screen. The code for such a table is fetched only then.
//
// The table has the class `with-child` while one sits here, and `for-child` unless it is also
// the turn of somebody older at this screen.

import { byId } from "../lib/dom.js";
import { lazyImport } from "../lib/errors.js";
import { isSmallChild } from "../lib/family.js";
import { fit } from "./fit.js";
import { sayError } from "./messages.js";
import { catchUp } from "./narration.js";

const root = byId("table");

export class SmallChildren {
  /** @type {State | undefined} */
  #state;
  /** The seats that another device's family knows to be children's. @type {number[]} */
  #knownElsewhere = [];
  #askedAbout = "";
  /** @type {Promise<import("./child/table.js").ChildsTable> | undefined} */
  #table;

  /** @param {import("../lib/tables.js").TableClient} client @param {import("./scene.js").Scene} scene */
  constructor(client, scene) {
    this.client = client;
    this.scene = scene;
    scene.onEvent = (event, next) => this.#table?.then((table) => table.act(event, next));
  }

  /** @param {State} state */
  draw(state) {
    this.#state = state;
    const isChild = (/** @type {number} */ seat) =>
      this.#knownElsewhere.includes(seat) || isSmallChild(state.given_names[seat]);
    const isHere = state.mine.some(isChild);
    const isEldersTurn = state.actions.length > 0 && !isChild(state.to_move ?? 0);
    root.classList.toggle("with-child", isHere);
    root.classList.toggle("for-child", isHere && !isEldersTurn);
    if (isHere) this.#table ??= this.#load(state);
    this.#table?.then((table) => table.draw(state));
    if (state.shared && state.mine.length) this.#ask(state);
  }

  /** For when more has been learnt of the family. */
  redraw() {
    if (this.#state) this.draw(this.#state);
    fit();
    catchUp();
  }

  /** @param {State} state @returns {Promise<import("./child/table.js").ChildsTable>} */
  #load(state) {
    return new Promise((resolve) =>
      lazyImport(() => import("./child/table.js")).then(
        ({ ChildsTable }) => resolve(new ChildsTable(this.scene)),
        (error) => sayError(error, () => state),
      ),
    );
  }

  /** @param {State} state */
  async #ask({ mine, given_names }) {
    const about = JSON.stringify(mine.map((seat) => [seat, given_names[seat]]));
    if (about === this.#askedAbout) return;
    this.#askedAbout = about;
    // With no answer, this device's own family decides.
    const found = await this.client.call("find_small_children", {}).catch(() => ({ seats: [] }));
    if (String(found.seats) === String(this.#knownElsewhere)) return;
    this.#knownElsewhere = found.seats;
    this.redraw();
  }
}
