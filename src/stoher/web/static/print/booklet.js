// Puts the games on numbered leaves, with the rules that the family last played by, and
// those numbers in the contents.
// No browser can tell a page where its print will break, so the breaks are made here, between whole games.

import { all, byId, fill, html, one } from "../lib/dom.js";
import { showRulesInForce } from "../lib/rules-in-force.js";
import { familysSettings } from "./family-rules.js";

// A4 has 273 mm between our margins. The rest is for the page's number, and for lines that break otherwise in print.
const LEAF_MM = 255;
const PIXELS_PER_MM = 96 / 25.4;

const booklet = byId("booklet");
const games = all("article", HTMLElement, booklet);
for (const game of games) {
  const settings = familysSettings(game);
  for (const part of [game, one(`[href="#${game.id}"]`, HTMLElement)]) showRulesInForce(part, settings);
}
await Promise.allSettled(all("img", HTMLImageElement, booklet).map((picture) => picture.decode()));

booklet.classList.add("measuring");
const heights = games.map((game) => game.getBoundingClientRect().height / PIXELS_PER_MM);
booklet.classList.remove("measuring");

/** @type {HTMLElement[]} */
const leaves = [];
let room = 0;
for (const [index, game] of games.entries()) {
  if (heights[index] > room) {
    // The cover is page 1.
    leaves.push(html("div", { class: "leaf" }, html("p", { class: "page-number" }, leaves.length + 2)));
    room = LEAF_MM;
  }
  room -= heights[index];
  leaves[leaves.length - 1].append(game);
  fill(one(`[href="#${game.id}"] .page`, HTMLElement), leaves.length + 1);
}
fill(booklet, ...leaves);
byId("print").removeAttribute("disabled");
