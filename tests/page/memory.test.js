import assert from "node:assert/strict";
import test from "node:test";
import { load, openPage } from "./browser.js";

openPage();
const { recall, remember } = await load("lib/memory.js");

test("a damaged entry counts as missing", () => {
  localStorage.setItem("stoher:pace", "{");
  assert.equal(recall("pace", "normal"), "normal");
});

test("full storage is reported, and throws nothing", (context) => {
  context.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  assert.equal(remember("pace", "fast"), false);
});
