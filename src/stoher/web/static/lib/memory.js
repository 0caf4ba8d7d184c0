// What this browser remembers: settings, set-ups, and the tokens of its own tables.

/** @typedef {{token: string, game: string, opened?: boolean}} Remembered */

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
  forget(`table:${id}`);
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Where there is no storage, nothing was kept.
  }
}

/** The entries with such keys, as they are stored. @param {RegExp} wanted */
export function storedTexts(wanted) {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return own.map(([key, text]) => [key.slice(PREFIX.length), text]).filter(([key]) => wanted.test(key));
  } catch {
    return [];
  }
}
