import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText } from "../../src/stoher/web/static/table/time-text.js";

test("a clock never shows time that is not there", () => {
  const shown = [3661, 180, 179.99, 10, 9.99, 0.04, -1].map(clockText);
  assert.deepEqual(shown, ["1:01:01", "3:00", "2:59", "0:10", "9.9", "0.0", "0.0"]);
});
