// As little of a browser as the page's logic needs in Node. Call `openPage` before importing that logic.

import { beforeEach } from "node:test";

class JsonScript {
  constructor(data) {
    this.textContent = JSON.stringify(data);
  }
}

/** Its entries are its own properties, as in the real one. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** `words` and `games` are what the server writes into a page. Each test begins with empty storage. */
export function openPage({ language = "en", words = {}, games = [] } = {}) {
  const scripts = { "#words": new JsonScript(words), "#games": new JsonScript(games) };
  Object.assign(globalThis, {
    HTMLElement: JsonScript,
    document: { documentElement: { lang: language }, querySelectorAll: (selector) => [scripts[selector]] },
    location: { search: "", reload() {} },
    matchMedia: () => ({ matches: false }),
    addEventListener() {},
  });
  beforeEach(() => {
    Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
  });
}

/** One of the page's scripts, by its path under `web/static`. */
export function load(path) {
  return import(`../../src/stoher/web/static/${path}`);
}
