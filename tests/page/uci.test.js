// Driving an engine that speaks UCI, with a stand-in for its worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineFailed, UciEngine } from "../../src/stoher/browser/static/analysis/uci.js";

/** It says these lines at each `go`, and ends its search at `stop` if they do not. */
function engineSaying(...lines) {
  const heard = [];
  const worker = {
    terminate: () => heard.push("terminated"),
    postMessage(command) {
      heard.push(command);
      const answers = command.startsWith("go") ? lines : command === "stop" ? ["bestmove e2e4"] : [];
      for (const data of answers) queueMicrotask(() => worker.onmessage({ data }));
    },
  };
  return [new UciEngine(worker), heard];
}

const info = (depth, place, score, moves) =>
  `info depth ${depth} seldepth 9 multipv ${place} score ${score} nodes 5 time 1 pv ${moves}`;
const always = () => true;

test("only a whole round of exact lines is given", async () => {
  const [engine] = engineSaying(
    ...[info(1, 1, "cp 9", "a2a3"), info(1, 2, "cp 5", "h2h3")],
    ...[info(2, 1, "cp 30", "e2e4 e7e5"), info(2, 2, "mate -2", "f2f3")],
    ...[info(3, 1, "cp 90 lowerbound", "d2d4"), info(3, 1, "cp 40", "d2d4"), info(2, 2, "cp 30", "e2e4")],
    "bestmove d2d4",
  );
  const { value } = await engine.search("startpos", 2, "depth 3", always).next();
  assert.deepEqual(value, {
    depth: 2,
    isLast: true,
    reports: [
      { moves: ["e2e4", "e7e5"], hundredths: 30, mate: 0 },
      { moves: ["f2f3"], hundredths: 0, mate: -2 },
    ],
  });
});

test("a search that is no longer wanted is stopped before the next position is set", async () => {
  const [engine, heard] = engineSaying(info(1, 1, "cp 9", "a2a3"));
  let isWanted = true;
  const first = engine.search("one", 1, "infinite", () => isWanted);
  await first.next();
  isWanted = false;
  await Promise.all([engine.search("two", 1, "infinite", always).next(), first.next()]);
  assert.deepEqual(
    heard.filter((command) => /^(position|stop)/.test(command)),
    ["position one", "stop", "position two"],
  );
});

test("an engine that reports an error is ended", async () => {
  const [engine, heard] = engineSaying("info string CRITICAL ERROR: Unsupported position.");
  await assert.rejects(engine.search("odd", 1, "infinite", always).next(), EngineFailed);
  assert.ok(heard.includes("terminated"));
});
