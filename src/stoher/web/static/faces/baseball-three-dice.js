// Three-dice baseball: the big scoreboard, and a ball for each run of this inning.

import { diceTable } from "../kit/dice-table.js";
import {
  at,
  backdrop,
  CREAM,
  dice,
  disc,
  line,
  lineScore,
  OUTLINE,
  RED,
  shape,
  words,
} from "../kit/scenery.js";
import { range } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @type {import("../kit/dice-table.js").Look["scene"]} */
const scene = (view, state) => {
  const runs = view.line[state.to_move ?? view.thrower ?? 0].at(-1) ?? 0;
  const balls = range(Math.min(runs, 6)).map((index) =>
    at(
      176 + 38 * index,
      40,
      1,
      disc(0, 0, 17, CREAM, OUTLINE),
      line("M-10-13q9 13 0 26M10-13q-9 13 0 26", RED, 2),
    ),
  );
  return [
    backdrop("#9c5577"),
    shape("M0 270H400v40q0 10-10 10H10q-10 0-10-10Z", "#3d8a42"),
    line("M70 90V296M330 90V296", "#4c2d16", 12),
    dice([1], 36, 40, 40),
    words(64, 40, t("= a run"), 19, CREAM, 88, "start"),
    ...balls,
    lineScore(state, { line: view.line, periods: view.periods }, [
      8,
      state.names.length > 4 ? 74 : 100,
      384,
      236,
    ]),
  ];
};

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return diceTable(root, table, { scene });
}
