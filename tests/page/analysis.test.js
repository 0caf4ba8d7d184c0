// The analysis board: its tree of moves, their notes, and the editor’s pieces.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./browser.js";

openPage();
const { alternative, makeMain, promote, remove, stepsTo, Tree } = await import(
  "../../src/stoher/web/static/analysis/tree.js"
);
const notes = await import("../../src/stoher/web/static/analysis/notes.js");
const { withOneLess, withOneMore } = await import("../../src/stoher/web/static/analysis/pieces.js");

const move = (written, more = {}) => ({ written, seat: 0, steps: [{ action: written }], ...more });
const ROOT = { written: "", seat: -1, steps: [], parent: -1 };
const along = (tree, line) =>
  line.split(" ").reduce((branch, each) => tree.add(branch, move(each)), tree.root);

function treeOf(...lines) {
  const tree = new Tree([ROOT], false);
  for (const line of lines) along(tree, line);
  return tree;
}

/** As in PGN. */
function written({ children: [main, ...others] }) {
  if (!main) return "";
  const variations = others.map((other) => `(${written({ children: [other] })})`);
  return [main.move.written, ...variations, written(main)].filter(Boolean).join(" ");
}

test("a move that is played again is not added twice, and the tree survives being kept", () => {
  const tree = treeOf("a b c", "a d e", "a b f", "a d");
  assert.equal(written(tree.root), "a b (d e) c (f)");
  assert.equal(written(new Tree(JSON.parse(JSON.stringify(tree.flat())), false).root), written(tree.root));
  assert.deepEqual(stepsTo(along(tree, "a d")), [{ action: "a" }, { action: "d" }]);
});

test("a variation is promoted by one level, or to the main line", () => {
  const [once, wholly] = [0, 1].map(() => treeOf("a b", "c d", "c e f"));
  promote(along(once, "c e f"));
  makeMain(along(wholly, "c e f"));
  assert.equal(written(once.root), "a (c e (d) f) b");
  assert.equal(written(wholly.root), "c (a b) e (d) f");
});

test("deleting can be undone, and never makes an unplayable variation the main line", () => {
  const tree = treeOf("a");
  tree.add(tree.root, move("x", { steps: [] }));
  along(tree, "b");
  const putBack = remove(along(tree, "a"));
  assert.equal(written(tree.root), "b (x)");
  putBack();
  assert.equal(written(tree.root), "a (b) (x)");
});

test("moves after the end of a decided game go in a variation", () => {
  const tree = new Tree([ROOT, move("a", { parent: 0, is_end: true, comments: ["Resigns"] })], true);
  along(tree, "a b");
  along(tree, "a c");
  assert.equal(written(tree.root), "a (a b (c))");
  assert.deepEqual(tree.root.children[1].move, move("a"));
});

test("up and down go round the alternatives of the nearest fork", () => {
  const tree = treeOf("a b", "c d", "e");
  const next = (line, way) => alternative(along(tree, line), way).move.written;
  assert.deepEqual([next("a b", 1), next("c d", 1), next("e", 1), next("a", -1)], ["c", "e", "a", "e"]);
});

test("editing a comment keeps its commands", () => {
  const comments = ["[%clk 0:02:57.3] Good.", "[%cal Ge2e4] Very."];
  assert.equal(notes.wordsIn(comments), "Good.\nVery.");
  assert.deepEqual(notes.withWords(comments, " Bad. "), ["[%clk 0:02:57.3] [%cal Ge2e4] Bad."]);
  assert.deepEqual(notes.shapesIn(["Ga1 [%csl Rd5,Xa1,Gz9]", "[%cal Ge2e4, Bh1h1] [%eval Ga2]"]), [
    { colour: "R", places: ["d5"] },
    { colour: "G", places: ["e2", "e4"] },
    { colour: "B", places: ["h1"] },
  ]);
  assert.deepEqual(notes.withWords(["Good."], ""), []);
  const clocks = ["0:02:57.3", "0:12:00", "1:00:05", "0:00:09"].map((time) =>
    notes.clockIn([`[%clk ${time}]`]),
  );
  assert.deepEqual(clocks, ["2:57", "12:00", "1:00:05", "0:09"]);
});

test("a move has one mark of each kind, and keeps those that cannot be given here", () => {
  assert.deepEqual(notes.withMarkSwitched(["$1", "$146", "$16"], "$4"), ["$4", "$146", "$16"]);
  assert.deepEqual(notes.withMarkSwitched(["$1", "$16"], "$16"), ["$1"]);
  assert.equal(notes.signsOf(["$5", "$16", "$201"]), "!? ± $201");
});

test("each letter of a move is translated once", () => {
  assert.equal(notes.inOwnLetters("Bxe8=Q", { P: "", B: "S", Q: "D", S: "?" }), "Sxe8=D");
});

test("in the editor, a piece joins its own kind and replaces any other", () => {
  assert.deepEqual(withOneMore({ 6: "MM" }, "6", "M", 15), { 6: "MMM" });
  assert.deepEqual(withOneMore({ 6: "MM" }, "6", "m", 15), { 6: "m" });
  assert.deepEqual(withOneMore({ e1: "K" }, "e1", "K", 1), { e1: "K" });
  assert.deepEqual(withOneLess(withOneLess({ 6: "MM", 8: "m" }, "6"), "8"), { 6: "M" });
});
