// Chess: the board, the captured pieces and the choice of a promotion.

import { sideBadge } from "../../kit/badge.js";
import { ring } from "../../kit/board.js";
import {
  chequers,
  HALF_THE_BOARD,
  SQUARE,
  SQUARE_NAMES,
  squarePatch,
  squarePoint,
} from "../../kit/chequers.js";
import { pieceBoard } from "../../kit/piece-board.js";
import { button, fill, html, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @typedef {object} View
 * @property {number} white
 * @property {string | null} check
 * @property {string[]} captured
 */

const PROMOTIONS = { q: t("queen"), r: t("rook"), b: t("bishop"), n: t("knight") };

/** @param {string} symbol */
const isWhite = (symbol) => symbol === symbol.toUpperCase();

/** @param {string} symbol */
export function drawing(symbol) {
  return svg("use", { href: `#${isWhite(symbol) ? "white" : "black"}-${symbol.toLowerCase()}` });
}

/** @param {string} symbol */
function figurine(symbol) {
  return svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, drawing(symbol));
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  const [theirTrophies, ownTrophies] = [0, 1].map(() => html("div", { class: "trophies" }));
  const picker = html("dialog", { class: "paper promotion", "aria-label": t("What does the pawn become?") });
  const check = svg("g");

  const board = pieceBoard(table, {
    half: HALF_THE_BOARD,
    spacing: SQUARE,
    separator: "",
    places: () => Object.fromEntries(SQUARE_NAMES.map((name) => [name, squarePoint(name)])),
    facing: (seat, state) => (seat === state.table.white ? 0 : 180),
    ground: (_, at) => [...chequers(at("a1")[0] > 0, true), check],
    patch: squarePatch,
    piece: (piece) => drawing(piece.kind),

    choose(promotions) {
      const white = promotions[0].path[1].endsWith("8");
      const choices = Object.entries(PROMOTIONS).map(([letter, name]) => {
        const action = promotions[0].path.join("") + letter;
        const choose = () => {
          picker.close(action);
          table.play(action);
        };
        return button({ class: "button" }, choose, figurine(white ? letter.toUpperCase() : letter), name);
      });
      fill(picker, html("h2", {}, t("What does the pawn become?")), ...choices).returnValue = "";
      picker.showModal();
    },

    /** @param {State<View>} state */
    painted({ table: view }) {
      const whiteBelow = board.bottomSeat() === view.white;
      fill(ownTrophies, ...view.captured.filter((symbol) => isWhite(symbol) !== whiteBelow).map(figurine));
      fill(theirTrophies, ...view.captured.filter((symbol) => isWhite(symbol) === whiteBelow).map(figurine));
      fill(check, view.check && ring(board.at(view.check), 48, "check"));
    },
  });

  picker.addEventListener("close", () => picker.returnValue || board.cancel());
  picker.addEventListener("pointerdown", ({ target }) => target === picker && picker.close());
  root.classList.add("between-strips");
  root.append(
    html("div", { class: "above" }, theirTrophies),
    board.element,
    html("div", { class: "below" }, ownTrophies),
    picker,
  );

  return {
    ...board.face,
    premoving: {
      ...board.premoving,
      // There is no time to ask what a pawn becomes.
      actionsFor: (path, next) =>
        board.premoving.actionsFor(path, next).filter((action) => !/[rbn]$/.test(action)),
    },
    offers: () => [table.turnOffer, table.drawOffer],
    badge: (seat, state) => sideBadge(seat !== state.table.white),
  };
}
