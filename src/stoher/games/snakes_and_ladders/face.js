// Snakes and ladders: a piece climbs the rungs, and slides down the snake's own curves.

import { trackFace } from "../../kit/track.js";
import { range, svg } from "../../lib/dom.js";
import { bearing, distance } from "../../lib/geometry.js";

const SQUARE = 100;
const SKINS = ["#3d9a4a", "#e0662b", "#8a56c0", "#1f8fa8", "#d2457f"];

/** @type {Point[]} */
const SQUARES = range(101).map((square) => {
  const [row, along] = [Math.floor((square - 1) / 10), (square + 9) % 10];
  return square ? [((row % 2 ? 9 - along : along) + 0.5) * SQUARE, (9.5 - row) * SQUARE] : [60, 1052];
});

/** @param {Point} point @param {Point} towards */
function heading(point, towards) {
  return `translate(${point}) rotate(${bearing(point, towards)})`;
}

/** From one square to another, straight for a ladder and winding for a snake. @param {number} from @param {number} to @returns {Point[]} */
function slope(from, to) {
  const [start, end] = [SQUARES[from], SQUARES[to]];
  const length = distance(start, end);
  const bends = to > from ? 0 : Math.max(2, Math.round(length / 125));
  return range(49).map((step) => {
    const share = step / 48;
    const aside = (Math.sin(share * bends * Math.PI) * 24) / length;
    const [across, down] = [end[0] - start[0], end[1] - start[1]];
    return [start[0] + across * share - down * aside, start[1] + down * share + across * aside];
  });
}

/** @param {number} foot @param {number} top */
function ladder(foot, top) {
  const length = distance(SQUARES[foot], SQUARES[top]);
  const rungs = Math.round(length / 36);
  const d = `M-8-14H${length + 8}M-8 14H${length + 8}${range(rungs)
    .map((rung) => `M${((rung + 0.5) * length) / rungs}-14v28`)
    .join("")}`;
  return svg(
    "g",
    { class: "ladder", transform: heading(SQUARES[foot], SQUARES[top]) },
    svg("path", { class: "edge", d }),
    svg("path", { d }),
  );
}

/** @param {number} head @param {number} tail @param {string} skin */
function snake(head, tail, skin) {
  const spine = slope(head, tail);
  /** @param {number} side */
  const flank = (side) =>
    spine.slice(1).map((point, index) => {
      const before = spine[index];
      const width = (side * 12 * Math.min(1, (47 - index) / 18)) / distance(before, point);
      return [point[0] - (point[1] - before[1]) * width, point[1] + (point[0] - before[0]) * width];
    });
  return svg(
    "g",
    { class: "snake", color: skin },
    svg("polygon", { points: [...flank(1), ...flank(-1).reverse()].join(" ") }),
    svg("polyline", { points: spine.slice(0, 41).join(" ") }),
    svg("use", { href: "#snake-head", transform: heading(spine[0], spine[2]) }),
  );
}

/** @param {State<import("../../kit/track.js").View>} state */
function ground({ table: view }) {
  const kinds = new Map(view.specials.map(({ square, kind }) => [square, kind]));
  const numbers = range(view.finish).map((index) => index + 1);
  kinds.set(view.finish, "finish");
  const paint = (/** @type {number} */ square) =>
    `square at-${kinds.get(square) ?? (square % 2 ? "odd" : "even")}`;
  /** @param {string} wanted @returns {[number, number][]} */
  const ends = (wanted) =>
    view.specials
      .filter(({ kind }) => kind === wanted)
      .map(({ square, leads_to }) => [square, leads_to ?? 0]);
  return [
    svg("rect", { class: "card", x: -8, y: -8, width: 1016, height: 1016, rx: 14 }),
    svg("path", { class: "card", d: "M-8 1000v86a14 14 0 0 0 14 14h180l44-48-44-44" }),
    svg("path", { class: "way", d: "M150 1076v-44m-18 18 18-18 18 18" }),
    ...numbers.map((square) => {
      const [x, y] = SQUARES[square];
      return svg("rect", { class: paint(square), x: x - 49, y: y - 49, width: 98, height: 98, rx: 8 });
    }),
    // They keep to the lower right of the squares, and pass under the numbers.
    svg(
      "g",
      { transform: "translate(14 12)" },
      ...ends("ladder").map(([foot, top]) => ladder(foot, top)),
      ...ends("snake").map(([head, tail], index) => snake(head, tail, SKINS[index % SKINS.length])),
    ),
    ...numbers.flatMap((square) => {
      const [x, y] = [SQUARES[square][0] - 49, SQUARES[square][1] - 49];
      const width = 10 + 21 * String(square).length;
      return [
        svg("rect", { class: paint(square), x, y, width, height: 36, rx: 8 }),
        svg("text", { class: "square-number", x: x + width / 2, y: y + 18 }, square),
      ];
    }),
    svg("use", {
      class: "star",
      href: "#symbol-4",
      transform: `translate(${SQUARES[view.finish]}) translate(14 18) scale(3.2)`,
    }),
  ];
}

/** @param {HTMLElement} root @param {Table} table @returns {Face} */
export function mount(root, table) {
  return trackFace(root, table, { viewBox: "-12 -30 1024 1134", dice: 1, squares: SQUARES, ground, slope });
}
