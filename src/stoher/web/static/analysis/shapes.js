// The arrows and rings that an annotator drew on the board.

import { centre, ring } from "../kit/board.js";
import { all, fill, one, svg } from "../lib/dom.js";
import { bearing, distance } from "../lib/geometry.js";
import { shapesIn } from "./notes.js";

const layer = svg("g", { class: "shapes", "aria-hidden": true });

/** Those of a move's comments, in place of any others. @param {string[]} [comments] */
export function drawShapes(comments = []) {
  const board = one("#face .board", SVGElement);
  const spots = new Map(all(".spot", SVGCircleElement, board).map((spot) => [spot.dataset.spot, spot]));
  const shapes = shapesIn(comments).map(({ colour, places }) => {
    const [from, to] = places.map((place) => spots.get(place));
    if (!from || places.some((place) => !spots.has(place))) return undefined;
    const shape = to ? arrow(centre(from), centre(to)) : ring(centre(from), from.r.baseVal.value, "");
    return svg("g", { "data-colour": colour }, shape);
  });
  board.append(fill(layer, ...shapes));
}

/** @param {Point} from @param {Point} to */
function arrow(from, to) {
  const neck = distance(from, to) - 38;
  return svg(
    "g",
    { transform: `translate(${from}) rotate(${bearing(from, to)})` },
    svg("line", { x1: neck, x2: 20 }),
    svg("path", { d: `M${neck} -24l38 24l-38 24z` }),
  );
}
