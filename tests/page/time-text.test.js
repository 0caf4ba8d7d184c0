import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./browser.js";

openPage();
const { clockText, controlText } = await import("../../src/stoher/web/static/table/time-text.js");

test("a clock never shows time that is not there", () => {
  const shown = [3661, 180, 179.99, 10, 9.99, 0.04, -1].map(clockText);
  assert.deepEqual(shown, ["1:01:01", "3:00", "2:59", "0:10", "9.9", "0.0", "0.0"]);
});

test("a time control is told with all that it has", () => {
  assert.equal(controlText({ seconds: [180, 180], increment: 2, delay: 0 }), "3 min + 2 s");
  assert.equal(controlText({ seconds: [300, 90], increment: 0, delay: 12 }), "5 min / 90 s, delay 12 s");
});
