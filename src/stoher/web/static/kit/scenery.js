// Parts for drawing a dice game's scene, on a canvas 400 wide and 320 high.

import { range, set, svg } from "../lib/dom.js";
import { badge } from "./badge.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */

export const [CREAM, INK, GOLD, RED, GREEN] = ["#fdf5e1", "#33241a", "#f3c657", "#c8372d", "#2e8b4f"];
export const SHADE = "#0007";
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

/** @param {string} fill */
export function backdrop(fill) {
  return box([0, 0, 400, 320], fill, { rx: 10 });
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
function ems(text) {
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

/** @param {number} x @param {number} y */
export function cloud(x, y, scale = 1) {
  return at(
    x,
    y,
    scale,
    shape("M-30 10a11 11 0 0 1 3-21 17 17 0 0 1 32-6 12 12 0 0 1 19 8 10 10 0 0 1 2 19Z", "#fffc"),
  );
}

/** Everything below a height, down to the backdrop's rounded corners. @param {number} top @param {string} fill */
export function ground(top, fill) {
  return shape(`M0 ${top}H400V310q0 10-10 10H10q-10 0-10-10Z`, fill);
}

/** A grandstand full of people. @param {number} top @param {number} rows */
export function crowd(top, rows) {
  const people = ["#e8b48c", "#c8372d", "#f3c657", "#8fb8e8"].map((colour, nth) => {
    const seats = range(rows).map(
      (row) => `M${7 + 13 * ((nth + 3 * row) % 4) + 4 * (row % 2)} ${top + 8 + 12 * row}H396`,
    );
    return set(line(seats.join(""), colour, 8), { "stroke-dasharray": "0 52" });
  });
  return svg("g", {}, box([0, top, 400, 12 * rows + 4], "#39456b", { rx: 0 }), ...people);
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
  const count = state.names.length;
  const scaleWith = (/** @type {number} */ columns) =>
    Math.min(1.45, width / columns / 124, height / Math.ceil(count / columns) / 162);
  const columns = range(count).reduce(
    (best, index) => (scaleWith(index + 1) > scaleWith(best) ? index + 1 : best),
    1,
  );
  const [scale, rows] = [scaleWith(columns), Math.ceil(count / columns)];
  return range(count).map((seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = left + width / 2 + (((seat % columns) - (inRow - 1) / 2) * width) / columns;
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

/**
 * A strip with something short for each of some seats: a bet, say, or a total.
 * @param {State} state @param {number[]} seats @param {Area} area @param {(seat: number) => string | number} valueFor
 */
export function roster(state, seats, [left, top, width, height], valueFor) {
  const columns = Math.max(1, Math.min(seats.length, Math.floor(width / 62)));
  const rowHeight = Math.min(34, height / Math.ceil(seats.length / columns));
  const cell = Math.min(108, width / columns);
  const cells = seats.map((seat, index) => {
    const x = left + (width - cell * columns) / 2 + (index % columns) * cell;
    const y = top + (Math.floor(index / columns) + 0.5) * rowHeight;
    const active = seat === state.to_move;
    return svg(
      "g",
      {},
      box([x + 1, y - rowHeight / 2 + 1, cell - 2, rowHeight - 2], active ? GOLD : SHADE, {
        rx: rowHeight / 2,
      }),
      token(seat, x + rowHeight / 2 + 1, y, rowHeight - 4),
      words(
        x + (cell + rowHeight) / 2 - 2,
        y,
        valueFor(seat),
        rowHeight * 0.6,
        active ? INK : CREAM,
        cell - rowHeight - 4,
      ),
    );
  });
  return svg("g", {}, ...cells);
}

/** Everybody's total in this round, so far. @param {State} state @param {{seat: number, rank: number[]}[]} hands @param {Area} area */
export function totals(state, hands, area) {
  return roster(
    state,
    [...state.names.keys()],
    area,
    (seat) => hands.find((hand) => hand.seat === seat)?.rank[0] ?? "–",
  );
}

/** Who has bet on one side: their stacks, and the amounts below. @param {State} state @param {number[]} seats @param {number[]} bets @param {Area} area */
export function betsOf(state, seats, bets, [left, top, width, height]) {
  const laid = seats.filter((seat) => bets[seat]);
  const step = Math.min(36, width / (laid.length + 0.5));
  const stacks = laid.map((seat, index) =>
    stack(bets[seat], left + width / 2 + (index - (laid.length - 1) / 2) * step, top + 40, seat),
  );
  return svg(
    "g",
    {},
    ...stacks,
    roster(state, laid, [left, top + 54, width, height - 54], (seat) => bets[seat]),
  );
}

/**
 * Hands from the best down, each with the badges of those who hold it.
 * @param {{name: string, dice?: number[], note?: string | number, seats: number[], lit?: boolean}[]} rungs @param {Area} area
 */
export function ladder(rungs, [left, top, width, height], style = "die") {
  const step = Math.min(46, height / rungs.length);
  const size = Math.min(26, step - 6);
  const drawn = rungs.map(({ name, dice: values = [], note, seats, lit }, index) => {
    const [y, diceWidth] = [top + (index + 0.5) * step, values.length * size * 1.06];
    const room = width - diceWidth - (note === undefined ? 0 : 26) - Math.min(56, 22 * seats.length) - 14;
    return svg(
      "g",
      {},
      box([left, y - step / 2 + 1, width, step - 2], lit ? GOLD : SHADE),
      dice(values, left + 4 + diceWidth / 2, y, size, style),
      words(left + diceWidth + 9, y, name, Math.min(17, step * 0.62), lit ? INK : CREAM, room, "start"),
      note !== undefined && words(left + width - 15, y, note, 17, lit ? INK : GOLD),
      tokens(
        seats,
        left + width - (note === undefined ? 3 : 29) - Math.min(28, 11 * seats.length),
        y,
        56,
        Math.min(22, step - 3),
      ),
    );
  });
  return svg("g", {}, ...drawn);
}

/** Numbers in a row, each with its colour, and a pointer. @param {number[]} numbers @param {Area} area @param {(number: number) => string} colour @param {number} pointed */
export function gauge(numbers, [left, top, width, height], colour, pointed) {
  const step = width / numbers.length;
  const cells = numbers.flatMap((number, index) => {
    const [x, here] = [left + (index + 0.5) * step, number === pointed];
    return [
      box([x - step / 2 + 1, top, step - 2, height], here ? CREAM : colour(number), { rx: 3 }),
      words(x, top + height / 2, number, 14, here ? INK : CREAM, step),
      here && pointer(x, top - 1),
    ];
  });
  return svg("g", {}, ...cells);
}

/** Makes a part of the scene a button. @param {SVGElement} part @param {string} key @param {string} label @param {() => void} onPress */
export function pressable(part, key, label, onPress) {
  part.addEventListener("click", onPress);
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPress();
  });
  return set(part, {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "data-playable": "",
    "data-spot": key,
  });
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
