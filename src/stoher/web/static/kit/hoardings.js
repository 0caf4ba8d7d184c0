// The boards along a ballpark's fence. Each has a throw, and a picture of what it does.

import { svg } from "../lib/dom.js";
import { HOME } from "./ballpark.js";
import { actor } from "./moments.js";
import { at, box, CREAM, disc, edgedDice, GOLD, INK, line, shape, sum, tappable, words } from "./scenery.js";

/** @typedef {{throws: string, name: string, reaches: number, outs: number, scores: boolean}} Play */

const GREEN = "#1b6e3b";
/** Home, the three bases, and home again. @type {Point[]} */
const CORNERS = [
  [0, 12],
  [12, 0],
  [0, -12],
  [-12, 0],
  [0, 12],
];

/** A play has a board for each of its totals, in their order. A double, such as "4+4", follows its total. @param {Play[]} legend */
function boardsOf(legend) {
  return legend
    .flatMap((play) =>
      play.throws
        .split(", ")
        .map((throws) => ({ ...play, throws, total: sum(throws.split("+").map(Number)) })),
    )
    .sort((one, other) => one.total - other.total);
}

/** The way that the batter runs. @param {number} reaches */
function hit(reaches) {
  return [
    shape(`M${CORNERS.join("L")}Z`, reaches === HOME ? GOLD : "#cfe6b4", { stroke: "#8fae7a" }),
    line(`M${CORNERS.slice(0, reaches + 1).join("L")}`, GREEN, 3.5),
    reaches === HOME ? words(0, 0, "★", 14, GREEN) : disc(...CORNERS[reaches], 4.5, GREEN),
  ];
}

/** A cross for each player who is out, and an arrow if the runners go on. @param {Play} play */
function out({ outs, scores }) {
  const cross = (/** @type {number} */ y, size = 1) =>
    at(0, y, size, line("M-8-8l16 16m0-16-16 16", CREAM, 4.5));
  if (outs > 1) return [cross(-8, 0.65), cross(8, 0.65)];
  return scores ? [cross(-8, 0.65), line("M-9 9H9m-5-5 5 5-5 5", "#b6f58a", 3)] : [cross(0)];
}

/** A tap on a board says it in words. @param {Play[]} legend @param {Table} table */
export function hoardings(legend, table) {
  const boards = boardsOf(legend);
  const width = 398 / boards.length;
  const isOneDie = boards[0].throws === "1";
  return boards.map((play, nth) => {
    const { throws, total, name, reaches } = play;
    const board = actor(
      `board ${total} ${name}`,
      [1 + width * (nth + 0.5), 110],
      svg("title", {}, name),
      box([1 - width / 2, -32, width - 2, 64], reaches ? CREAM : "#8c2f2a", { rx: 3, stroke: "#6b4020" }),
      isOneDie
        ? edgedDice([Number(throws)], 0, -16, 27)
        : words(0, -17, throws, 21, reaches ? INK : "#ffe08a", width - 3),
      at(0, 14, 1, ...(reaches ? hit(reaches) : out(play))),
    );
    return tappable(board, () => table.listening() && table.prompt(`${throws}: ${name}`));
  });
}
