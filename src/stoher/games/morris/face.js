// Nine men's morris. A turn is put together here, touch by touch, and sent whole.

import { sideBadge } from "../../kit/badge.js";
import { board, bottomSeat, grain, hintArrow, hintRing, ring, spots } from "../../kit/board.js";
import { fill, range, set, svg } from "../../lib/dom.js";
import { distance, nearest } from "../../lib/geometry.js";
import { animate, pause, put, slide } from "../../lib/motion.js";
import { sound } from "../../lib/sound.js";
import { t } from "../../lib/words.js";

/** @typedef {{origin?: string | null, target: string, taken?: string | null}} Move */
/** @typedef {{lines: string[][], black: number, men: string[][], in_hand: number[], mills: string[][], last_move: Move | null}} View */

const STEP = 100;
const MAN = 41;
export const EDGE = 372;
const HAND = EDGE + 24;

/** @param {string} action @returns {Move} */
function parsed(action) {
  const [way, taken] = action.split("x");
  const [target, origin] = way.split("-").reverse();
  return { origin, target, taken };
}

/** @param {Move} move */
function written({ origin, target, taken }) {
  return `${origin ? `${origin}-` : ""}${target}${taken ? `x${taken}` : ""}`;
}

/** @param {string} name @param {boolean} isTurned @returns {Point} */
export function placeOf(name, isTurned) {
  const step = isTurned ? -STEP : STEP;
  return [(name.charCodeAt(0) - "d".charCodeAt(0)) * step, (4 - Number(name[1])) * step];
}

/** @param {Point[]} line @param {string} kind */
function stroke(line, kind) {
  return svg("polyline", { class: kind, points: line.join(" ") });
}

/** @param {boolean} dark */
export function man(dark) {
  const href = dark ? "#man-dark" : "#man-light";
  return svg("g", {}, svg("use", { href, transform: `scale(${MAN / 48})` }));
}

/** @param {string[][]} lines @param {(name: string) => Point} pointOf */
export function wood(lines, pointOf) {
  const names = [...new Set(lines.flat())];
  return svg(
    "g",
    { "aria-hidden": true },
    svg("rect", { class: "wood", x: -EDGE, y: -EDGE, width: 2 * EDGE, height: 2 * EDGE, rx: 22 }),
    grain(EDGE - 12),
    ...lines.map((line) => stroke(line.map(pointOf), "groove")),
    ...names.map((name) => ring(pointOf(name), 13, "point")),
    ...[..."abcdefg"].flatMap((column, index) => {
      const [x, y] = pointOf(`${column}${index + 1}`);
      return [svg("text", { x, y: EDGE - 17 }, column), svg("text", { x: 16 - EDGE, y }, index + 1)];
    }),
  );
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {State<View>} */
  let state;
  /** The part of a turn chosen so far. @type {Partial<Move>} */
  let begun = {};
  /** @type {Map<string, SVGGElement>} */
  let placed = new Map();
  /** @type {SVGGElement[][]} */
  let hands = [];
  let wide = root.clientWidth > root.clientHeight;
  /** @type {string[]} */
  let premoved = [];
  let turns = 0;
  /** @type {number | undefined} */
  let drawnBottom;

  const [ground, under, ahead, men, over] = range(5).map(() => svg("g", { "aria-hidden": true }));
  const buttons = spots(46);
  const element = board(table, t("The board"), { tap, lift, cancel: () => begin({}) });
  root.append(fill(element, ground, under, ahead, men, over, buttons.element));
  // Kept so that the hint can be drawn again when the phone is turned.
  let hinted = "";
  new ResizeObserver(([{ contentRect }]) => {
    if (wide === contentRect.width > contentRect.height) return;
    wide = !wide;
    if (state) paintWithHint(hinted);
  }).observe(root);

  const names = () => [...new Set(state.table.lines.flat())];
  const mover = () => state.to_move ?? 0;
  const placing = () => state.table.in_hand[mover()] > 0;
  const fitting = () =>
    state.actions
      .map(parsed)
      .filter(
        (move) =>
          (!begun.origin || move.origin === begun.origin) && (!begun.target || move.target === begun.target),
      );
  /** @param {Point} point */
  const nameAt = (point) => nearest(names(), (name) => distance(point, pointOf(name)), 62);

  /** @param {string} name */
  function pointOf(name) {
    return placeOf(name, bottomSeat(state, turns) === 1);
  }

  /** @param {number} seat @param {number} index @returns {Point} */
  function inHand(seat, index) {
    const [along, side] = [(index - 4) * 56, seat === bottomSeat(state, turns) ? HAND : -HAND];
    return wide ? [-side, -along] : [along, side];
  }

  /** @param {Point} point @param {number} seat */
  function isAtHand(point, seat) {
    return hands[seat].some((_, index) => distance(point, inHand(seat, index)) < 60);
  }

  /** The men in hand wait beside the board, or above and below it: whichever leaves it bigger. */
  function layOut() {
    const [width, height] = wide ? [HAND + 21, EDGE + 4] : [EDGE + 4, HAND + 21];
    set(element, { viewBox: `${-width} ${-height} ${2 * width} ${2 * height}` });
    if (drawnBottom !== bottomSeat(state, turns)) fill(ground, wood(state.table.lines, pointOf));
    drawnBottom = bottomSeat(state, turns);
  }

  /** @param {string} action */
  function paintWithHint(action) {
    paint();
    if (!action) return;
    const { origin, target, taken } = parsed(action);
    over.append(origin ? hintArrow(pointOf(origin), pointOf(target), 20) : hintRing(pointOf(target), MAN));
    if (taken) over.append(hintRing(pointOf(taken), MAN + 8, "pulse"));
    hinted = action;
  }

  function paint() {
    layOut();
    const view = state.table;
    placed = new Map(view.men.flatMap((own, seat) => own.map((name) => [name, man(seat === view.black)])));
    hands = view.in_hand.map((count, seat) => range(count).map(() => man(seat === view.black)));
    fill(men, ...placed.values(), ...hands.flat());
    fill(under, ...view.mills.map((mill) => stroke(mill.map(pointOf), "mill")), ...lastMove(view.last_move));
    showChoices();
    markPremove(premoved);
  }

  /** @param {string[]} path */
  function markPremove(path) {
    premoved = path;
    fill(ahead, ...path.map((name) => ring(pointOf(name), MAN + 11, "premove")));
  }

  function showChoices() {
    hinted = "";
    const view = state.table;
    for (const [name, piece] of placed) put(piece, pointOf(name));
    for (const [seat, hand] of hands.entries())
      for (const [index, piece] of hand.entries()) put(set(piece, { class: "in-hand" }), inHand(seat, index));
    const moving = begun.target && movingMan(mover(), begun.origin);
    if (moving && begun.target) put(moving, pointOf(begun.target));

    const part = begun.target ? "taken" : begun.origin || placing() ? "target" : "origin";
    const choices = new Set(fitting().flatMap((move) => move[part] ?? []));
    const marks = [...choices].map((name) =>
      ring(pointOf(name), part === "target" ? 25 : MAN + 6, `choice ${part}`),
    );
    fill(
      over,
      ...marks,
      begun.origin && !begun.target && ring(pointOf(begun.origin), MAN + 6, "choice chosen"),
    );
    buttons.draw(
      names().map((name) => {
        const owner = view.men.findIndex((own) => own.includes(name));
        const label = `${name}: ${owner < 0 ? t("free") : state.names[owner]}`;
        return { key: name, at: pointOf(name), label, playable: choices.has(name) };
      }),
    );
  }

  /** @param {Move | null} move */
  function lastMove(move) {
    if (!move) return [];
    const cross =
      move.taken &&
      svg("path", {
        class: "gone",
        d: "M-20-20 20 20M20-20-20 20",
        transform: `translate(${pointOf(move.taken)})`,
      });
    return [
      move.origin && ring(pointOf(move.origin), 26, "last"),
      ring(pointOf(move.target), MAN + 11, "last"),
      cross,
    ];
  }

  /** @param {number} seat @param {string | null | undefined} origin */
  function movingMan(seat, origin) {
    const piece = origin ? placed.get(origin) : hands[seat].at(-1);
    return piece && men.appendChild(set(piece, { class: null }));
  }

  /** @param {Partial<Move>} part */
  function begin(part) {
    begun = part;
    showChoices();
    if (part.target) table.prompt(t("A mill! Choose an enemy man to take."));
    else table.prompt(part.origin ? t("Choose where this man goes.") : undefined);
  }

  /** An illegal move is sent too, so that the player is told what is wrong with it. @param {Point} point */
  function tap(point) {
    const name = nameAt(point);
    const { origin, target } = begun;
    if (!name) missed(point);
    else if (name === target || (name === origin && !target)) begin({});
    else if (target) table.play(written({ origin, target, taken: name }));
    else if (!placing() && state.table.men[mover()].includes(name)) begin({ origin: name });
    else goTo(origin, name);
  }

  /** A touch outside the board just lets go of the man. @param {Point} point */
  function missed([x, y]) {
    begin({});
    if (Math.max(Math.abs(x), Math.abs(y)) < EDGE)
      table.prompt(t("A man stands only on a point where lines meet."), "refusal");
  }

  /** @param {string | null | undefined} origin @param {string} target */
  function goTo(origin, target) {
    const closesAMill = state.actions.some((action) => action.startsWith(`${written({ origin, target })}x`));
    if (closesAMill) begin({ origin, target });
    else table.play(written({ origin, target }));
  }

  /** @param {Point} point @returns {Drag | undefined} */
  function lift(point) {
    const origin = nameAt(point);
    if (begun.target) return;
    if (origin && state.table.men[1 - mover()].includes(origin))
      return void table.prompt(t("That piece belongs to another player."), "refusal");
    if (!(origin ? state.table.men[mover()].includes(origin) : isAtHand(point, mover()))) return;
    begin({ origin });
    const piece = movingMan(mover(), origin);
    return {
      move: (to) => piece && put(piece, to),
      drop(at) {
        const target = nameAt(at);
        if (!target) missed(at);
        else if (target === origin) begin(placing() ? {} : { origin });
        else goTo(origin, target);
      },
    };
  }

  /** @type {Premoving} */
  const premoving = {
    element,
    placeAt: nameAt,
    mark: markPremove,

    /** @param {Point} point @param {State<View>} known */
    pick(point, { table: view, mine: [seat] }) {
      const [name, figure] = [nameAt(point), man(seat === view.black)];
      if (view.in_hand[seat]) return !name && isAtHand(point, seat) ? { path: [], figure } : undefined;
      return name && view.men[seat].includes(name) ? { path: [name], figure } : undefined;
    },

    /** @param {string} name @param {State<View>} known */
    takesANewPiece: (name, { table: view, mine: [seat] }) =>
      view.in_hand[seat] > 0 && !view.men[1 - seat].includes(name),

    actionsFor: (path, next) => next.actions.filter((action) => action.split("x")[0] === path.join("-")),

    takeOver([first, second]) {
      if (placing()) goTo(undefined, first);
      else if (second) goTo(first, second);
      else if (state.table.men[mover()].includes(first)) begin({ origin: first });
    },
  };

  return {
    linger: { mill: 300 },
    premoving,

    draw(next) {
      // After a refusal the same state comes again, and a mill that was closed still waits for its capture.
      if (next !== state || !fitting().some((move) => move.taken)) begun = {};
      state = next;
      paint();
    },

    anticipate(action) {
      const { origin, target, taken } = parsed(action);
      fill(over, taken && ring(pointOf(taken), MAN + 6, "choice chosen"));
      if (begun.target) return;
      const piece = movingMan(mover(), origin);
      begun = { origin, target };
      return piece && slide(piece, pointOf(target), 340);
    },

    async act(event) {
      fill(over);
      if (event.kind === "move") {
        const piece = movingMan(event.player, event.origin);
        if (piece && !begun.target) await slide(piece, pointOf(event.target), 340);
        sound("place");
      } else if (event.kind === "mill") {
        const victim = placed.get(event.taken);
        under.append(
          ...event.mills.map((/** @type {string[]} */ mill) => stroke(mill.map(pointOf), "mill fresh")),
        );
        sound("gain");
        if (!begun.target) await pause(550);
        if (victim) await animate(victim, { opacity: [1, 0], scale: [1, 1.7] }, 380);
        victim?.remove();
      }
    },

    hint(action) {
      begin({});
      paintWithHint(action);
    },

    turn() {
      turns += 1;
      paint();
    },

    takeBack() {
      const started = Boolean(begun.target);
      if (started) begin({});
      return started;
    },

    offers: () => [table.turnOffer, table.drawOffer],
    badge: (seat, shown) => sideBadge(seat === shown.table.black),
  };
}
