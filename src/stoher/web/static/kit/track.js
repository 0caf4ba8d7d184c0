// The table of a track game: one piece each, walking square by square, and dice beside the board.

import { fill, html, range, set, svg } from "../lib/dom.js";
import { distance, nearest, pointIn } from "../lib/geometry.js";
import { animate, put, slide } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { hintMark, hintRing } from "./board.js";
import { thrownDice } from "./dice.js";
import { pawn } from "./pawn.js";

/** @typedef {{square: number, kind: string, told: string, leads_to: number | null, turns_missed: number}} Special */
/** @typedef {{finish: number, specials: Special[], squares: number[], dice: number[], resting?: boolean[], nines?: (Special & {faces: number[]})[]}} View */

/**
 * @typedef {object} Look
 * @property {string} viewBox
 * @property {number} dice
 * @property {Point[]} squares From 0, the start.
 * @property {(state: State) => SVGElement[]} ground
 * @property {Point[]} [shared] Where pieces stand that share a square.
 * @property {(seat: number) => SVGElement} [piece] By default, a pawn.
 * @property {(from: number, to: number) => Point[] | undefined} [slope] The way down a snake or up a ladder.
 * @property {(figure: SVGElement, square: number) => void} [stand] Turns a piece to suit its square.
 */

/** @type {Point[]} */
const SHARED = [
  [-21, -12],
  [21, -12],
  [-21, 20],
  [21, 20],
];

/** @param {HTMLElement} root @param {Table} table @param {Look} look @returns {Face} */
export function trackFace(root, table, look) {
  /** @type {State<View>} */
  let state;
  /** @type {SVGGElement[]} */
  let figures = [];
  const [ground, marks, pieces] = range(3).map(() => svg("g"));
  const element = svg("svg", { class: "board", viewBox: look.viewBox, role: "img" }, ground, marks, pieces);
  const dice = thrownDice(look.dice, table);
  const tray = html("div", { class: "die-tray" }, dice.element);
  root.classList.add("with-dice", "track");
  root.append(element, tray);

  /** Show what a square does: a ring on it, and dots to where it leads. @param {Special} special */
  function explain({ square, leads_to }) {
    const from = look.squares[square];
    const to = look.squares[leads_to ?? -1];
    const way = to && leads_to !== null && (look.slope?.(square, leads_to) ?? [from, to]);
    fill(
      marks,
      hintRing(from, 50),
      to && hintRing(to, 50, "pulse"),
      way && hintMark(svg("polyline", { class: "dotted", points: way.join(" ") })),
    );
  }

  element.addEventListener("click", (event) => {
    if (!table.listening()) return;
    const touched = pointIn(element, event);
    const special = nearest(
      [...state.table.specials, ...(state.table.nines ?? [])],
      ({ square }) => distance(touched, look.squares[square]),
      60,
    );
    if (special) explain(special);
    else fill(marks);
    table.prompt(special?.told);
  });

  /** @param {number} seat @param {number} square @param {number} milliseconds */
  async function hop(seat, square, milliseconds, lift = 30) {
    const figure = pieces.appendChild(figures[seat]);
    figure.classList.remove("crowded");
    look.stand?.(figure, square);
    await slide(figure, look.squares[square], milliseconds, lift);
  }

  /** @param {GameEvent} event */
  async function obey({ player, origin, square }) {
    const special = state.table.specials.find((special) => special.square === origin);
    if (special) explain(special);
    sound(square < origin || special?.turns_missed || special?.kind === "prison" ? "loss" : "gain");
    await animate(figures[player], { scale: [1, 1.45, 1] }, 550);
    const slope = look.slope?.(origin, square);
    if (slope) {
      put(figures[player], look.squares[square]);
      await animate(figures[player], { translate: slope.map(([x, y]) => `${x}px ${y}px`) }, 1100);
    } else if (square !== origin) await hop(player, square, 900, 110);
    fill(marks);
  }

  return {
    linger: { throw: 150, walk: 150, stuck: 800, special: 500, note: 900, miss: 700, displace: 400 },

    /** @param {State<View>} next */
    draw(next) {
      state = next;
      const { squares, resting } = state.table;
      if (!figures.length) {
        figures = squares.map((_, seat) =>
          svg(
            "g",
            { class: "figure" },
            (look.piece ?? pawn)(seat),
            svg("text", { class: "asleep", x: 34, y: -58 }, "z z"),
          ),
        );
        fill(ground, ...look.ground(state));
      }
      for (const [seat, square] of squares.entries()) {
        const sharing = range(squares.length).filter((other) => squares[other] === square);
        const [x, y] = sharing.length > 1 ? (look.shared ?? SHARED)[sharing.indexOf(seat)] : [0, 0];
        put(figures[seat], [look.squares[square][0] + x, look.squares[square][1] + y]);
        look.stand?.(figures[seat], square);
        figures[seat].classList.toggle("crowded", sharing.length > 1);
        figures[seat].classList.toggle("resting", Boolean(resting?.[seat]));
        figures[seat].firstElementChild?.classList.toggle(
          "movable",
          seat === state.to_move && state.actions.length > 0,
        );
      }
      fill(pieces, ...figures);
      fill(marks);
      const where = squares.map(
        (number, seat) => `${state.names[seat]}: ${t("on square {number}", { number })}`,
      );
      set(element, { "aria-label": where.join("; ") });
      set(tray, { "data-seat": state.to_move ?? state.winners[0] ?? 0 });
      dice.draw(state.over ? state.table.dice : [], state);
    },

    async act(event) {
      if (event.faces) await dice.tumble(event.faces);
      else if (event.kind === "special") await obey(event);
      else if (event.kind === "miss")
        await animate(figures[event.player], { rotate: ["0deg", "-14deg", "14deg", "0deg"] }, 500);
      else if (event.kind === "flight" || event.kind === "displace") {
        sound(event.kind === "flight" ? "gain" : "loss");
        await hop(event.player, event.square, 900, 130);
      }
      for (const square of event.path ?? []) {
        await hop(event.player, square, 200, look.piece ? 0 : 30);
        sound("step");
      }
    },
  };
}
