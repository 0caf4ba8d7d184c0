// Draughts. The rules in force are written beside the board, since players know different ones.

import { sideBadge } from "../../kit/badge.js";
import {
  chequers,
  coordinate,
  HALF_THE_BOARD,
  SQUARE,
  squarePatch,
  squarePoint,
} from "../../kit/chequers.js";
import { pieceBoard } from "../../kit/piece-board.js";
import { fill, html, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @typedef {{rules: string, reminder: string, giveaway: boolean, white: number, squares: Record<string, string>}} View */

/** @param {boolean} isWhite @param {boolean} isKing */
export function figure(isWhite, isKing) {
  const href = isWhite ? "#man-light" : "#man-dark";
  const top = svg(
    "g",
    { transform: "translate(0 -12)" },
    svg("use", { href }),
    svg("use", { href: "#crown" }),
  );
  const transform = isKing ? "translate(0 4) scale(0.8)" : "scale(0.8)";
  return svg("g", { transform }, svg("use", { href }), isKing && top);
}

/** @param {string[]} numbers @param {(number: string) => Point} at */
export function squareNumbers(numbers, at) {
  return svg(
    "g",
    { class: "square-number" },
    ...numbers.map((number) => coordinate([at(number)[0] - 35, at(number)[1] - 37], number)),
  );
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const rules = html("p", { class: "above caption" });
  const capturing = html("p", { class: "below" });

  const board = pieceBoard(table, {
    half: HALF_THE_BOARD,
    spacing: SQUARE,
    separator: "-",
    hops: true,
    nowhere: t("Draughts is played on the dark squares only."),
    patch: squarePatch,
    facing: (seat, state) => (seat === state.table.white ? 0 : 180),

    /** @param {State<View>} state */
    places: ({ table: view }) =>
      Object.fromEntries(Object.entries(view.squares).map(([name, square]) => [name, squarePoint(square)])),

    /** @param {State<View>} state */
    ground({ table: view }, at) {
      const numbered = !("a1" in view.squares);
      return [
        ...chequers(at("a1")[0] > 0, !numbered),
        squareNumbers(numbered ? Object.keys(view.squares) : [], at),
      ];
    },

    piece: (piece, state) => figure(piece.seat === state.table.white, piece.kind === "king"),

    /** @param {State<View>} state */
    painted({ table: view }) {
      // Where only the upper line has room, it must say that the aim is reversed.
      fill(rules, view.giveaway ? view.reminder : view.rules);
      fill(capturing, view.giveaway ? view.rules : view.reminder);
    },
  });

  root.classList.add("between-strips");
  root.append(rules, board.element, capturing);

  return {
    ...board.face,
    premoving: board.premoving,
    offers: () => [table.turnOffer, table.drawOffer],
    badge: (seat, state) => sideBadge(seat !== state.table.white),
  };
}
