// The games and the household on this device, in IndexedDB. Each write is one transaction, and ends when it is on the disk.

import { openDB } from "idb";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {{id: string, game: string, version: number}} TableRow */
/** @typedef {{key: string, stamp: string, text: string, listings: [string, number][]}} FactRow */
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
    const facts = database.createObjectStore("facts", { keyPath: "key" });
    facts.createIndex("listings", "listings", { multiEntry: true });
  },
  (database) => {
    database.createObjectStore("running");
    database.createObjectStore("pulse");
  },
];
const STORES = ["tables", "entries", "notes", "facts", "running"];
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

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

/** @param {TableRow} table @param {EntryRow[]} entries @param {string | null} notes @param {FactRow[]} news */
export function add(table, entries, notes, news) {
  return write(table.id, news, (writing) =>
    Promise.all([
      writing.objectStore("tables").add(table),
      notes && writing.objectStore("notes").add(notes, table.id),
      ...entries.map((entry) => writing.objectStore("entries").add(entry)),
    ]).then(() => true),
  );
}

/** Returns false if its seq is taken, or the seating has changed. @param {EntryRow} entry @param {number} version @param {FactRow[]} news @param {boolean} clockIsRunning */
export function append(entry, version, news, clockIsRunning) {
  return write(entry.table, news, async (writing) => {
    const [table, taken] = await Promise.all([
      writing.objectStore("tables").get(entry.table),
      writing.objectStore("entries").getKey([entry.table, entry.seq]),
    ]);
    if (taken || table?.version !== version) return false;
    await Promise.all([
      writing.objectStore("entries").add(entry),
      noteClock(writing, entry.table, clockIsRunning),
    ]);
    return true;
  });
}

/** Returns false unless it is the next version. @param {TableRow} table @param {TableRow | null} rematch @param {FactRow[]} news @param {boolean} clockIsRunning */
export function update(table, rematch, news, clockIsRunning) {
  return write(table.id, news, async (writing) => {
    const tables = writing.objectStore("tables");
    const stored = await tables.get(table.id);
    if (stored?.version !== table.version - 1) return false;
    await Promise.all([
      tables.put(table),
      rematch && tables.add(rematch),
      noteClock(writing, table.id, clockIsRunning),
    ]);
    return true;
  });
}

/** @param {string} id @param {FactRow[]} news */
export function remove(id, news) {
  return write(id, news, (writing) =>
    Promise.all([
      writing.objectStore("tables").delete(id),
      writing.objectStore("notes").delete(id),
      noteClock(writing, id, false),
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
  commitEarly(reading);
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

export async function runningClocks() {
  return (await connected()).getAllKeys("running");
}

/** `Pulse.after`, within one transaction. It returns the time that is lost. @param {number} now @param {number} silence */
export async function notePulse(now, silence) {
  const { store, done } = (await connected()).transaction("pulse", "readwrite", { durability: "relaxed" });
  const { last, lost } = (await store.get(0)) ?? { last: 0, lost: 0 };
  const pulse = { last: Math.max(now, last), lost: now - last > silence ? lost + now - last : lost };
  await Promise.all([store.put(pulse, 0), done]);
  return pulse.lost;
}

/** @param {FactRow[]} news */
export function putFacts(news) {
  return write(null, news, async () => true);
}

/** @param {string[] | null} keys */
export async function getFacts(keys) {
  const rows = keys
    ? await readFacts((facts) => keys.map((key) => facts.get(key)))
    : (await readFacts((facts) => [facts.getAll()]))[0];
  return texts(rows);
}

/** @param {string} name @param {number | null} most */
export async function listFacts(name, most) {
  const [rows] = await readFacts((facts) => [facts.index("listings").getAll(list(name), most ?? undefined)]);
  return texts(rows);
}

/** @param {string[]} names */
export async function listsInUse(names) {
  const firsts = await readFacts((facts) => names.map((name) => facts.index("listings").getKey(list(name))));
  return names.filter((_, index) => firsts[index]);
}

/** @param {(facts: import("idb").IDBPObjectStore<unknown, ["facts"], "facts">) => Promise<any>[]} ask */
async function readFacts(ask) {
  const reading = (await connected()).transaction("facts");
  const requests = ask(reading.store);
  commitEarly(reading);
  const [answers] = await Promise.all([Promise.all(requests), reading.done]);
  return answers;
}

/**
 * @param {string | null} id Of the table that is written to.
 * @param {FactRow[]} news
 * @param {(writing: Writing) => Promise<boolean>} work It says whether it has written. If not, there is no news.
 */
async function write(id, news, work) {
  const writing = (await connected()).transaction(STORES, "readwrite", { durability: "strict" });
  const facts = writing.objectStore("facts");
  const keepTheGreater = async (/** @type {FactRow} */ fact) =>
    fact.stamp > ((await facts.get(fact.key))?.stamp ?? "") && facts.put(fact);
  const working = work(writing).then(
    async (written) => written && Boolean(await Promise.all(news.map(keepTheGreater))),
  );
  const [written] = await Promise.all([working, writing.done]).catch((error) => {
    throw writing.error ?? error; // A request says only that it was aborted.
  });
  if (written && id) changes.postMessage(id);
  return written;
}

/**
 * Or a worker that begins to think would hold up the other's writes. WebKit cannot abort what is being
 * committed, so there a worker that was stopped just then would hold them up for good.
 * @param {{commit(): void}} reading
 */
function commitEarly(reading) {
  if (!IS_WEBKIT) reading.commit();
}

/** @param {Writing} writing @param {string} id @param {boolean} isRunning */
function noteClock(writing, id, isRunning) {
  const running = writing.objectStore("running");
  return isRunning ? running.put(true, id) : running.delete(id);
}

/** @param {(FactRow | undefined)[]} rows */
function texts(rows) {
  return rows.flatMap((row) => row?.text ?? []);
}

/** @param {string} name */
function list(name) {
  return IDBKeyRange.bound([name], [name, Infinity]);
}

/** @param {string} id @param {number} after */
function entriesOf(id, after) {
  return IDBKeyRange.bound([id, after], [id, Infinity], true);
}
