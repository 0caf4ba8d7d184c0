// What a table leaves in this browser's memory, and what it takes from there.

import { byId } from "../lib/dom.js";
import { noteResult, noteTableGone } from "../lib/evening.js";
import { noteGame, wearColours } from "../lib/family.js";
import { forgetTable, remember, rememberTable } from "../lib/memory.js";

/** Between screens the seats keep their usual colours, so that all see the same. @param {State} state */
export function paintSeats({ shared, given_names, mine }) {
  wearColours(given_names.map((name, seat) => (!shared && mine.includes(seat) ? name : null)));
}

/** @param {State} state */
export function keepInMemory(state) {
  const { id, game, names, over, host, mine } = state;
  const takesPart = host || mine.length > 0;
  const idle = !state.seq && !state.shared;
  rememberTable(id, { game, names, seen: Date.now(), opened: true, shelved: over || !takesPart, idle });
  const gaveUpAlone = names.length === 1 && !state.winners.length;
  if (over && takesPart && !gaveUpAlone) remember(`played:${game}`, true);
  noteGame(state);
  if (noteResult(state)) {
    byId("to-the-evening").hidden = false;
    byId("again").classList.remove("primary");
  }
}

/** @param {string} id */
export function forget(id) {
  forgetTable(id);
  noteTableGone(id);
}
