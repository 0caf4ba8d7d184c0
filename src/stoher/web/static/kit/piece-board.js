// A board on which a piece goes from one place to another: chess, draughts, Chinese checkers and peg solitaire.

import { fill, range, set, svg } from "../lib/dom.js";
import { distance, nearest } from "../lib/geometry.js";
import { animate, put, slide } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { board, bottomSeat, hintArrow, hintRing, ring, spots } from "./board.js";

/** @typedef {{seat: number, kind: string, name: string}} Piece */
/** @typedef {{action: string, path: string[], taken: string[], onto?: string[]}} Move `onto` is another place that means this move. */
/** @typedef {{pieces: Record<string, Piece>, moves: Move[], last_move: string[], removals?: Record<string, string>}} View `removals` has the action for each piece that a tap takes off. */

/**
 * @typedef {object} Look
 * @property {Point} half Half the drawing's width and height. It is centred on 0,0.
 * @property {number} spacing Between neighbouring places.
 * @property {string} separator Between the two ends of a written move.
 * @property {(state: State) => Record<string, Point>} places With the board not turned.
 * @property {(state: State, at: (name: string) => Point) => SVGElement[]} ground
 * @property {(piece: Piece, state: State) => SVGElement} piece
 * @property {(seat: number, state: State) => number} [facing] The turn, in degrees, that brings a seat to the bottom.
 * @property {(point: Point, kind: string) => SVGElement} [patch] Marks a place. By default, a disc.
 * @property {(moves: Move[]) => void} [choose] Asks which of several moves with one path is meant.
 * @property {(state: State) => void} [painted]
 * @property {string} [nowhere] Why a piece cannot go to a part of the board that is no place.
 * @property {boolean} [hops] Whether a piece goes through the air.
 */

const FADED = 0.45;

/** A ring with a cross in it. @param {Point} point @param {number} spacing */
function removalMark([x, y], spacing) {
  const arm = spacing * 0.17;
  const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  const shapes = (/** @type {string} */ kind) =>
    svg("g", { class: kind }, ring([x, y], spacing * 0.45, ""), svg("path", { d }));
  return svg("g", { class: "may-remove pulse" }, shapes("edge"), shapes(""));
}

/** @param {Table} table @param {Look} look */
export function pieceBoard(table, look) {
  /** @type {State<View>} */
  let state;
  /** @type {Map<string, Point>} */
  let places = new Map();
  /** @type {Map<string, SVGGElement>} */
  let figures = new Map();
  /** The piece in hand, then any hops chosen for it. @type {string[]} */
  let begun = [];
  /** Once the end is chosen, the routes to it that the player must still choose between. @type {Move[] | undefined} */
  let routes;
  /** @type {string[]} */
  let premoved = [];
  let dropped = false;
  let turns = 0;
  /** @type {number | undefined} */
  let drawnFacing;

  const { half, spacing } = look;
  const [ground, under, ahead, pieces, over] = range(5).map(() => svg("g", { "aria-hidden": true }));
  const buttons = spots(spacing * 0.45);
  const element = board(table, t("The board"), { tap, lift, cancel: () => begin([]) });
  set(element, { viewBox: `${-half[0]} ${-half[1]} ${2 * half[0]} ${2 * half[1]}` });
  fill(element, ground, under, ahead, pieces, over, buttons.element);

  /** @param {string} name @returns {Point} */
  const at = (name) => places.get(name) ?? [0, 0];
  const patch = look.patch ?? ((point, kind) => ring(point, spacing * 0.52, kind));
  const offered = () => (state.actions.length ? state.table.moves : []);
  const removals = () => (state.actions.length && !midway() && state.table.removals) || {};
  const candidates = () =>
    (routes ?? offered()).filter(
      (move) => begun.length && begun.every((name, hop) => move.path[hop] === name),
    );
  /** The captures whose next hop lands on this place. @param {string} name */
  const hoppingTo = (name) =>
    candidates().filter((move) => move.taken.length && move.path[begun.length] === name);
  const midway = () => begun.length > 1;
  const inHandAt = () => begun[begun.length - 1];
  /** @param {Move} move */
  const endOf = (move) => move.path[move.path.length - 1];
  /** @param {string} name */
  const isOwn = (name) => state.table.pieces[name]?.seat === state.to_move;

  /** Where a tap would do something. */
  function choices() {
    if (!begun.length) return new Set(offered().map((move) => move.path[0]));
    const hops = candidates().flatMap((move) => (move.taken.length ? move.path[begun.length] : []));
    return new Set(routes ? hops : [...hops, ...candidates().map(endOf)]);
  }

  function layOut() {
    const facing = look.facing?.(bottomSeat(state, turns), state) ?? 0;
    if (facing === drawnFacing) return;
    drawnFacing = facing;
    const rotation = new DOMMatrix().rotate(facing);
    places = new Map(
      Object.entries(look.places(state)).map(([name, [x, y]]) => {
        const turned = rotation.transformPoint({ x, y });
        return [name, [Math.round(turned.x), Math.round(turned.y)]];
      }),
    );
    fill(ground, ...look.ground(state, at));
  }

  function paint() {
    layOut();
    const standing = Object.entries(state.table.pieces);
    figures = new Map(standing.map(([name, piece]) => [name, svg("g", {}, look.piece(piece, state))]));
    fill(pieces, ...figures.values());
    showChoices();
    markPremove(premoved);
    look.painted?.(state);
  }

  /** @param {string[]} path */
  function markPremove(path) {
    premoved = path;
    fill(ahead, ...path.map((name) => patch(at(name), "premove")));
  }

  function showChoices() {
    const view = state.table;
    const jumped = candidates()[0]?.taken.slice(0, begun.length - 1) ?? [];
    for (const [name, figure] of figures) {
      put(figure, at(name === begun[0] ? inHandAt() : name));
      set(figure, { opacity: jumped.includes(name) ? FADED : null });
    }
    const last = view.last_move;
    fill(
      under,
      ...[...last.slice(0, 1), ...last.slice(-1)].map((name) => patch(at(name), "last-move")),
      last.length > 2 && svg("polyline", { class: "last-way", points: last.map(at).join(" ") }),
      ...begun.map((name) => patch(at(name), "chosen-piece")),
    );
    const open = choices();
    // With every move a capture, the few pieces that can make one are pointed out.
    const compelled = !begun.length && look.facing && offered().every((move) => move.taken.length);
    const marks = [...open].map((name) => {
      if (!begun.length) return compelled && ring(at(name), spacing * 0.46, "may-move pulse");
      return view.pieces[name] && !(midway() && name === begun[0])
        ? ring(at(name), spacing * 0.45, "may-take")
        : ring(at(name), spacing * 0.19, "may-go");
    });
    fill(
      over,
      ...candidates()
        .filter((move) => move.taken.length > 1)
        .map((move) => svg("polyline", { class: "last-way", points: move.path.map(at).join(" ") })),
      ...marks,
      ...Object.keys(removals()).map((name) => removalMark(at(name), spacing)),
    );
    buttons.draw(
      [...places.keys()].map((name) => {
        const piece = name === inHandAt() ? view.pieces[begun[0]] : name !== begun[0] && view.pieces[name];
        const label = `${name}: ${piece ? `${piece.name}, ${state.names[piece.seat]}` : t("free")}`;
        return { key: name, at: at(name), label, playable: open.has(name) || name in removals() };
      }),
    );
  }

  /** @param {string[]} path @param {Move[]} [between] */
  function begin(path, between) {
    [begun, routes] = [path, between];
    showChoices();
    if (routes) table.prompt(t("There is more than one way. Choose the next square to land on."));
    else if (midway()) table.prompt(t("Jump on: choose the next square to land on."));
    else if (!path.length) table.prompt();
    else
      table.prompt(
        candidates().length
          ? t("Choose where it goes.")
          : t("That piece cannot move now. Tap where you wanted it, to see why."),
      );
  }

  /** On a crowded board, a place that can be played is a little easier to hit. @param {Point} point */
  function placeAt(point) {
    const open = choices();
    const measure = (/** @type {string} */ name) =>
      distance(point, at(name)) * (spacing < 80 && open.has(name) ? 0.8 : 1);
    return nearest(places.keys(), measure, spacing * 0.71);
  }

  /** Shows the reason, and lets go of the piece unless it is in the middle of a capture. @param {string | undefined} reason */
  function refuse(reason) {
    dropped = false;
    if (midway()) showChoices();
    else begin([]);
    if (reason) table.prompt(reason, "refusal");
  }

  /** Why a piece cannot go to this point. A touch outside the board just lets go, and needs no reason. @param {Point} point */
  function whyNoPlace([x, y]) {
    return Math.abs(x) < half[0] && Math.abs(y) < half[1] ? look.nowhere : undefined;
  }

  /** @param {string} name */
  function whyNotOwn(name) {
    return state.table.pieces[name]
      ? t("That piece belongs to another player.")
      : t("Choose one of your own pieces first.");
  }

  /** @param {Point} point */
  function tap(point) {
    const name = placeAt(point);
    const castles = name && candidates().some((move) => move.onto?.includes(name));
    if (!name) refuse(whyNoPlace(point));
    else if (name in removals()) table.play(removals()[name]);
    else if (midway() && name === inHandAt()) begin(begun, routes);
    else if (begun.length && (choices().has(name) || castles || !isOwn(name))) goTo(name);
    else if (isOwn(name)) begin(name === begun[0] ? [] : [name]);
    else refuse(whyNotOwn(name));
  }

  /** A capture is entered hop by hop, or by its end. A square that could be either is the next hop. @param {string} name */
  function goTo(name) {
    const hopping = hoppingTo(name);
    const ending = candidates().filter((move) => endOf(move) === name || move.onto?.includes(name));
    const meant = hopping.length || routes ? hopping : ending;
    const results = new Set(meant.map((move) => [endOf(move), ...move.taken.toSorted()].join()));
    if (!meant.length) {
      if (midway() || routes) refuse(t("The capture must go on to a marked square."));
      // An illegal move is sent too, so that the player is told what is wrong with it.
      else table.play([begun[0], name].join(look.separator));
    } else if (!routes && hopping.some((move) => move.path.length > begun.length + 1)) {
      stopAt([...begun, name]);
    } else if (results.size > 1) {
      const fork = meant[0].path.findIndex((step, index) => meant.some((move) => move.path[index] !== step));
      stopAt(meant[0].path.slice(0, fork), meant);
    } else if (meant.length > 1 && look.choose) look.choose(meant);
    else {
      fill(over, patch(at(name), "chosen-piece"));
      table.play(meant[0].action);
    }
  }

  /** @param {string[]} path The part of a capture that is settled. @param {Move[]} [between] */
  function stopAt(path, between) {
    dropped = false;
    sound("place");
    begin(path, between);
  }

  /** @param {Point} point @returns {Drag | undefined} */
  function lift(point) {
    const name = placeAt(point);
    if (!name || name in removals()) return;
    if (!midway() || name !== inHandAt()) {
      if (!isOwn(name)) return void (state.table.pieces[name] && refuse(whyNotOwn(name)));
      begin([name]);
    }
    const figure = pieces.appendChild(figures.get(begun[0]) ?? svg("g"));
    return {
      move: (to) => put(figure, to),
      drop(end) {
        const target = placeAt(end);
        if (!target) return refuse(whyNoPlace(end));
        if (target === name) return paint();
        dropped = true;
        put(figure, at(target));
        goTo(target);
      },
    };
  }

  /** @param {string[]} path @param {string[]} taken Jumped or landed on, one for each hop. */
  async function travel(path, taken) {
    const figure = figures.get(path[0]);
    if (!figure) return;
    pieces.append(figure);
    const done = begun.every((name, hop) => path[hop] === name) ? Math.max(0, begun.length - 1) : 0;
    const placed = dropped && path.length === done + 2;
    if (!placed) put(figure, at(path[done]));
    for (const [hop, name] of [...path.slice(1).entries()].slice(done)) {
      const jump = look.hops && !placed && distance(at(path[hop]), at(name)) > 1.5 * spacing;
      await slide(figure, at(name), placed ? 60 : 280, jump ? spacing * 0.45 : 0);
      sound("place");
      figures.get(taken[hop])?.setAttribute("opacity", String(FADED));
    }
    const fallen = taken.flatMap((name) => figures.get(name) ?? []);
    await Promise.all(fallen.map((piece) => animate(piece, { opacity: [FADED, 0], scale: [1, 0.4] }, 160)));
    for (const piece of fallen) piece.remove();
  }

  /** @param {string} name */
  async function blowAway(name) {
    const figure = figures.get(name);
    if (!figure) return;
    fill(over, removalMark(at(name), spacing));
    sound("loss");
    await animate(figure, { opacity: [1, 1, 0], scale: [1, 1.3, 0.2] }, 700);
    figure.remove();
  }

  /** @satisfies {Face} */
  const face = {
    draw(next) {
      [state, begun, routes, dropped] = [next, [], undefined, false];
      paint();
    },

    async act(event) {
      if (event.kind === "promotion" || event.kind === "check") sound("gain");
      if (event.kind === "remove") await blowAway(event.square);
      if (event.kind !== "move") return;
      fill(over);
      const companion = event.companion && figures.get(event.companion[0]);
      await Promise.all([
        travel(event.path, event.taken),
        companion && slide(companion, at(event.companion[1]), 320),
      ]);
    },

    hint(action) {
      // A past position lists no moves, but an action names its places.
      const path = offered().find((move) => move.action === action)?.path ?? action.match(/[a-q]?\d+/g) ?? [];
      begin([]);
      if (path.length === 1) over.append(hintRing(at(path[0]), spacing * 0.55));
      over.append(...path.slice(1).map((name, hop) => hintArrow(at(path[hop]), at(name), spacing * 0.18)));
    },

    turn() {
      turns += 1;
      paint();
    },

    takeBack() {
      const started = begun.length > 0;
      if (started) begin([]);
      return started;
    },
  };

  /** @type {Premoving} */
  const premoving = {
    element,
    placeAt,
    mark: markPremove,

    /** @param {State<View>} known */
    pick(point, known) {
      const name = placeAt(point) ?? "";
      const piece = known.table.pieces[name];
      if (piece?.seat === known.mine[0])
        return { path: [name], figure: svg("g", {}, look.piece(piece, known)) };
    },

    /** @param {string[]} path @param {State<View>} next */
    actionsFor: ([origin, target], next) =>
      next.table.moves
        .filter((move) => move.path[0] === origin)
        .filter((move) =>
          [endOf(move), move.taken.length && move.path[1], ...(move.onto ?? [])].includes(target),
        )
        .map((move) => move.action),

    takeOver([origin, target]) {
      if (!isOwn(origin)) return;
      begin([origin]);
      if (target) goTo(target);
    },
  };

  return {
    element,
    face,
    premoving,
    at,
    bottomSeat: () => bottomSeat(state, turns),
    cancel: () => face.draw(state),
  };
}
