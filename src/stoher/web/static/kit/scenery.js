// Parts for drawing a dice game's scene, on a canvas 400 wide and 320 high.

import { range, set, svg } from "../lib/dom.js";
import { badge } from "./badge.js";
import { bestRows } from "./rows.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */

export const [CREAM, INK, GOLD, RED, GREEN] = ["#fdf5e1", "#33241a", "#f3c657", "#c8372d", "#2e8b4f"];
const SHADE = "#0007";
export const OUTLINE = { stroke: INK, "stroke-width": 2, "stroke-linejoin": "round" };
export const FINE_OUTLINE = { ...OUTLINE, "stroke-width": 1.5 };

const SMALLEST_TYPE = 10;
const textMeasurer = document.createElement("canvas").getContext("2d");
if (textMeasurer) textMeasurer.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

/** @param {number} x @param {number} y @param {number} scale @param {Child[]} children */
export function at(x, y, scale, ...children) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);
}

/** @param {string} d @param {string} fill @param {import("../lib/dom.js").Attributes} more */
export function shape(d, fill, more = {}) {
  return svg("path", { d, fill, ...more });
}

/** @param {string} d @param {string} stroke @param {number} width */
export function line(d, stroke, width) {
  return svg("path", {
    d,
    stroke,
    fill: "none",
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/** @param {Area} area @param {string} fill @param {import("../lib/dom.js").Attributes} more */
export function box([x, y, width, height], fill, more = {}) {
  return svg("rect", { x, y, width, height, rx: 5, fill, ...more });
}

/** @param {number} cx @param {number} cy @param {number} r @param {string} fill @param {import("../lib/dom.js").Attributes} more */
export function disc(cx, cy, r, fill, more = {}) {
  return svg("circle", { cx, cy, r, fill, ...more });
}

/**
 * Words that would be wider than `width` are made smaller, or cut short if that is not enough.
 * @param {number} x @param {number} y @param {string | number} text @param {number} size
 */
export function words(x, y, text, size, fill = CREAM, width = 390, anchor = "middle") {
  const letters = [...String(text)];
  let shown = String(text);
  const fitted = Math.min(size, Math.max(SMALLEST_TYPE, Math.floor(width / ems(shown))));
  while (fitted * ems(shown) > width && letters.pop()) shown = `${letters.join("")}…`;
  return svg("text", { x, y, fill, "font-size": fitted, "text-anchor": anchor }, shown);
}

/** How wide these words are in type of size 1, which differs much from one device's font to another's. @param {string} text */
export function ems(text) {
  if (!textMeasurer) return 0.65 * text.length;
  return textMeasurer.measureText(text).width / 100;
}

/** A part that glides from where the part with this key was in the last drawing. @param {string} key @param {SVGElement} part */
export function moving(key, part) {
  return svg("g", { "data-moving": key }, part);
}

/** Points down at whoever is to play. @param {number} x @param {number} y */
export function pointer(x, y) {
  return shape(`M${x} ${y}l-8-11h16Z`, GOLD, OUTLINE);
}

/** @param {number} seat @param {number} x @param {number} y */
export function token(seat, x, y, size = 22) {
  return set(badge(seat), { class: "token", x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/** Badges side by side, overlapping when there are many. @param {number[]} seats @param {number} x @param {number} y @param {number} width */
export function tokens(seats, x, y, width, size = 20) {
  const step = Math.min(size + 1, (width - size) / Math.max(1, seats.length - 1));
  return svg(
    "g",
    {},
    ...seats.map((seat, index) =>
      moving(`seat ${seat}`, token(seat, x + (index - (seats.length - 1) / 2) * step, y, size)),
    ),
  );
}

/** Small dice in a row, centred. @param {number[]} values @param {number} x @param {number} y @param {number} size */
export function dice(values, x, y, size, style = "die") {
  const drawn = values.map((value, index) =>
    at(
      x + (index - (values.length - 1) / 2) * size * 1.06,
      y,
      size / 100,
      svg("use", { href: `#${value ? style : "die"}-${value}` }),
    ),
  );
  return svg("g", {}, ...drawn);
}

/** As `dice`, with a dark edge for a pale ground. @param {number[]} values @param {number} x @param {number} y @param {number} size */
export function edgedDice(values, x, y, size) {
  const [width, height] = [size * 1.06 * values.length + 1, size * 1.06 + 1];
  const edge = box([x - width / 2, y - height / 2, width, height], INK, { rx: size / 4 });
  return svg("g", {}, edge, dice(values, x, y, size));
}

/** Within it, `currentColor` is the seat's colour. @param {number} seat @param {Child[]} children */
export function inColourOf(seat, ...children) {
  return svg("g", { class: "stack", "data-seat": seat }, ...children);
}

/** A stack of counters standing on a point, in a seat's colour or else gold. @param {number} count @param {number} x @param {number} y @param {number} [seat] */
export function stack(count, x, y, seat, width = 30) {
  const counters = range(Math.min(count, 10)).map((level) =>
    svg("use", { href: "#counter", x: (level % 2) * 3, y: -13 * level }),
  );
  return set(at(x, y, width / 100, ...counters), { class: "stack", "data-seat": seat });
}

/** @param {number} count @param {number} x @param {number} y @param {string} label */
export function pot(count, x, y, label) {
  const heap = range(Math.min(3, Math.ceil(count / 6))).map((pile) =>
    stack(Math.min(6, count - 6 * pile), [0, -22, 22][pile], -8, undefined, 24),
  );
  const bowl = shape("M-44-6h88c0 22-14 34-44 34S-44 16-44-6Z", "#8a4f26", OUTLINE);
  return set(at(x, y, 1, ...heap, bowl, words(0, 10, count, 19), words(0, 39, label, 13)), {
    "data-place": "middle",
  });
}

/**
 * A place for each player, as big as their number allows. Each is drawn 120 wide and 130 high about 0,0, above the name.
 * @param {State} state @param {Area} area @param {(seat: number) => Child[]} draw
 */
export function places(state, [left, top, width, height], draw) {
  const { scale, rows, columns, cells } = bestRows(state.names.length, (columns, rows) =>
    Math.min(1.45, width / columns / 124, height / rows / 162),
  );
  return cells.map(({ row, across }, seat) => {
    const x = left + width / 2 + (across * width) / columns;
    const active = seat === state.to_move;
    const plate = [
      box([-60, 66, 120, 28], active ? GOLD : SHADE, { rx: 14 }),
      token(seat, -46, 80, 26),
      words(-30, 80, state.names[seat], 17, active ? INK : CREAM, 88, "start"),
    ];
    return set(at(x, top + ((row + 0.5) * height) / rows - 14 * scale, scale, ...draw(seat), ...plate), {
      "data-place": seat,
    });
  });
}

/** Makes a part of the scene a button. @param {SVGElement} part @param {string} key @param {string} label @param {() => void} onPress */
export function pressable(part, key, label, onPress) {
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPress();
  });
  return set(tappable(part, onPress), {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "data-playable": "",
    "data-spot": key,
  });
}

/** A part that answers a tap. It is enough where the keyboard has another way. @param {SVGElement} part @param {() => void} onTap */
export function tappable(part, onTap) {
  part.addEventListener("click", onTap);
  return set(part, { "data-tappable": "" });
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
