import assert from "node:assert/strict";
import test from "node:test";
import { load, openPage } from "./browser.js";

openPage();
const people = ["Eva", "Jan"].map((name, colour) => ({ id: name, name, colour }));
const remembered = JSON.stringify({ people, outdated_names: { Honza: "Jan", Ota: "" } });
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: () => remembered },
  configurable: true,
});
const { coloursFor, presentName } = await load("lib/family.js");

test("people keep their colours in any seat, and no two seats share one", () => {
  assert.deepEqual(coloursFor(["Jan", null, " eva"]).slice(0, 3), [1, 2, 0]);
  assert.equal(new Set(coloursFor(["Jan", "Jan", "Guest", "Eva"])).size, 12);
});

test("a remembered name follows its person", () => {
  assert.deepEqual(["honza", "Ota", "Eva", "constructor"].map(presentName), [
    "Jan",
    "",
    "Eva",
    "constructor",
  ]);
});
