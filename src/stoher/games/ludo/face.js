// Ludo: pawns that walk square by square, and one die beside the board.

import { board, bottomSeat, hintArrow, hintRing, ring, spots } from "../../kit/board.js";
import { thrownDice } from "../../kit/dice.js";
import { plainOffers } from "../../kit/offers.js";
import { pawn } from "../../kit/pawn.js";
import { fill, html, range, set, svg } from "../../lib/dom.js";
import { distance, nearest } from "../../lib/geometry.js";
import { put, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { LudoBoard } from "./boards.js";
import { markPlayers, medals } from "./sides.js";

/** @typedef {{seat: number, piece: number, origin: number, target: number, victim: number[] | null}} Move */
/** @typedef {Move & {action: string, label: string}} Offered */
/** @typedef {{board: string, corners: number[], places: number[][], thrower: number, face: number | null, sum: number | null, moves: Offered[], last_move: Move | null} & import("./sides.js").Sides} View */

const YARD = -1;
const REACH = 48;

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {State<View>} */
  let state;
  /** @type {LudoBoard} */
  let track;
  /** By seat, then by piece. @type {SVGGElement[][]} */
  let pawns = [];
  /** @type {Offered | undefined} */
  let dragged;
  let walked = false;
  let turns = 0;

  const marks = svg("g");
  const pieces = svg("g", { "aria-hidden": true });
  const won = svg("g", { "aria-hidden": true });
  const hints = svg("g");
  const buttons = spots(24);
  const element = board(table, t("The board"), { tap, lift, cancel: () => draw(state) });
  const dice = thrownDice(1, table);
  const sum = html("b", { class: "sum", "aria-hidden": true });
  const tray = html("div", { class: "die-tray" }, dice.element, sum);
  root.classList.add("with-dice");
  root.append(element, tray);

  const offered = () => (state.actions.length ? state.table.moves : []);
  /** @param {Move} move @param {number} place */
  const pointOf = (move, place) => track.point(move.seat, move.piece, place);
  /** Pieces in the yard are alike, so a touch on any of them brings one out. @param {number} piece */
  const moveOf = (piece) => offered().find((move) => move.origin === ownPlaces()[piece]);
  const ownPlaces = () => state.table.places[state.to_move ?? 0];
  const ownPieces = () => range(ownPlaces().length);
  /** @param {number} piece */
  const ownPoint = (piece) => track.point(state.to_move ?? 0, piece, ownPlaces()[piece]);

  /** @param {View} view */
  function layOut(view) {
    const bottom = bottomSeat(state, turns);
    if (track?.bottom === bottom) return;
    track = new LudoBoard(view.board, view.corners, bottom);
    pawns = view.places.map((places, seat) => places.map(() => pawn(seat)));
    const [across, down] = track.half;
    set(element, { viewBox: `${-across} ${-down - 10} ${2 * across} ${2 * down + 10}` });
    fill(
      element,
      track.drawing(Boolean(state.options.safe_starts)),
      marks,
      pieces,
      won,
      hints,
      buttons.element,
    );
  }

  /** After a six there is more to come. @param {number | null | undefined} total */
  function showSum(total) {
    fill(sum, total ? (total % 6 ? `= ${total}` : `${total} +`) : "");
  }

  /** @param {State<View>} next */
  function draw(next) {
    state = next;
    [dragged, walked] = [undefined, false];
    const view = state.table;
    layOut(view);
    const standing = view.places.flatMap((places, seat) =>
      places.map((place, piece) => {
        const [figure, point] = [pawns[seat][piece], track.point(seat, piece, place)];
        put(figure, point);
        figure.classList.toggle("finished", track.inCentre(place));
        figure.classList.toggle("movable", seat === state.to_move && Boolean(moveOf(piece)));
        return { figure, y: point[1] };
      }),
    );
    fill(pieces, ...standing.sort((one, other) => one.y - other.y).map(({ figure }) => figure));
    const last = view.last_move;
    fill(marks, last && trail(last, "last"), ...offered().map((move) => trail(move, "offered")));
    fill(hints);
    buttons.draw(spotsOf(view));
    fill(won, ...medals(view, track));
    markPlayers(state, table);
    showSum(view.sum);
    dice.draw(view.face && view.moves.length ? [view.face] : [], state);
    set(tray, { "data-seat": state.to_move ?? view.thrower });
  }

  /** @param {View} view */
  function spotsOf(view) {
    return view.places.flatMap((places, seat) =>
      places.map((place, piece) => {
        const move = seat === state.to_move ? moveOf(piece) : undefined;
        const where = place === YARD ? t("waiting") : t("on square {number}", { number: place + 1 });
        const label = `${state.names[seat]}, ${where}${move ? `: ${move.label}` : ""}`;
        return {
          key: `${seat}-${piece}`,
          at: track.point(seat, piece, place),
          label,
          playable: Boolean(move),
        };
      }),
    );
  }

  /** @param {Move} move @param {string} kind */
  function trail(move, kind) {
    const between = range(move.target).slice(Math.max(move.origin, 0));
    return svg(
      "g",
      { class: kind, "data-seat": move.seat },
      ...between.map((place) => ring(pointOf(move, place), 5, "step")),
      ring(
        pointOf(move, move.target),
        move.victim && kind === "offered" ? 23 : 17,
        kind === "offered" ? "goal pulse" : "goal",
      ),
    );
  }

  /** A pawn is touched by its body, which stands above its square. @param {Point} point */
  function touchedPiece([x, y], among = ownPieces(), reach = REACH) {
    return nearest(among, (piece) => distance([x, y + 6], ownPoint(piece)), reach);
  }

  /** @param {Point} point */
  function tap(point) {
    const exactly = touchedPiece(point, ownPieces(), 20);
    const movable = ownPieces().filter(moveOf);
    const onGoal = nearest(offered(), (move) => distance(point, pointOf(move, move.target)), 22);
    const piece = exactly ?? onGoal?.piece ?? touchedPiece(point, movable) ?? touchedPiece(point);
    if (piece === undefined) table.prompt(whyNoPiece(point), "refusal");
    else play(piece);
  }

  /** A piece that cannot move is sent too, so that the player is told why. @param {number} piece */
  function play(piece) {
    table.play(moveOf(piece)?.action ?? `move ${piece + 1}`);
  }

  /** @param {Point} point Where none of the mover's pieces stands. */
  function whyNoPiece([x, y]) {
    if (!offered().length) return t("Throw the die first.");
    return spotsOf(state.table).some(({ at }) => distance([x, y + 6], at) < REACH / 2)
      ? t("That piece belongs to another player.")
      : t("Choose one of your own pieces first.");
  }

  /** @param {Point} point @returns {Drag | undefined} */
  function lift(point) {
    const piece =
      touchedPiece(point, ownPieces(), 20) ??
      touchedPiece(point, ownPieces().filter(moveOf)) ??
      touchedPiece(point);
    if (piece === undefined) return void table.prompt(whyNoPiece(point), "refusal");
    const move = moveOf(piece);
    if (!move) return { move() {}, drop: () => play(piece) };
    const figure = pieces.appendChild(pawns[move.seat][move.piece]);
    fill(marks, trail(move, "offered"));
    return {
      move: (to) => put(figure, to),
      drop(at) {
        dragged = distance(at, pointOf(move, move.target)) < REACH ? move : undefined;
        // A very short drag counts as a tap.
        if (dragged || distance(at, point) < REACH / 2) table.play(move.action);
        else {
          draw(state);
          table.prompt(t("With this throw, that piece can go only to the marked square."), "refusal");
        }
      },
    };
  }

  /** @param {number} player @param {Move | GameEvent} move */
  async function walk(player, { piece, origin, target }) {
    walked = true;
    const figure = pieces.appendChild(pawns[player][piece]);
    for (const other of pawns.flat()) other.classList.remove("movable");
    fill(marks);
    fill(hints);
    const way = dragged ? [target] : range(target + 1).slice(origin + 1);
    for (const place of way) {
      await slide(figure, track.point(player, piece, place), place ? 170 : 380, dragged ? 0 : 16);
      sound("step");
    }
  }

  return {
    draw,
    linger: { stuck: 800, capture: 400, home: 400, finish: 1200 },

    turn() {
      turns += 1;
      draw(state);
    },

    anticipate(action) {
      const move = offered().find((each) => each.action === action);
      return move && walk(move.seat, move);
    },

    async act(event) {
      if (event.faces) {
        await dice.tumble(event.faces);
        showSum(event.sum);
      } else if (event.kind === "capture") {
        sound("loss");
        await slide(
          pieces.appendChild(pawns[event.other][event.piece]),
          track.point(event.other, event.piece, YARD),
          750,
          90,
        );
      } else if (event.kind === "move" || event.kind === "home") {
        if (!walked) await walk(event.player, event);
        if (event.kind === "home") sound("gain");
      }
    },

    offers() {
      const [only, ...more] = offered();
      if (!only) return plainOffers(state);
      return more.length
        ? []
        : [{ action: only.action, label: only.origin === YARD ? only.label : t("Move the piece") }];
    },

    hint(action) {
      const move = state.table.moves.find((move) => move.action === action);
      if (!move) return;
      const [from, to] = [pointOf(move, move.origin), pointOf(move, move.target)];
      fill(hints, hintRing(from, 26), hintArrow(from, to, 10));
    },
  };
}
