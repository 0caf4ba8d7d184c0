// The matchstick table, for every puzzle. A match is dragged or tapped, and turns to fit the nearest place.

import { board, distance, hintArrow, nearest, ring, spots } from "../kit/board.js";
import { plainOffers } from "../kit/offers.js";
import { fill, html, range, set, svg } from "../lib/dom.js";
import { pause, put } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/words.js";

/** @typedef {number[]} Ends As the server has them: x1, y1, x2, y2, in match lengths, with y up. */
/** @typedef {{task: string, budget: {move: number, remove: number}, left_to_do: number, start: Ends[], matches: (Ends | null)[], places: Record<string, Ends>, counted: number[][], at_fault: number[]}} View */

const LENGTH = 100;
const REACH = 46;
const TRAY = 100;

/** @param {number[]} coordinates @returns {Point[]} */
function corners(coordinates) {
  return range(coordinates.length / 2).map((index) => [
    coordinates[2 * index] * LENGTH,
    -coordinates[2 * index + 1] * LENGTH,
  ]);
}

/** @param {Ends} ends @returns {Point} */
function middle([x1, y1, x2, y2]) {
  return [((x1 + x2) * LENGTH) / 2, (-(y1 + y2) * LENGTH) / 2];
}

/** @param {Ends} ends */
function slant([x1, y1, x2, y2]) {
  return (Math.atan2(y1 - y2, x2 - x1) * 180) / Math.PI;
}

/** @param {Ends} ends @param {string} kind */
function line(ends, kind) {
  return svg("path", {
    class: kind,
    d: "M-38 0H38",
    transform: `translate(${middle(ends)}) rotate(${slant(ends)})`,
  });
}

/** Drawn inside its matches, a big one less so, to tell shapes apart. @param {number[]} outline @param {number} index */
function countedShape(outline, index) {
  const points = corners(outline);
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const radius = distance(points[0], [x, y]);
  const big = radius > LENGTH;
  /** @param {Point} point @param {number} by */
  const inwards = ([px, py], by) => [px + ((x - px) * by) / radius, py + ((y - py) * by) / radius];
  const [labelX, labelY] = inwards(points[0], big ? 48 : radius);
  return svg(
    "g",
    { class: big ? "counted big" : "counted" },
    svg("polygon", { points: points.map((point) => inwards(point, big ? 15 : 25)).join(" ") }),
    svg("text", { x: labelX, y: labelY }, index + 1),
  );
}

/** @param {Ends} ends */
function inWords(ends) {
  const [x1, y1, x2, y2] = ends.map((value) =>
    value.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 }),
  );
  return t("from {x1}; {y1} to {x2}; {y2}", { x1, y1, x2, y2 });
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  /** @type {State<View>} */
  let state;
  /** @type {SVGGElement[]} */
  let sticks = [];
  /** @type {number | undefined} */
  let held;
  /** @type {Point} */
  let tray = [0, 0];

  const [ground, marks, matches, hints] = range(4).map(() => svg("g", { "aria-hidden": true }));
  const buttons = spots(26);
  const element = board(table, t("The matches"), { tap, lift, cancel: () => hold(undefined) });
  const task = html("p", { class: "task paper" });
  const budget = html("p", { class: "budget" });
  root.append(task, fill(element, ground, marks, matches, hints, buttons.element), budget);

  const removing = () => state.table.budget.remove > 0;
  const indices = () => range(sticks.length);
  /** @param {Ends} ends */
  const isFree = (ends) => !state.table.matches.some((match) => String(match) === String(ends));
  const freePlaces = () => Object.entries(state.table.places).filter(([, ends]) => isFree(ends));
  /** @param {number} index */
  const actionsOf = (index) => state.actions.filter((action) => action.split(" ")[1] === String(index + 1));
  /** @param {number} index */
  const allowedPlaces = (index) =>
    freePlaces().filter(([name]) => state.actions.includes(`move ${index + 1} ${name}`));

  /** Where a match lies: on the table, or in its slot of the tray. @param {number} index @returns {Point} */
  function pointOf(index) {
    const { matches, budget } = state.table;
    const ends = matches[index];
    if (ends) return middle(ends);
    const slot = matches.slice(0, index).filter((match) => !match).length;
    return [tray[0] + (slot - (budget.remove - 1) / 2) * 62, tray[1]];
  }

  /** @param {View} view */
  function layOut(view) {
    const points = Object.values(view.places).flatMap(corners);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs) - 22, Math.min(...ys) - 22];
    const [width, height] = [Math.max(...xs) + 22 - left, Math.max(...ys) + 22 - top];
    tray = [left + width / 2, top + height + TRAY / 2];
    set(element, { viewBox: `${left} ${top} ${width} ${height + (removing() ? TRAY + 4 : 0)}` });
    const dots = [...new Map(points.map((point) => [String(point), point])).values()].map((point) =>
      ring(point, 2.5, "dot"),
    );
    fill(
      ground,
      ...dots,
      removing() &&
        svg("rect", {
          class: "tray",
          x: left + 16,
          y: tray[1] - TRAY / 2,
          width: width - 32,
          height: TRAY,
          rx: 12,
        }),
    );
    sticks = view.matches.map(() => svg("g", { class: "stick" }, svg("use", { href: "#match" })));
    fill(matches, ...sticks);
    task.textContent = view.task;
  }

  /** Turn a match by the shorter way, since either end may lead. @param {SVGGElement} stick @param {number} degrees */
  function turn(stick, degrees) {
    const now = Number.parseFloat(stick.style.rotate || String(degrees));
    stick.style.rotate = `${degrees + 180 * Math.round((now - degrees) / 180)}deg`;
  }

  function paint() {
    const view = state.table;
    for (const [index, stick] of sticks.entries()) {
      const ends = view.matches[index];
      put(stick, pointOf(index));
      turn(stick, ends ? slant(ends) : -60);
      set(stick, {
        class: `stick${index === held ? " held" : ""}${view.at_fault.includes(index) ? " at-fault" : ""}`,
      });
    }
    const open = held === undefined ? [] : allowedPlaces(held);
    fill(
      marks,
      ...view.counted.map(countedShape),
      ...(state.winners.length ? [] : view.start.filter(isFree)).map((ends) => line(ends, "ghost")),
      ...open.map(([, ends]) => line(ends, "open")),
    );
    fill(hints);
    buttons.draw([
      ...view.matches.map((ends, index) => ({
        key: `match ${index + 1}`,
        at: pointOf(index),
        label: `${t("Match {number}", { number: index + 1 })}, ${ends ? inWords(ends) : t("taken away")}`,
        playable: actionsOf(index).length > 0,
      })),
      ...open.map(([name, ends]) => ({
        key: name,
        at: middle(ends),
        label: `${t("Free place")}, ${inWords(ends)}`,
        playable: true,
      })),
    ]);
    const tokens = range(view.budget.move + view.budget.remove).map((index) =>
      svg(
        "svg",
        { viewBox: "-20 -50 40 100", class: index < view.left_to_do ? null : "spent", "aria-hidden": true },
        svg("use", { href: "#match", transform: "rotate(-80)" }),
      ),
    );
    const left = { n: view.left_to_do };
    fill(budget, removing() ? t("Still to take away: {n}", left) : t("Still to move: {n}", left), ...tokens);
  }

  /** @param {number | undefined} index */
  function hold(index) {
    held = index;
    paint();
    table.prompt(index === undefined ? undefined : t("Choose a place for this match."));
  }

  /** @param {Point} point */
  const matchAt = (point) => nearest(indices(), (index) => distance(point, pointOf(index)), REACH);

  /** @param {number} index */
  const toggle = (index) => table.play(`${state.table.matches[index] ? "remove" : "return"} ${index + 1}`);

  /** A move beyond the budget is passed on all the same, to be told why not. @param {Point} point */
  function tap(point) {
    const index = matchAt(point);
    const away = index === undefined ? REACH : distance(point, pointOf(index));
    const [name, ends] = nearest(freePlaces(), ([, ends]) => distance(point, middle(ends)), away) ?? [];
    if (removing()) {
      const chosen = ends ? state.table.start.findIndex((start) => String(start) === String(ends)) : index;
      if (chosen !== undefined) toggle(chosen);
    } else if (held !== undefined && name) table.play(`move ${held + 1} ${name}`);
    else hold(index === held ? undefined : index);
  }

  /** @param {Point} point @returns {import("../kit/board.js").Drag | undefined} */
  function lift(point) {
    const index = matchAt(point);
    if (index === undefined) return;
    const stick = sticks[index];
    const from = pointOf(index);
    /** @param {Point} at */
    const placeNear = (at) =>
      nearest(
        freePlaces(),
        ([, ends]) => distance(at, middle(ends)),
        Math.min(distance(at, from), 2 * REACH),
      );
    if (!removing()) hold(index);
    stick.classList.add("held", "dragged");
    return {
      move(to) {
        put(stick, to);
        const [, ends] = (!removing() && placeNear(to)) || [];
        fill(hints, ends && line(ends, "landing"));
        if (ends) turn(stick, slant(ends));
      },
      drop(at) {
        stick.classList.remove("dragged");
        const [name] = placeNear(at) ?? [];
        if (removing()) toggle(index);
        else if (name) table.play(`move ${index + 1} ${name}`);
        else paint();
      },
    };
  }

  /** @param {State<View>} next */
  function draw(next) {
    state = next;
    held = undefined;
    if (!sticks.length) layOut(state.table);
    paint();
  }

  return {
    draw,

    async act(event, next) {
      if (event.kind === "near-miss") return;
      draw(next);
      await pause(200);
      sound("place");
    },

    offers: () => plainOffers(state).map((offer) => ({ ...offer, quiet: true })),

    hint(action) {
      const [verb, number, ...place] = action.split(" ");
      const index = Number(number) - 1;
      hold(undefined);
      const ends =
        verb === "move" ? state.table.places[place.join(" ")] : verb === "return" && state.table.start[index];
      fill(
        hints,
        ring(pointOf(index), 20, "hint-mark"),
        ends && line(ends, "landing"),
        ends && hintArrow(pointOf(index), middle(ends), 12),
      );
    },
  };
}
