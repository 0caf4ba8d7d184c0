// Three boards on a ballpark's fence, with the throws that put the batter out, on base, or right round.

import { svg } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { HOME } from "./ballpark.js";
import { actor, briefly } from "./moments.js";
import { at, box, CREAM, edgedDice, GOLD, INK, OUTLINE, sum, tappable, words } from "./scenery.js";

/** @typedef {{throws: string, name: string, reaches: number}} Play */

const HEIGHT = 110;
const BOARDS = {
  out: { x: 58, width: 104, paint: "#9c2f2a", ink: CREAM, title: () => `✕ ${t("Out")}` },
  base: { x: 196, width: 156, paint: CREAM, ink: "#17572f", title: () => t("On base") },
  home: { x: 338, width: 112, paint: GOLD, ink: INK, title: () => t("Home run") },
};

/** @param {number} reaches The base that the batter reaches, or 0. */
const kindOf = (reaches) => (reaches === HOME ? "home" : reaches ? "base" : "out");
/** The faces of a throw such as "4+4", or else just its total. @param {string} thrown */
const numbersIn = (thrown) => thrown.split("+").map(Number);

/** Totals in figures, with a run of them shortened, and a double as its dice. @param {Play[]} plays @param {number} width @param {string} ink @param {boolean} isOneDie */
function throwsOf(plays, width, ink, isOneDie) {
  const throws = plays.flatMap((play) => play.throws.split(", ").map(numbersIn));
  const totals = throws
    .filter((numbers) => numbers.length === 1)
    .flat()
    .sort((one, other) => one - other);
  if (isOneDie) return [edgedDice(totals, 0, 11, 32)];
  const [first, last] = [totals[0], totals[totals.length - 1]];
  const figures = last - first === totals.length - 1 ? `${first}–${last}` : totals.join(", ");
  const double = throws.find((numbers) => numbers.length > 1);
  if (!double) return [words(0, 11, figures, 30, ink, width - 12)];
  return [words(0, 1, figures, 23, ink, width - 12), edgedDice(double, 0, 22, 17)];
}

/** A tap on a board says what each of its throws does. @param {Play[]} legend @param {Table} table */
export function hoardings(legend, table) {
  const isOneDie = legend[0].throws === "1";
  return Object.entries(BOARDS).map(([kind, { x, width, paint, ink, title }]) => {
    const plays = legend.filter(({ reaches }) => kindOf(reaches) === kind);
    const told = plays.map(({ throws, name }) => `${throws}: ${name}.`).join(" ");
    const board = actor(
      `board ${kind}`,
      [x, HEIGHT],
      svg("title", {}, told),
      box([-width / 2, -32, width, 67], paint, { rx: 8, ...OUTLINE }),
      words(0, -19, title(), 17, ink, width - 10),
      ...throwsOf(plays, width, ink, isOneDie),
    );
    return tappable(board, () => table.listening() && table.prompt(told));
  });
}

/** The throw's board grows, and names the very play. @param {SVGSVGElement} stage @param {number[]} faces @param {string} name @param {number} reaches */
export function announce(stage, faces, name, reaches) {
  const { x, paint, ink } = BOARDS[kindOf(reaches)];
  const board = at(
    0,
    0,
    1,
    box([-196, -38, 392, 76], paint, { rx: 10, ...OUTLINE }),
    words(-148, 0, sum(faces), 54, ink, 80),
    words(42, 0, name, 36, ink, 284),
  );
  const small = { translate: `${x}px ${HEIGHT}px`, scale: "0.28 0.85", opacity: 0 };
  const big = { translate: `200px ${HEIGHT}px`, scale: "1 1", opacity: 1 };
  const growth = [small, { ...big, offset: 0.12 }, { ...big, offset: 0.88 }, small];
  return briefly(stage, [200, HEIGHT], board, (part) =>
    animate(part, growth, reaches === HOME ? 1700 : 850, "linear"),
  );
}
