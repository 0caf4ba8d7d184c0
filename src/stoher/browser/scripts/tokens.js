// A browser that is killed loses what local storage was last given. The database then still has the tokens.

import { recallTable, rememberTable } from "../../web/static/lib/memory.js";
import { tableIds, tableRow } from "./database.js";

/** Returns the table's game, or nothing if there is no such table. @param {string} id */
export async function recoverTable(id) {
  const row = await tableRow(id);
  if (row?.token && !recallTable(id))
    rememberTable(id, { token: row.token, game: row.game, names: [], seen: row.made, opened: true });
  return row?.game;
}

/** Returns whether any had been lost. */
export async function recoverTables() {
  const lost = (await tableIds()).filter((id) => !recallTable(id));
  await Promise.all(lost.map(recoverTable));
  return lost.length > 0;
}
