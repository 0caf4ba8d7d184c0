// What every drawn board needs: taps and drags, spots that a keyboard can reach, and marks.

import { all, range, set, svg } from "../lib/dom.js";
import { bearing, distance, pointIn } from "../lib/geometry.js";
import { ARROWS, nextPoint } from "./arrow-keys.js";

const DRAG_FROM_PIXELS = 8;

/** The seat at the bottom: the first that is played at this screen, or a later one if the board has been turned. @param {State} state @param {number} turns */
export function bottomSeat(state, turns) {
  return ((state.mine[0] ?? 0) + turns) % state.names.length;
}

/**
 * An empty board that reports gestures in its own coordinates.
 * @param {Pick<Table, "listening" | "earlyHand">} table
 * @param {string} label
 * @param {Hand} ownHand
 */
export function board(table, label, ownHand) {
  const element = svg("svg", { class: "board", role: "group", "aria-label": label });
  /** @type {{hand: Hand, from: PointerEvent, lifted: boolean, drag?: Drag} | undefined} */
  let touch;
  const handNow = () => (table.listening() ? ownHand : table.earlyHand?.());

  element.addEventListener("pointerdown", (event) => {
    const hand = event.isPrimary && !event.button && handNow();
    if (hand) touch = { hand, from: event, lifted: false };
  });
  addEventListener("pointermove", (event) => {
    if (!touch || !event.isPrimary) return;
    const { hand, from } = touch;
    if (!touch.lifted && distance([from.x, from.y], [event.x, event.y]) > DRAG_FROM_PIXELS) {
      touch = { hand, from, lifted: true, drag: hand.lift(pointIn(element, from)) };
    }
    touch.drag?.move(pointIn(element, event));
  });
  addEventListener("pointerup", (event) => {
    if (!touch || !event.isPrimary) return;
    const { hand, from, drag } = touch;
    touch = undefined;
    if (drag) drag.drop(pointIn(element, event));
    // A finger that slips a little, with nothing under it to drag, still meant a tap.
    else if (distance([from.x, from.y], [event.x, event.y]) < 3 * DRAG_FROM_PIXELS)
      hand.tap(pointIn(element, from));
  });
  // The pointer events have handled the tap. A click after them would only delay the frame that shows it.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  addEventListener("pointercancel", () => {
    if (touch?.drag) touch.hand.cancel();
    touch = undefined;
  });

  // Keyboards and screen readers act on the spot that has the focus, as a tap on it would.
  element.addEventListener("click", (event) => {
    if (!event.detail && event.target instanceof SVGCircleElement) handNow()?.tap(centre(event.target));
  });
  element.addEventListener("keydown", (event) => {
    if (!(event.target instanceof SVGCircleElement)) return;
    if (event.key in ARROWS) nextSpot(element, event.target, ARROWS[event.key])?.focus();
    else if (event.key === "Enter" || event.key === " ") handNow()?.tap(centre(event.target));
    else if (event.key === "Escape") ownHand.cancel();
    else return;
    event.preventDefault();
  });
  return element;
}

/** @param {SVGCircleElement} circle @returns {Point} */
export function centre(circle) {
  return [circle.cx.baseVal.value, circle.cy.baseVal.value];
}

/** @param {SVGElement} within @param {SVGCircleElement} from @param {Point} way */
function nextSpot(within, from, way) {
  const circles = all(".spot[role]", SVGCircleElement, within);
  return circles[nextPoint(circles.map(centre), circles.indexOf(from), way) ?? -1];
}

/** @typedef {{key: string, at: Point, label: string, playable: boolean}} Spot */

/** Invisible buttons over a board. They are kept between drawings, so the focus is not lost. @param {number} radius */
export function spots(radius) {
  // A dark edge under the white ring of the focus, which alone would be lost on a light square.
  const edge = svg("circle", { class: "focus-edge", r: radius });
  const element = svg("g", {}, edge);
  const followFocus = () => {
    const focused = document.activeElement;
    if (focused instanceof SVGCircleElement) set(edge, { cx: centre(focused)[0], cy: centre(focused)[1] });
  };
  addEventListener("focusin", followFocus);
  /** @type {Map<string, SVGCircleElement>} */
  const circles = new Map();
  /** How each spot was last drawn, so that only those that change are drawn again. @type {Map<string, string>} */
  const drawn = new Map();
  return {
    element,
    /** @param {Spot[]} wanted */
    draw(wanted) {
      const keys = new Set(wanted.map((spot) => spot.key));
      for (const [key, circle] of circles) {
        if (!keys.has(key)) circle.remove();
      }
      // One stop for Tab; the arrows do the rest.
      const entry = wanted.find((spot) => spot.playable) ?? wanted[0];
      for (const spot of wanted) {
        const circle =
          circles.get(spot.key) ??
          svg("circle", { class: "spot", role: "button", r: radius, "data-spot": spot.key });
        circles.set(spot.key, circle);
        if (!circle.parentNode) element.append(circle);
        const looks = `${spot.at} ${spot === entry} ${spot.playable} ${spot.label}`;
        if (drawn.get(spot.key) === looks) continue;
        drawn.set(spot.key, looks);
        set(circle, {
          cx: spot.at[0],
          cy: spot.at[1],
          tabindex: spot === entry ? 0 : -1,
          "aria-label": spot.label,
          "aria-disabled": !spot.playable,
          "data-playable": spot.playable ? "" : null,
        });
        if (circle === document.activeElement) followFocus();
      }
    },
  };
}

/** The grain of a square wooden board about 0,0. @param {number} half */
export function grain(half) {
  const streaks = range(36).map((index) => {
    const y = half * ((index + 0.5 + 0.4 * Math.sin(index * 7)) / 18 - 1);
    const bend = (half / 40) * Math.sin(index * 0.9);
    return svg("path", {
      d: `M${-half} ${y}q${half / 2} ${bend} ${half} 0t${half} 0`,
      "stroke-width": (half / 300) * (1 + ((index * 5) % 4)),
    });
  });
  return svg("g", { class: "grain" }, ...streaks);
}

/** @param {Point} point @param {number} r @param {string} kind */
export function ring([cx, cy], r, kind) {
  return svg("circle", { class: kind, cx, cy, r });
}

/** A line of a hint, over a dark copy of itself. Safari draws no CSS shadow inside an SVG. @param {SVGElement} shape */
export function hintMark(shape) {
  const edge = /** @type {SVGElement} */ (shape.cloneNode());
  edge.classList.add("hint-edge");
  shape.classList.add("hint-mark");
  return svg("g", {}, edge, shape);
}

/** @param {Point} point @param {number} r @param {"pulse" | "dotted" | ""} kind */
export function hintRing(point, r, kind = "") {
  return hintMark(ring(point, r, kind));
}

/** @param {Point} from @param {Point} to @param {number} head Its size, and the gap left at both ends. */
export function hintArrow(from, to, head) {
  const length = distance(from, to);
  const d = `M${head / 2} 0H${length - head / 2}m${-head} ${-head}l${head} ${head}l${-head} ${head}`;
  return hintMark(svg("path", { d, transform: `translate(${from}) rotate(${bearing(from, to)})` }));
}
