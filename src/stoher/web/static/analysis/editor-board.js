// The editor's board: pieces are dragged, tapped or keyed into place from the two rows beside it.

import { board, ring, spots } from "../kit/board.js";
import { fill, range, set, svg } from "../lib/dom.js";
import { distance, nearest } from "../lib/geometry.js";
import { put } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { isWhite, withOneLess, withOneMore } from "./pieces.js";
import { facts } from "./work.js";

/** @typedef {{at: Point, letter: string}} Tool With no letter, it is the bin. */

const SPACING = 100;
const ROW = 112;

/** @param {string} letter */
function nameOf(letter) {
  const [, name] = facts.pieces.find(([kind]) => kind === letter.toLowerCase()) ?? [];
  return `${name}, ${isWhite(letter) ? t("White") : t("Black")}`;
}

export class EditorBoard {
  /** @type {App.Setup} */
  #setup = { pieces: {}, fields: {} };
  /** @type {EditorLook | undefined} */
  #look;
  /** @type {Map<string, Tool>} */
  #tools = new Map();
  /** The key of a tool, or the name of a place whose piece is in hand. @type {string | undefined} */
  #chosen;
  #layers = range(2).map(() => svg("g", { "aria-hidden": true }));
  #spots = spots(SPACING * 0.45);

  /** @param {(pieces: App.Setup["pieces"]) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.element = board({ listening: () => true }, t("The board"), {
      tap: (point) => this.#tap(point),
      lift: (point) => this.#lift(point),
      cancel: () => this.#choose(undefined),
    });
    fill(this.element, ...this.#layers, this.#spots.element);
    this.element.addEventListener("keydown", ({ key, target }) => {
      const place = target instanceof SVGElement && target.dataset.spot;
      if (place && (key === "Delete" || key === "Backspace"))
        onChange(withOneLess(this.#setup.pieces, place));
    });
  }

  /** @param {EditorLook} look @param {boolean} isWhiteBelow */
  layOut(look, isWhiteBelow) {
    const [width, height] = look.half;
    const row = (/** @type {boolean} */ white) => {
      const letters = facts.pieces.map(([letter]) => (white ? letter.toUpperCase() : letter));
      const y = (white === isWhiteBelow ? 1 : -1) * (height + ROW / 2);
      return [...letters, ""].map((letter, index, all) => {
        /** @type {Tool} */
        const tool = { letter, at: [(index - (all.length - 1) / 2) * ROW, y] };
        return /** @type {const} */ ([`spare-${letter || (white ? "bin" : "other-bin")}`, tool]);
      });
    };
    [this.#look, this.#tools, this.#chosen] = [look, new Map([...row(true), ...row(false)]), undefined];
    set(this.element, { viewBox: `${-width} ${-height - ROW} ${2 * width} ${2 * (height + ROW)}` });
  }

  /** @param {App.Setup} setup */
  draw(setup) {
    const look = this.#look;
    if (!look) return;
    this.#setup = setup;
    const [ground, pieces] = this.#layers;
    const standing = Object.entries(setup.pieces).flatMap(([place, letters]) =>
      [...letters].map((letter, index) => this.#figure(letter, this.#pointOf(place, index, letters.length))),
    );
    const chosen = this.#chosen && (this.#tools.get(this.#chosen)?.at ?? this.#topOf(this.#chosen));
    fill(
      ground,
      ...look.ground(setup.fields),
      ...[...this.#tools.values()].map(({ at }) => ring(at, 50, "spare")),
    );
    fill(
      pieces,
      chosen && ring(chosen, 54, "in-hand-ring"),
      ...standing,
      ...[...this.#tools.values()].map(({ letter, at }) => this.#figure(letter, at)),
    );
    this.#spots.draw([
      ...[...this.#tools].map(([key, { at, letter }]) => {
        const label = letter ? nameOf(letter) : t("Take a piece away");
        return { key, at, label: key === this.#chosen ? `${label} (${t("chosen")})` : label, playable: true };
      }),
      ...Object.entries(look.places).map(([key, at]) => {
        const letters = setup.pieces[key] ?? "";
        const held = letters
          ? nameOf(letters[0]) + (letters.length > 1 ? ` × ${letters.length}` : "")
          : t("free");
        return { key, at, label: `${look.label?.(key, setup.fields) ?? key}: ${held}`, playable: true };
      }),
    ]);
  }

  /** @param {string} letter @param {Point} point */
  #figure(letter, point) {
    const bin = () =>
      svg("use", { href: "#icon-bin", class: "bin", transform: "scale(2.8) translate(-12 -12)" });
    const figure = svg("g", {}, letter ? this.#look?.piece(letter) : bin());
    put(figure, point);
    return figure;
  }

  /** @param {string} place @param {number} index @param {number} count @returns {Point} */
  #pointOf(place, index, count) {
    return this.#look?.stacked?.(place, index, count) ?? this.#look?.places[place] ?? [0, 0];
  }

  /** @param {string} place */
  #topOf(place) {
    const count = this.#setup.pieces[place]?.length ?? 1;
    return this.#pointOf(place, count - 1, count);
  }

  /** @param {Point} point */
  #toolAt(point) {
    return nearest(this.#tools, ([, { at }]) => distance(point, at), ROW * 0.55);
  }

  /** @param {Point} point @param {string} [letter] Of the piece that is going there. */
  #placeAt(point, letter) {
    const look = this.#look;
    if (!look || Math.abs(point[0]) > look.half[0] || Math.abs(point[1]) > look.half[1]) return;
    const closest = () =>
      nearest(Object.keys(look.places), (name) => distance(point, look.places[name]), SPACING * 0.71);
    return look.placeAt?.(point, letter) ?? closest();
  }

  /** @param {string | undefined} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.draw(this.#setup);
  }

  /** A tool stays in hand for the next tap. A piece from the board is put down once. @param {Point} point */
  #tap(point) {
    const { pieces } = this.#setup;
    const [key, tapped] = this.#toolAt(point) ?? [];
    const tool = this.#tools.get(this.#chosen ?? "");
    const from = tool ? undefined : this.#chosen;
    const letter = tool?.letter ?? pieces[from ?? ""]?.[0];
    const place = this.#placeAt(point, letter);
    if (from && tapped?.letter === "") this.#move(from, letter, undefined);
    else if (key) this.#choose(key === this.#chosen ? undefined : key);
    else if (from && place) this.#move(from, letter, place);
    else if (!tool || !place) this.#choose(place && pieces[place] ? place : undefined);
    else if (!letter || (pieces[place] === letter && facts.most_on_a_place === 1))
      this.onChange(withOneLess(pieces, place));
    else this.onChange(withOneMore(pieces, place, letter, facts.most_on_a_place));
  }

  /** @param {Point} point @returns {Drag | undefined} */
  #lift(point) {
    const [, tool] = this.#toolAt(point) ?? [];
    const from = tool ? undefined : this.#placeAt(point);
    const setup = this.#setup;
    const letter = tool?.letter ?? setup.pieces[from ?? ""]?.[0];
    if (!letter) return;
    const figure = this.#figure(letter, point);
    this.#chosen = undefined;
    this.draw({ ...setup, pieces: from ? withOneLess(setup.pieces, from) : setup.pieces });
    this.#setup = setup;
    this.#layers[1].append(figure);
    return {
      move: (to) => put(figure, to),
      drop: (end) => {
        const isOnTheBoard = end.every((length, axis) => Math.abs(length) < (this.#look?.half[axis] ?? 0));
        this.#move(from, letter, this.#placeAt(end, letter) ?? (isOnTheBoard ? from : undefined));
      },
    };
  }

  /** From no place it is a new piece, and to none it goes off. @param {string | undefined} from @param {string} letter @param {string | undefined} to */
  #move(from, letter, to) {
    const left = from ? withOneLess(this.#setup.pieces, from) : this.#setup.pieces;
    this.#chosen = undefined;
    this.onChange(to ? withOneMore(left, to, letter, facts.most_on_a_place) : left);
  }
}
