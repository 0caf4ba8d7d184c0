// Peg solitaire on a round wooden board. Pegs that are taken collect in the groove at its rim.

import { ring } from "../kit/board.js";
import { pieceBoard } from "../kit/piece-board.js";
import { fill, html, range, set, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @typedef {{holes: string[], goal: string, stars: number | null, solver: number, pieces: Record<string, unknown>}} View */

const SPACING = 100;
const GROOVE = 404;

/** @param {number} seat @param {number} scale */
function peg(seat, scale) {
  return svg("use", { class: "peg", href: "#marble", "data-seat": seat, transform: `scale(${scale})` });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const grade = html("p", { class: "grade", role: "img" });
  const taken = svg("g");
  const board = pieceBoard(table, {
    half: [448, 448],
    spacing: SPACING,
    separator: "-",
    hops: true,
    nowhere: t("There is no hole there."),
    piece: (piece) => peg(piece.seat, 0.76),

    /** @param {State<View>} state */
    places: ({ table: view }) =>
      Object.fromEntries(
        view.holes.map((name) => [
          name,
          [("abcdefg".indexOf(name[0]) - 3) * SPACING, (4 - Number(name[1])) * SPACING],
        ]),
      ),

    /** @param {State<View>} state */
    ground: ({ table: view }, at) => [
      ring([0, 0], 443, "wood"),
      ring([0, 0], GROOVE, "groove"),
      ring(at(view.goal), 46, "goal"),
      ...view.holes.map((name) => ring(at(name), 24, "hole")),
      ...range(7).flatMap((index) => [
        svg(
          "text",
          { class: "coordinate", x: (index - 3) * SPACING, y: index < 2 || index > 4 ? -158 : -354 },
          "abcdefg"[index],
        ),
        svg(
          "text",
          { class: "coordinate", x: index < 2 || index > 4 ? -158 : -354, y: (3 - index) * SPACING },
          index + 1,
        ),
      ]),
      taken,
    ],

    /** @param {State<View>} state */
    painted({ table: view }) {
      const stars = range(5).map((index) =>
        svg(
          "svg",
          { viewBox: "-10 -10 20 20", class: index < (view.stars ?? 0) ? "earned" : null },
          svg("use", { href: "#symbol-4" }),
        ),
      );
      fill(set(grade, { "aria-label": t("Stars: {n} of 5", { n: view.stars ?? 0 }) }), ...stars).hidden =
        view.stars === null;
      const count = view.holes.length - 1 - Object.keys(view.pieces).length;
      const turn = (/** @type {number} */ index) => (index % 2 ? 1 : -1) * Math.ceil(index / 2) * 6.9;
      fill(
        taken,
        ...range(count).map((index) =>
          svg(
            "g",
            { transform: `rotate(${turn(index)}) translate(0 ${GROOVE}) rotate(${-turn(index)})` },
            peg(view.solver, 0.48),
          ),
        ),
      );
    },
  });
  root.append(board.element, grade);
  return { ...board.face, turn: undefined, linger: { "next-board": 2200 } };
}
