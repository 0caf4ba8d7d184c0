import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./browser.js";

const { all } = await load("lib/dom.js");

function askedFor(selector) {
  return all(selector, String, { querySelectorAll: (asked) => [new String(asked)] }).join();
}

test("a lone class or tag is asked for in a way that WebKit does not cache, since that leaks the page", () => {
  assert.deepEqual([".die-key", "h3"].map(askedFor), [":is(.die-key)", ":is(h3)"]);
});

test("an id keeps the browser's quick way to it", () => {
  assert.equal(askedFor("#table"), "#table");
});
