// What this browser remembers: settings, set-ups, ticks, and the tokens of its own tables.

/** @typedef {{token: string, game: string, names: string[], seen: number, opened?: boolean, shelved?: boolean}} Remembered */

const PREFIX = "stoher:";

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns false where the browser's storage is full or switched off. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id @returns {Remembered | null} */
export function recallTable(id) {
  return recall(`table:${id}`, null);
}

/** @param {string} id @param {Partial<Remembered>} changes */
export function rememberTable(id, changes) {
  return remember(`table:${id}`, { ...recallTable(id), ...changes });
}

/** @param {string} id */
export function forgetTable(id) {
  try {
    localStorage.removeItem(`${PREFIX}table:${id}`);
  } catch {
    // Where there is no storage, nothing was kept.
  }
}

/** The tables to carry on with, the last played first. */
export function unfinishedTables() {
  const prefix = `${PREFIX}table:`;
  return storedKeys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => {
      const id = key.slice(prefix.length);
      const table = recallTable(id);
      return table && !table.shelved ? [{ id, ...table }] : [];
    })
    .sort((one, other) => other.seen - one.seen);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
