// The odds lab: counting and making throws, and the file for a spreadsheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../../src/stoher/web/static/lab/csv.js";
import { attempt, hands, inLowestTerms, orders } from "../../src/stoher/web/static/lab/throws.js";

/** Stands in for `Math.random`, so that these faces are thrown. */
const loaded =
  (...faces) =>
  () =>
    (faces.shift() - 0.5) / 6;

test("the orders of all the sorted throws add up to all the throws", () => {
  for (const dice of [1, 2, 3, 5, 8])
    assert.equal(
      hands(dice).reduce((sum, hand) => sum + orders(hand), 0),
      6 ** dice,
    );
  assert.deepEqual(
    [
      [2, 2, 2, 5, 5],
      [1, 2, 3, 4, 5],
      [6, 6],
    ].map(orders),
    [10, 120, 1],
  );
  assert.deepEqual(hands(2).slice(5, 7), [
    [1, 6],
    [2, 2],
  ]);
});

test("a throw counts for every bar that has it, in whichever order it falls", () => {
  const having = (face) => ({
    hands: hands(2)
      .map((hand) => Number(hand.includes(face)))
      .join(""),
  });
  const question = { dice: 2, bars: [having(1), having(2), having(6)] };
  assert.deepEqual(attempt(question, loaded(6, 1)), { throws: [[6, 1]], bars: [0, 2] });
  assert.deepEqual(attempt(question, loaded(3, 4)).bars, []);
});

test("a run of throws goes on until its end, and counts for the band of its total", () => {
  const untilASix = { dice: 1, steps: [1, 2, 3, 4, 5, 6].map((face) => (face < 6 ? [face, 0] : [0, null])) };
  const question = { states: [untilASix], bars: [{ least: 0 }, { least: 5 }, { least: 10 }] };
  assert.deepEqual(attempt(question, loaded(4, 5, 6)), { throws: [[4], [5], [6]], bars: [1] });
  assert.deepEqual(attempt(question, loaded(5, 5, 6)).bars, [2]);
});

test("a fraction is cancelled down", () => {
  assert.deepEqual(inLowestTerms([90, 216]), [5, 12]);
});

test("a file has the separators of its language, and no text that opens as a date or a formula", () => {
  const rows = [['Šance; "a", b', "4-5-6", "=1+1", undefined, 7776, 0.0000005954]];
  const texts = ['"Šance; ""a"", b"', '"4\u20115\u20116"', '" =1+1"', "", "7776"];
  assert.equal(csv(rows, "cs"), `\uFEFF${[...texts, "0,0000005954"].join(";")}\r\n`);
  assert.equal(csv(rows, "en"), `\uFEFF${[...texts, "0.0000005954"].join(",")}\r\n`);
});
