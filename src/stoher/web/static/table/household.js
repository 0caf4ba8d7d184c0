// The table and the household: people's colours, seats that were left at another device, and the result.

import { byId } from "../lib/dom.js";
import { lazyImport } from "../lib/errors.js";
import { wearColours } from "../lib/family.js";
import { household, refreshHousehold } from "../lib/household.js";
import { recallTable, rememberTable } from "../lib/memory.js";
import { reload } from "../lib/navigation.js";
import { Refusal } from "../lib/refusals.js";

/** What the household was last asked about. @type {string | undefined} */
let known;

/** Between screens the seats keep their usual colours, so that all see the same. @param {State} state */
export function paintSeats({ shared, given_names, mine }) {
  wearColours(given_names.map((name, seat) => (!shared && mine.includes(seat) ? name : null)));
}

/**
 * The application keeps the results. The page only asks again when there may be something new.
 * @param {import("../lib/tables.js").TableClient} client
 * @param {State} state
 * @param {() => void} onChange
 */
export async function followHousehold(client, state, onChange) {
  const { id, game, over, host, mine, seq, given_names } = state;
  const isFirst = known === undefined;
  if (isFirst && recallTable(id)) rememberTable(id, { game, opened: true });
  if (!host && !mine.length) {
    known = "";
    // Another of the household's devices may have played here since.
    if (isFirst && client.token && (await client.findSeats().catch(unlessRefused))) reload();
    return;
  }
  const isListed = household().under_way.some((each) => each.id === id);
  const now = JSON.stringify([given_names, over, (over || (!isListed && state.can_undo)) && seq]);
  if (now === known) return;
  known = now;
  byId("achievements").hidden = true;
  showEvening(id);
  if (await refreshHousehold()) {
    paintSeats(state);
    onChange();
  }
  showEvening(id);
  if (!over) return;
  const code = await lazyImport(() => import("./achievements.js")).catch(unlessRefused);
  await code?.showAchievements(state, () => known === now).catch(unlessRefused);
}

/** @param {string} id */
function showEvening(id) {
  if (!household().evening?.games.some(({ table }) => table === id)) return;
  byId("to-the-evening").hidden = false;
  byId("again").classList.remove("primary");
}

/** The table itself tells of a lost connection. @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}
