import assert from "node:assert/strict";
import test from "node:test";
import { load, openPage } from "./browser.js";

const USUAL = { kind: "dice", decided_by: "luck", players: [2, 3, 4], minutes: 10, has_stakes: false };
const games = [
  ...["a", "b", "c", "d", "e"].map((id) => ({ ...USUAL, id })),
  { ...USUAL, id: "for-two", players: [2] },
  { ...USUAL, id: "with-stakes", has_stakes: true },
  { ...USUAL, id: "long", minutes: 40 },
  { ...USUAL, id: "unlike", kind: "board", decided_by: "thought" },
];
openPage({ games });
const { minutesOf, suggestion, withProgramme } = await load("evening/programme.js");

const EVENING = { seats: ["human", "human", "human"], names: [], minutes: 40, no_stakes: true, games: [] };

test("a programme fills the time with different games that suit the players", () => {
  const planned = withProgramme(EVENING);
  const ids = new Set(planned.games);
  assert.deepEqual([minutesOf(planned), ids.size], [40, 4]);
  assert.ok(!["for-two", "with-stakes", "long"].some((id) => ids.has(id)));
});

test("the next game is unlike the last, unless it has been turned down", (context) => {
  context.mock.method(Math, "random", () => 0);
  const begun = { ...EVENING, games: ["a"] };
  assert.equal(suggestion(begun, 10).id, "unlike");
  assert.equal(suggestion(begun, 10, ["unlike"]).id, "b");
});

test("no game is suggested if none is short enough", () => {
  assert.equal(suggestion(EVENING, 9), undefined);
});
