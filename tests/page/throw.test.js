import assert from "node:assert/strict";
import test from "node:test";
import { load, openPage } from "./browser.js";

openPage();
const { pathsOf, STEPS } = await load("kit/throw/paths.js");
const { facesAround, turnsAlong, UPRIGHT } = await load("kit/throw/turning.js");

/** The same numbers at every run. */
function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const row = (count, y) => Array.from({ length: count }, (_, index) => [1.2 + 1.15 * index, y]);
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const FIVE = { size: [7, 7], places: row(5, 6.3) };
const EIGHT = { size: [11, 12], places: [...row(4, 10.2), ...row(4, 11.35)] };
const TOSSES = {
  "one die, tapped": { size: [4.5, 5], places: [[3.7, 2.8]], starts: [[3.7, 2.8]] },
  "five dice, tapped": { ...FIVE, starts: FIVE.places },
  "five dice from across the table": FIVE,
  "five dice flicked at the near wall": { ...FIVE, starts: FIVE.places, aim: [0, 1] },
  "eight dice from the cup": { ...EIGHT, starts: Array(8).fill([5, 8]), aim: [0.5, -0.5] },
  "dice on a table with no room": { size: [7, 1.2], places: row(5, 0.6), starts: row(5, 0.6) },
};
const throwsOf = (toss) => Array.from({ length: 40 }, (_, index) => pathsOf(toss, seeded(index + 1)));

for (const [name, toss] of Object.entries(TOSSES)) {
  test(`${name}: each ends in its place, upright, and with no jump`, () => {
    for (const { paths } of throwsOf(toss))
      for (const [index, path] of paths.entries()) {
        assert.deepEqual(path.way[STEPS], [...toss.places[index], 0]);
        const stride = (step) => apart(path.way[step], path.way[step - 1]);
        for (let step = STEPS - 10; step <= STEPS; step++) assert.ok(stride(step) < 0.2, `${stride(step)}`);
        const turns = turnsAlong(path, seeded(index + 1)).map((axes) => axes.flat());
        const change = (one, other) => Math.max(...one.map((part, at) => Math.abs(part - other[at])));
        assert.ok(change(turns[STEPS], UPRIGHT.flat()) < 1e-9);
        for (let step = 1; step <= STEPS; step++) assert.ok(change(turns[step], turns[step - 1]) < 0.45);
      }
  });

  test(`${name}: they stay on the table, and do not roll through each other`, () => {
    for (const { paths } of throwsOf(toss))
      for (let step = toss.starts ? 0 : STEPS / 2; step <= STEPS; step++)
        for (const [index, { way }] of paths.entries()) {
          for (const axis of [0, 1])
            assert.ok(way[step][axis] > 0.3 && way[step][axis] < toss.size[axis] - 0.3);
          for (const other of step > STEPS / 2 ? paths.slice(0, index) : [])
            assert.ok(apart(way[step], other.way[step]) > 0.8, `${apart(way[step], other.way[step])}`);
        }
  });
}

test("a handful of dice is heard to hit the wall, the table and each other", () => {
  for (const { impacts } of throwsOf(TOSSES["five dice, tapped"]))
    assert.deepEqual(new Set(impacts.map(({ against }) => against)), new Set(["wall", "table", "die"]));
});

test("a flick sends a die its own way, and a harder one sooner", () => {
  const early = (aim) =>
    pathsOf({ size: [9, 9], places: [[4, 8]], starts: [[4, 8]], aim }, seeded(1)).paths[0].way[6];
  assert.ok(early([-0.3, -0.3])[0] < 4 && early([0.3, -0.3])[0] > 4);
  assert.ok(early([0, -1])[1] < early([0, -0.2])[1]);
});

test("every die has the thrown face on top, and all six with opposites that make seven", () => {
  for (const thrown of [1, 2, 3, 4, 5, 6]) {
    const faces = facesAround(thrown);
    assert.equal(faces[2][0], thrown);
    assert.deepEqual(faces.flat().sort(), [1, 2, 3, 4, 5, 6]);
    for (const [tip, tail] of faces) assert.equal(tip + tail, 7);
  }
});
