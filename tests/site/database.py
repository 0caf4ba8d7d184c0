"""Reading and writing the site's IndexedDB behind its back."""

_DUMP = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const database = await done(indexedDB.open("stoher"));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, rows] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const indexes = [...store.indexNames].map((index) => store.index(index));
    stores[name] = { keyPath: store.keyPath,
      indexes: indexes.map(({ name, keyPath, multiEntry }) => [name, keyPath, { multiEntry }]),
      rows: keys.map((key, index) => [key, rows[index]]) };
  }
  database.close();
  return { version: database.version, stores };
}"""
_RESTORE = """({ version, stores }) => new Promise((resolve, reject) => {
  indexedDB.deleteDatabase("stoher");
  const request = indexedDB.open("stoher", version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(...index);
      for (const [key, row] of rows) store.add(row, keyPath ? undefined : key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
  request.onerror = () => reject(request.error);
})"""


def dump(player):
    return player.tab.evaluate(_DUMP)


def restore(device, dumped):
    """From a document with no shell, so that the site first meets the database in the dump's own version."""
    device.tab.goto(f"{device.url}manifest-en.json")
    device.tab.evaluate(_RESTORE, dumped)
