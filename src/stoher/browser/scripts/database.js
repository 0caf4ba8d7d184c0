// The games on this device, in IndexedDB. Each write is one transaction, and ends when it is on the disk.

import { openDB } from "idb";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {{id: string, game: string, version: number, token?: string, made?: number}} TableRow */
/** @typedef {{table: string, seq: number}} EntryRow */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Writing */

/**
 * The stored format's version is the length of this list. To change the format, add a step.
 * @type {((database: Database) => void)[]}
 */
const UPGRADES = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("entries", { keyPath: ["table", "seq"] });
    database.createObjectStore("notes");
  },
];
const STORES = ["tables", "entries", "notes"];

/** Carries the id of each table that has been written to, to the other workers of all tabs. */
export const changes = new BroadcastChannel("stoher");
/** @type {Promise<Database> | undefined} */
let connection;

function connected() {
  connection ??= openDB("stoher", UPGRADES.length, {
    upgrade(database, from) {
      for (const step of UPGRADES.slice(from)) step(database);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

/** The next request connects afresh. Safari drops a connection while a phone sleeps. */
export function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

/** @param {TableRow} table @param {EntryRow[]} entries @param {string | null} notes */
export function add(table, entries, notes) {
  return write(table.id, (writing) =>
    Promise.all([
      writing.objectStore("tables").add({ ...table, made: Date.now() }),
      notes && writing.objectStore("notes").add(notes, table.id),
      ...entries.map((entry) => writing.objectStore("entries").add(entry)),
    ]).then(() => true),
  );
}

/** Returns false if its seq is taken, or the seating has changed. @param {EntryRow} entry @param {number} version */
export function append(entry, version) {
  return write(entry.table, async (writing) => {
    const [table, taken] = await Promise.all([
      writing.objectStore("tables").get(entry.table),
      writing.objectStore("entries").getKey([entry.table, entry.seq]),
    ]);
    if (taken || table?.version !== version) return false;
    await writing.objectStore("entries").add(entry);
    return true;
  });
}

/** Returns false unless it is the next version. @param {TableRow} table @param {TableRow | null} rematch */
export function update(table, rematch) {
  return write(table.id, async (writing) => {
    const tables = writing.objectStore("tables");
    const stored = await tables.get(table.id);
    if (stored?.version !== table.version - 1) return false;
    await Promise.all([
      tables.put({ ...stored, ...table }),
      rematch && tables.add({ ...rematch, made: Date.now() }),
    ]);
    return true;
  });
}

/** @param {string} id @param {string} token */
export function keepToken(id, token) {
  return write(id, async (writing) => {
    const stored = await writing.objectStore("tables").get(id);
    if (!stored || stored.token) return false;
    await writing.objectStore("tables").put({ ...stored, token });
    return true;
  });
}

/** @param {string} id */
export function remove(id) {
  return write(id, (writing) =>
    Promise.all([
      writing.objectStore("tables").delete(id),
      writing.objectStore("notes").delete(id),
      writing.objectStore("entries").delete(entriesOf(id, 0)),
    ]).then(() => true),
  );
}

/** A table and its entries. @param {string} id @param {number} after @param {number | null} most */
export async function read(id, after, most) {
  const reading = (await connected()).transaction(STORES);
  const requests = [
    reading.objectStore("tables").get(id),
    reading.objectStore("entries").getAll(entriesOf(id, after), most ?? undefined),
  ];
  reading.commit(); // Or a worker that begins to think would hold up the other's writes.
  const [table, entries] = await Promise.all([...requests, reading.done]);
  return [table, entries];
}

/** @param {string} id */
export async function notesOf(id) {
  return (await connected()).get("notes", id);
}

/** @param {string} id @returns {Promise<TableRow | undefined>} */
export async function tableRow(id) {
  return (await connected()).get("tables", id);
}

export async function tableIds() {
  return /** @type {string[]} */ (await (await connected()).getAllKeys("tables"));
}

/** @param {string} id @param {(writing: Writing) => Promise<boolean>} work It says whether it has written. */
async function write(id, work) {
  const writing = (await connected()).transaction(STORES, "readwrite", { durability: "strict" });
  const [written] = await Promise.all([work(writing), writing.done]).catch((error) => {
    throw writing.error ?? error; // A request says only that it was aborted.
  });
  if (written) changes.postMessage(id);
  return written;
}

/** @param {string} id @param {number} after */
function entriesOf(id, after) {
  return IDBKeyRange.bound([id, after], [id, Infinity], true);
}
