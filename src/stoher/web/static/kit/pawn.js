// A pawn in a seat's colour, standing on 0,0.

import { svg } from "../lib/dom.js";

/** @param {number} seat */
export function pawn(seat) {
  const symbol = svg("use", { class: "symbol", href: `#symbol-${seat}` });
  const body = svg("g", { class: "body" }, svg("use", { href: "#pawn" }), symbol);
  return svg(
    "g",
    { class: "pawn", "data-seat": seat },
    svg("ellipse", { class: "halo", cy: 5, rx: 23, ry: 17 }),
    body,
  );
}
