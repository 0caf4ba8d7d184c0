// A seat's sign: a colour, and a symbol for those who cannot tell the colours apart.

import { html, svg } from "../lib/dom.js";

/** @param {number} seat @returns {SVGElement} */
export function badge(seat) {
  return svg(
    "svg",
    { class: "badge", viewBox: "-15 -15 30 30", "data-seat": seat, "aria-hidden": true },
    svg("circle", { r: 14 }),
    svg("use", { href: `#symbol-${seat}` }),
  );
}

/** A badge with words beside it. @param {SVGElement} sign @param {string} words */
export function who(sign, words) {
  return html("span", { class: "who" }, sign, html("span", {}, words));
}

/** For games played with dark and light men. @param {boolean} dark @returns {SVGElement} */
export function sideBadge(dark) {
  const side = dark ? "dark" : "light";
  return svg(
    "svg",
    { class: "badge", viewBox: "-53 -53 106 106", "data-side": side, "aria-hidden": true },
    svg("circle", { r: 53 }),
    svg("use", { href: `#man-${side}` }),
  );
}
