// Empty boards for the printer. Each is drawn by its game's own face, whose first layer is the board itself.

import { all, byId, fill, one, set } from "../lib/dom.js";

const MARGIN = 6;

/** Nobody plays at this table. @type {Table} */
const table = {
  play: async () => {},
  listening: () => false,
  prompt() {},
  notNow() {},
  reoffer() {},
  turnOffer: { action: "", label: "" },
  drawOffer: { action: "", label: "" },
  seat: () => document.body,
};

/** @type {State[]} */
const states = JSON.parse(byId("states").textContent);

for (const [index, root] of all("[data-board]", HTMLElement).entries()) {
  const { mount, printedPart } = await import(new URL(root.dataset.face ?? "", document.baseURI).href);
  if (root.dataset.part) {
    fill(root, printedPart(root.dataset.part));
    continue;
  }
  mount(root, table).draw({ ...states[index], mine: [], actions: [], recent: [] });
  const board = one(".board", SVGSVGElement, root);
  const ground = one("g", SVGGElement, board);
  const { x, y, width, height } = ground.getBBox();
  const viewBox = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ");
  // A copy, which the face cannot paint again.
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode());
  root.classList.remove("with-dice", "between-strips");
  fill(root, set(fill(copy, ground.cloneNode(true)), { viewBox, role: "none", "aria-label": null }));
}
